package netreport

import (
	"testing"
	"time"

	"wyrmlance/render/smooth"
)

// limits are the most that a player may see on one link.
type limits struct{ drawnError, jerk, snapRate, lift, falseShare float64 }

var targets = map[setting]limits{
	over(0, 0, 0): {drawnError: 12, jerk: 1.4, snapRate: 1, lift: 100, falseShare: 4},
	good:          {drawnError: 12, jerk: 1.4, snapRate: 1, lift: 150, falseShare: 4},
	bad:           {drawnError: 28, jerk: 1.8, snapRate: 3, lift: 200, falseShare: 10},
}

func checkTargets(t *testing.T, s setting, f *Figures) {
	t.Helper()
	limit := targets[s]
	for _, row := range []struct {
		name      string
		got, most float64
	}{
		{"drawn error", f.drawnError(), limit.drawnError},
		{"jerk", f.jerk(), limit.jerk},
		{"snaps a minute", f.snapRate(), limit.snapRate},
		{"press to lift", f.lift(), limit.lift},
		{"share of false sounds", f.falseShare(), limit.falseShare},
		{"share of slow own wings and sounds", percent(f.slowWings+f.slowSounds, f.presses), 0},
		{"share of presses lost or doubled", percent(f.lostPresses+f.doubledPresses, f.presses), 0},
		{"share of flaps not drawn from their start", percent(f.undrawnFlaps+f.clippedFlaps, f.rivalFlaps), 0},
		{"share of sounds doubled or missed", percent(f.doubledSounds+f.missedSounds, f.events), 0},
		{"repairs", float64(f.repairs), 0},
	} {
		// A row with nothing behind it is NaN, and fails too.
		if met := row.got <= row.most; !met {
			t.Errorf("%s: %s is %.3g, and may be at most %v", s.title(), row.name, row.got, row.most)
		}
	}
}

func checkSurvival(t *testing.T, f *Figures) {
	t.Helper()
	if f.repairs > 0 || f.lostLinks > 0 || f.rollbacks == 0 || f.rivalFlaps == 0 {
		t.Errorf("%s: %d repairs, %d lost links, %d rollbacks, %d flaps", awful.title(), f.repairs, f.lostLinks, f.rollbacks, f.rivalFlaps)
	}
}

// quickLength leaves some ten seconds of fighting after the countdown.
const quickLength = 14 * time.Second

func TestShortMatchesMeetTheTargets(t *testing.T) {
	for s := range targets {
		checkTargets(t, s, s.play(t, 1, quickLength, nil))
	}
}

func TestOtherModesSnapNoMoreAndLiftWhenTheyShould(t *testing.T) {
	// The median of lerp is 100 to 150 ms; ahead and raw show a later moment.
	for mode, lift := range map[smooth.Mode][2]float64{smooth.Curve: {100, 150}, smooth.Ahead: {50, 100}, smooth.Raw: {75, 150}} {
		f := good.in(mode).play(t, 1, quickLength, nil)
		if met := f.snapRate() <= targets[good].snapRate && f.lift() >= lift[0] && f.lift() <= lift[1]; !met {
			t.Errorf("%v: %.2f snaps a minute, and lift after %.0f ms", mode, f.snapRate(), f.lift())
		}
	}
}

func TestMatchGoesOnAt300MillisecondsAnd20PercentLoss(t *testing.T) {
	checkSurvival(t, awful.play(t, 1, quickLength, nil))
}

// A technique that has stopped working makes no difference when it is switched off.
func TestEachTechniqueEarnsItsPlace(t *testing.T) {
	if testing.Short() {
		t.Skip("plays six matches")
	}
	on := bad.play(t, 2, quickLength, nil)
	worse := map[string]func(off *Figures) bool{
		"no error decay":   func(off *Figures) bool { return off.jerk() > 1.5*on.jerk() },
		"no catch-up":      func(off *Figures) bool { return off.clippedFlaps+off.undrawnFlaps > on.clippedFlaps+off.rivalFlaps/2 },
		"no deduplication": func(off *Figures) bool { return off.doubledSounds > on.doubledSounds+off.events/10 },
		"no fresh lane":    func(off *Figures) bool { return off.drawnError() > 1.15*on.drawnError() },
		"no smoothing":     func(off *Figures) bool { return off.jerk() > 5*on.jerk() },
	}
	for _, s := range append(ablations(bad), titled{"no smoothing", bad.in(smooth.Raw)}) {
		if off := s.play(t, 2, quickLength, nil); !worse[s.title](off) {
			t.Errorf("%s is no worse:\n%s", s.title, Table(Column{"on", on}, Column{"off", off}))
		}
	}
}

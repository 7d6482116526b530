package netreport

import (
	"testing"
	"time"

	"wyrmlance/render/smooth"
)

// limits are the most that a player may see on one link.
type limits struct{ drawnError, jerk, snapRate, lift, falseShare, disputedShare, falseKillShare float64 }

var targets = map[setting]limits{
	perfect: {drawnError: 6, jerk: 1.2, snapRate: 1, lift: 80, falseShare: 1.5, disputedShare: 4},
	good:    {drawnError: 6, jerk: 1.2, snapRate: 1, lift: 125, falseShare: 1.5, disputedShare: 4, falseKillShare: 1.5},
	bad:     {drawnError: 17, jerk: 1.5, snapRate: 3, lift: 175, falseShare: 3.5, disputedShare: 6, falseKillShare: 3.5},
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

// quickMatches holds those played so far, since each takes over a second.
var quickMatches = map[setting]*Figures{}

func (s setting) quick(t *testing.T) *Figures {
	if quickMatches[s] == nil {
		quickMatches[s] = &s.play(t, 1, quickLength, nil).Figures
	}
	return quickMatches[s]
}

func TestShortMatchesMeetTheTargets(t *testing.T) {
	for s := range targets {
		checkTargets(t, s, s.quick(t))
	}
}

func TestOtherModesSnapNoMoreAndLiftWhenTheyShould(t *testing.T) {
	// The median of lerp is 100 to 125 ms; ahead and raw show a later moment.
	for mode, lift := range map[smooth.Mode][2]float64{smooth.Curve: {100, 150}, smooth.Ahead: {50, 100}, smooth.Raw: {75, 150}} {
		f := good.in(mode).quick(t)
		if met := f.snapRate() <= targets[good].snapRate && f.lift() >= lift[0] && f.lift() <= lift[1]; !met {
			t.Errorf("%v: %.2f snaps a minute, and lift after %.0f ms", mode, f.snapRate(), f.lift())
		}
	}
}

func TestMatchGoesOnAt300MillisecondsAnd20PercentLoss(t *testing.T) {
	checkSurvival(t, awful.quick(t))
}

// A technique that has stopped working makes no difference when it is switched off.
func TestEachTechniqueEarnsItsPlace(t *testing.T) {
	if testing.Short() {
		t.Skip("plays four matches")
	}
	on := bad.quick(t)
	// These three mend different figures, so one match can do without them all.
	bare := bad.with(func(s *setting) { s.tuning.Decay, s.tuning.NoCatchUp, s.noDeduplication = 0, true, true }).quick(t)
	stale, raw := bad.with(func(s *setting) { s.noFreshLane = true }).quick(t), bad.in(smooth.Raw).quick(t)
	for technique, missed := range map[string]bool{
		"error decay":    bare.jerk() > 1.25*on.jerk(),
		"catch-up":       bare.clippedFlaps+bare.undrawnFlaps > on.clippedFlaps+bare.rivalFlaps/2,
		"deduplication":  bare.doubledSounds > on.doubledSounds+bare.events/10,
		"the fresh lane": stale.drawnError() > 1.15*on.drawnError(),
		"smoothing":      raw.jerk() > 5*on.jerk(),
	} {
		if !missed {
			t.Errorf("it is no worse without %s:\n%s", technique,
				Table(Column{"on", on}, Column{"bare", bare}, Column{"no fresh lane", stale}, Column{"raw", raw}))
		}
	}
}

// checkHome holds a link that homes have to its targets.
func checkHome(t *testing.T, title string, got *sample, lostShare float64) {
	t.Helper()
	if met := got.lostShare() <= lostShare && got.queues.quantile(0.95) < 200 && got.doubledPresses+got.repairs+got.lostLinks == 0; !met {
		t.Errorf("%s: %.1f%% of presses lost, %.0f ms of queue\n%s", title, got.lostShare(), got.queues.quantile(0.95), Table(Column{title, &got.Figures}))
	}
}

func TestStallsAndAThinLineLoseNoFlaps(t *testing.T) {
	checkHome(t, "stalls", shortStalls.irregular().play(t, 1, quickLength, nil), 0.5)
	checkHome(t, "a thin line", thinLine.play(t, 1, quickLength, nil), 0.5)
}

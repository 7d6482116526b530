//go:build netreport

package netreport

import (
	"flag"
	"fmt"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/cmd/internal/swarm"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/smooth"
)

// The report is a test because KCP reads the clock for itself, and only
// testing/synctest can simulate that clock. `make netreport` runs it.
var (
	plotDir      = flag.String("plots", os.TempDir(), "the folder for the plots")
	reportSeeds  = flag.Uint64("seeds", 2, "matches for each setting of a short trial")
	reportLength = flag.Duration("length", 30*time.Second, "simulated length of each")
	joustSeeds   = flag.Uint64("jousts", 10, "matches, three times as long, for each setting whose jousts are counted")
	firstSeed    = flag.Uint64("from", 1001, "the first match's seed; tune on other seeds than those that are reported")
)

// trial is how much of a setting is played.
type trial struct {
	seeds  uint64
	length time.Duration
}

func (t trial) String() string {
	return fmt.Sprintf("%d matches of %.0f s", t.seeds, t.length.Seconds())
}

// TestReport has a subtest for each table, so that -run can pick some.
func TestReport(t *testing.T) {
	r := newReport(t)
	short, long := trial{*reportSeeds, *reportLength}, trial{*joustSeeds, 3 * *reportLength}
	half := trial{(long.seeds + 1) / 2, long.length}
	fmt.Printf("%d swarm players on caldera at %d frames a second.\n", players, fps)
	t.Run("targets", func(t *testing.T) {
		var columns []Column
		for _, s := range []setting{perfect, good, bad} {
			o := r.play(long, s)
			columns = append(columns, Column{s.title(), &o.Figures})
			checkTargets(t, s, &o.Figures)
			checkJousts(t, s, &o.Figures)
		}
		fmt.Printf("\n### Even links (%v each)\n\n%s", long, Table(columns...))
		r.intervals(long, perfect, good, bad)
	})
	t.Run("edge", func(*testing.T) { r.edge(half, long) })
	t.Run("delay", func(*testing.T) {
		less := func(s setting, delay netcode.InputDelay) titled {
			s.delay = delay
			return titled{fmt.Sprintf("%s, delay %v", s.title(), delay), s}
		}
		r.lines("One tick less of input delay", half, less(good, netcode.DelayNone), less(bad, netcode.DelayOneTick))
	})
	t.Run("homes", func(t *testing.T) {
		var links []titled
		for _, link := range []struct {
			title string
			setting
			lostShare float64
		}{
			{"300 ms stalls", shortStalls, 0.5}, {"irregular stalls", shortStalls.irregular(), 0.5}, {"600 ms stalls", longStalls, 4},
			{"300 ms blackouts", blackouts, 1}, {"irregular blackouts", blackouts.irregular(), 1},
			{"400 ms swells", swells, 0.5}, {"irregular swells", swells.irregular(), 0.5},
			{"4 kB/s", thinLine, 0.5}, {"2.5 kB/s", thinnerLine, 0.5},
		} {
			links = append(links, titled{link.title, link.setting})
			checkHome(t, link.title, &r.play(short, link.setting).sample, link.lostShare)
		}
		r.lines("Links that homes have, at 40 ms, and a very bad one", short, append(links, titled{awful.title(), awful})...)
		checkSurvival(t, &r.play(short, awful).Figures)
	})
	t.Run("bytes", func(t *testing.T) {
		fmt.Printf("\n### Bytes, at %s\n\n| Players | Down, kB/s each | Up, kB/s each |\n|---|---|---|\n", good.title())
		for _, crowd := range []struct {
			players  int
			mostDown float64
		}{{2, 2.5}, {16, 9.8 / 3}, {64, 40.7 / 8}} {
			down, up := traffic(t, crowd.players)
			fmt.Printf("| %d | %.2f | %.2f |\n", crowd.players, down, up)
			if down > crowd.mostDown || up > 3 {
				t.Errorf("%d players may have %.2f kB/s down and 3 up", crowd.players, crowd.mostDown)
			}
		}
	})
	t.Run("lead", func(*testing.T) {
		few := good.with(func(s *setting) { s.crowd = 4 })
		r.lines("Four players at "+good.title(), long, titled{"own dragon ahead", few}, titled{"never ahead", few.with(func(s *setting) { s.noLead = true })})
	})
	t.Run("techniques", func(*testing.T) {
		settings := []titled{{"the default", bad}, {"pilots hold flap", bad.with(func(s *setting) { s.holdFlap = true })}}
		for _, mode := range []smooth.Mode{smooth.Curve, smooth.Ahead, smooth.Raw} {
			settings = append(settings, titled{mode.String(), bad.in(mode)})
		}
		r.lines("One thing changed, at "+bad.title(), short, append(settings, ablations(bad)...)...)
		r.plot(short, "modes", bad.in(smooth.Raw), bad, bad.in(smooth.Ahead))
	})
}

// traffic returns the kB/s of each of a crowd of swarm players, who draw nothing.
func traffic(t *testing.T, crowd int) (down, up float64) {
	var s sample
	synctest.Test(t, func(t *testing.T) {
		rig := newRig(t, 1)
		for index := range crowd {
			guest := rig.Join(netcode.ClientConfig{Players: swarm.Profile(index)}, good.link)
			guest.Play = swarm.NewPlayer(guest.Client, viewer.Config{NoPicture: true}, 1, index).Play
			rig.Run(3 * time.Millisecond)
		}
		rig.Run(settling)
		s.measureTraffic(rig, 6*time.Second)
	})
	return s.down / s.playerSeconds / 1000, s.up / s.playerSeconds / 1000
}

// TestWindUpReport is for a build whose rules have no wind-up.
func TestWindUpReport(t *testing.T) {
	if game.FlapWindUp != 0 {
		t.Fatal("needs -tags nowindup")
	}
	newReport(t).lines("Rules with no wind-up", trial{*reportSeeds, *reportLength}, titled{good.title(), good}, titled{bad.title(), bad})
}

// checkJousts holds the rows that need a thousand deaths to their targets.
func checkJousts(t *testing.T, s setting, f *Figures) {
	t.Helper()
	limit := targets[s]
	if met := f.disputedShare() <= limit.disputedShare && (f.falseKills == 0 || f.falseKillShare() <= limit.falseKillShare); !met {
		t.Errorf("%s: %.1f%% of deaths are disputed and %.1f%% of kills false, and may be at most %v and %v",
			s.title(), f.disputedShare(), f.falseKillShare(), limit.disputedShare, limit.falseKillShare)
	}
}

//go:build netreport

package netreport

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/cmd/internal/swarm"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/smooth"
)

// The report is a test because KCP reads the clock for itself, and only
// testing/synctest can simulate that clock. `make netreport` runs it.
var (
	plotDir      = flag.String("plots", os.TempDir(), "the folder for the plots")
	reportSeeds  = flag.Uint64("seeds", 2, "matches for each column of the report")
	reportLength = flag.Duration("length", 30*time.Second, "simulated length of each match")
)

var links = []setting{over(0, 0, 0), over(50, 5, 1), good, bad, over(300, 30, 10)}

// outcome is a setting's figures over all seeds, and one player's paths.
type outcome struct {
	sample
	paths *paths
}

// report plays each setting once, however many tables and plots show it.
type report struct {
	t        *testing.T
	outcomes map[setting]*outcome
}

func newReport(t *testing.T) *report {
	if err := os.MkdirAll(*plotDir, 0o755); err != nil {
		t.Fatal(err)
	}
	return &report{t, map[setting]*outcome{}}
}

// TestReport has a subtest for each table, so that -run can pick some.
func TestReport(t *testing.T) {
	r := newReport(t)
	fmt.Printf("%d swarm players on caldera at %d frames a second; %d seeds of %v for each column.\n", players, fps, *reportSeeds, *reportLength)
	t.Run("targets", func(t *testing.T) {
		r.table("The targets' links", titled{good.title(), good}, titled{bad.title(), bad})
		checkTargets(t, good, &r.outcomes[good].Figures)
		checkTargets(t, bad, &r.outcomes[bad].Figures)
	})
	t.Run("others", func(t *testing.T) {
		r.table("Other even links", titled{links[0].title(), links[0]}, titled{awful.title(), awful})
		checkSurvival(t, &r.outcomes[awful].Figures)
	})
	t.Run("homes", func(t *testing.T) {
		r.table("Links that homes have, at 40 ms",
			titled{"300 ms stalls", shortStalls}, titled{"irregular", unevenStalls}, titled{"600 ms stalls", longStalls},
			titled{"300 ms blackouts", blackouts}, titled{"400 ms swells", swells}, titled{"4 kB/s", thinLine}, titled{"2.5 kB/s", thinnerLine})
		for s, lostShare := range map[setting]float64{shortStalls: 0.5, unevenStalls: 0.5, longStalls: 4, blackouts: 1, swells: 0.5, thinLine: 0.5} {
			checkHome(t, fmt.Sprintf("%+v", s.link), &r.outcomes[s].sample, lostShare)
		}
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
	t.Run("delay", func(*testing.T) {
		less := func(s setting, delay netcode.InputDelay) titled {
			s.delay = delay
			return titled{fmt.Sprintf("%s, delay %v", s.title(), delay), s}
		}
		r.table("One tick less of input delay", less(good, netcode.DelayNone), less(bad, netcode.DelayOneTick))
	})
	t.Run("holding", func(*testing.T) {
		holding := func(s *setting) { s.holdFlap = true }
		r.table("Pilots who hold flap", titled{good.title(), good.with(holding)}, titled{bad.title(), bad.with(holding)})
	})
	t.Run("edge", func(*testing.T) {
		mixed := over(20, 2, 0).with(func(s *setting) { s.otherLink = over(200, 20, 0).link })
		r.table("Half the players at 20 ms and half at 200", titled{"all", mixed})
		halves := &r.outcomes[mixed].halves
		fmt.Printf("\nLance kills: %d by the quick half and %d by the slow half, whose deaths are disputed in %.1f%% and %.1f%%.\n",
			halves[0].lanceKills, halves[1].lanceKills, halves[0].disputedShare(), halves[1].disputedShare())
	})
	t.Run("modes", func(*testing.T) {
		var modes []titled
		for mode := range smooth.Modes {
			modes = append(modes, titled{mode.String(), bad.in(mode)})
		}
		r.table("Each smoothing mode, at "+bad.title(), modes...)
		r.plot("modes", r.panel(bad.in(smooth.Raw)), r.panel(bad), r.panel(bad.in(smooth.Ahead)))
	})
	t.Run("techniques", func(*testing.T) {
		r.table("Each technique switched off, at "+bad.title(), append([]titled{{"all on", bad}}, ablations(bad)...)...)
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
	r := newReport(t)
	if game.FlapWindUp != 0 {
		t.Fatal("needs -tags nowindup")
	}
	r.table("The wind-up switched off", titled{good.title(), good}, titled{bad.title(), bad})
}

func (r *report) table(heading string, settings ...titled) {
	var matches sync.WaitGroup
	var mutex sync.Mutex
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var columns []Column
	for _, s := range settings {
		if r.outcomes[s.setting] == nil {
			result := &outcome{paths: newPaths()}
			r.outcomes[s.setting] = result
			for seed := range *reportSeeds {
				cores <- struct{}{}
				matches.Go(func() {
					defer func() { <-cores }()
					played := r.play(s.setting, seed+1, result.paths)
					mutex.Lock()
					defer mutex.Unlock()
					result.add(played)
				})
			}
		}
		columns = append(columns, Column{s.title, &r.outcomes[s.setting].Figures})
	}
	matches.Wait()
	fmt.Printf("\n### %s\n\n%s", heading, Table(columns...))
	fmt.Print("\nkB/s down and up for each player, and ms of queue at the 95th percentile:")
	for _, s := range settings {
		o := r.outcomes[s.setting]
		fmt.Printf(" %.2f, %.2f, %.0f;", o.down/o.playerSeconds/1000, o.up/o.playerSeconds/1000, o.queues.quantile(0.95))
	}
	fmt.Println()
}

func (r *report) play(s setting, seed uint64, paths *paths) *sample {
	var watch func(*trace.Record)
	if seed == 1 {
		watch = paths.take
	}
	return s.play(r.t, seed, *reportLength, watch)
}

func (r *report) panel(s setting) panel {
	return panel{fmt.Sprintf("%v at %s loss", s.tuning.Mode, s.title()), r.outcomes[s].paths}
}

func (r *report) plot(name string, panels ...panel) {
	path := filepath.Join(*plotDir, name+".png")
	if err := plot(path, panels); err != nil {
		r.t.Error(err)
	}
	fmt.Printf("\nPlot: %s\n", path)
}

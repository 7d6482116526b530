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
	"time"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
	"wyrmlance/render/smooth"
)

// The report is a test because KCP reads the clock for itself, and only
// testing/synctest can simulate that clock. `make netreport` runs it.
var (
	plotDir      = flag.String("plots", os.TempDir(), "the folder for the plots")
	reportSeeds  = flag.Uint64("seeds", 3, "matches for each column of the report")
	reportLength = flag.Duration("length", 40*time.Second, "simulated length of each match")
)

var links = []setting{over(0, 0, 0), over(50, 5, 1), good, bad, over(300, 30, 10)}

// outcome is a setting's figures over all seeds, and one player's paths.
type outcome struct {
	figures Figures
	paths   *paths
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

func TestReport(t *testing.T) {
	r := newReport(t)
	fmt.Printf("%d swarm players on caldera at %d frames a second; %d seeds of %v for each column.\n", players, fps, *reportSeeds, *reportLength)
	var atBad []panel
	for mode := range smooth.Modes {
		var settings []titled
		for _, link := range links {
			settings = append(settings, titled{link.title(), link.in(mode)})
		}
		r.table("Mode "+mode.String(), settings...)
		r.plot(mode.String(), r.panel(good.in(mode)), r.panel(bad.in(mode)), r.panel(links[len(links)-1].in(mode)))
		atBad = append(atBad, r.panel(bad.in(mode)))
	}
	r.plot("modes", atBad[smooth.Raw], atBad[smooth.Lerp], atBad[smooth.Ahead])
	r.table("Each technique switched off, at "+bad.title(), append([]titled{{"all on", bad}}, ablations(bad)...)...)
	r.table("A very bad link", titled{awful.title(), awful})

	checkTargets(t, good, &r.outcomes[good].figures)
	checkTargets(t, bad, &r.outcomes[bad].figures)
	checkSurvival(t, &r.outcomes[awful].figures)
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
					figures := r.play(s.setting, seed+1, result.paths)
					mutex.Lock()
					defer mutex.Unlock()
					result.figures.Add(figures)
				})
			}
		}
		columns = append(columns, Column{s.title, &r.outcomes[s.setting].figures})
	}
	matches.Wait()
	fmt.Printf("\n### %s\n\n%s", heading, Table(columns...))
}

func (r *report) play(s setting, seed uint64, paths *paths) *Figures {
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

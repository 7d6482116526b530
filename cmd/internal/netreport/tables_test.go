//go:build netreport

package netreport

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"wyrmlance/cmd/internal/trace"
)

// outcome is a setting's figures over all seeds and for each, and one player's paths.
type outcome struct {
	sample
	matches []*sample
	paths   *paths
}

// report plays each trial of a setting once, however many tables and plots show it.
type report struct {
	t        *testing.T
	outcomes map[trial]map[setting]*outcome
}

func newReport(t *testing.T) *report {
	if err := os.MkdirAll(*plotDir, 0o755); err != nil {
		t.Fatal(err)
	}
	return &report{t, map[trial]map[setting]*outcome{}}
}

func (r *report) play(much trial, s setting) *outcome {
	if r.outcomes[much] == nil {
		r.outcomes[much] = map[setting]*outcome{}
	}
	if o := r.outcomes[much][s]; o != nil {
		return o
	}
	o := &outcome{matches: make([]*sample, much.seeds), paths: newPaths()}
	var matches sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i := range much.seeds {
		var watch func(*trace.Record)
		if i == 0 {
			watch = o.paths.take
		}
		cores <- struct{}{}
		matches.Go(func() {
			defer func() { <-cores }()
			o.matches[i] = s.play(r.t, *firstSeed+i, much.length, watch)
		})
	}
	matches.Wait()
	for _, match := range o.matches {
		o.add(match)
	}
	r.outcomes[much][s] = o
	return o
}

// lines prints a table with one line for each setting.
func (r *report) lines(heading string, much trial, settings ...titled) {
	cells := [][]string{{
		"", "Error", "Jerk", "Snaps", "Lift, ms", "Presses lost + doubled", "Flaps not drawn whole", "Sounds doubled + missed",
		"False sounds", "Disputed deaths", "False kills", "Down, kB/s", "Queue, ms",
	}}
	for _, s := range settings {
		o := r.play(much, s.setting)
		cells = append(cells, []string{
			s.title, fmt.Sprintf("%.1f", o.drawnError()), fmt.Sprintf("%.2f", o.jerk()), fmt.Sprintf("%.2f", o.snapRate()), fmt.Sprintf("%.0f", o.lift()),
			fmt.Sprintf("%d + %d of %d", o.lostPresses, o.doubledPresses, o.presses), fmt.Sprint(o.undrawnFlaps + o.clippedFlaps),
			fmt.Sprintf("%d + %d", o.doubledSounds, o.missedSounds), fmt.Sprintf("%.1f%%", o.falseShare()),
			shareOf(o.disputedDeaths, o.deaths), shareOf(o.falseKills, o.staggers),
			fmt.Sprintf("%.2f", o.down/o.playerSeconds/1000), fmt.Sprintf("%.0f", o.queues.quantile(0.95)),
		})
	}
	fmt.Printf("\n### %s (%v each)\n\n%s", heading, much, markdown(cells))
}

// count is some of a match's cases, and all of them.
type count struct{ part, whole int }

// interval words a share with its 95% interval. All players see the same wrong guess, so
// cases are not independent: the error is that of a ratio, from the spread between matches.
func interval(counts []count) string {
	var sum count
	for _, c := range counts {
		sum.part, sum.whole = sum.part+c.part, sum.whole+c.whole
	}
	if sum.whole == 0 || len(counts) < 2 {
		return shareOf(sum.part, sum.whole)
	}
	share, n := percent(sum.part, sum.whole), float64(len(counts))
	var squares float64
	for _, c := range counts {
		squares += math.Pow(100*float64(c.part)-share*float64(c.whole), 2)
	}
	// Student's t, by the first terms of its series in the degrees of freedom.
	t := 1.96 + 2.37/(n-1) + 2.82/(n-1)/(n-1)
	off := t * math.Sqrt(squares*n/(n-1)) / float64(sum.whole)
	return fmt.Sprintf("%d of %d: %.1f to %.1f%%", sum.part, sum.whole, max(0, share-off), share+off)
}

// intervals prints the rows that count rare events.
func (r *report) intervals(much trial, settings ...setting) {
	cells := [][]string{{"95% intervals", "False sounds", "Disputed deaths", "False kills"}}
	for _, s := range settings {
		var sounds, deaths, kills []count
		for _, m := range r.play(much, s).matches {
			sounds = append(sounds, count{m.falseSounds, m.sounds})
			deaths = append(deaths, count{m.disputedDeaths, m.deaths})
			kills = append(kills, count{m.falseKills, m.staggers})
		}
		cells = append(cells, []string{s.title(), interval(sounds), interval(deaths), interval(kills)})
	}
	fmt.Printf("\n%s", markdown(cells))
}

// edge prints what a quick link is worth against slow ones, beside halves whose links are equal.
func (r *report) edge(half, whole trial) {
	quick, slow := over(20, 2, 0), over(200, 20, 0)
	even, odd := quick, slow
	even.otherLink, odd.otherLink = slow.link, quick.link
	// The first half has the even seats in one outcome, and the odd ones in a second.
	line := func(title string, outcomes ...*outcome) []string {
		var kills, across, ours, theirs []count
		for side, o := range outcomes {
			for _, m := range o.matches {
				first, other := &m.halves[side], &m.halves[1-side]
				kills = append(kills, count{first.lanceKills, m.lanceKills})
				across = append(across, count{m.killsAcross[side], m.killsAcross[0] + m.killsAcross[1]})
				ours, theirs = append(ours, count{first.disputedDeaths, first.deaths}), append(theirs, count{other.disputedDeaths, other.deaths})
			}
		}
		return []string{title, interval(kills), interval(across), interval(ours), interval(theirs)}
	}
	fmt.Printf("\n### The quick players' edge (%v each)\n\n%s", whole, markdown([][]string{
		{"One half, and the other", "Lance kills by the first", "Of those between halves", "Its deaths disputed", "The other's"},
		line("20 ms, and 200 ms", r.play(half, even), r.play(half, odd)), line("both at "+bad.title(), r.play(whole, bad)),
	}))
}

func (r *report) plot(much trial, name string, settings ...setting) {
	var panels []panel
	for _, s := range settings {
		panels = append(panels, panel{fmt.Sprintf("%v at %s loss", s.tuning.Mode, s.title()), r.play(much, s).paths})
	}
	path := filepath.Join(*plotDir, name+".png")
	if err := plot(path, panels); err != nil {
		r.t.Error(err)
	}
	fmt.Printf("\nPlot: %s\n", path)
}

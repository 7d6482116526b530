// Package balance plays seeded rounds of bots and stand-ins for people, and measures
// whether the game is fair and deep and the bots competent. docs/figures.md defines each measure.
package balance

import (
	"fmt"
	"hash/fnv"
	"iter"
	"runtime"
	"slices"
	"strings"
	"sync"

	"wyrmlance/game"
	"wyrmlance/game/bot/standin"
)

// Config says what to play. The same Config always gives the same rows.
type Config struct {
	Arenas []*game.Arena
	Rounds int    // of each kind, shared among the arenas
	Length uint32 // ticks in a round
	Seed   uint64
	Only   []string // the parts to measure; none for all

	rules game.Rules
}

// Row is one measure.
type Row struct {
	Measure, Result string
	Target          string // empty for a row that only informs
	Missed          bool
}

// parts are the groups of rows that can be measured by themselves.
var parts = []struct {
	name string
	rows func(Config) []Row
}{
	{"skills", skillRows},
	{"simple", simpleRows},
	{"twins", twinRows},
	{"habits", habitRows},
	{"lance", lanceRows},
	{"lives", lifeRows},
	{"waves", waveRows},
	{"crowns", crownsRows},
	{"heist", heistRows},
	{"field", fieldRows},
	{"quest", questRows},
}

// Parts lists what Config.Only may hold.
func Parts() (names []string) {
	for _, part := range parts {
		names = append(names, part.name)
	}
	return names
}

// Measure plays on every processor, and yields the rows of each part as it is done.
func Measure(c Config) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for _, part := range parts {
			if len(c.Only) > 0 && !slices.Contains(c.Only, part.name) {
				continue
			}
			for _, row := range part.rows(c) {
				if !yield(row) {
					return
				}
			}
		}
	}
}

// suiting keeps the arenas that are meant for so many riders, if there are any.
func (c Config) suiting(riders int) Config {
	unsuited := func(a *game.Arena) bool { return riders < a.MinRiders || riders > a.MaxRiders }
	if arenas := slices.DeleteFunc(slices.Clone(c.Arenas), unsuited); len(arenas) > 0 {
		c.Arenas = arenas
	}
	return c
}

// lineUp chooses a round's riders. A lap is one round in each arena.
type lineUp func(arena *game.Arena, lap int) []standin.Rider

// play runs one kind of round. Its name keeps its seeds apart from those of the others.
func (c Config) play(name string, mode game.Mode, riders lineUp) rounds {
	kind := fnv.New32a()
	fmt.Fprint(kind, name, mode)
	played, next := make(rounds, c.Rounds), make(chan int)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range next {
				start := game.Change{Kind: game.ChangeRound, Mode: mode, Length: c.Length, Rules: c.rules, Arena: c.Arenas[i%len(c.Arenas)]}
				lap := i / len(c.Arenas)
				played[i] = watch(start, c.Seed<<32+uint64(kind.Sum32())+uint64(i), riders(start.Arena, lap))
				played[i].lap = lap
			}
		})
	}
	for i := range played {
		next <- i
	}
	close(next)
	workers.Wait()
	return played
}

// playAlike is play with the same riders every time, in the arenas that suit so many.
func (c Config) playAlike(name string, mode game.Mode, riders ...standin.Rider) rounds {
	return c.suiting(len(riders)).play(name, mode, func(*game.Arena, int) []standin.Rider { return riders })
}

func several(n int, r standin.Rider) []standin.Rider { return slices.Repeat([]standin.Rider{r}, n) }

// fraction is so many out of so many.
type fraction struct{ part, whole int }

func (f fraction) percent() float64 { return 100 * float64(f.part) / float64(max(f.whole, 1)) }

func (f fraction) String() string { return fmt.Sprintf("%.1f%% of %d", f.percent(), f.whole) }

// count adds one case.
func (f *fraction) count(holds bool) {
	if f.whole++; holds {
		f.part++
	}
}

// bound is a target in percent.
type bound struct {
	words string
	limit float64
	holds func(percent float64) bool
}

func atLeast(limit float64) bound {
	return bound{"at least", limit, func(p float64) bool { return p >= limit }}
}
func atMost(limit float64) bound {
	return bound{"at most", limit, func(p float64) bool { return p <= limit }}
}
func under(limit float64) bound {
	return bound{"under", limit, func(p float64) bool { return p < limit }}
}

// row judges a fraction, and adds any remarks to it. A fraction of nothing shows nothing, and misses.
func (b bound) row(measure string, f fraction, remarks ...string) Row {
	result := strings.Join(append([]string{f.String()}, remarks...), "; ")
	return Row{measure, result, fmt.Sprintf("%s %v%%", b.words, b.limit), !b.holds(f.percent()) || f.whole == 0}
}

func seconds(ticks int) float64 { return float64(ticks) / game.TicksPerSecond }

func median(values []int) int {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

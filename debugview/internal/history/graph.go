package history

import (
	"time"

	"wyrmlance/game"
)

// Graph names one measure of the link or the client.
type Graph uint8

// The graphs, each in its unit.
const (
	GraphRTT       Graph = iota // ms
	GraphLoss                   // %
	GraphRollback               // ticks
	GraphLead                   // ticks
	GraphBytesIn                // kB/s
	GraphBytesOut               // kB/s
	GraphFrameTime              // ms
	graphs
)

const (
	sampleEvery = 500 * time.Millisecond
	// Samples is how many points each graph has.
	Samples = int(Capacity * game.TickLength / sampleEvery)
)

// Reading is what one frame measures. Its bytes are running totals.
type Reading [graphs]float64

// Sample is the worst of each measure over a short time; bytes are rates.
type Sample struct {
	Values Reading
	Tick   game.Tick // the newest at its end
}

// Graphs samples on the real clock, so it goes on when ticks do not. The zero value is ready.
type Graphs struct {
	ring  [Samples]Sample
	taken int

	open, totals Reading
	age          time.Duration
	started      bool
}

// Add takes in one frame.
func (g *Graphs) Add(reading Reading, tick game.Tick, elapsed time.Duration) {
	if !g.started {
		g.started, g.totals = true, reading
	}
	for i, value := range reading {
		if g.age == 0 || value > g.open[i] {
			g.open[i] = value
		}
	}
	g.age += elapsed
	if g.age < sampleEvery {
		return
	}
	for _, i := range [...]Graph{GraphBytesIn, GraphBytesOut} {
		// A new connection counts from zero again.
		g.open[i] = max(reading[i]-g.totals[i], 0) / 1000 / g.age.Seconds()
	}
	g.ring[g.taken%Samples] = Sample{g.open, tick}
	g.taken, g.totals, g.age = g.taken+1, reading, 0
}

// Len returns how many samples are held.
func (g *Graphs) Len() int { return min(g.taken, Samples) }

// Nth returns a sample by its place, oldest first.
func (g *Graphs) Nth(i int) *Sample { return &g.ring[(g.taken-g.Len()+i)%Samples] }

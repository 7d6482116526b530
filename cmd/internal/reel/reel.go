// Package reel keeps the last seconds of a match in memory, to be played as a replay.
package reel

import (
	"iter"

	"wyrmlance/game"
	"wyrmlance/netcode/replay"
)

// Ticks is how many Recent holds: a clip and its run-up.
const Ticks = 8*game.TicksPerSecond + 1

// Reel is an unbroken run of one round's ticks. Unless empty, it is a replay.Reel.
type Reel []game.World

// Span implements replay.Reel.
func (r Reel) Span() (first, last game.Tick) { return r[0].Tick, r[len(r)-1].Tick }

// Read implements replay.Reel. A picture needs no input, so none is kept.
func (r Reel) Read(tick game.Tick, world *game.World, _ *game.Input) error {
	*world = r[min(max(tick-r[0].Tick, 0), game.Tick(len(r)-1))]
	return nil
}

// Worlds yields each tick of any replay, over its gaps and up to any damage. The world is reused.
func Worlds(r replay.Reel) iter.Seq[*game.World] {
	return func(yield func(*game.World) bool) {
		var world game.World
		var input game.Input
		for tick, last := r.Span(); tick <= last && r.Read(tick, &world, &input) == nil && yield(&world); {
			tick = max(tick, world.Tick) + 1
		}
	}
}

// Recent holds the newest confirmed ticks. The zero value is ready.
type Recent struct {
	ring         [Ticks]game.World // by tick, modulo its length
	held, newest game.Tick
}

// Add takes a tick. One of another round, or that does not follow the last, begins afresh.
func (r *Recent) Add(world *game.World) {
	if world.Tick != r.newest+1 || world.Round.Number != r.ring[r.newest%Ticks].Round.Number {
		r.held = 0
	}
	r.ring[world.Tick%Ticks], r.held, r.newest = *world, min(r.held+1, Ticks), world.Tick
}

// Cut copies all that is held, into the storage of an old reel if there is one.
func (r *Recent) Cut(old Reel) Reel {
	if cap(old) < Ticks {
		old = make(Reel, Ticks)
	}
	cut := old[:r.held]
	for i := range r.held {
		cut[i] = r.ring[(r.newest-r.held+1+i)%Ticks]
	}
	return cut
}

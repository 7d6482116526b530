package history

import (
	"sort"

	"wyrmlance/game"
	"wyrmlance/render/smooth"
)

// Capacity is how many ticks are remembered.
const Capacity = 60 * game.TicksPerSecond

// Lookback is how many ticks before a moment go into its picture and its cue log.
const Lookback = max(smooth.FeedTicks, 10*game.TicksPerSecond)

// History is a run of Records in order of tick. It has gaps where the client
// skipped ticks or the history was full. The zero value is ready.
type History struct {
	// Migrated marks the next new tick as a new host's first.
	Migrated bool

	Own []game.DragonID

	ring         [Capacity]*Record // allocated as they are first needed
	start, count int
	epoch        uint32
	playhead     playhead
	// branchTick is the last tick that the next epoch will share with this one, or zero.
	branchTick game.Tick
	// shown holds drawn points until their tick comes: smooth.Ahead lays them down early.
	shown []smooth.Shown

	// The rollbacks that no tick has taken up yet.
	rollback int
	moved    [game.MaxDragons]float32
}

// Len returns how many ticks are held.
func (h *History) Len() int { return h.count }

// Nth returns a record by its place, oldest first.
func (h *History) Nth(i int) *Record { return h.ring[(h.start+i)%Capacity] }

// Newest returns the last record. There must be one.
func (h *History) Newest() *Record { return h.Nth(h.count - 1) }

// Place returns the place of the first record at or after a tick, or Len.
func (h *History) Place(tick game.Tick) int {
	if h.count > 0 {
		// Without a gap in between, the place follows from the tick.
		if back := h.Newest().Tick - tick; back >= 0 && back < game.Tick(h.count) && h.Nth(h.count-1-int(back)).Tick == tick {
			return h.count - 1 - int(back)
		}
	}
	return sort.Search(h.count, func(i int) bool { return h.Nth(i).Tick >= tick })
}

// At returns a tick's record, or nil.
func (h *History) At(tick game.Tick) *Record {
	if i := h.Place(tick); i < h.count && h.Nth(i).Tick == tick {
		return h.Nth(i)
	}
	return nil
}

// Full reports whether new ticks are being left out, because taking them would
// push out what the frozen picture is made from.
func (h *History) Full() bool {
	return h.count == Capacity && h.playhead.frozen && h.Nth(0).Tick >= h.playhead.tick-Lookback
}

// Branch keeps the ticks up to one through the next change of epoch, which a
// rewind to that tick is about to make.
func (h *History) Branch(tick game.Tick) { h.branchTick = tick }

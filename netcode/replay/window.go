package replay

import (
	"wyrmlance/game"
	"wyrmlance/netcode"
)

const windowTicks = 2 * maxTicksPerUpdate

// window holds a Player's most recent ticks. It is a netcode.History.
type window struct {
	ring           [windowTicks]heldTick
	incoming       heldTick // read here first, so that a failure spoils nothing
	oldest, newest game.Tick
}

type heldTick struct {
	world game.World
	input game.Input
}

func (w *window) slot(tick game.Tick) *heldTick { return &w.ring[uint64(tick)%windowTicks] }

// accept swaps, so that no two ticks share their slice of changes.
func (w *window) accept() {
	w.newest = w.incoming.world.Tick
	slot := w.slot(w.newest)
	*slot, w.incoming = w.incoming, *slot
}

// restart holds only the first tick found from the given one on, and the tick before.
func (w *window) restart(reel Reel, tick game.Tick) (found game.Tick, err error) {
	if err := reel.Read(tick, &w.incoming.world, &w.incoming.input); err != nil {
		return 0, err
	}
	w.accept()
	w.oldest = w.newest - 1
	before := w.slot(w.oldest)
	if err := reel.Read(w.oldest, &before.world, &before.input); err != nil || before.world.Tick != w.oldest {
		// A Frame promises the tick before; with none on the reel, nothing has moved.
		*before = heldTick{world: w.slot(w.newest).world}
		before.world.Tick, before.world.EventCount = w.oldest, 0
	}
	return w.newest, nil
}

// extend adds the next tick, unless the reel skips it.
func (w *window) extend(reel Reel, next game.Tick) error {
	if err := reel.Read(next, &w.incoming.world, &w.incoming.input); err != nil || w.incoming.world.Tick != next {
		return err
	}
	w.accept()
	w.oldest = max(w.oldest, next-windowTicks+1)
	return nil
}

func (w *window) World(tick game.Tick) *game.World {
	if tick < w.oldest || tick > w.newest {
		return nil
	}
	return &w.slot(tick).world
}

func (w *window) Input(tick game.Tick) *game.Input {
	if w.World(tick) == nil {
		return nil
	}
	return &w.slot(tick).input
}

func (w *window) Command(tick game.Tick, seat game.Seat) (game.Command, netcode.Origin) {
	if input := w.Input(tick); input != nil && seat < game.MaxDragons {
		return input.Commands[seat], netcode.OriginConfirmed
	}
	return game.Command{}, netcode.OriginNone
}

func (w *window) Ahead(scratch *game.World, _ *[netcode.MaxLocalPlayers]game.Command) bool {
	if next := w.World(scratch.Tick + 1); next != nil {
		*scratch = *next
	} else {
		scratch.Tick, scratch.EventCount = scratch.Tick+1, 0
	}
	return false
}

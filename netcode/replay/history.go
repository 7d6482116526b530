package replay

import (
	"wyrmlance/game"
	"wyrmlance/netcode"
)

const historyTicks = 2 * maxTicksPerUpdate

// history holds a Player's most recent ticks. It is a netcode.History.
type history struct {
	ring           [historyTicks]storedTick
	incoming       storedTick // read here first, so that a failure spoils nothing
	oldest, newest game.Tick
}

type storedTick struct {
	world game.World
	input game.Input
}

func (h *history) slot(tick game.Tick) *storedTick { return &h.ring[uint64(tick)%historyTicks] }

// accept swaps, so that no two ticks share their slice of changes.
func (h *history) accept() {
	h.newest = h.incoming.world.Tick
	slot := h.slot(h.newest)
	*slot, h.incoming = h.incoming, *slot
}

// restart holds only the first tick found from the given one on, and the tick before.
func (h *history) restart(reel Reel, tick game.Tick) (found game.Tick, err error) {
	if err := reel.Read(tick, &h.incoming.world, &h.incoming.input); err != nil {
		return 0, err
	}
	h.accept()
	h.oldest = h.newest - 1
	before := h.slot(h.oldest)
	if err := reel.Read(h.oldest, &before.world, &before.input); err != nil || before.world.Tick != h.oldest {
		// A Frame promises the tick before; with none on the reel, nothing has moved.
		*before = storedTick{world: h.slot(h.newest).world}
		before.world.Tick, before.world.EventCount = h.oldest, 0
	}
	return h.newest, nil
}

// extend adds the next tick, unless the reel skips it.
func (h *history) extend(reel Reel, next game.Tick) error {
	if err := reel.Read(next, &h.incoming.world, &h.incoming.input); err != nil || h.incoming.world.Tick != next {
		return err
	}
	h.accept()
	h.oldest = max(h.oldest, next-historyTicks+1)
	return nil
}

func (h *history) World(tick game.Tick) *game.World {
	if tick < h.oldest || tick > h.newest {
		return nil
	}
	return &h.slot(tick).world
}

func (h *history) Input(tick game.Tick) *game.Input {
	if h.World(tick) == nil {
		return nil
	}
	return &h.slot(tick).input
}

func (h *history) Command(tick game.Tick, seat game.Seat) (game.Command, netcode.Origin) {
	if input := h.Input(tick); input != nil && seat < game.MaxDragons {
		return input.Commands[seat], netcode.OriginConfirmed
	}
	return game.Command{}, netcode.OriginNone
}

func (h *history) Ahead(scratch *game.World, _ *[netcode.MaxLocalPlayers]game.Command) bool {
	if next := h.World(scratch.Tick + 1); next != nil {
		*scratch = *next
	} else {
		scratch.Tick, scratch.EventCount = scratch.Tick+1, 0
	}
	return false
}

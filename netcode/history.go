package netcode

import (
	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// These methods make a timeline a History.

func (t *timeline) holds(tick game.Tick) bool {
	return t.ticks != nil && tick >= t.oldest && tick <= t.predicted
}

func (t *timeline) World(tick game.Tick) *game.World {
	if !t.holds(tick) {
		return nil
	}
	return &t.at(tick).world
}

func (t *timeline) Input(tick game.Tick) *game.Input {
	if !t.holds(tick) {
		return nil
	}
	return &t.at(tick).input
}

func (t *timeline) Command(tick game.Tick, seat game.Seat) (game.Command, Origin) {
	if tick < t.oldest || seat >= game.MaxDragons {
		return game.Command{}, OriginNone
	}
	command := t.log.Predict(tick, seat)
	if tick <= t.log.Final[seat] {
		switch {
		case t.holds(tick) && t.at(tick).first[seat] != command:
			return command, OriginCorrected
		case tick > t.log.Ran:
			return command, OriginAhead
		}
		return command, OriginConfirmed
	}
	if player, own := t.own.playerAt(seat, tick); own && tick <= t.own.newest {
		return t.own.predict(&t.log, player, tick), OriginLocal
	}
	if tick <= t.predicted {
		return command, OriginGuessed
	}
	return game.Command{}, OriginNone
}

func (t *timeline) Ahead(scratch *game.World, live *[MaxLocalPlayers]game.Command) (usedLive bool) {
	tick := scratch.Tick + 1
	t.input(tick, &t.scratch)
	usedLive = tick > t.own.newest
	for player, place := range t.own.places {
		if usedLive && place.ID != 0 && tick >= place.From {
			t.scratch.Commands[place.Seat] = wire.Legal(live[player])
		}
	}
	scratch.Step(&t.scratch)
	return usedLive
}

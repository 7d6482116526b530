package netcode

import (
	"maps"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// script is what is known of each tick's input: the final commands and the
// host's changes. The host writes one, and each client keeps a copy.
type script struct {
	wire.Queues
	changes map[game.Tick][]game.Change
	waiting int // changes held
}

func (s *script) clearChanges() {
	s.changes = map[game.Tick][]game.Change{}
	s.waiting = 0
}

func (s *script) schedule(c wire.Scheduled) {
	s.changes[c.Tick] = append(s.changes[c.Tick], c.Change)
	s.waiting++
}

// forget drops the changes of a tick that will not be simulated again.
func (s *script) forget(tick game.Tick) {
	s.waiting -= len(s.changes[tick])
	delete(s.changes, tick)
}

// scheduled lists the changes held, in the order in which they apply.
func (s *script) scheduled() (all wire.Schedule) {
	for _, tick := range slices.Sorted(maps.Keys(s.changes)) {
		for _, change := range s.changes[tick] {
			all.Changes = append(all.Changes, wire.Scheduled{Tick: tick, Change: change})
		}
	}
	return all
}

// command returns a seat's final command for a tick, or else the best guess.
func (s *script) command(tick game.Tick, seat game.Seat) game.Command {
	if tick <= s.Final[seat] {
		return s.Command(tick, seat)
	}
	return s.Last(seat).Continued()
}

// input fills in a tick's input, as far as it is known or can be guessed.
func (s *script) input(tick game.Tick, in *game.Input) {
	for seat := range game.Seat(game.MaxDragons) {
		in.Commands[seat] = s.command(tick, seat)
	}
	in.Changes = s.changes[tick]
}

// Package inputlog holds what is known of each tick's input. The host writes one
// log, and each client keeps a copy. It simulates nothing.
package inputlog

import (
	"maps"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// Log is the final commands, the hints and the host's changes, by tick.
type Log struct {
	wire.Queues
	changes map[game.Tick][]game.Change
	waiting int
	hints   [game.MaxRiders]hints
}

// ClearChanges drops all changes and hints. A new Log needs it before Schedule.
func (l *Log) ClearChanges() {
	l.changes, l.waiting = map[game.Tick][]game.Change{}, 0
	clear(l.hints[:])
}

// Schedule adds a change after those that its tick has.
func (l *Log) Schedule(c wire.Scheduled) {
	l.changes[c.Tick] = append(l.changes[c.Tick], c.Change)
	l.waiting++
}

// Forget drops the changes of a tick that will not be simulated again.
func (l *Log) Forget(tick game.Tick) {
	l.waiting -= len(l.changes[tick])
	delete(l.changes, tick)
}

// Truncate drops all that is known of the ticks after one that has run.
func (l *Log) Truncate(last game.Tick) {
	l.Ran = last
	for seat := range l.Final {
		l.Final[seat] = last
	}
	for tick := range l.changes {
		if tick > last {
			l.Forget(tick)
		}
	}
	clear(l.hints[:])
}

// Waiting returns how many changes are held.
func (l *Log) Waiting() int { return l.waiting }

// Complete reports whether a tick has run and all of its changes are here.
func (l *Log) Complete(tick game.Tick) bool {
	return tick <= l.Ran && len(l.changes[tick]) == int(l.Outcome(tick).Changes)
}

// Scheduled lists the changes held, in the order in which they apply.
func (l *Log) Scheduled() (all wire.Schedule) {
	for _, tick := range slices.Sorted(maps.Keys(l.changes)) {
		for _, change := range l.changes[tick] {
			all.Changes = append(all.Changes, wire.Scheduled{Tick: tick, Change: change})
		}
	}
	return all
}

// Input fills in a tick's input, as far as it is known or can be guessed.
func (l *Log) Input(tick game.Tick, in *game.Input) {
	for seat := range game.Seat(game.MaxDragons) {
		in.Commands[seat] = l.Predict(tick, seat)
	}
	in.Changes = l.changes[tick]
}

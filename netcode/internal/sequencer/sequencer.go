// Package sequencer puts commands and changes in order, runs ticks, and publishes
// what it ran as bulletins and snapshots. It never waits and never rewinds.
//
// It knows nothing of modes, arenas, bots, colours or chat.
package sequencer

import (
	"math/rand/v2"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/inputlog"
	"wyrmlance/netcode/internal/wire"
)

// evidenceTicks is how far back a host can show a client its state.
const evidenceTicks = 32

// Sequencer holds the one true world. It is ready after Restart.
type Sequencer struct {
	epoch    uint32
	world    game.World
	input    game.Input
	log      inputlog.Log
	evidence [evidenceTicks]game.State // the latest ticks, for a client whose hash differs

	buffers     [game.MaxRiders]commandBuffer
	lastChange  game.Tick
	unannounced []wire.Scheduled
	feed        feed
}

// Restart makes a world the present, with no past and no future. Each subscriber
// then needs a snapshot.
func (s *Sequencer) Restart(world game.World) {
	s.epoch, s.world = rand.Uint32(), world
	s.log.Reset(world.Tick)
	s.log.ClearChanges()
	s.lastChange, s.unannounced = 0, nil
	s.feed.published, s.feed.hints = s.log.Cursor, nil
	for seat := range s.buffers {
		s.buffers[seat] = commandBuffer{from: world.Tick}
	}
}

// SetEpoch follows Restart, when subscribers have been told the epoch beforehand.
func (s *Sequencer) SetEpoch(epoch uint32) { s.epoch = epoch }

// World returns the world after the newest tick. It is read-only.
func (s *Sequencer) World() *game.World { return &s.world }

// Input fills in the input of a tick to come, as far as it is known or can be guessed.
func (s *Sequencer) Input(tick game.Tick, in *game.Input) { s.log.Input(tick, in) }

// Waiting returns how many changes wait for their ticks.
func (s *Sequencer) Waiting() int { return s.log.Waiting() }

// Schedule puts a change at least lead ticks ahead, and after all earlier changes.
func (s *Sequencer) Schedule(change game.Change, lead game.Tick) {
	s.lastChange = max(s.lastChange, s.world.Tick+lead)
	scheduled := wire.Scheduled{Tick: s.lastChange, Change: change}
	s.log.Schedule(scheduled)
	s.unannounced = append(s.unannounced, scheduled)
	if change.Kind == game.ChangeJoin || change.Kind == game.ChangeLeave {
		s.buffers[change.Seat] = commandBuffer{from: scheduled.Tick}
	}
}

// Announce returns a message with the changes scheduled since the last call, or
// nil. Every subscriber must get either that or a snapshot.
func (s *Sequencer) Announce() (message []byte) {
	if len(s.unannounced) > 0 {
		message, s.unannounced = wire.Encode(&wire.Schedule{Changes: s.unannounced}), nil
	}
	return message
}

// Step runs the next tick with the commands at hand, and returns its input.
// Publish must be called before the next Step.
func (s *Sequencer) Step() *game.Input {
	tick := s.world.Tick + 1
	for seat := range game.Seat(game.MaxDragons) {
		s.fillSeat(seat, tick)
	}
	s.log.Input(tick, &s.input)
	s.world.Step(&s.input)
	s.log.Run(wire.Outcome{Hash: uint32(s.world.Hash()), Changes: uint16(len(s.input.Changes))})
	s.log.Forget(tick)
	s.evidence[tick%evidenceTicks] = s.world.State
	return &s.input
}

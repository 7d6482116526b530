package netcode

import (
	"wyrmlance/game"
	"wyrmlance/netcode/internal/inputlog"
)

const (
	// maxPrediction is how far a client runs past what the host has told it.
	maxPrediction = 20
	// maxNewTicks bounds one frame's catching up, so a slow frame cannot make
	// the next one slower.
	maxNewTicks = 16
	// historyTicks holds a whole rollback and a frame's new ticks, with room to spare.
	historyTicks = 48
)

// timeline is a client's recent past and its guess at the present.
//
//	oldest ..... confirmed ........... predicted
//	  |   final      |   may be redone     |
type timeline struct {
	log     inputlog.Log
	own     ownCommands
	ticks   []tickRecord
	journal journal

	oldest, confirmed, predicted game.Tick
	// received is the newest tick whose input is final. It can be past predicted.
	received game.Tick
	// needsRecheck is set when something has arrived that may contradict a guess.
	needsRecheck bool

	scratch game.Input
}

type tickRecord struct {
	world game.World
	input game.Input
	first game.Commands // as the tick was first simulated
}

func (t *timeline) at(tick game.Tick) *tickRecord { return &t.ticks[tick%historyTicks] }

// restart makes a world the only past.
func (t *timeline) restart(world *game.World) {
	if t.ticks == nil {
		t.ticks = make([]tickRecord, historyTicks)
	}
	t.oldest, t.confirmed, t.predicted, t.received = world.Tick, world.Tick, world.Tick, world.Tick
	t.journal.since, t.journal.changes = world.Tick, nil
	record := t.at(world.Tick)
	record.world = *world
	t.log.Input(world.Tick, &record.input)
	record.first = record.input.Commands
}

// input fills in a tick's input as it now seems: final commands where there
// are any, then the local players' own, then guesses.
func (t *timeline) input(tick game.Tick, in *game.Input) {
	t.log.Input(tick, in)
	t.own.overlay(&t.log, tick, &in.Commands)
}

// firstWrongTick returns the oldest tick that ran on another input than it
// would get now.
func (t *timeline) firstWrongTick() (game.Tick, bool) {
	if !t.needsRecheck {
		return 0, false
	}
	t.needsRecheck = false
	t.own.settle(&t.log)
	for tick := t.confirmed + 1; tick <= t.predicted; tick++ {
		t.input(tick, &t.scratch)
		ran := &t.at(tick).input
		if ran.Commands != t.scratch.Commands || len(ran.Changes) != len(t.scratch.Changes) {
			return tick, true
		}
	}
	return 0, false
}

// redoFrom is the rollback: each tick is simulated again from the one before.
func (t *timeline) redoFrom(first game.Tick) {
	for tick := first; tick <= t.predicted; tick++ {
		t.simulate(tick)
	}
}

func (t *timeline) simulate(tick game.Tick) {
	record := t.at(tick)
	t.input(tick, &record.input)
	record.world = t.at(tick - 1).world
	record.world.Step(&record.input)
}

// predictTo simulates new ticks, up to target or to a limit.
func (t *timeline) predictTo(target game.Tick) {
	t.findReceived()
	target = min(target, t.received+maxPrediction, t.predicted+maxNewTicks)
	for t.predicted < target {
		t.predicted++
		t.oldest = max(t.oldest, t.predicted-historyTicks+1)
		t.simulate(t.predicted)
		t.at(t.predicted).first = t.at(t.predicted).input.Commands
	}
}

// findReceived moves received on. Changes travel on the other lane, so a tick that has
// run may still be waiting for them.
func (t *timeline) findReceived() {
	for t.log.Complete(t.received + 1) {
		t.received++
	}
}

func (t *timeline) atLimit() bool { return t.predicted >= t.received+maxPrediction }

// confirm makes ticks final that have run on their final input, and returns the
// first whose hash is not the host's.
func (t *timeline) confirm() (mismatch game.Tick, differs bool) {
	for t.confirmed < min(t.received, t.predicted) {
		t.confirmed++
		t.journal.note(t.confirmed, t.at(t.confirmed).input.Changes)
		t.log.Forget(t.confirmed)
		if !differs && uint32(t.at(t.confirmed).world.Hash()) != t.log.Outcome(t.confirmed).Hash {
			mismatch, differs = t.confirmed, true
		}
	}
	return mismatch, differs
}

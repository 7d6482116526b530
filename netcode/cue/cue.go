// Package cue decides which sounds and effects start and stop, so that each
// event is heard once however often a rollback redoes its tick.
//
// It reads a client's frames and touches neither an audio device nor the clock.
package cue

import "wyrmlance/game"

// Op says what to do with a sound.
type Op uint8

// The operations.
const (
	Play Op = iota
	// Stop ends a long sound early: the one that was played with the same Key.
	Stop
)

func (o Op) String() string { return [...]string{"play", "stop"}[o] }

// Cue starts or stops one sound and its effect.
type Cue struct {
	Op    Op
	Event game.Event
	Key   game.Key
	Tick  game.Tick // of the event, as it was simulated when the cue started
	Own   bool      // a local player takes part in it
}

// Verdict is what a Tracker made of an event.
type Verdict uint8

// The verdicts.
const (
	Played    Verdict = iota
	Duplicate         // met again in a redone tick, and not played again
	False             // played, but the confirmed ticks do not have it
	Stopped           // a long sound whose cause has left the state
)

func (v Verdict) String() string {
	return [...]string{"played", "duplicate", "false", "stopped"}[v]
}

// Entry is one line of a Tracker's log.
type Entry struct {
	Verdict Verdict
	Key     game.Key
	Tick    game.Tick // of the event
	At      game.Tick // the newest simulated tick when the verdict fell
}

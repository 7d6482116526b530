// Package frames is the contract between a client, or a replay, and whatever
// shows it: one read-only Frame for each update.
//
// It imports only game, so that the picture and the sound link no transport and no bots.
package frames

import "wyrmlance/game"

// MaxLocalPlayers is how many seats one connection can own.
const MaxLocalPlayers = 4

// Frame reports what one update of a client did. It is all that the picture,
// the sound and the overlay know of the network. It and everything that it
// points to are read-only, and valid until the next update.
//
//	FirstConfirmed..Confirmed   became final in this update
//	FirstSimulated..FirstNew-1  were redone by a rollback
//	FirstNew..Predicted         were simulated for the first time
//
// A range is empty when its first tick is past its last.
type Frame struct {
	History

	// Epoch changes when the past is void: a restarted host, an offline rewind
	// or a seek in a replay. Every cache must then be cleared.
	Epoch uint32
	// Restarted is set on the first frame and whenever a full state replaced
	// the history. Ticks before FirstNew are then gone.
	Restarted bool

	Predicted game.Tick // the newest simulated tick
	Confirmed game.Tick // the newest final tick; never past Predicted
	Alpha     float64   // how far the clock is toward the next tick, from 0 to 1

	FirstConfirmed, FirstSimulated, FirstNew game.Tick

	// Own holds each local player's dragon, or zero.
	Own [MaxLocalPlayers]game.DragonID
}

// History gives the recent ticks as they stand now.
type History interface {
	// World returns the world after a tick, or nil if it is not held. Held are
	// the tick before each of a Frame's ranges and all from there to Predicted.
	World(tick game.Tick) *game.World
	// Input returns what went into a held tick.
	Input(tick game.Tick) *game.Input
	// Command returns a seat's command for a held tick or one still to come.
	Command(tick game.Tick, seat game.Seat) (game.Command, Origin)
	// Ahead advances a scratch copy of a world by one tick, with the commands
	// known or guessed for it. Local players whose command for that tick has not
	// been taken yet use live; the result says whether that was so.
	Ahead(scratch *game.World, live *[MaxLocalPlayers]game.Command) (usedLive bool)
}

// Origin says where a command came from.
type Origin uint8

// The origins.
const (
	OriginNone      Origin = iota // not known, and not needed yet
	OriginGuessed                 // a hint, or the rider's last command continued
	OriginLocal                   // taken from a local player; the host has not answered
	OriginAhead                   // final, and sent before the host ran its tick
	OriginConfirmed               // the host ran it
	OriginCorrected               // final, and not what was first simulated
)

package netcode

import (
	"wyrmlance/game"
	"wyrmlance/netcode/frames"
)

// Frame is what Update returns. Package frames explains it.
type Frame = frames.Frame

// History gives a Frame's recent ticks.
type History = frames.History

// Origin says where a command came from.
type Origin = frames.Origin

// The constants of package frames.
const (
	MaxLocalPlayers = frames.MaxLocalPlayers

	OriginNone      = frames.OriginNone
	OriginGuessed   = frames.OriginGuessed
	OriginLocal     = frames.OriginLocal
	OriginAhead     = frames.OriginAhead
	OriginConfirmed = frames.OriginConfirmed
	OriginCorrected = frames.OriginCorrected
)

// Controls is where a client gets its players' commands.
type Controls interface {
	// Take returns a player's command for one tick. When a long frame makes
	// several ticks due, presses belong to the newest: the others would reach
	// the host too late.
	Take(player int, newest bool) game.Command
}

package netcode

import (
	"wyrmlance/game"
	"wyrmlance/netcode/frames"
)

// Frame and its parts are declared, and explained, in package frames.
type (
	Frame   = frames.Frame
	History = frames.History
	Origin  = frames.Origin
)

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

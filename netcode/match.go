package netcode

import (
	"wyrmlance/game"
	"wyrmlance/netcode/internal/director"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

// Version is the protocol and rules version. Only equal versions play together.
const Version = wire.Version

// The length of a round.
const (
	DefaultRound = director.DefaultRound
	MinRound     = director.MinRound
	MaxRound     = director.MaxRound
)

// MaxChatRunes is the length of the longest line of chat.
const MaxChatRunes = wire.MaxTextRunes

// Match is what a host chooses to play: a Mode, an Arena (nil to rotate), the
// length of a Round (zero for DefaultRound), its Rules, and the number and
// Skill of Bots, with any more skills in Mix.
type Match = director.Setup

// MaxRotation is how many arenas a match can play in turn.
const MaxRotation = 64

// OpeningArena returns where in a rotation a match of that many riders opens.
func OpeningArena(rotation []*game.Arena, riders int) *game.Arena {
	return director.OpeningArena(rotation, riders)
}

// CleanPassword returns the form in which a password counts. If that is empty,
// there is no password.
func CleanPassword(text string) string { return transport.CleanPassword(text) }

// Token is a secret with which a client claims its seats again. No host learns it.
type Token = transport.Token

func randomToken() Token { return Token(transport.NewSecret()) }

// Info is what a host tells anyone who asks.
type Info struct {
	Name, Arena string
	Mode        game.Mode
	Riders      int // people, without those whose seat a newcomer can have
	Bots, Seats int
	Locked      bool // it has a password
}

// ParseInfo reads the description in a host's answer to transport.Probe.
func ParseInfo(description []byte) (Info, error) {
	info, err := wire.ReadInfo(description)
	return Info(info), err
}

package netcode

import (
	"crypto/rand"
	"slices"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// Version is the protocol and rules version. Only equal versions play together.
const Version = wire.Version

// The length of a round.
const (
	DefaultRound = 3 * time.Minute
	MinRound     = time.Second
	MaxRound     = 24 * time.Hour
)

// MaxChatRunes is the length of the longest line of chat.
const MaxChatRunes = wire.MaxTextRunes

// Match is what a host chooses to play.
type Match struct {
	Mode  game.Mode
	Arena *game.Arena   // nil: rotate through arenas that suit the number of riders
	Round time.Duration // zero: DefaultRound
	Bots  int           // they give up their seats when the match is full
	Skill game.Skill
}

// withinLimits returns the nearest match that can be played.
func (m Match) withinLimits() Match {
	if m.Round == 0 {
		m.Round = DefaultRound
	}
	m.Round = max(MinRound, min(m.Round, MaxRound))
	m.Bots = max(0, min(m.Bots, game.MaxRiders))
	m.Mode = min(m.Mode, slices.Max(game.Modes()))
	m.Skill = min(m.Skill, slices.Max(game.Skills()))
	return m
}

func (m Match) roundTicks() uint32 { return uint32(m.Round / game.TickLength) }

// Token is a secret with which a client claims its seats again.
type Token [16]byte

func randomToken() (token Token) {
	_, _ = rand.Read(token[:]) // It never fails.
	return token
}

// Info is what a host tells anyone who asks.
type Info struct {
	Name, Arena string
	Mode        game.Mode
	Riders      int // people
	Bots, Seats int
	Locked      bool // it has a password
}

// ParseInfo reads the description in a host's answer to transport.Probe.
func ParseInfo(description []byte) (Info, error) {
	info, err := wire.ReadInfo(description)
	return Info(info), err
}

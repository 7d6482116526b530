package cli

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode"
)

// MatchFlags describe a match. One that was not given is nil or
// empty, so that a default or a config file can stand in.
type MatchFlags struct {
	Bots       *Bots   `group:"Match" placeholder:"N" help:"Add this many bots. They give up their seats when the match is full. Crowns seats 8."`
	Skill      *Skill  `group:"Match" placeholder:"SKILL" help:"How well the bots fly: squire, knight, champion or legend; several, with commas; or mixed."`
	Mode       *Mode   `group:"Match" placeholder:"MODE" help:"melee, teams, waves, crowns, team-crowns, heist or quest (default: melee)."`
	Arena      string  `group:"Match" placeholder:"NAME_OR_FILE" help:"Play this arena only: the game's, one from arenas/ in the data folder, or a file (default: those that suit the number of riders)."`
	Seed       *uint64 `group:"Match" placeholder:"N" help:"Seed the match's random numbers."`
	Round      *Round  `group:"Match" placeholder:"3m" help:"The length of a round (default: 3m)."`
	MaxPlayers *Seats  `group:"Match" placeholder:"N" help:"Seats for people and bots together (default: 64)."`
	Password   *string `group:"Match" placeholder:"P" help:"Let in only those who know this."`
	Record     string  `group:"Match" placeholder:"DIR" help:"Write a replay of each round into this folder."`
	RuleFlags
}

// Apply returns base with the given flags put over it. Without --seed, a base
// with no seed gets a random one.
func (m MatchFlags) Apply(base netcode.HostConfig, own storage.ArenaShelf) (netcode.HostConfig, error) {
	if base.Seed == 0 {
		base.Seed = rand.Uint64()
	}
	override(&base.Bots, (*int)(m.Bots))
	if m.Skill != nil {
		base.Match = base.WithSkills(bot.Mix(*m.Skill))
	}
	override(&base.Mode, (*game.Mode)(m.Mode))
	override(&base.Seed, m.Seed)
	override(&base.Round, (*time.Duration)(m.Round))
	override(&base.MaxPlayers, (*int)(m.MaxPlayers))
	override(&base.Password, m.Password)
	base.Rules = m.Over(base.Rules)
	if m.Mode != nil {
		base.Modes = nil
	}
	var err error
	if m.Arena != "" {
		base.Arena, err = own.Load(m.Arena)
	}
	return base, err
}

func override[T comparable](value, flag *T) {
	if flag != nil {
		*value = *flag
	}
}

// Flags that check themselves, so that a bad value is wrong usage.
type (
	// Bots is a number of bots.
	Bots int
	// Seats is a number of seats.
	Seats int
	// Mode is a mode by name.
	Mode game.Mode
	// Skill is one skill or several, by name.
	Skill bot.Mix
	// Round is the length of a round.
	Round time.Duration
)

// UnmarshalText implements encoding.TextUnmarshaler.
func (b *Bots) UnmarshalText(text []byte) error { return parseCount((*int)(b), text, 0) }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Seats) UnmarshalText(text []byte) error { return parseCount((*int)(s), text, 1) }

func parseCount(count *int, text []byte, least int) (err error) {
	if *count, err = strconv.Atoi(strings.TrimSpace(string(text))); err != nil || *count < least || *count > game.MaxRiders {
		return fmt.Errorf("%q is not a number from %d to %d", text, least, game.MaxRiders)
	}
	return nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Mode) UnmarshalText(text []byte) error {
	mode, err := game.ParseMode(string(text))
	*m = Mode(mode)
	return err
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Skill) UnmarshalText(text []byte) error {
	skills, err := bot.ParseMix(string(text))
	*s = Skill(skills)
	return err
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Round) UnmarshalText(text []byte) error {
	length, err := ParseDuration(string(text), netcode.MinRound, netcode.MaxRound)
	*r = Round(length)
	return err
}

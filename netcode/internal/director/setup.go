package director

import (
	"cmp"
	"slices"
	"time"

	"wyrmlance/game"
)

// The length of a round.
const (
	DefaultRound = 3 * time.Minute
	MinRound     = time.Second
	MaxRound     = 24 * time.Hour
)

// Setup is what a host chooses to play.
type Setup struct {
	Mode  game.Mode
	Arena *game.Arena   // nil: rotate through arenas that suit the number of riders
	Round time.Duration // zero: DefaultRound
	Bots  int           // they give up their seats when the match is full
	Skill game.Skill
	Rules game.Rules
}

// withinLimits returns the nearest setup that can be played.
func (s Setup) withinLimits() Setup {
	s.Round = max(MinRound, min(cmp.Or(s.Round, DefaultRound), MaxRound))
	s.Bots = max(0, min(s.Bots, game.MaxRiders))
	s.Mode = min(s.Mode, slices.Max(game.Modes()))
	s.Skill = min(s.Skill, slices.Max(game.Skills()))
	s.Rules = game.Rules{Variants: s.Rules.Variants & game.EveryVariant, Crowns: min(s.Rules.Crowns, game.MaxCrowns)}
	return s
}

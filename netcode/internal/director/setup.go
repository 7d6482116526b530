package director

import (
	"cmp"
	"slices"
	"time"

	"wyrmlance/game"
	"wyrmlance/game/bot"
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
	Mix   bot.Mix // more skills, which the bots take in turn with Skill
}

// Skills returns every skill that the bots have.
func (s Setup) Skills() bot.Mix { return s.Mix | bot.MixOf(s.Skill) }

// WithSkills returns the setup with bots of those skills and no other.
func (s Setup) WithSkills(skills bot.Mix) Setup {
	s.Skill = skills.Skill(0)
	s.Mix = skills &^ bot.MixOf(s.Skill)
	return s
}

// withinLimits returns the nearest setup that can be played.
func (s Setup) withinLimits() Setup {
	s.Round = max(MinRound, min(cmp.Or(s.Round, DefaultRound), MaxRound))
	s.Bots = max(0, min(s.Bots, game.MaxRiders))
	s.Mode = min(s.Mode, slices.Max(game.Modes()))
	s.Skill = min(s.Skill, slices.Max(game.Skills()))
	s.Mix &= bot.EverySkill
	s.Rules.Variants &= game.EveryVariant
	s.Rules.Crowns = min(s.Rules.Crowns, game.MaxCrowns)
	s.Rules.Difficulty = min(s.Rules.Difficulty, slices.Max(game.Difficulties()))
	return s
}

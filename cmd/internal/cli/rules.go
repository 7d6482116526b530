package cli

import (
	"fmt"
	"strconv"
	"strings"

	"wyrmlance/game"
)

// RuleFlags holds the flags that change the rules of a match.
type RuleFlags struct {
	Crowns     *Crowns     `group:"Match" placeholder:"N" help:"How many crowns win a match of Crowns (default: 5)."`
	Difficulty *Difficulty `group:"Match" placeholder:"NAME" help:"How hard the quest is: easy, normal or hard (default: easy)."`
	Variants   []Variant   `group:"Match" name:"variant" placeholder:"NAME" help:"Switch on a variant or a preset; give it again for more. \"wyrmlance-lab variants\" lists them."`
}

// Over returns base with the given flags put over it. Any --variant replaces all of its variants.
func (f RuleFlags) Over(base game.Rules) game.Rules {
	override(&base.Crowns, (*uint8)(f.Crowns))
	override(&base.Difficulty, (*game.Difficulty)(f.Difficulty))
	if len(f.Variants) > 0 {
		base.Variants = 0
	}
	for _, set := range f.Variants {
		base.Variants |= game.Variants(set)
	}
	return base
}

type (
	// Crowns is how many win a match.
	Crowns uint8
	// Difficulty is a difficulty by name.
	Difficulty game.Difficulty
	// Variant is a variant or a preset by name.
	Variant game.Variants
)

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Crowns) UnmarshalText(text []byte) error {
	count, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || count < 1 || count > game.MaxCrowns {
		return fmt.Errorf("%q is not a number from 1 to %d", text, game.MaxCrowns)
	}
	*c = Crowns(count)
	return nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (v *Variant) UnmarshalText(text []byte) error {
	set, err := game.ParseVariants(string(text))
	*v = Variant(set)
	return err
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Difficulty) UnmarshalText(text []byte) error {
	difficulty, err := game.ParseDifficulty(string(text))
	*d = Difficulty(difficulty)
	return err
}

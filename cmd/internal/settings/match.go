package settings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/game/tomlfile"
)

// The limits of the sets that the game saves.
const (
	MaxSets         = 16
	MaxSetNameRunes = 20
)

const setsPath = "match.sets"

// LastMatch is what was last chosen for a match in the menu.
type LastMatch struct {
	Mode   game.Mode
	Arena  string // a name or a file; empty to rotate
	Bots   int
	Skills bot.Mix
	Round  time.Duration
	Rules  game.Rules
}

// Rotation says how the menus' rotation differs from the game's own arenas, so that
// those of a later release are in it.
type Rotation struct{ Adds, Skips []string }

// Sets holds the player's own sets of variants as they are stored, "Name: gale, no-rail",
// so that one which only a later release can read is kept.
type Sets []string

// Presets returns the sets that this release can play.
func (s Sets) Presets() (presets []game.Preset) {
	for _, line := range s {
		if name, list := splitSet(line); name != "" {
			if variants, err := game.ParseVariants(strings.Split(list, ",")...); err == nil {
				presets = append(presets, game.Preset{Name: name, Variants: variants})
			}
		}
	}
	return presets
}

// Save adds a set, in place of any that has its name.
func (s *Sets) Save(name string, variants game.Variants) error {
	line := name + ": " + variants.String()
	name, list := splitSet(line)
	others := s.Without(name)
	switch {
	case name == "":
		return errors.New("a set needs a name")
	case len(others) >= MaxSets:
		return fmt.Errorf("%d sets are saved, which is the limit: delete one first", len(others))
	}
	others = append(others, name+":"+list)
	*s = others
	return nil
}

// Without returns the sets that have another name.
func (s Sets) Without(name string) Sets {
	return slices.DeleteFunc(slices.Clone(s), func(line string) bool {
		other, _ := splitSet(line)
		return strings.EqualFold(other, name)
	})
}

func trimAll(lines []string) (kept []string) {
	for _, line := range lines {
		kept = append(kept, strings.TrimSpace(line))
	}
	return kept
}

func splitSet(line string) (name, list string) {
	at := strings.LastIndexByte(line, ':')
	return game.CleanText(line[:max(at, 0)], MaxSetNameRunes), line[at+1:]
}

// mergeSets does to the stored sets what this copy has done to the old ones.
func mergeSets(ours, stored, old Sets) Sets {
	merged := slices.DeleteFunc(stored, func(line string) bool { return slices.Contains(old, line) && !slices.Contains(ours, line) })
	for _, line := range ours {
		if !slices.Contains(old, line) && !slices.Contains(merged, line) {
			merged = append(merged, line)
		}
	}
	return merged
}

func skills(value *bot.Mix) codec {
	allowed := "one or more of " + bot.EverySkill.String()
	return codec{
		allowed: allowed,
		encode:  func() string { return tomlfile.Quote(value.String()) },
		decode: func(v *tomlfile.Value) {
			if mix, err := bot.ParseMix(v.Text(value.String())); err == nil {
				*value = mix
			} else if v.Present() {
				v.Fail("must be " + allowed)
			}
		},
	}
}

func crowns(value *uint8) codec {
	return codec{
		allowed: fmt.Sprintf("1 to %d", game.MaxCrowns),
		encode:  func() string { return strconv.Itoa(game.Rules{Crowns: *value}.CrownsToWin()) },
		decode:  func(v *tomlfile.Value) { *value = uint8(v.Int(1, game.MaxCrowns, int(*value))) },
	}
}

func variants(value *game.Variants) codec {
	return codec{
		encode: func() string { return list(new(value.Names()), nil).encode() },
		decode: func(v *tomlfile.Value) {
			if v.Present() {
				*value = 0
			}
			for _, item := range v.List(maxListItems) {
				set, err := game.ParseVariants(item.Text(""))
				if *value |= set; err != nil {
					item.Fail("must name a variant")
				}
			}
		},
	}
}

package game

import (
	"iter"
	"math/bits"
	"strings"
)

// Variant is one change to the rules that a host can switch on.
type Variant uint8

// variantRule is a variant's name and what it does to the Tuning.
type variantRule struct {
	name, about string
	tune        func(Tuning) Tuning
	// surprise marks those that change enough, in every mode, to be drawn at random.
	surprise bool
}

// variants has a row for each, defined in a file of its own. Replays store a
// variant as its place here, so new ones go last; there is room for 63.
var variants = [...]variantRule{
	randomVariant,
	lowGravity,
	heavy,
	swift,
	gale,
	slippery,
	brittle,
	bouncy,
	risingLava,
	darkness,
	lancesOnly,
	endlessShots,
	ricochet,
	longLances,
	noLunge,
	quickLunge,
	friendlyFire,
	shields,
	luckyDip,
	plenty,
	noGhosts,
	noHelp,
	noItems,
	without(ItemJetpack),
	without(ItemWarp),
	without(ItemRail),
	without(ItemFirebomb),
	without(ItemShield),
	without(ItemAmmo),
	without(ItemPike),
	without(ItemBreath),
	without(ItemSpurs),
}

// EveryVariant is the set of them all.
const EveryVariant Variants = 1<<len(variants) - 1

func (v Variant) String() string { return nameOf(v, variantNames) }

// Title returns the name as a menu shows it.
func (v Variant) Title() string { return titleOf(v.String()) }

// About says in a line what it changes.
func (v Variant) About() string { return variants[int(v)%len(variants)].about }

// ParseVariants reads variants' and presets' names, in any letter case, into one set.
func ParseVariants(names ...string) (set Variants, err error) {
	for _, name := range names {
		variant, err := parseName[Variant]("variant", name, variantNames)
		if err == nil {
			set = set.With(variant, true)
		} else if preset, found := findPreset(name); found {
			set |= preset.Variants
		} else {
			return 0, err
		}
	}
	return set, nil
}

// Variants is a set of variants. Any mix can be played.
type Variants uint64

// Valid reports whether these rules know every variant in the set.
func (set Variants) Valid() bool { return set&^EveryVariant == 0 }

// Has reports whether a variant is on.
func (set Variants) Has(v Variant) bool { return set&(1<<v) != 0 }

// With returns the set with a variant switched on or off.
func (set Variants) With(v Variant, on bool) Variants {
	if on {
		return set | 1<<v
	}
	return set &^ (1 << v)
}

// All yields the variants in the set, in the table's order.
func (set Variants) All() iter.Seq[Variant] {
	return func(yield func(Variant) bool) {
		for rest := uint64(set & EveryVariant); rest != 0; rest &= rest - 1 {
			if !yield(Variant(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// Names lists the set as ParseVariants reads it.
func (set Variants) Names() (names []string) {
	for variant := range set.All() {
		names = append(names, variant.String())
	}
	return names
}

func (set Variants) String() string { return strings.Join(set.Names(), ", ") }

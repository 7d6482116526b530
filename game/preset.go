package game

import "slices"

// Preset is a mix of variants that plays well together.
type Preset struct {
	Name, About string
	Variants    Variants
}

// Title returns the name as a menu shows it.
func (p Preset) Title() string { return titleOf(p.Name) }

// Presets lists the built-in mixes. The first has no variant.
func Presets() []Preset {
	return []Preset{
		{"classic", "The usual rules.", 0},
		{"surprise", "Another variant in every round or bout.", mixOf(randomVariant)},
		{"purist", "Lance and lunge, and nothing else.", mixOf(lancesOnly, noItems, noHelp)},
		{"moonlight", "Slow, floating jousts in the dark.", mixOf(lowGravity, darkness, longLances)},
		{"gunfight", "Endless bolts that bounce, and a quick lunge to return them.", mixOf(endlessShots, ricochet, quickLunge)},
		{"ice-storm", "No footing, a gale, and clashes that send you flying.", mixOf(slippery, gale, bouncy)},
		{"eruption", "The ledges fall and the lava climbs.", mixOf(brittle, risingLava)},
		{"mayhem", "Fast dragons, items everywhere, and no friends.", mixOf(swift, plenty, luckyDip, friendlyFire)},
	}
}

func mixOf(rules ...variantRule) (set Variants) {
	for _, rule := range rules {
		set = set.With(Variant(slices.Index(variantNames, rule.name)), true)
	}
	return set
}

func findPreset(name string) (Preset, bool) {
	presets := Presets()
	index, err := parseName[uint8]("preset", name, namesOf(presets, func(p Preset) string { return p.Name }))
	return presets[index], err == nil
}

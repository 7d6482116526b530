// Package palette holds the game's colours and the rules for using them. It
// needs no display.
//
//   - The background is quiet: dark, with its only strong light low down, at the lava.
//   - Rock is darker than the sky behind it, with a pale top where one can stand.
//   - Riders are the most saturated things on screen, and each has an Ink outline.
//   - Gold means "this one": the focus, the leader, the winner. Danger means harm.
//   - Colour never carries a meaning alone; a shape or a word goes with it.
package palette

import (
	"image/color"

	"wyrmlance/game"
)

// Colour is a colour with straight alpha.
type Colour = color.NRGBA

// The colours of the interface.
var (
	Ink    = Hex(0x0d0a1a) // outlines, and text on Gold
	Night  = Hex(0x17122b) // panels
	Slate  = Hex(0x2b2347) // buttons and rows on a panel
	Edge   = Hex(0x574a80) // borders and rules
	Faint  = Hex(0x7d739f) // what is switched off
	Muted  = Hex(0xb4aad0) // secondary text
	Text   = Hex(0xfff4e4)
	White  = Hex(0xffffff)
	Gold   = Hex(0xffc83d)
	Ember  = Hex(0xff7a2f)
	Danger = Hex(0xff4d5e)
	Menace = Hex(0xff2038) // a lance that would win, and the hunter
	Guard  = Hex(0xd6f6ff) // a lunge, and what it turns aside
	Good   = Hex(0x5fe39a)
	Info   = Hex(0x5cc8ff)
)

// The riders differ in lightness as well as in hue, so that they stay apart in the common
// colour blindnesses. The first six, which a default match wears, are the furthest apart.
var riders = [game.Colours]struct {
	name   string
	colour Colour
}{
	{"Lagoon", Hex(0x00ffd0)}, {"Crimson", Hex(0xfe3160)}, {"Lime", Hex(0xc5ff71)}, {"Violet", Hex(0xab5dff)},
	{"Sulphur", Hex(0xffcc00)}, {"Azure", Hex(0x7ab0fd)}, {"Rose", Hex(0xf644a7)}, {"Tangerine", Hex(0xe69314)},
	{"Jade", Hex(0x4ed784)}, {"Pearl", Hex(0xfefdff)}, {"Frost", Hex(0xa1d9ff)}, {"Orchid", Hex(0xcc53d5)},
}

// Rider returns one of the game.Colours rider colours.
func Rider(index uint8) Colour { return riders[index%game.Colours].colour }

// RiderName returns what a rider colour is called.
func RiderName(index uint8) string { return riders[index%game.Colours].name }

// Team returns a side's colour. Amber and blue stay apart in the common colour blindnesses.
func Team(team game.Team) Colour {
	switch team {
	case game.TeamSun:
		return Hex(0xffbe26)
	case game.TeamMoon:
		return Hex(0x4d9dff)
	}
	return Muted
}

// Item returns the colour of an item's pickup, tell and effect.
func Item(item game.Item) Colour {
	switch item {
	case game.ItemJetpack:
		return Hex(0xffb43a)
	case game.ItemWarp:
		return Hex(0xc47dff)
	case game.ItemRail:
		return Hex(0x4dfff0)
	case game.ItemFirebomb:
		return Hex(0xff5c38)
	case game.ItemShield:
		return Hex(0x6cb8ff)
	case game.ItemPike:
		return Hex(0xfff3a8)
	case game.ItemBreath:
		return Hex(0xff5fa2)
	case game.ItemSpurs:
		return Hex(0x3dee8c)
	}
	return Hex(0xc6ff6b)
}

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}

// Fade returns c with its alpha multiplied by opacity, which is kept within 0 to 1.
func Fade(c Colour, opacity float64) Colour {
	c.A = uint8(float64(c.A)*min(max(opacity, 0), 1) + 0.5)
	return c
}

// Mix returns the colour that lies the fraction t of the way from one to another.
func Mix(from, to Colour, t float64) Colour {
	t = min(max(t, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t + 0.5) }
	return Colour{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}

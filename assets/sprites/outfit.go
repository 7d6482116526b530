package sprites

import (
	"cmp"
	"fmt"

	"wyrmlance/game"
)

// Pattern is the parts of a dragon that bear its markings.
type Pattern struct {
	Name       string
	Body, Wing *Sprite
}

var patterns = [game.Patterns]Pattern{
	{"Plain", Body, BatWing},
	pattern("Stripes", func(p pen) {
		for x := -44.0; x < 20; x += 9 {
			p.fill(fmt.Sprintf("M %v 20 L %v -44 %v -44 %v 20 Z", x+22, x, x+4, x+26), vein)
		}
	}),
	pattern("Spots", scattered(9, func(p pen, x, y float64) { p.dot(x, y, 2.7, trim) })),
	pattern("Two-tone", func(p pen) {
		p.fill("M -30 -44 L 2 -44 -2 -27 -9 -25 -6 -17 -12 -13 -7 -6 -11 2 -6 9 -10 20 -30 20 Z", ink(0.16, 0, 0.04))
	}),
	pattern("Runes", func(p pen) {
		p.fill(wholeDragon, ink(0.3, 0, 0))
		scattered(11, func(p pen, x, y float64) {
			p.line(fmt.Sprintf("M %v %v L %[1]v %[3]v %v %v %[1]v %[6]v %[4]v %[2]v", x-2, y+4, y-4, x+2, y-2, y), 1.2, ink(0.5, 0, 0.6))
		})(p)
	}),
	pattern("Embers", func(p pen) {
		const cracks = "M -28 -18 L -15 -20 -10 -29 -2 -31 M -15 -20 L -9 -12 2 -14 M -9 -12 L -13 -4 -6 3 -12 10 M -6 3 L 4 6 9 0 17 5 M 4 6 L 2 13"
		p.fill(wholeDragon, ink(0.14, 0, 0.03))
		p.line(cracks, 3, hide)
		p.line(cracks, 1, white)
	}),
	pattern("Stars", func(p pen) {
		p.fill(wholeDragon, ink(0.42, 0, 0))
		scattered(10, func(p pen, x, y float64) {
			p.fill(fmt.Sprintf("M %v %v Q %[1]v %[3]v %[4]v %[3]v Q %[1]v %[3]v %[1]v %[5]v Q %[1]v %[3]v %[6]v %[3]v Q %[1]v %[3]v %[1]v %[2]v Z", x, y-5, y, x+5, y+5, x-5), white)
		})(p)
	}),
	pattern("Gilded", scattered(8, func(p pen, x, y float64) {
		p.shape(fmt.Sprintf("M %v %v Q %v %v %v %[2]v Q %[3]v %[6]v %[1]v %[2]v Z", x-4, y-2, x, y+9, x+4, y-4), ink(0.15, 0.3, 0.7), trim)
	})),
}

const wholeDragon = "M -30 -45 L 22 -45 22 20 -30 20 Z"

// pattern prints the same markings within the body and within the wing.
func pattern(name string, mark func(pen)) Pattern {
	marked := func(plain *Sprite, outline string, after func(pen)) *Sprite {
		return define(plain.Left, plain.Top, plain.Right, plain.Bottom, func(p pen) {
			catalogue[plain.Index].draw(p)
			p.trace(outline)
			p.Clip()
			mark(p)
			p.ResetClip()
			after(p)
		})
	}
	return Pattern{name, marked(Body, bodyOutline, belly), marked(BatWing, batWingOutline, wingBones)}
}

// scattered repeats a mark in staggered rows.
func scattered(step float64, mark func(p pen, x, y float64)) func(pen) {
	return func(p pen) {
		for row, y := 0, -38.0; y < 16; row, y = row+1, y+step*0.85 {
			for x := -26 + float64(row%2)*step/2; x < 20; x += step {
				mark(p, x, y)
			}
		}
	}
}

// PatternOf returns one of the game.Patterns patterns.
func PatternOf(index uint8) Pattern { return patterns[index%game.Patterns] }

// PatternName returns what a pattern is called.
func PatternName(index uint8) string { return PatternOf(index).Name }

var chosenCrests = [game.Crests]struct {
	name   string
	sprite *Sprite
}{
	{"Usual", nil},
	{"Plume", Crests[0]}, {"Horns", Crests[1]}, {"Spikes", Crests[2]}, {"Wing", Crests[3]}, {"Spear", Crests[4]}, {"Comb", Crests[5]}, {"Pennant", Crests[6]},
	{"Antlers", tallCrest(func(p pen) {
		p.limb("M -1 0 L -7 -7 -8 -14 M -7 -7 L -13 -8 M 1 0 L 6 -7 8 -14 M 6 -7 L 11 -7 M -5 -5 L -3 -11", 1.8, bone)
	})},
	{"Halo", tallCrest(func(p pen) { p.limb("M -9 -8 C -9 -13 9 -13 9 -8 C 9 -3 -9 -3 -9 -8 Z", 2, trim) })},
	{"Flame", tallCrest(func(p pen) {
		p.shape("M 5 1 C 9 -7 1 -9 0 -16 C -3 -13 -3 -11 -4 -9 L -10 -13 -8 -6 -13 -6 -5 3 Z", trim, hide)
		p.fill("M 3 0 C 4 -5 0 -6 -1 -9 L -3 -4 -6 -5 -3 1 Z", white)
	})},
	{"Skull", tallCrest(func(p pen) {
		p.shape("M -6 -6 C -7 -16 8 -16 7 -6 L 4.4 -3.4 4.4 1 -3.4 1 -3.4 -3.4 Z", white, bone)
		p.dot(-2, -7, 1.8, dark)
		p.dot(3.4, -7, 1.8, dark)
		p.line("M -0.8 -2 L -0.8 1 M 1.8 -2 L 1.8 1", 0.8, dark)
	})},
	{"Star", tallCrest(func(p pen) { p.star(0, -7, 3.6, 8.4, 5, trim) })},
}

func tallCrest(draw func(pen)) *Sprite { return define(-16, -18, 14, 5, draw) }

// CrestOf returns the crest that a rider has chosen. The usual one goes by their colour, so that riders differ in shape too.
func CrestOf(d *game.Dragon) *Sprite {
	return cmp.Or(chosenCrests[d.Crest%game.Crests].sprite, Crests[(int(d.Colour)+int(d.ID/game.Colours))%len(Crests)])
}

// CrestName returns what one of the game.Crests crests is called.
func CrestName(index uint8) string { return chosenCrests[index%game.Crests].name }

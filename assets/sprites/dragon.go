package sprites

import (
	"image/color"

	"wyrmlance/game"
)

// The parts of a dragon, facing right. The main ink is its hide, the second its
// belly and the skin of its wings.
var (
	// Body pivots on the dragon's centre.
	Body = define(-24, -9, 21, 19, func(p pen) {
		p.shape("M -21 2 L -21 -4 -16 -1 -14 -7 -9 -3 Z", trim, trim)
		p.shape(bodyOutline, hideLit, hideDim)
		belly(p)
	})
	// Spines stand on the boss's back.
	Spines = define(-24, -24, 14, 2, func(p pen) {
		p.shape("M 11 0 L 3 -22 1 -4 -7 -19 -7 -2 -16 -13 -14 1 Z", white, trim)
	})
	// Horn is the boss's lance, and pivots as Lance does.
	Horn = define(20, -7, 56, 7, func(p pen) {
		p.shape("M 22 -3 Q 36 -3.4 54 0 Q 38 2 27 4.6 Z", white, bone)
		p.line("M 32 -2.6 L 34 3 M 38 -2 L 39.6 2 M 44 -1.3 L 45 1.2", 0.7, trimDim)
	})
	// Neck runs up from its pivot, and is bent along a curve.
	Neck = define(-11, -22, 9, 2, func(p pen) {
		p.shape("M -5 -2 L -9.5 -8 -5 -8 -8.5 -14.5 -4 -14 -6 -20 -2 -18 Z", trim, trim)
		p.shape("M -7 4 C -5 -6 -4 -12 -4 -24 L 4.5 -24 C 4.5 -12 6 -6 7.5 4 Z", hideLit, hide)
		p.fill("M 2.5 4 C 1.5 -6 1.2 -12 1.2 -24 L 4.5 -24 C 4.5 -12 6 -6 7.5 4 Z", trim)
		p.line("M 2 -3 L 6 -3 M 1.6 -8 L 5.3 -8 M 1.3 -13 L 4.8 -13", 0.7, trimDim)
	})
	// Tail runs up from its root like Neck.
	Tail = define(-7, -32, 9, 2, func(p pen) {
		p.shape("M 3 -2 L 7.5 -9 3 -9 6 -16 2 -16 4.4 -22 1 -22 Z", trim, trim)
		p.shape("M -4.8 4 C -3.6 -10 -2 -20 -1.1 -34 L 1.1 -34 C 2 -20 3.6 -10 4.8 4 Z", hide, hide)
		p.fill("M -4.8 4 C -3.6 -10 -2 -20 -1.1 -34 L -0.4 -34 -1.4 4 Z", hideDim)
	})
	// Leg pivots on the hip.
	Leg = define(-8, -7, 10, 14, func(p pen) {
		p.shape("M 3 9.4 L 8.4 12 2 12 Z", white, white)
		p.shape("M -5.5 -1 C -5 -6.5 5 -6.5 5.5 -1 C 5.5 2.5 2 4.5 0.5 6 L 1 8.5 4.5 9.5 5 12 -2.5 12 -4 5.5 Z", hide, hideDim)
	})
	// Jaw hinges on its pivot, under a head.
	Jaw = define(-4, -4, 16, 6, func(p pen) {
		p.fill("M 5 0 L 6.2 -2.6 7.4 0 M 9.6 0 L 10.8 -2.6 12 0", white)
		p.shape("M -2 -1.5 L 13.5 0 C 13 2.6 6 3.6 -1 3.6 Z", trim, trimDim)
	})
)

const (
	bodyOutline    = "M -22 3 C -14 -3 -4 -4 6 -3 C 15 -3 20 2 18 8 C 16 15 6 17 -3 16 C -11 15 -16 11 -22 10 Z"
	batWingOutline = "M 3 0 L 8 -20 -8 -42 Q -9 -32 -23 -30 Q -17 -22 -27 -14 Q -16 -11 -16 0 Z"
)

// belly paints the plates of the belly, and the saddle.
func belly(p pen) {
	p.fill("M 17.8 4 C 19 12 10 17.5 -3 16 C -10 15 -15 12 -20 10.4 C -10 10 -2 12 5 10.5 C 11 9 14 6 14.5 1 Z", trim)
	p.line("M 13 6.5 L 17 9 M 9 9.6 L 12 13.6 M 3.6 11 L 5 16 M -2.5 11.4 L -2.5 16", 0.7, trimDim)
	p.shape("M -11 -2.5 L 1 -4 0 4 -5 6 -10 4 Z", ink(0.2, 0, 0.06), ink(0.2, 0, 0.06))
}

// The heads pivot on the top of the neck.
var (
	Head = define(-17, -16, 20, 7, func(p pen) {
		p.shape("M 1 -5 C -2 -10 -6 -13 -11 -14 C -8 -11 -6 -8 -5 -4 Z", steel, steelDim)
		p.shape("M -4 -2 L -11 0 -6 1.5 -9 5 -2 4 Z", trim, trim)
		p.shape("M -2 -6 C -6 -9 -10 -10 -15.5 -9 C -11 -7 -8 -4.5 -5.5 -1 Z", white, bone)
		p.shape("M -6 0 C -6 -6 -1 -8 4 -7 C 7 -6.4 8.5 -4.4 11 -4 L 14.5 -5.4 C 17.5 -4 18.5 -1 17.5 2 L 4 2.4 C 0 6 -6 5 -6 0 Z", hideLit, hide)
		p.shape("M 1.6 -4.4 L 7 -2.4 C 5.6 -0.6 2 -0.8 1.6 -4.4 Z", white, white)
		p.dot(4.9, -2.3, 1.05, dark)
		p.dot(14.8, -2.2, 0.8, dark)
	})
	// EnemyHeads are skulls with more horn at each rank.
	EnemyHeads = [3]*Sprite{
		skull("M -2 -6 L -11 -7 -5 -1 Z"),
		skull("M 2 -6 C 0 -15 -12 -16 -14 -7 C -15 -1 -10 3 -6 4 C -11 -2 -9 -10 -4 -4 Z"),
		skull("M 5 -6 L 5 -17 0 -8 -5 -19 -4.5 -7 -15 -14 -7 -3 -16 -1 -5 2 Z M 11 -4 L 16 -12 15.5 -3 Z"),
	}
	HunterHead = define(-24, -15, 32, 8, func(p pen) {
		p.shape("M 0 -5 L -22 -13 -14 -5 -19 -3 -5 2 Z", trim, trimDim)
		p.shape("M 2 1 L 26 4.5 1 5.5 Z", bone, steelDim)
		p.shape("M -6 0 C -6 -7 2 -7 7 -5 L 30 1 3 2.5 C -1 6 -6 4 -6 0 Z", hideLit, hide)
		p.fill("M 9 -4.4 L 30 1 8 2.2 Z", bone)
		p.shape("M 0 -4 L 6.5 -1.6 1.5 -0.4 Z", ink(0, 0.8, 0.5), ink(0, 0.8, 0.5))
	})
	BossHead = define(-21, -24, 22, 9, func(p pen) {
		p.shape("M -3 -3 L -17 -3 -9 1 -15 7 -3 4 Z", trim, trimDim)
		p.shape("M -4 -3 C -16 -6 -21 -13 -16 -21 C -15 -13 -9 -10 0 -7 Z M 0 -6 C -6 -11 -7 -17 -2 -22 C -2 -15 2 -11 5 -6 Z", white, bone)
		p.shape("M 8 2 L 9.5 7.5 11.5 2 Z M 14 2 L 15.5 6.5 17.5 2 Z", white, white)
		p.shape("M -7 0 C -7 -7 -1 -9 5 -8 L 10 -5 16 -6 C 20 -4 20 0 19 2.6 L 4 2.6 C 0 7 -7 6 -7 0 Z", hideLit, hide)
		p.shape("M 1 -5 L 8 -2.4 2.5 -0.8 Z", ink(0, 0.8, 0.6), ink(0, 0.8, 0.6))
		p.line("M -4 -2 L -2 0.5 -3.5 3 M 11 -2.5 L 13 -0.5 16 -2", 0.8, trim)
	})
)

func skull(horns string) *Sprite {
	return define(-18, -21, 20, 7, func(p pen) {
		p.shape(horns, trim, trimDim)
		p.shape("M -6 0 C -6 -7 0 -8.5 5 -7 L 9 -4.4 16 -4 18 3.5 14.5 1.5 13 4 11 1.5 9 4 7 1.8 3 2.4 C 0 6 -6 5 -6 0 Z", white, bone)
		p.ball(3.4, -2.6, 1.7, ink(0, 1, 0.15))
		p.line("M 13 -2.2 L 14.6 -1.4", 1, dark)
	})
}

var skinLit, skinDim, vein = ink(0.86, 0.14, 0), ink(0.6, 0, 0), ink(0.3, 0, 0)

// The wings run up from the shoulder, leading edge on the right. The wrist is half way.
var (
	BatWing = wing(batWingOutline,
		"M 8 -20 Q -6 -28 -23 -30 M 8 -20 Q -10 -20 -27 -14", skinLit, skinDim, vein)
	// FeatherWing is round where BatWing is hollow, so the sides differ in outline.
	FeatherWing = wing("M 3 0 L 8 -20 -6 -42 Q -17 -43 -13 -33 Q -27 -36 -20 -24 Q -32 -22 -21 -14 Q -29 -8 -17 -5 Q -19 0 -12 0 Z",
		"M 3 -25 L -13 -33 M 3 -20 L -20 -24 M 2 -15 L -21 -14 M 1 -9 L -17 -5", skinLit, skinDim, vein)
	TornWing = wing("M 3 0 L 8 -20 -8 -42 -8 -30 -24 -33 -13 -23 -17 -21 -12 -19 -27 -13 -13 -10 -18 -5 -11 -5 -13 0 Z",
		"M 8 -20 L -24 -33 M 8 -20 L -27 -13 M 7 -19 L -8 -40 M 7 -19 L -17 -5", ink(0.75, 0.08, 0), ink(0.5, 0, 0), trim)
	ScytheWing = wing("M 3 0 L 9 -18 C 12 -30 4 -38 -4 -43 L -3 -30 -26 -41 -9 -23 -27 -24 -8 -13 -19 -9 -6 -5 -8 0 Z",
		"M 7 -20 L -9 -23", trim, trimDim, vein)
	BladeWing = wing("M 3 0 L 8 -20 C 6 -31 -6 -39 -24 -42 C -12 -33 -7 -24 -9 -17 L -15 -17 -9 -9 -13 0 Z",
		"M 6 -22 L -9 -17", ink(0.3, 0.75, 0), skinDim, vein)
)

func wing(skin, fingers string, top, bottom, veins color.NRGBA) *Sprite {
	return define(-29, -44, 14, 0, func(p pen) {
		p.shape("M 7 -19 L 12.4 -26 6 -23 Z", white, white)
		p.shape(skin, top, bottom)
		p.line(fingers, 1.3, veins)
		wingBones(p)
	})
}

func wingBones(p pen) {
	p.line("M 2 0 L 7 -20", 3.2, hideLit)
	p.line("M 7 -20 Q 3 -31 -7.4 -40", 2.4, hideLit)
}

// The tips of the tail point up from their pivot.
var (
	SpadeTip = define(-7, -13, 7, 3, func(p pen) { p.shape("M 0 -11 L 5 1 0 -1.4 -5 1 Z", trim, trim) })
	BarbTip  = define(-8, -13, 8, 3, func(p pen) { p.shape("M 0 -11 L 2 -3 6.4 -6 2 1.4 -2 1.4 -6.4 -6 -2 -3 Z", trim, trim) })
)

// Sun and Moon are the emblems of the sides, for tails, crests and scores.
var (
	Sun  = define(-10, -10, 10, 10, func(p pen) { p.star(0, 0, 5.2, 8.4, 8, hide); p.dot(0, 0, 3.4, ink(0.5, 0, 0.6)) })
	Moon = define(-10, -10, 10, 10, func(p pen) {
		p.shape("M -4.6 -7.6 C -12 -2 -8 7.6 0 7.6 C 8 7.6 12 -2 4.6 -7.6 C 7.6 -2 4.6 2 0 2 C -4.6 2 -7.6 -2 -4.6 -7.6 Z", ink(0.5, 0, 0.6), hide)
	})
)

// Team returns a side's emblem.
func Team(team game.Team) *Sprite {
	if team == game.TeamMoon {
		return Moon
	}
	return Sun
}

// Ghost is what is left of a dragon that haunts a bout. It faces right, and is drawn as light.
var Ghost = define(-30, -28, 24, 26, func(p pen) {
	p.trace("M -8 -13 L -19 -26 -3 -18 -4 -27 5 -18 C 10 -17 13 -13 15 -10 L 22 -8 22 -2 11 0 C 12 10 6 19 -4 22 L -3 15 -14 23 -12 14 -28 17 C -16 10 -13 0 -12 -6 Z")
	p.shade(ink(0.8, 0, 0.3), ink(0.3, 0, 0))
	p.fill("M -9 -3 L -27 -12 -22 -4 -27 0 -20 2 -21 7 -11 5 Z", ink(0.45, 0, 0))
	p.dot(5, -9, 3.4, dark)
	p.line("M 21 -3 L 17 -1.6 15 -4 12 -1.6 10 -4", 1, dark)
})

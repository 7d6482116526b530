package sprites

import "wyrmlance/game"

var items = map[game.Item]*Sprite{
	game.ItemJetpack: emblem(func(p pen) {
		p.shape("M -7 5 L -4.4 12 -1.8 5 Z M 1.8 5 L 4.4 12 7 5 Z", ink(0.6, 0, 0.6), ink(0.6, 0, 0.6))
		p.shape("M -8 5 L -8 -5 Q -4.4 -15 -0.8 -5 L -0.8 5 Z M 0.8 5 L 0.8 -5 Q 4.4 -15 8 -5 L 8 5 Z", hideLit, hideDim)
		p.limb("M -7.4 -0.6 L 7.4 -0.6", 1.6, white)
	}),
	game.ItemWarp: emblem(func(p pen) {
		const spiral = "M 0 0 C 3 -2 5 3 1 4.6 C -5 6 -7 -2 -2.6 -5.4 C 4 -9.6 11 -3 8.6 4 C 7 8.6 2 10.4 -3 9.6"
		p.limb(spiral, 3, hideLit)
		p.dot(0, 0, 1.8, white)
	}),
	game.ItemRail: emblem(func(p pen) { p.shape("M 4.6 -11.6 L -8 2 -1.4 2 -4.6 11.6 8 -2.6 1.4 -2.6 Z", white, hide) }),
	game.ItemFirebomb: emblem(func(p pen) {
		p.limb("M 2 -4 Q 3 -8 6.4 -8", 1.6, bone)
		p.ball(-1, 3, 7.6, hide)
		p.dot(-3.6, 0.4, 2.2, ink(0.6, 0, 0.6))
		p.star(7, -7.6, 1.8, 4, 5, white)
	}),
	game.ItemShield: emblem(func(p pen) {
		p.shape("M 0 -10.6 Q 4 -7.6 9 -7.6 C 9.6 2 6 8 0 11 C -6 8 -9.6 2 -9 -7.6 Q -4 -7.6 0 -10.6 Z", white, steel)
		p.fill("M 0 -8 Q 3 -5.8 6.8 -5.6 C 7 1.6 4.4 6 0 8.6 C -4.4 6 -7 1.6 -6.8 -5.6 Q -3 -5.8 0 -8 Z", hide)
		p.fill("M 0 -8 Q 3 -5.8 6.8 -5.6 C 7 1.6 4.4 6 0 8.6 Z", hideDim)
	}),
	game.ItemAmmo: emblem(func(p pen) {
		p.shape("M -9.6 8 L -9.6 -2 -7.2 -7 -4.8 -2 -4.8 8 Z M -2.4 8 L -2.4 -5 0 -10 2.4 -5 2.4 8 Z M 4.8 8 L 4.8 -2 7.2 -7 9.6 -2 9.6 8 Z", white, hide)
	}),
	game.ItemPike: emblem(func(p pen) {
		p.limb("M -11 11 L 4 -4", 2.2, hideDim)
		p.limb("M -2.6 -4 L 4 2.6", 2, hide)
		p.shape("M 12 -12 L 8.6 -1.6 3.4 -3.4 1.6 -8.6 Z", white, hideLit)
	}),
	game.ItemBreath: emblem(func(p pen) {
		p.shape("M -5 0 L 6 -10 4.6 -5.6 12 -6 7.6 -1.6 12.4 1 7.6 3 11 8 4.6 6.4 5 10.6 Z", hideLit, hide)
		p.fill("M -3 0 L 5 -3.6 4 -1 7.4 0.6 4 2 4.6 4.6 Z", white)
		p.shape("M -12 -7 L -2 -5 -8 0 -3 5.4 -12 6.6 Z", white, steel)
	}),
	game.ItemSpurs: emblem(func(p pen) {
		p.limb("M 11 -8 C -2 -8 -2 8 11 8 M 1 0 L -4 0", 2.6, white)
		p.star(-5, 0, 3, 7.6, 6, hide)
		p.dot(-5, 0, 1.4, dark)
	}),
}

func emblem(draw func(pen)) *Sprite { return define(-14, -14, 14, 14, draw) }

// Item returns an item's emblem, or a question mark for one that has none.
func Item(item game.Item) *Sprite {
	if sprite, known := items[item]; known {
		return sprite
	}
	return unknownItem
}

var unknownItem = emblem(func(p pen) {
	p.limb("M -5 -5 C -5 -12 7 -11 5 -4 C 4 -1 0 -1 0 3", 3, hide)
	p.ball(0, 9, 1.8, hide)
})

// Cause returns the emblem of a way to die.
func Cause(cause game.Cause) *Sprite {
	switch cause {
	case game.CauseBolt:
		return byBolt
	case game.CauseRail:
		return Item(game.ItemRail)
	case game.CauseFire:
		return byFire
	case game.CauseLava:
		return byLava
	}
	return byLance
}

var (
	byLance = emblem(func(p pen) {
		p.limb("M -11 10 L -5 4.6", 2.6, steel)
		p.shape("M -10 -1.6 Q -6 0 -3.6 -1 L 12 -11 1.4 4 Q 0 6.6 1.4 10.4 Z", white, white)
		p.fill("M -1 -2.6 L 2.6 -5 4.6 -0.6 2 3 Z", ink(0.4, 0, 0))
	})
	byBolt = emblem(func(p pen) { p.shape("M -10 8 L -7.6 -5 6 -5 11 -7.4 11 2 6 -0.4 -2.6 -0.4 -4.6 8 Z", white, hide) })
	byLava = emblem(func(p pen) {
		p.shape("M -12 3 Q -8 -3 -4 3 Q -3 -3 0 -4 Q 3 -3 4 3 Q 8 -3 12 3 L 12 10 -12 10 Z", hideLit, hide)
		p.ball(-6, -7, 2.2, hide)
		p.ball(5.6, -8.6, 2.6, hide)
	})
	byFire = emblem(func(p pen) {
		p.shape("M 1 -11.6 C 2 -5 8.6 -3 8.6 3.6 C 8.6 13 -8.6 13 -8.6 3.6 C -8.6 0 -6.6 -2 -5.4 -5 L -3.4 -1.6 C -1 -4 -2 -8 1 -11.6 Z", hide, hide)
		p.fill("M 0 0 C 6 6 3 9.6 0 9.6 C -3 9.6 -6 6 0 0 Z", ink(0.5, 0, 0.7))
	})
)

// The things that lie about an arena.
var (
	// Badge is the gem that an item waits in.
	Badge = define(-22, -22, 22, 22, func(p pen) {
		p.shape("M 0 -20 L 17.4 -10 17.4 10 0 20 -17.4 10 -17.4 -10 Z", ink(0.6, 0, 0.5), hide)
		p.fill("M 0 -17.2 L 15 -8.6 15 8.6 0 17.2 -15 8.6 -15 -8.6 Z", ink(0.2, 0, 0.02))
	})
	Egg = define(-12, -15, 12, 14, func(p pen) {
		p.shape("M 0 -13 C 6 -13 10 -3 10 3 C 10 15 -10 15 -10 3 C -10 -3 -6 -13 0 -13 Z", white, ink(0.25, 0, 0.55))
		p.dot(-4, 1, 2.8, hide)
		p.dot(3.6, -4.6, 2, hide)
		p.dot(4, 6, 2.4, hide)
	})
	// Prize is the egg of a heist.
	Prize = define(-12, -15, 12, 14, func(p pen) {
		p.shape("M 0 -13 C 6 -13 10 -3 10 3 C 10 15 -10 15 -10 3 C -10 -3 -6 -13 0 -13 Z", ink(0.7, 0, 0.6), ink(0.8, 0, 0))
		p.line("M -7 -3 Q -3.5 1 0 -3 Q 3.5 1 7 -3 M -9 2 Q -6 6 -3 2 Q 0 6 3 2 Q 6 6 9 2 M -6.6 7 Q -3.3 10.4 0 7 Q 3.3 10.4 6.6 7", 0.9, hideDim)
		p.dot(-3, -7, 1.8, white)
	})
	// Flag pivots on the foot of its pole.
	Flag = define(-4, -78, 42, 2, func(p pen) {
		p.shape("M 0 -72 Q 18 -76 39 -70 L 31 -59 39 -47 Q 18 -50 0 -45 Z", hide, hide)
		p.limb("M 0 0 L 0 -74", 2.4, steel)
	})
	Crack = define(-11, -8, 11, 4, func(p pen) { p.line("M -9 -2 L -5 1 -2 -4 2 1 5 -5 9 -1", 1.3, dark) })
	// Nest pivots on the ground under it.
	Nest = define(-44, -24, 44, 3, func(p pen) {
		p.limb("M -30 -12 L -41 -20 M 30 -12 L 41 -19 M -28 -6 L -41 -9 M 28 -5 L 40 -8", 2, hideDim)
		p.shape("M -35 -17 Q 0 -10 35 -17 C 34 -5 26 1 18 1 L -18 1 C -26 1 -34 -5 -35 -17 Z", hide, hideDim)
		p.line("M -32 -13 L -8 -5 M -22 -13 L 6 -2 M -4 -12 L 22 -4 M 32 -13 L 10 -7 M 16 -13 L -18 -2 M -28 -7 L -14 -10", 1.2, hideLit)
	})
	// Arm is the lava's, and runs up from its pivot like Neck.
	Arm = define(-20, -40, 20, 0, func(p pen) {
		p.fill("M -19 0 C -9 -6 -8 -20 -8 -40 L 8 -40 C 8 -20 9 -6 19 0 Z", hide)
		p.fill("M -9 0 C -3 -8 -3 -20 -4 -40 L 3 -40 C 3 -20 4 -8 9 0 Z", trim)
	})
	// Hand pivots on its wrist.
	Hand = define(-26, -36, 26, 6, func(p pen) {
		const fingers = "M -6 -4 Q -26 -10 -19 -25 M -4 -8 Q -13 -18 -8 -31 M 3 -8 Q 11 -19 6 -32 M 6 -4 Q 26 -10 19 -26"
		p.limb(fingers, 6, hide)
		p.fill("M -8 6 L -13 -10 Q 0 -18 13 -10 L 8 6 Z", hide)
		p.line(fingers, 2, trim)
		p.fill("M -4 6 L -7 -7 Q 0 -12 7 -7 L 3 6 Z", trim)
	})
	// Arrow points right.
	Arrow = define(-9, -11, 11, 11, func(p pen) { p.shape("M 9 0 L -7 -9 -3 0 -7 9 Z", hideLit, hide) })
	// Trophy counts the matches won in an evening.
	Trophy = emblem(func(p pen) {
		p.limb("M -6 -7 C -14 -8 -11 1 -4 1 M 6 -7 C 14 -8 11 1 4 1", 1.6, hideDim)
		p.shape("M -7.4 -10.6 L 7.4 -10.6 C 7.4 -2 5 2 1.6 3.4 L 1.6 7 6 8.4 6 11 -6 11 -6 8.4 -1.6 7 -1.6 3.4 C -5 2 -7.4 -2 -7.4 -10.6 Z", hideLit, hide)
	})
	// Lunge points right.
	Lunge = emblem(func(p pen) {
		p.shape("M -11 -8 L -5 -8 2 0 -5 8 -11 8 -4 0 Z M -1 -8 L 5 -8 12 0 5 8 -1 8 6 0 Z", hideLit, hide)
	})
	Heart = define(-11, -10, 11, 11, func(p pen) {
		p.shape("M 0 9 C -16 -2 -6 -13 0 -4.6 C 6 -13 16 -2 0 9 Z", hideLit, hide)
	})
)

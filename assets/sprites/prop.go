package sprites

// What stands on a ledge has no outline and little colour, so that it is not taken for something to touch.
var (
	crystals = prop(func(p pen) {
		p.fill("M -9 0 L -13 -9 -10 -13 -4 -3 -4 -15 0 -21 4 -15 4 -4 9 -11 12 -8 9 0 Z", ink(0.6, 0.2, 0))
		p.fill("M -2 0 L -4 -15 0 -21 0 0 Z M -9 0 L -13 -9 -10 -13 Z M 5 0 L 4 -4 9 -11 Z", ink(0.4, 0.5, 0))
	})
	boulders = prop(func(p pen) {
		p.fill("M -13 0 L -10 -8 -3 -11 3 -7 5 -3 9 -6 13 -3 14 0 Z", stoneLit)
		p.fill("M -13 0 L -10 -8 -3 -11 -5 -5 Z M 5 -3 L 9 -6 8 -2 Z", ink(0.8, 0.25, 0))
	})
	brokenLance = prop(func(p pen) {
		p.line("M -2 0 L 7 -25", 1.8, ink(0.8, 0.25, 0))
		p.fill("M -5 0 L 0 -17 8 -14 0 0 Z M 3 0 C 3 -8 13 -8 13 0 Z", ink(0.8, 0.25, 0))
	})
	tuft = prop(func(p pen) {
		p.fill("M -9 0 L -12 -8 -6 -3 -5 -13 -1 -4 3 -15 4 -4 11 -10 8 0 Z", ink(0.2, 0.55, 0))
	})
	brokenColumn = prop(func(p pen) {
		p.fill("M -9 0 L -9 -4 -6 -5 -6 -24 -1 -20 2 -22 6 -15 6 -5 9 -4 9 0 Z", stoneLit)
		p.fill("M -9 0 L -9 -4 -6 -5 -6 -24 -3 -21.6 -3 0 Z", ink(0.9, 0.2, 0))
	})
	pennant = prop(func(p pen) {
		p.line("M -6 0 L -6 -27", 1.5, ink(0.9, 0.2, 0))
		p.fill("M -5 -26 Q 3 -28 14 -22 L 6 -20 12 -15 Q 2 -18 -5 -15 Z", ink(0.5, 0.35, 0))
	})
	railing = prop(func(p pen) {
		p.line("M -13 0 L -13 -12 13 -12 13 0 M 0 0 L 0 -12 M -13 -6 L 13 -6", 1.5, stone)
	})
	lantern = prop(func(p pen) {
		p.line("M -4 0 L -4 -25 5 -25 5 -22", 1.6, stone)
		p.fill("M 2 -22 L 8 -22 9 -14 1 -14 Z", ink(0, 0.85, 0.1))
	})
)

func prop(draw func(pen)) *Sprite { return define(-15, -29, 15, 0, draw) }

// Root hangs behind a ledge, from the middle of its top edge.
var Root = define(-16, 0, 16, 40, func(p pen) {
	p.trace("M -16 0 L 16 0 14 13 10 16 8 27 4 29 0 40 -4 25 -9 21 -11 11 -14 9 Z")
	p.shade(stoneDim, ink(0.55, 0.2, 0))
	p.trace("M -16 0 L -5 0 -1 17 0 40 -4 25 -9 21 -11 11 -14 9 Z")
	p.shade(ink(0.7, 0, 0), ink(0.6, 0.5, 0))
})

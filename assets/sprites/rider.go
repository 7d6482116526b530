package sprites

// LanceReach is how far the point of Lance is from its grip.
const LanceReach = 54

// The parts of a rider. The main ink is their colour.
var (
	// Knight pivots on the saddle.
	Knight = define(-9, -25, 10, 11, func(p pen) {
		p.limb("M -1 -1 L 3.4 3 2 7.6 4.6 8", 3, steelDim)
		p.shape("M -5 0 C -6 -6 -5 -11 -2 -13 L 3 -13 C 6 -10 5 -5 3.4 0 Z", hide, hideDim)
		p.shape("M -4.6 -17 C -4.6 -24.5 6.6 -24.5 6.8 -17.6 L 7.8 -14 C 4 -11 -2 -11 -4.6 -13 Z", ink(0.16, 0, 0.74), steelDim)
		p.line("M 1.6 -17.6 L 7 -17.2", 1.7, dark)
		p.ball(-1.4, -9, 2.7, hideLit)
	})
	// Wraith rides the enemies.
	Wraith = define(-11, -28, 10, 9, func(p pen) {
		p.shape("M -8 5 C -7 -4 -6 -11 -4 -14 L -8.6 -26 C 2 -25 8 -21 7.6 -14 L 4.6 -11 6 6 2 3 -1 7 -4 3 Z", hideLit, hideDim)
		p.fill("M 0.4 -19 C 4 -20.4 7 -18 7 -14.6 L 3.6 -12 C 1 -13 0 -16 0.4 -19 Z", dark)
		p.dot(4.2, -16.2, 1.5, ink(0, 1, 0.3))
	})
	// Cape runs up from the shoulder, and is bent along a curve.
	Cape = define(-7, -19, 7, 1, func(p pen) { p.shape("M -1.6 0 L -5 -17 0 -13.4 5 -17 1.6 0 Z", ink(0.4, 0, 0.6), hide) })
	// Lance pivots on its grip, which is level with its point. The second ink is its shaft.
	Lance = define(-12, -8, 56, 8, func(p pen) {
		p.limb("M -9.4 0 L 5 0", 1.6, steelDim)
		const shaft = "M 4 -5.4 C 6 -3.6 8 -3.2 10 -3.2 L 46 -1.4 54 0 46 1.4 10 3.2 C 8 3.2 6 3.6 4 5.4 Z"
		p.line(shaft, 3.6, dark)
		p.fill(shaft, trim)
		p.fill("M 33 2 L 35.4 -1.9 39.4 -1.7 37 1.8 Z", ink(0.85, 0, 0))
		p.fill("M 4 -5.4 L 7 -3.6 7 3.6 4 5.4 Z", hide)
		p.ball(0.6, 0, 1.9, steel)
	})
	// Pike is the long lance, and pivots as Lance does.
	Pike = define(-18, -10, 98, 10, func(p pen) {
		p.limb("M -15 0 L 76 0", 3, trim)
		p.shape("M 52 2 L 70 2 66 5 69 8 58 7 Z", hide, hide)
		p.line("M 22 -1.5 L 20 1.5 M 32 -1.5 L 30 1.5 M 42 -1.5 L 40 1.5", 2.4, hide)
		p.shape("M 72 -7 L 76 -2 81 -4.4 96 0 81 4.4 76 2 72 7 Z", trim, trim)
		p.shape("M 4 -6 L 9 -2 9 2 4 6 Z", hide, hide)
		p.ball(0.6, 0, 1.9, steel)
	})
	// Pistol is the arm that holds it, and pivots on the shoulder.
	Pistol = define(-3, -7, 25, 6, func(p pen) {
		p.limb("M 0 0 L 9 0.6", 2.6, steel)
		p.shape("M 8.6 3.6 L 9.6 -3.2 19 -3.2 22.6 -4.8 22.6 1.4 19 -0.2 12.6 -0.2 11.6 3.6 Z", trim, trimDim)
	})
)

// Crests pivot on the top of a helmet.
var Crests = [...]*Sprite{
	crest("M 2 0 C 2 -9 -8 -10 -13 -2 C -9 -4 -6 -3 -3 1 Z"),
	crest("M -3 2 C -9 0 -9 -6 -6 -9 C -6 -4 -3 -3 0 -1 C 3 -3 6 -4 6 -9 C 9 -6 9 0 3 2 Z"),
	crest("M 5 1 L 7 -5 3 -3.4 1.6 -9 -1.4 -4 -6 -7.6 -5.4 -2 -10 -2 -5 3 Z"),
	crest("M 1 2 C -1 -4 -5 -8 -12 -9 L -9.6 -5.4 -12 -4.4 -8.4 -1.6 -10 0 -4 3 Z"),
	crest("M -2 1 L -1 -3 -3.6 -5 0 -10.4 3.6 -5 1 -3 2 1 Z"),
	crest("M 5 1 C 7 -9 -9 -11 -9 3 L -4.6 2 C -4 -1 1 -2 5 1 Z"),
	crest("M 0 1 L 0 -10 -12 -7 -1.6 -4 -1.6 1 Z"),
}

func crest(path string) *Sprite {
	return define(-15, -12, 10, 5, func(p pen) { p.shape(path, ink(0.6, 0, 0.5), hide) })
}

// Crown marks the leader, who carries the bounty.
var Crown = define(-11, -9, 11, 8, func(p pen) {
	p.shape("M -7 6 L -9 -5 -4 -0.4 0 -7.4 4 -0.4 9 -5 7 6 Z", hideLit, hide)
	p.line("M -6 3.6 L 6 3.6", 1.1, hideDim)
})

// Pointer marks a player's own dragon, and points down at its pivot.
var Pointer = define(-12, -15, 12, 2, func(p pen) { p.shape("M 0 0 L -10 -13 0 -9.6 10 -13 Z", white, ink(0.7, 0, 0.4)) })

// Pip is one shot in the pistol.
var Pip = define(-4, -5, 4, 5, func(p pen) { p.shape("M 0 -3.6 L 2.6 0 0 3.6 -2.6 0 Z", hide, hide) })

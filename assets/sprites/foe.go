package sprites

// The parts that tell the breeds of foe apart. The main ink is a foe's hide or
// cloak, and the second the fire of its rank. Each shows where the foe cannot be struck.
var (
	// Thorns pivot on the centre of the body, as Body does.
	Thorns = define(-34, -38, 32, 12, func(p pen) {
		p.shape("M -19 2 L -32 -12 -17 -8 -24 -29 -10 -14 -8 -36 0 -16 8 -35 10 -13 22 -27 16 -7 30 -11 17 3 Z", white, trim)
		p.shape("M -22 8 C -22 -22 20 -22 20 8 Q 0 2 -22 8 Z", hideLit, hideDim)
		p.line("M -12 4 L -9 -8 0 -11 8 -8 11 4 M 0 -11 L 0 3", 1.2, trim)
	})
	// Pavise is a bulwark's shield, over its head and down its front. It pivots on the centre of the body.
	Pavise = define(-12, -42, 48, 30, func(p pen) {
		p.shape("M -9 -38 C 26 -44 46 -24 45 2 C 44 14 40 22 34 27 L 22 20 C 30 4 28 -20 -4 -25 Z", steel, steelDim)
		p.line("M -4 -32 C 26 -33 42 -12 31 20", 3, trim)
		p.ball(37, -6, 3.4, white)
	})
	// Mite is a whole one, at the size of a dragon, and MiteWing stands up from its pivot.
	Mite = define(-40, -26, 38, 32, func(p pen) {
		p.limb("M -10 16 L -16 28 M 2 18 L 2 29 M 12 14 L 19 26", 3, hideDim)
		p.shape("M -18 -5 L -37 8 -17 10 Z M 16 2 Q 34 0 35 14 Q 27 8 17 14 Z", white, bone)
		p.ball(0, 0, 21, hide)
		p.line("M -13 -14 Q -19 0 -13 15 M -4 -18 Q -10 0 -4 19", 4.4, trim)
		p.ball(10, -5, 8, white)
		p.dot(12.4, -5, 4.4, dark)
	})
	MiteWing = define(-22, -40, 10, 2, func(p pen) { p.shape("M 0 0 C -30 -20 -16 -44 -4 -36 C 8 -28 8 -12 0 0 Z", white, trim) })

	// Musket and Rapier pivot as Lance does, and are as long.
	Musket = define(-16, -10, 56, 10, func(p pen) {
		p.shape("M -14 7 L -13 -1 6 -3 34 -3 43 -8 43 8 34 3 2 3 Z", ink(0.6, 0.4, 0), trimDim)
		p.shape("M 43 -2 L 54 0 43 2 Z", trim, trim)
	})
	Rapier = define(-12, -10, 56, 10, func(p pen) {
		p.limb("M -7 0 L 53 0", 1.8, trim)
		p.shape("M 4 -8 C 13 -6 13 6 4 8 Z", hideLit, hide)
	})

	// The hats pivot on the top of a wraith's hood.
	Sombrero = define(-22, -13, 22, 7, func(p pen) {
		p.shape("M -20 0 Q -12 2 -7 -1 L -5 -11 6 -11 8 -1 Q 13 2 20 0 Q 0 9 -20 0 Z", hideLit, hideDim)
		p.line("M -6 -2 L 7 -2", 2.6, trim)
	})
	Banner = define(-32, -34, 9, 20, func(p pen) {
		p.limb("M -9 18 L -9 -31", 1.6, steel)
		p.shape("M -10 -30 L -30 -30 -23 -22 -30 -14 -10 -14 Z", trim, trimDim)
		p.shape("M -6 3 L 1 -13 7 4 Z", steel, steelDim)
	})
	Plumes = define(-32, -24, 16, 7, func(p pen) {
		p.shape("M 0 -2 C -4 -26 -26 -24 -30 -2 C -24 -10 -20 -8 -17 -11 C -14 -6 -10 -9 -4 1 Z", white, trim)
		p.shape("M -10 3 L -4 -5 5 -4 14 4 Z", trim, trimDim)
	})
	// Balloon holds a bomber up, from the centre of its body.
	Balloon = define(-34, -60, 22, 30, func(p pen) {
		p.line("M -22 -28 L -12 0 M 8 -28 L 4 0", 1.4, bone)
		p.shape("M -31 -40 C -31 -64 19 -64 19 -40 C 19 -18 -31 -18 -31 -40 Z", hideLit, hideDim)
		p.line("M -14 -56 Q -24 -40 -14 -25 M 2 -56 Q 12 -40 2 -25", 3.6, trim)
		for _, x := range [...]float64{-12, 0} {
			p.ball(x, 21, 6, ink(0.2, 0.8, 0))
		}
	})

	// These three pivot as BossHead does, and go over it.
	RamHorns = define(-26, -24, 16, 16, func(p pen) {
		p.limb("M 4 -8 C -4 -26 -28 -16 -20 2 C -15 14 0 12 -3 1 C -5 -5 -12 -3 -10 2", 7, bone)
		p.line("M -4 -19 L -5 -11 M -14 -18 L -11 -11 M -22 -9 L -16 -6 M -23 3 L -16 1 M -13 12 L -12 6", 1, steelDim)
	})
	Frill = define(-30, -32, 16, 22, func(p pen) {
		p.shape("M 5 -7 L 12 -26 2 -20 -4 -30 -10 -19 -23 -22 -18 -10 -28 -2 -17 2 -21 15 -10 10 -4 20 -1 5 -7 0 -4 -6 Z", trim, trimDim)
		p.line("M -3 -8 L -4 -24 M -6 -5 L -18 -17 M -8 -1 L -22 -2 M -6 3 L -16 11", 1.2, hideDim)
	})
	Diadem = define(-12, -30, 16, -4, func(p pen) {
		p.shape("M -6 -6 L -10 -24 -3 -16 2 -28 6 -16 14 -23 10 -7 Z", ink(0, 0.8, 0.4), trim)
		p.ball(2, -11, 2, white)
	})
	// Clutch is the Matron's, and pivots on the centre of her body.
	Clutch = define(-44, -6, 6, 27, func(p pen) {
		for _, egg := range [...][3]float64{{-34, 6, 7}, {-28, 17, 7}, {-22, 4, 8}, {-16, 16, 8}, {-4, 17, 7}} {
			p.ball(egg[0], egg[1], egg[2], bone)
			p.dot(egg[0]+1, egg[1], egg[2]*0.45, trim)
		}
	})
	// Plates cover a boss's back while it cannot be hurt. They pivot on the centre of its body.
	Plates = define(-26, -20, 16, 8, func(p pen) {
		p.shape("M -24 5 L -22 -9 -11 -7 -10 5 Z M -13 4 L -13 -15 -1 -11 1 4 Z M -2 3 L -3 -18 10 -12 14 3 Z", white, steelDim)
	})
)

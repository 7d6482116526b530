package sprites

// Masonry is one way to build a ledge, from blocks of BlockSize that pivot on
// their top left corner. The main ink is the stone and the second the lava's light.
type Masonry struct {
	Blocks [3]*Sprite
	Hang   [3]*Sprite // below the lowest blocks, for show only
}

// BlockSize is the side of a block.
const BlockSize = 24

var (
	stone     = ink(0.8, 0, 0)
	stoneLit  = ink(1, 0, 0.03)
	stoneDim  = ink(0.52, 0, 0)
	stoneWarm = ink(0.6, 0.3, 0)
)

// The kinds of ledge.
var (
	Basalt = Masonry{
		Blocks: [3]*Sprite{
			column("M 0 0 L 7 0 7 24 0 24 Z", "M 17 0 L 24 0 24 24 17 24 Z", "M 7 11 L 12 13 17 11"),
			column("M 0 0 L 5 0 5 24 0 24 Z", "M 14 0 L 24 0 24 24 14 24 Z", "M 0 15 L 5 17 14 16"),
			column("M 0 0 L 10 0 10 24 0 24 Z", "M 19 0 L 24 0 24 24 19 24 Z", "M 10 8 L 19 9 24 7"),
		},
		Hang: [3]*Sprite{
			hang("M 0 -2 L 24 -2 24 2 17 6 7 6 0 2 Z", "M 0.6 1.6 L 7 5.2 17 5.2 23.4 1.6"),
			hang("M 0 -2 L 24 -2 23 4 15 8 11 14 5 7 1 5 Z", "M 1.4 4.6 L 5.4 6.6 11 13 14.6 7.4 22.6 3.6"),
			hang("M 0 -2 L 24 -2 24 6 19 10 10 9 8 3 0 1 Z", "M 0.6 0.6 L 8.4 2.4 10.6 8.2 19 9.2 23.4 5.6"),
		},
	}
	Brick = Masonry{
		Blocks: [3]*Sprite{brick("M 8 0 L 8 12 M 18 12 L 18 24"), brick("M 14 0 L 14 12 M 5 12 L 5 24"), brick("M 4 0 L 4 12 M 20 0 L 20 12 M 12 12 L 12 24")},
		Hang: [3]*Sprite{
			hang("M 0 -2 L 24 -2 24 8 20 8 Q 12 -4 4 8 L 0 8 Z", "M 0.6 7.2 L 3.6 7.2 Q 12 -4.6 20.4 7.2 L 23.4 7.2"),
			hang("M 0 -2 L 24 -2 24 8 20 8 Q 12 -4 4 8 L 0 8 Z", "M 0.6 7.2 L 3.6 7.2 Q 12 -4.6 20.4 7.2 L 23.4 7.2"),
			hang("M 0 -2 L 24 -2 24 3 15 2 4 5 0 8 Z", "M 0.6 6.8 L 4 4.2 15 1.2 23.4 2.2"),
		},
	}
	Iron = Masonry{
		Blocks: [3]*Sprite{plate("M 5 19 L 19 6"), plate("M 5 6 L 19 19"), plate("M 6 10 L 18 10 M 6 15 L 18 15")},
		Hang: [3]*Sprite{
			hang("M 0 -2 L 24 -2 24 2 0 2 Z", "M 0.6 1.4 L 23.4 1.4"),
			hang("M 0 -2 L 24 -2 24 2 19 2 16 8 8 8 5 2 0 2 Z", "M 0.6 1.4 L 5.4 1.4 8.4 7.2 15.6 7.2 18.6 1.4 23.4 1.4"),
			hang("M 0 -2 L 24 -2 24 2 0 2 Z", "M 0.6 1.4 L 23.4 1.4"),
		},
	}
	// Rubble is what crumbles: loose stones with fire between them.
	Rubble = Masonry{
		Blocks: [3]*Sprite{
			rubble("M 9 0 L 13 8 8 15 11 24 M 13 8 L 24 12"),
			rubble("M 16 0 L 11 10 16 17 14 24 M 11 10 L 0 12"),
			rubble("M 0 12 L 7 9 14 15 24 12 M 7 9 L 8 0 M 14 15 L 12 24"),
		},
		Hang: [3]*Sprite{
			hang("M 3 -2 L 14 -2 9 5 Z", "M 5 0 L 9 4"),
			hang("M 10 -2 L 22 -2 17 4 Z M 5 6 L 9 8 6 11 Z", "M 13 0 L 17 3"),
			hang("M 2 -2 L 10 -2 6 3 Z M 15 5 L 19 4 18 9 Z", "M 4 0 L 6 2"),
		},
	}
)

const wholeBlock = "M 0 0 L 24 0 24 24 0 24 Z"

func block(draw func(pen)) *Sprite { return define(-1, -1, BlockSize+1, BlockSize+1, draw) }

func column(lit, dim, crack string) *Sprite {
	return block(func(p pen) {
		p.fill("M -1 -1 L 25 -1 25 25 -1 25 Z", dark)
		p.fill("M 0 -1 L 24 -1 24 25 0 25 Z", stone)
		p.fill(lit, stoneLit)
		p.fill(dim, stoneDim)
		p.line(crack, 0.8, ink(0.35, 0, 0))
	})
}

func brick(joints string) *Sprite {
	return block(func(p pen) {
		p.fill("M -1 -1 L 25 -1 25 25 -1 25 Z", stone)
		p.line("M -1 1.6 L 25 1.6 M -1 13.6 L 25 13.6", 1.6, stoneLit)
		p.line(joints+" M -1 0 L 25 0 M -1 12 L 25 12 M -1 24 L 25 24", 1.3, ink(0.25, 0, 0))
	})
}

func plate(brace string) *Sprite {
	return block(func(p pen) {
		p.shape(wholeBlock, stoneLit, stone)
		p.fill("M 4 5 L 20 5 20 20 4 20 Z", ink(0.35, 0.08, 0))
		p.line(brace, 2.4, stoneLit)
		p.dot(2.2, 21.6, 0.9, steelDim)
		p.dot(21.8, 21.6, 0.9, steelDim)
	})
}

func rubble(cracks string) *Sprite {
	return block(func(p pen) {
		p.shape(wholeBlock, ink(1, 0.06, 0.12), stoneWarm)
		p.line(cracks, 2.6, dark)
		p.line(cracks, 1, ink(0, 1, 0.1))
	})
}

func hang(path, rim string) *Sprite {
	return define(-1, -1, BlockSize+1, 16, func(p pen) {
		p.shape(path, stoneWarm, ink(0.3, 0.6, 0))
		p.line(rim, 1.3, trim)
	})
}

package sprites

import "fmt"

// Masonry is one way to build a ledge, from blocks of BlockSize that pivot on
// their top left corner. The main ink is the stone and the second the lava's light.
type Masonry struct {
	Blocks [3]*Sprite
	Caps   [3]*Sprite // over the highest blocks, in the colour of the turf
	Hang   [3]*Sprite // below the lowest, for show only
	Props  [3]*Sprite // stand on the ledge here and there; the second ink is the turf
	// Wild rock has blocks of uneven width, and roots behind them.
	Wild, Rooted bool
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
		Blocks: [3]*Sprite{column(7, 17, "M 7 15 L 12 17 17 14"), column(5, 14, "M 14 19 L 24 17"), column(10, 19, "M 0 13 L 10 15")},
		Caps: [3]*Sprite{
			turf("L 25 7 19 7 15 11 9 9 5 7 -1 7 Z"), turf("L 25 7 21 9 14 7 6 12 2 8 -1 7 Z"), turf("L 25 7 20 6 12 8 4 6 -1 7 Z"),
		},
		Hang:  [3]*Sprite{stump(7, 17, 2, 11, 13, 4), stump(5, 14, 6, 13, 9, 1), stump(10, 19, 1, 8, 12, 7)},
		Props: [3]*Sprite{crystals, boulders, brokenLance},
		Wild:  true, Rooted: true,
	}
	Brick = Masonry{
		Caps: [3]*Sprite{
			turf("L 25 6 Q 21 6 20 11 Q 17 16 15 10 Q 13 5 8 8 Q 3 10 -1 6 Z"), turf("L 25 6 Q 18 10 13 7 Q 9 6 8 13 Q 5 18 3 11 Q 2 6 -1 6 Z"), turf("L 25 6 Q 18 9 12 6 Q 6 9 -1 6 Z"),
		},
		Props:  [3]*Sprite{tuft, brokenColumn, pennant},
		Rooted: true,
		Blocks: [3]*Sprite{brick("M 8 0 L 8 12 M 18 12 L 18 24"), brick("M 14 0 L 14 12 M 5 12 L 5 24"), brick("M 4 0 L 4 12 M 20 0 L 20 12 M 12 12 L 12 24")},
		Hang: [3]*Sprite{
			hang("M 0 -2 L 24 -2 24 8 20 8 Q 12 -4 4 8 L 0 8 Z", "M 0.6 7.2 L 3.6 7.2 Q 12 -4.6 20.4 7.2 L 23.4 7.2"),
			hang("M 0 -2 L 24 -2 24 8 20 8 Q 12 -4 4 8 L 0 8 Z", "M 0.6 7.2 L 3.6 7.2 Q 12 -4.6 20.4 7.2 L 23.4 7.2"),
			hang("M 0 -2 L 24 -2 24 3 15 2 4 5 0 8 Z", "M 0.6 6.8 L 4 4.2 15 1.2 23.4 2.2"),
		},
	}
	Iron = Masonry{
		Caps:   [3]*Sprite{tread, tread, tread},
		Props:  [3]*Sprite{railing, railing, lantern},
		Blocks: [3]*Sprite{plate("M 5 19 L 19 6"), plate("M 5 6 L 19 19"), plate("M 6 10 L 18 10 M 6 15 L 18 15")},
		Hang: [3]*Sprite{
			hang("M 0 -2 L 24 -2 24 2 0 2 Z", "M 0.6 1.4 L 23.4 1.4"),
			hang("M 0 -2 L 24 -2 24 2 19 2 16 8 8 8 5 2 0 2 Z", "M 0.6 1.4 L 5.4 1.4 8.4 7.2 15.6 7.2 18.6 1.4 23.4 1.4"),
			hang("M 0 -2 L 24 -2 24 2 0 2 Z", "M 0.6 1.4 L 23.4 1.4"),
		},
	}
	// Rubble is what crumbles: loose stones with fire between them.
	Rubble = Masonry{
		Caps: [3]*Sprite{chips("M 0 0 L 8 0 10 4 1 5 Z M 11 0 L 24 0 23 4 13 5 Z"), chips("M 0 0 L 15 0 13 5 1 4 Z M 18 0 L 24 0 23 5 16 4 Z"), chips("M 0 0 L 7 0 6 5 1 4 Z M 10 0 L 24 0 22 5 9 4 Z")},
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

// column is a shaft of basalt with three faces, which meet at a and b.
func column(a, b int, crack string) *Sprite {
	return block(func(p pen) {
		p.fill("M -1 -1 L 25 -1 25 25 -1 25 Z", dark)
		p.fill("M 0 -1 L 24 -1 24 25 0 25 Z", stone)
		p.fill(fmt.Sprintf("M 0 -1 L %d -1 %[1]d 25 0 25 Z", a), stoneLit)
		p.fill(fmt.Sprintf("M %d -1 L 24 -1 24 25 %[1]d 25 Z", b), stoneDim)
		p.line(crack, 0.9, ink(0.3, 0, 0))
	})
}

// stump is the broken end of a column, given the depths of its four edges.
func stump(a, b, y0, y1, y2, y3 int) *Sprite {
	return define(-1, -1, BlockSize+1, 16, func(p pen) {
		p.shape(fmt.Sprintf("M 0 -3 L 24 -3 24 %d %d %d %d %d 0 %d Z", y3, b, y2, a, y1, y0), stone, ink(0.6, 0.42, 0))
		p.trace(fmt.Sprintf("M 0 -3 L %d -3 %[1]d %d 0 %d Z", a, y1, y0))
		p.shade(ink(1, 0.05, 0), ink(0.5, 0.85, 0))
		p.trace(fmt.Sprintf("M %d -3 L 24 -3 24 %d %[1]d %[3]d Z", b, y3, y2))
		p.shade(stoneDim, ink(0.4, 0.25, 0))
	})
}

// turf is a cap with the given lower edge, from right to left.
func turf(edge string) *Sprite {
	return define(-1, -2, BlockSize+1, 18, func(p pen) {
		p.Translate(0, 2)
		p.fill("M -1 -3.4 L 25 -3.4 "+edge, dark)
		p.Translate(0, -2)
		p.fill("M -1 0 L 25 0 "+edge, ink(0.62, 0, 0))
		p.fill("M -1 0 L 25 0 25 4 17 4.6 8 3.4 -1 4 Z", hide)
		p.fill("M -1 0 L 25 0 25 1.3 -1 1.3 Z", ink(0.7, 0, 0.4))
	})
}

func chips(path string) *Sprite {
	return define(-1, -2, BlockSize+1, 7, func(p pen) { p.shape(path, hide, ink(0.7, 0, 0)) })
}

var tread = define(-1, -2, BlockSize+1, 8, func(p pen) {
	p.fill("M -1 -1.4 L 25 -1.4 25 7.4 -1 7.4 Z", dark)
	p.fill("M -1 0 L 25 0 25 6 -1 6 Z", ink(0.85, 0, 0))
	p.fill("M 4 2 L 10 2 7 6 1 6 Z M 16 2 L 22 2 19 6 13 6 Z", ink(0.25, 0, 0))
	p.fill("M -1 0 L 25 0 25 1.6 -1 1.6 Z", ink(0.7, 0, 0.4))
})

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
		p.shape(wholeBlock, ink(0.7, 0.3, 0.16), ink(0.5, 0.26, 0))
		p.line(cracks, 2.6, dark)
		p.line(cracks, 1, ink(0, 1, 0.1))
	})
}

func hang(path, rim string) *Sprite {
	return define(-1, -1, BlockSize+1, 16, func(p pen) {
		p.shape(path, ink(0.75, 0.08, 0), stoneWarm)
		p.line(rim, 1.1, ink(0.3, 0.6, 0))
	})
}

// Ice caps every ledge when they are slippery.
var Ice = [3]*Sprite{
	turf("L 25 7 21 7 19 16 16 7 10 7 8 12 5 7 -1 7 Z"), turf("L 25 7 15 7 12 17 9 7 4 7 3 11 1 7 -1 7 Z"), turf("L 25 7 23 7 21 12 19 7 8 7 6 14 3 7 -1 7 Z"),
}

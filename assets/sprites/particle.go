package sprites

import (
	"image/color"
	"math"
)

// The particles, which are scaled to suit.
var (
	// Glow is a soft light.
	Glow = define(-16, -16, 16, 16, func(p pen) {
		p.light(func(x, y float64) (main, core float64) {
			fall := max(1-math.Hypot(x, y), 0)
			return fall * fall * (3 - 2*fall), 0
		})
	})
	// Spark is a light with a white core. Stretched, it is a streak or a bolt.
	Spark = define(-16, -16, 16, 16, func(p pen) {
		p.light(func(x, y float64) (main, core float64) {
			fall := max(1-math.Hypot(x, y), 0)
			return fall * 2.2, (fall - 0.45) * 4
		})
	})
	// Beam is a light that runs from left to right.
	Beam = define(-2, -16, 2, 16, func(p pen) {
		p.light(func(_, y float64) (main, core float64) {
			fall := 1 - math.Abs(y)
			return fall * fall * 1.8, (fall - 0.72) * 9
		})
	})
	// Wake is a Beam with no core.
	Wake = define(-16, -16, 16, 16, func(p pen) {
		p.light(func(_, y float64) (main, core float64) { return 1 - y*y, 0 })
	})
	// Shock is a slice of a wave that moves right, with its crest at the pivot.
	Shock = define(-7, -2, 2, 2, func(p pen) {
		p.light(func(x, _ float64) (main, core float64) {
			return min((x+0.9)*0.9, (0.9-x)*3), 0.3 - math.Abs(x-0.45)
		})
	})
	// Impact is the star of a blow.
	Impact = define(-32, -32, 32, 32, func(p pen) {
		for _, layer := range []struct {
			size   float64
			colour color.NRGBA
		}{{1, hide}, {0.66, white}} {
			for i, reach := range []float64{31, 10, 20, 9, 27, 11, 17, 8, 31, 10, 19, 9, 25, 11, 18, 9} {
				sin, cos := math.Sincos(math.Pi * float64(i) / 8)
				p.LineTo(cos*reach*layer.size, sin*reach*layer.size)
			}
			p.shade(layer.colour, layer.colour)
		}
	})
	// Coil is a turn of the spiral round a rail's beam.
	Coil = define(-6, -16, 6, 16, func(p pen) { p.line("M 2 -14 C -6 -14 -6 14 2 14 C 4 13 4 8 4 6", 1.8, hide) })
	// Gust is a breath of air that moves right.
	Gust = define(-6, -14, 8, 14, func(p pen) { p.fill("M -5 -13 Q 16 0 -5 13 Q 8 0 -5 -13 Z", hide) })
	// Guard is the wave before a dash, about the centre of a dragon that faces right.
	Guard = define(-26, -54, 72, 32, func(p pen) {
		p.fill("M -25 -48 C 20 -58 56 -34 71 -6 C 64 10 50 24 30 31 C 44 20 53 8 57 -6 C 48 -28 20 -48 -25 -48 Z", hide)
		p.fill("M 10 -49 C 40 -44 60 -26 71 -6 C 66 6 56 18 44 25 C 55 14 62 4 65 -6 C 56 -24 38 -41 10 -49 Z", white)
	})
	// Sweat flies off a rider who is open. It is thrown upward.
	Sweat = define(-6, -7, 6, 9, func(p pen) { p.shape("M 0 7 C -9 -7 9 -7 0 7 Z", white, hide) })
	// Square is plain, to be stretched into a bar.
	Square = define(0, 0, 16, 16, func(p pen) {
		p.light(func(_, _ float64) (main, core float64) { return 1, 0 })
	})
	// Bubble is a shield.
	Bubble = define(-40, -40, 40, 40, func(p pen) {
		p.light(func(x, y float64) (main, core float64) {
			r := math.Hypot(x, y)
			inside := min(max((0.98-r)*30, 0), 1)
			return inside * (0.08 + math.Pow(r, 7)), inside * ((r-0.9)*9 + max(0, 1-math.Hypot(x+0.4, y+0.55)*5))
		})
	})
	Glint = define(-16, -16, 16, 16, func(p pen) {
		p.fill("M 0 -16 Q 2 -2 16 0 Q 2 2 0 16 Q -2 2 -16 0 Q -2 -2 0 -16 Z", hide)
		p.fill("M 0 -11 Q 1 -1 11 0 Q 1 1 0 11 Q -1 1 -11 0 Q -1 -1 0 -11 Z", white)
	})
	Puff = define(-16, -16, 16, 16, func(p pen) {
		for _, lump := range [][3]float64{{-6, 3, 9}, {6, 4, 9}, {0, -5, 10}} {
			p.dot(lump[0], lump[1], lump[2], ink(0.8, 0, 0))
		}
		p.dot(-1, -5.6, 8, hide)
	})
	// Flame burns up from its pivot. The second ink is its heart.
	Flame = define(-10, -28, 10, 6, func(p pen) {
		p.fill("M 1 -27 C 2 -16 9 -12 9 -4 C 9 8 -9 8 -9 -4 C -9 -9 -7 -12 -5.6 -17 L -3.6 -13 C -1 -17 -2 -22 1 -27 Z", hide)
		p.fill("M 0.4 -15 C 2 -9 5.6 -7 5.6 -2 C 5.6 6 -5.6 6 -5.6 -2 C -5.6 -7 -1 -9 0.4 -15 Z", trim)
		p.dot(0, 0, 3, ink(0, 0.5, 0.7))
	})
	// Shard is a scale, a splinter of shell or a chip of rock.
	Shard = define(-8, -8, 8, 8, func(p pen) { p.shape("M -6 -2 L 1 -6 6 1 -2 6 Z", hideLit, hideDim) })
)

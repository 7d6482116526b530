package scenery

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
)

// mountain is a cone of rock whose foot is lost in the haze.
type mountain struct {
	summit   geom.Point
	crater   float64 // half the width of its top
	spread   float64 // and of its foot
	nearness float64
}

const mountainFoot, mountainRows = 660, 16

// slope returns the x of a broken line that runs from the summit down to a place
// on the foot, from -1 to 1, for each of the mountain's rows.
func (m mountain) slope(foot float64) (xs [mountainRows + 1]float64) {
	rng := gfx.Rand(int(m.summit.X*7 + foot*1000))
	for i := range xs {
		t := float64(i) / mountainRows
		broken := rng.Between(-1, 1) * m.spread * 0.035 * math.Sqrt(t)
		xs[i] = m.summit.X + foot*gfx.Mix(m.crater, m.spread, 0.55*t+0.45*t*t) + broken
	}
	return xs
}

func (m mountain) y(row int) float64 {
	return gfx.Mix(m.summit.Y, mountainFoot, float64(row)/mountainRows)
}

// face fills a mountain between two slopes, in a colour for each depth from 0 to 1.
func (d painter) face(m mountain, from, to float64, colour func(y, depth float64) palette.Colour) {
	left, right := m.slope(min(from, to)), m.slope(max(from, to))
	var rows [mountainRows + 1]gfx.Row
	for i := range rows {
		rows[i] = gfx.Row{Y: m.y(i), Left: left[i], Right: max(left[i], right[i]), Colour: colour(m.y(i), float64(i)/mountainRows)}
	}
	d.Ribbon(rows[:])
}

// mountain paints the rock in shadow, and then the faces that are turned to the orb.
func (d painter) mountain(m mountain) {
	d.face(m, -1, 1, func(y, depth float64) palette.Colour { return d.stone(y, m.nearness*(1-0.6*depth*depth)) })
	sunward, light := math.Copysign(1, d.orb.X-m.summit.X), palette.Mix(d.Horizon, d.Orb, 0.25)
	for _, f := range [...]struct{ from, to, strength float64 }{{1, 0.62, 0.3}, {0.45, 0.12, 0.17}, {-0.22, -0.36, 0.07}} {
		d.face(m, sunward*f.from, sunward*f.to, func(_, depth float64) palette.Colour {
			return palette.Fade(light, f.strength*gfx.Ease(0.95, 0.1, depth))
		})
	}
}

// sierra paints a row of mountains across the screen, with a gap where the orb sets.
func (d painter) sierra(seed int, summit, nearness float64) {
	const apart = 150
	for _, parity := range [...]int{0, 1} {
		for i := 2*int(d.Left/apart/2) - 4 + parity; float64(i-2)*apart < d.Right; i += 2 {
			x := (float64(i) + gfx.Hash(seed, i) - 0.5) * apart
			y := summit + 70*gfx.Hash(seed+1, i) + 30*float64(parity) + 60*gfx.Ease(300, 100, math.Abs(x-d.orb.X))
			d.mountain(mountain{summit: geom.Pt(x, y), spread: (mountainFoot - y) * 1.5, nearness: nearness + 0.05*float64(parity)})
		}
	}
}

// flow paints lava that runs down a slope and thins out at a depth.
func (d painter) flow(m mountain, foot, width, end float64) {
	xs := m.slope(foot)
	for i := 1; i < mountainRows; i++ {
		xs[i] = (xs[i-1] + xs[i] + xs[i+1]) / 3 // Lava rounds the corners.
	}
	for _, layer := range [...]struct {
		width  float64
		colour palette.Colour
	}{{3.2, palette.Fade(d.Lava, 0.08)}, {1, palette.Fade(d.Lava, 0.5)}, {0.34, palette.Fade(d.Molten, 0.26)}} {
		var rows [mountainRows + 1]gfx.Row
		for i := range rows {
			left := gfx.Clamp(1 - float64(i)/mountainRows/end)
			half := width * layer.width * math.Sqrt(left) * gfx.Mix(0.55, 1, gfx.Hash(int(foot*99), i))
			rows[i] = gfx.Row{Y: m.y(i), Left: xs[i] - half, Right: xs[i] + half, Colour: palette.Fade(layer.colour, 1.3*left)}
		}
		d.Ribbon(rows[:])
	}
}

func volcano(d painter) {
	m := mountain{summit: geom.Pt(880, 286), crater: 58, spread: 470, nearness: 0.8}
	d.smoke(880, 300, 50, 330)
	d.Dot(sprites.Glow, m.summit, 190, gfx.Light(d.Lava, 0.42))
	d.Dot(sprites.Glow, m.summit, 70, gfx.Light(d.Molten, 0.36))
	d.mountain(m)
	for _, tooth := range [...][3]float64{{822, 20, 15}, {846, 16, 6}, {900, 14, 5}, {914, 24, 18}} {
		d.wall(m.nearness, tooth[0], 287, tooth[0]+tooth[1]*0.5, 286-tooth[2], tooth[0]+tooth[1], 287)
	}
	d.Dot(sprites.Glow, geom.Pt(880, 310), 110, gfx.Light(d.Lava, 0.24))
	for _, f := range [...][3]float64{{-0.05, 8, 0.95}, {0.3, 4.5, 0.66}, {-0.5, 3.4, 0.5}, {0.7, 2.6, 0.3}} {
		d.flow(m, f[0], f[1], f[2])
	}
}

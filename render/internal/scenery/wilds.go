package scenery

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
)

// needles is peaks that stand out of a sea of cloud, with wild dragons about them.
func needles(d painter) {
	for _, peak := range [...]mountain{
		{geom.Pt(90, 290), 8, 110, 0.4}, {geom.Pt(1190, 240), 8, 120, 0.45}, {geom.Pt(880, 330), 5, 80, 0.4},
		{geom.Pt(300, 170), 10, 130, 0.62}, {geom.Pt(400, 300), 6, 90, 0.68},
	} {
		d.mountain(peak)
	}
	for i := range 7 {
		x, y, span := 420+420*gfx.Hash(21, i), 130+130*gfx.Hash(22, i), 5+7*gfx.Hash(23, i)
		d.Path(d.stone(y, 0.5), 1.6, x-span, y, x-span/2, y-span/3, x, y+span/5, x+span/2, y-span/3, x+span, y)
	}
	for layer := range 3 {
		y := 480 + 44*float64(layer)
		lit := palette.Mix(d.air(y), d.Orb, 0.2-0.06*float64(layer))
		d.across(46, func(i int, x float64) {
			d.Disc(geom.Pt(x, y+34*gfx.Hash(layer, i)), 30+26*gfx.Hash(layer+5, i), lit, d.stone(y, 0.12))
		})
	}
}

// geysers is terraces of boiling pools.
func geysers(d painter) {
	for _, pool := range [...][3]float64{{250, 430, 70}, {1040, 400, 84}, {660, 470, 110}} {
		x, y, half := pool[0], pool[1], pool[2]
		d.smoke(x, y, half*0.34, 200+half)
		d.Dot(sprites.Glow, geom.Pt(x, y), half*1.7, gfx.Light(d.Lava, 0.26))
		for step := range 4 {
			top, wide := y+38*float64(step), half+46*float64(step)
			d.wall(0.6+0.05*float64(step), x-wide, top, x+wide, top, x+wide-16, top+42, x-wide+16, top+42)
			d.Path(palette.Fade(d.Lava, 0.4), 2.5, x-wide+3, top, x+wide-3, top)
			spill := x + wide*(1.6*gfx.Hash(step, int(x))-0.8)
			d.Polygon(palette.Fade(d.Lava, 0.4), palette.Fade(d.Lava, 0.1), spill-5, top, spill+5, top, spill+3, top+38, spill-3, top+38)
		}
	}
}

// comet is the light of a sky that is falling.
func comet(d painter) {
	for i := range 9 {
		head, length := geom.Pt(1400*gfx.Hash(31, i)-60, 90+290*gfx.Hash(32, i)), 70+90*gfx.Hash(33, i)
		if i == 0 {
			head, length = d.orb, 620
		}
		tail, glow := head.Add(geom.Pt(length, -0.45*length)), palette.Fade(d.Orb, 0.4)
		d.Polygon(palette.Fade(glow, 0), glow, head.X, head.Y-length/50, tail.X-length/14, tail.Y, tail.X+length/10, tail.Y+length/16, head.X+2, head.Y+length/44)
		d.Dot(sprites.Spark, head, length/22, gfx.Light(d.Orb, 0.6))
	}
}

func buttes(d painter) {
	for _, butte := range [...]mountain{{geom.Pt(560, 470), 60, 130, 0.45}, {geom.Pt(130, 390), 74, 170, 0.62}, {geom.Pt(930, 420), 26, 90, 0.58}, {geom.Pt(1130, 350), 90, 200, 0.7}} {
		d.mountain(butte)
		d.flow(butte, 0.2, 2.4, 0.8)
	}
}

// icicles is the teeth of a cave of ice.
func icicles(d painter) {
	for layer, nearness := range [...]float64{0.25, 0.5, 0.8} {
		d.across(74+30*float64(layer), func(i int, x float64) {
			x += 50 * gfx.Hash(layer+40, i)
			half, long := 22+12*float64(layer), (90+170*gfx.Hash(layer+44, i))*(0.55+math.Abs(x-640)/800)
			shine := palette.Fade(d.Orb, 0.1)
			d.wall(nearness, x-half, -5, x+half, -5, x+4, long)
			d.Polygon(palette.Fade(shine, 0), shine, x+half/3, -5, x+half, -5, x+4, long)
			d.wall(nearness, x+40, 640-long, x+40+half, 720, x+40-half, 720)
			d.Polygon(shine, palette.Fade(shine, 0), x+40, 640-long, x+40-half/3, 720, x+40-half, 720)
		})
	}
}

// lightning is the light of a storm.
func lightning(d painter) {
	for fork, lean := range [...]float64{-6, 17, -26} {
		at := d.orb
		for step := range 13 - 4*fork {
			next := at.Add(geom.Pt(lean+50*(gfx.Hash(50+fork, step)-0.5), 30))
			d.Streak(sprites.Glow, at.Lerp(next, -1), next.Lerp(at, -1), 18, gfx.Light(d.Orb, 0.1))
			d.Path(palette.Fade(d.Orb, 0.5), 3-float64(fork), at.X, at.Y, next.X, next.Y)
			at = next
		}
	}
}

// across calls paint at even steps, from beyond one side of the screen to beyond the other.
func (d painter) across(step float64, paint func(i int, x float64)) {
	for i := int(d.Left/step) - 2; float64(i-2)*step < d.Right; i++ {
		paint(i, float64(i)*step)
	}
}

// planet has a ring, which passes behind it and then in front.
func planet(d painter) {
	ring := func(from float64) {
		tilted := gfx.At(d.orb).Turned(-0.3).Stretched(d.orbRadius, d.orbRadius/4)
		for _, radius := range [...]float64{1.45, 1.55, 1.65, 1.85, 1.92} {
			var line []float64
			for step := range 41 {
				p := tilted.Turned(from+math.Pi*float64(step)/40).Point(radius, 0)
				line = append(line, p.X, p.Y)
			}
			d.Path(palette.Mix(d.air(d.orb.Y), d.Orb, 0.75-radius/4), 4, line...)
		}
	}
	ring(math.Pi)
	d.Disc(d.orb, d.orbRadius, palette.Mix(d.Sky, d.Orb, 0.5), palette.Mix(d.Sky, d.Zenith, 0.4))
	ring(0)
}

// cataracts pour from cliffs into their own mist.
func cataracts(d painter) {
	for _, cliff := range [...]mountain{
		{geom.Pt(640, 380), 150, 260, 0.4}, {geom.Pt(-200, 280), 150, 260, 0.55}, {geom.Pt(1480, 280), 150, 260, 0.55},
		{geom.Pt(170, 230), 170, 280, 0.66}, {geom.Pt(1110, 250), 170, 280, 0.66},
	} {
		d.mountain(cliff)
		x, top := cliff.summit.X, cliff.summit.Y
		for strand := range 12 {
			at, half := x+130*(gfx.Hash(int(x), strand)-0.5), 3+9*gfx.Hash(strand, int(x))
			d.Polygon(palette.Fade(d.Orb, 0.11), palette.Fade(d.Horizon, 0.05), at-half, top, at+half, top, at+half*1.8, 640, at-half*1.8, 640)
		}
		d.Dot(sprites.Glow, geom.Pt(x, 590), 170, gfx.Light(d.Orb, 0.14))
	}
}

package scenery

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
)

// landmark is what tells one theme from another at a glance, besides its colours.
type landmark struct {
	orb       geom.Point
	orbRadius float64
	cover     float64 // of the sky by clouds
	masonry   *sprites.Masonry
	light     func(painter) // paints the orb
	feature   func(painter)
	vents     []vent
}

// vent is a place in the backdrop that throws sparks to a height.
type vent struct {
	geom.Point
	height float64
}

var landmarks = map[string]*landmark{
	"caldera": {geom.Pt(270, 452), 92, 0.45, &sprites.Basalt, sun, volcano, []vent{{geom.Pt(880, 280), 130}}},
	"spire":   {geom.Pt(720, 250), 150, 0.42, &sprites.Brick, moon, tower, nil},
	"ruins":   {geom.Pt(930, 420), 84, 0.47, &sprites.Brick, sun, aqueduct, nil},
	"tide":    {geom.Pt(640, 270), 116, 0.43, &sprites.Basalt, eclipse, falls, nil},
	"chimney": {geom.Pt(690, 120), 56, 0.38, &sprites.Basalt, moon, shaft, []vent{{geom.Pt(470, 396), 44}, {geom.Pt(850, 346), 56}}},
	"forge":   {geom.Pt(270, 420), 64, 0.55, &sprites.Iron, sun, foundry, []vent{{geom.Pt(450, 262), 40}, {geom.Pt(530, 192), 50}, {geom.Pt(760, 232), 44}}},
	"expanse": {geom.Pt(1040, 170), 36, 0.36, &sprites.Basalt, aurora, bones, nil},

	"eyrie":     {geom.Pt(1010, 430), 60, 0.34, &sprites.Basalt, sun, needles, nil},
	"kettle":    {geom.Pt(460, 170), 48, 0.5, &sprites.Basalt, moon, geysers, []vent{{geom.Pt(250, 426), 60}, {geom.Pt(1040, 396), 80}, {geom.Pt(660, 466), 100}}},
	"crucible":  {geom.Pt(640, 560), 120, 0.55, &sprites.Iron, sun, ladles, []vent{{geom.Pt(330, 600), 70}, {geom.Pt(922, 600), 80}}},
	"crust":     {geom.Pt(430, 330), 20, 0.36, &sprites.Basalt, comet, buttes, nil},
	"bellows":   {geom.Pt(190, 200), 70, 0.44, &sprites.Iron, moon, pipes, []vent{{geom.Pt(640, 146), 50}}},
	"hourglass": {geom.Pt(300, 230), 96, 0.26, &sprites.Brick, eclipse, sandglass, nil},
	"fangs":     {geom.Pt(640, 330), 44, 0.3, &sprites.Basalt, aurora, icicles, nil},
	"gates":     {geom.Pt(640, 470), 96, 0.48, &sprites.Brick, sun, gatehouse, nil},
	"vault":     {geom.Pt(640, 400), 60, 0.1, &sprites.Brick, sun, hoard, nil},
	"ferry":     {geom.Pt(1020, 250), 58, 0.46, &sprites.Iron, moon, harbour, nil},
	"ziggurat":  {geom.Pt(760, 380), 120, 0.4, &sprites.Brick, sun, temples, []vent{{geom.Pt(260, 252), 40}}},
	"gale":      {geom.Pt(840, 70), 30, 0.66, &sprites.Basalt, lightning, windmills, nil},
	"orrery":    {geom.Pt(860, 250), 120, 0.2, &sprites.Iron, planet, observatory, nil},
	"cloister":  {geom.Pt(640, 280), 160, 0.1, &sprites.Brick, moon, nave, nil},
	"belfry":    {geom.Pt(1000, 470), 80, 0.4, &sprites.Brick, sun, bells, nil},
	"cascade":   {geom.Pt(640, 190), 64, 0.4, &sprites.Basalt, moon, cataracts, nil},
	"hive":      {geom.Pt(640, 360), 110, 0.1, &sprites.Brick, sun, honeycomb, nil},
}

func landmarkOf(theme string) *landmark {
	if l, known := landmarks[theme]; known {
		return l
	}
	return landmarks["caldera"]
}

// wall fills a convex piece of a building.
func (d painter) wall(nearness float64, corners ...float64) {
	top, bottom := math.Inf(1), math.Inf(-1)
	for i := 1; i < len(corners); i += 2 {
		top, bottom = min(top, corners[i]), max(bottom, corners[i])
	}
	d.Polygon(d.stone(top, nearness), d.stone(bottom, nearness), corners...)
}

// rimmed paints something twice: first in the orb's light and a little toward it, which leaves a bright edge.
func (d painter) rimmed(x float64, paint func(painter)) {
	lit, theme, origin := d, *d.Theme, d.Origin
	theme.Ridge, lit.Theme = palette.Mix(d.Horizon, d.Orb, 0.4), &theme
	d.Origin = d.Pixel(geom.Pt(math.Copysign(2.2, d.orb.X-x), -1.6))
	paint(lit)
	d.Origin = origin
	paint(d)
}

func tower(d painter) {
	d.rimmed(640, turrets)
	d.mountain(mountain{summit: geom.Pt(644, 476), crater: 130, spread: 380, nearness: 0.55})
}

func turrets(d painter) {
	for _, t := range [][3]float64{{548, 350, 17}, {742, 320, 19}, {590, 260, 16}, {694, 226, 14}, {640, 150, 30}} {
		x, top, half := t[0], t[1], t[2]
		d.wall(0.5, x-half, top, x+half, top, x+half*1.3, 560, x-half*1.3, 560)
		d.wall(0.56, x-half*1.4, top-10, x+half*1.4, top-10, x+half, top+10, x-half, top+10)
		d.wall(0.6, x, top-half*4.2, x+half*1.15, top-9, x-half*1.15, top-9)
		for y := top + 30; y < 470; y += 62 {
			lamp := palette.Fade(d.Molten, 0.2+0.4*gfx.Hash(int(x), int(y)))
			d.Polygon(lamp, lamp, x, y-4, x+3, y, x+3, y+11, x-3, y+11, x-3, y)
		}
	}
	d.Arc(geom.Pt(569, 432), 24, 10, -0.25, 0.25, d.stone(420, 0.5))
	d.Arc(geom.Pt(716, 400), 24, 10, -0.25, 0.25, d.stone(400, 0.5))
}

func aqueduct(d painter) { d.rimmed(500, arches) }

func arches(d painter) {
	const span, deck, near = 104, 330, 0.46
	for i := int(d.Left/span) - 1; float64(i)*span < d.Right+span; i++ {
		x, top := float64(i)*span, deck+0.0
		fallen := i >= 7 && i <= 10 || i == 2
		if fallen && i > 7 {
			top += 50 + 90*gfx.Hash(3, i)
		}
		d.wall(near, x-12, top, x+12, top+14*gfx.Hash(4, i), x+16, 660, x-16, 660)
		if fallen {
			continue
		}
		d.Arc(geom.Pt(x+span/2, deck+62), 52, 24, -0.25, 0.25, d.stone(deck+20, near))
		d.wall(near, x-16, deck-12, x+span+16, deck-12, x+span+4, deck+16, x-4, deck+16)
		d.wall(near, x, deck, x+40, deck, x, deck+50)
		d.wall(near, x+span, deck, x+span, deck+50, x+span-40, deck)
	}
	for i := range 5 {
		x := 440 + 46*float64(i)
		d.wall(near, x-7, 226, x+7, 226, x+9, deck, x-9, deck)
	}
	d.wall(near, 416, 228, 416, 214, 532, 168, 590, 192, 574, 228)
}

func falls(d painter) {
	for _, mesa := range [...]mountain{
		{geom.Pt(-260, 330), 170, 330, 0.6}, {geom.Pt(1540, 310), 170, 330, 0.6},
		{geom.Pt(390, 430), 34, 110, 0.55}, {geom.Pt(900, 450), 28, 100, 0.55}, {geom.Pt(130, 300), 170, 270, 0.72}, {geom.Pt(1160, 350), 160, 260, 0.72},
	} {
		d.Streak(sprites.Glow, geom.Pt(mesa.summit.X-mesa.crater*1.3, mesa.summit.Y), geom.Pt(mesa.summit.X+mesa.crater*1.3, mesa.summit.Y), 40, gfx.Light(d.Lava, 0.3))
		d.mountain(mesa)
		if mesa.crater > 100 {
			d.flow(mesa, -0.4, 13, 1.3)
			d.flow(mesa, 0.05, 4, 0.7)
			d.flow(mesa, 0.45, 9, 1.1)
		}
	}
}

func shaft(d painter) {
	for _, stack := range [...]mountain{{geom.Pt(470, 400), 16, 120, 0.5}, {geom.Pt(850, 350), 20, 150, 0.56}, {geom.Pt(250, 330), 24, 170, 0.66}, {geom.Pt(1090, 400), 20, 150, 0.66}} {
		d.Dot(sprites.Glow, stack.summit, 90, gfx.Light(d.Lava, 0.34))
		d.mountain(stack)
		d.flow(stack, 0.1, 5, 0.9)
	}
	ray := palette.Fade(d.Orb, 0.12)
	d.Polygon(ray, palette.Fade(ray, 0), 620, 0, 700, 0, 620, 640, 380, 640)
	d.Polygon(ray, palette.Fade(ray, 0), 730, 0, 770, 0, 850, 600, 720, 600)
	for layer, nearness := range []float64{0.45, 0.7, 0.95} {
		for i := 39; i >= 0; i-- {
			for _, side := range []float64{-1, 1} {
				// Columns of basalt hang lower the further they are from the vent.
				x := 640 + side*(150+150*float64(layer)+34*float64(i))
				foot := 30 + 30*float64(i) + 80*gfx.Hash(layer+int(side)*5, i)
				d.wall(nearness-0.06*float64(i%2), x-18, -10, x+18, -10, x+18, foot, x, foot+22, x-18, foot+6)
				glow := palette.Fade(d.Lava, 0.1+0.08*float64(layer))
				d.Ribbon([]gfx.Row{
					{Y: foot - 70, Left: x - 18, Right: x}, {Y: foot + 6, Left: x - 18, Right: x, Colour: glow}, {Y: foot + 22, Left: x, Right: x, Colour: glow},
				})
			}
		}
	}
}

func (d painter) gear(at geom.Point, radius, nearness float64) {
	iron, teeth := d.stone(at.Y, nearness), int(radius/7)
	d.Arc(at, radius*0.86, radius*0.2, 0, 1, iron)
	d.Disc(at, radius*0.2, iron, iron)
	for i := range teeth {
		d.Arc(at, radius, radius*0.16, float64(i)/float64(teeth), (float64(i)+0.5)/float64(teeth), iron)
	}
	for i := range 6 {
		sin, cos := math.Sincos(float64(i)*math.Pi/3 + radius)
		d.Path(iron, radius*0.11, at.X, at.Y, at.X+cos*radius*0.8, at.Y+sin*radius*0.8)
	}
}

func foundry(d painter) {
	d.rimmed(1010, func(d painter) {
		d.gear(geom.Pt(1010, 400), 170, 0.42)
		d.gear(geom.Pt(1216, 250), 84, 0.42)
		d.gear(geom.Pt(60, 520), 110, 0.42)
	})
	for _, stack := range [][2]float64{{450, 270}, {530, 200}, {760, 240}} {
		x, top := stack[0], stack[1]
		d.smoke(x, top, 19, 190)
		d.Dot(sprites.Glow, geom.Pt(x, top-6), 50, gfx.Light(d.Lava, 0.4))
		d.rimmed(x, func(d painter) {
			d.wall(0.62, x-15, top, x+15, top, x+26, 640, x-26, 640)
			d.wall(0.7, x-21, top-4, x+21, top-4, x+18, top+14, x-18, top+14)
		})
	}
	d.rimmed(640, func(d painter) { d.wall(0.68, 560, 360, 720, 360, 830, 440, 860, 700, 380, 700, 420, 440) })
	for x := 456.0; x < 820; x += 26 {
		if lamp := palette.Fade(d.Lava, 0.15+0.4*gfx.Hash(1, int(x))); math.Abs(x+5-640) > 90 {
			d.Polygon(lamp, lamp, x, 462, x+10, 462, x+10, 486, x, 486)
		}
	}
	d.Dot(sprites.Glow, geom.Pt(640, 520), 170, gfx.Light(d.Lava, 0.25))
	mouth := geom.Pt(640, 530)
	d.Disc(mouth, 78, palette.Mix(d.stone(480, 0.74), d.Lava, 0.3), palette.Mix(d.Lava, d.Horizon, 0.4))
	d.Arc(mouth, 84, 14, 0, 1, d.stone(480, 0.95))
	for x := 595.0; x < 700; x += 30 {
		d.Path(d.stone(480, 0.9), 7, x, 456, x, 610)
	}
}

// bones is the skeleton of a wyrm as long as a mountain range.
func bones(d painter) {
	const near = 0.66
	d.rimmed(600, func(d painter) {
		bone, spine := d.stone(430, near), func(x float64) float64 { return 560 - 230*math.Sin((x-40)/300) }
		for x := 70.0; x < 860; x += 22 {
			d.Disc(geom.Pt(x, spine(x)), 9+x/110, bone, bone)
			d.wall(near, x-7, spine(x), x-12, spine(x)-20-x/40, x+9, spine(x))
		}
		for x := 290.0; x < 760; x += 58 {
			var rib [12]gfx.Row
			for i := range rib {
				t := float64(i) / float64(len(rib)-1)
				middle, half, y := x-56*math.Sin(t*2.6), 11*(1-t*t), gfx.Mix(spine(x), 590, t)
				rib[i] = gfx.Row{Y: y, Left: middle - half, Right: middle + half, Colour: d.stone(max(y, 430), near)}
			}
			d.Ribbon(rib[:])
		}
		for part := range 8 {
			from, width := 0.2-0.026*float64(part+1), 26-3.2*float64(part)
			d.Arc(geom.Pt(810, 450), 120, width, from, from+0.028, bone)
			d.Arc(geom.Pt(800, 490), 96, width*0.8, from, from+0.028, bone)
		}
		d.wall(near, 850, 450, 890, 404, 960, 408, 1010, 450, 960, 520, 870, 510)
		d.wall(near, 980, 440, 1100, 462, 1124, 500, 940, 496)
		d.wall(near, 1070, 462, 1108, 424, 1102, 470)
		d.wall(near, 880, 490, 950, 506, 1090, 566, 1060, 584, 900, 550)
		for x := 984.0; x < 1110; x += 26 {
			d.wall(near, x, 494, x+18, 494, x+8, 506+(x-960)/6)
		}
	})
	d.Dot(sprites.Glow, geom.Pt(940, 448), 40, gfx.Light(d.Orb, 0.3))
	d.Polygon(palette.Fade(d.Orb, 0.5), palette.Fade(d.Orb, 0.3), 914, 428, 972, 460, 922, 466)
}

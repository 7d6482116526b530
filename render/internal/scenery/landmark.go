package scenery

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/internal/stage"
)

// landmark is what tells one theme from another at a glance, besides its colours.
type landmark struct {
	orb       stage.Vec
	orbRadius float64
	cover     float64 // of the sky by clouds
	masonry   *sprites.Masonry
	paint     func(distance)
}

var landmarks = map[string]*landmark{
	"caldera": {xy(250, 420), 74, 0.45, &sprites.Basalt, distance.volcano},
	"spire":   {xy(700, 270), 150, 0.42, &sprites.Brick, distance.tower},
	"ruins":   {xy(960, 390), 60, 0.47, &sprites.Brick, distance.aqueduct},
	"tide":    {xy(640, 300), 130, 0.43, &sprites.Basalt, distance.falls},
	"chimney": {xy(690, 90), 34, 0.5, &sprites.Basalt, distance.shaft},
	"forge":   {xy(250, 330), 44, 0.55, &sprites.Iron, distance.foundry},
	"expanse": {xy(1040, 170), 30, 0.36, &sprites.Basalt, distance.bones},
}

func landmarkOf(theme string) *landmark {
	if l, known := landmarks[theme]; known {
		return l
	}
	return landmarks["caldera"]
}

func xy(x, y float64) stage.Vec { return stage.Vec{X: x, Y: y} }

// massif fills a skyline with rock that sinks into the haze.
func (d distance) massif(nearness, summit float64, line ...float64) {
	d.Skyline(d.stone(summit, nearness), d.stone(640, nearness*0.55), summit, skyHeight, line...)
}

// wall fills a convex piece of a building.
func (d distance) wall(nearness float64, corners ...float64) {
	top, bottom := math.Inf(1), math.Inf(-1)
	for i := 1; i < len(corners); i += 2 {
		top, bottom = min(top, corners[i]), max(bottom, corners[i])
	}
	d.Polygon(d.stone(top, nearness), d.stone(bottom, nearness), corners...)
}

// smoke draws a plume that leans with the wind and is lit from its foot.
func (d distance) smoke(x, y, width, height float64) {
	dice := stage.Dice(x)
	for i := 46; i > 0; i-- {
		t := float64(i) / 46
		at := xy(x+height*0.9*t*t+dice.Between(-1, 1)*width*(0.3+t), y-height*t)
		radius := width * (0.45 + 0.9*t) * dice.Between(0.7, 1.1)
		shade := palette.Mix(d.air(at.Y), d.stone(330, 0.3), 0.8-0.5*t)
		d.Disc(at, radius, shade, palette.Mix(shade, d.Lava, 0.04+0.42*math.Pow(1-t, 3)))
	}
}

func (d distance) stream(width float64, line ...float64) {
	d.Path(palette.Fade(d.Lava, 0.12), width*3.4, line...)
	d.Path(palette.Mix(d.stone(400, 0.6), d.Lava, 0.55), width, line...)
}

func (d distance) volcano() {
	d.smoke(880, 296, 44, 300)
	d.Dot(sprites.Glow, xy(880, 284), 150, stage.Light(d.Lava, 0.5))
	d.massif(0.66, 270, 420, 620, 560, 540, 660, 476, 716, 420, 748, 398, 796, 322, 818, 278, 838, 290, 862, 286, 880, 298,
		912, 288, 938, 272, 962, 318, 1004, 372, 1030, 388, 1090, 456, 1190, 520, 1380, 620)
	shadow := palette.Fade(d.Ridge, 0.4)
	d.Polygon(shadow, palette.Fade(shadow, 0), 938, 272, 1090, 470, 1080, 620, 930, 420)
	d.Polygon(shadow, palette.Fade(shadow, 0), 838, 290, 850, 400, 760, 600, 800, 400)
	d.stream(2.4, 820, 280, 838, 291, 862, 287, 880, 299, 912, 289, 936, 274)
	d.stream(4, 880, 299, 874, 330, 886, 362, 870, 404, 882, 446, 858, 500, 866, 570)
	d.stream(2.2, 886, 362, 912, 396, 916, 436, 950, 482, 956, 550)
	d.stream(1.8, 846, 290, 830, 334, 808, 366, 800, 410, 764, 452)
}

func (d distance) tower() {
	d.massif(0.6, 470, 330, 640, 470, 560, 540, 490, 600, 470, 700, 476, 760, 510, 830, 570, 980, 640)
	for _, t := range [][3]float64{{548, 350, 17}, {742, 320, 19}, {590, 260, 16}, {694, 226, 14}, {640, 150, 30}} {
		x, top, half := t[0], t[1], t[2]
		d.wall(0.72, x-half, top, x+half, top, x+half*1.3, 560, x-half*1.3, 560)
		d.wall(0.78, x-half*1.4, top-10, x+half*1.4, top-10, x+half, top+10, x-half, top+10)
		d.wall(0.8, x, top-half*4.2, x+half*1.15, top-9, x-half*1.15, top-9)
		for y := top + 30; y < 470; y += 62 {
			lamp := palette.Fade(d.Molten, 0.2+0.4*stage.Chance(int(x), int(y)))
			d.Polygon(lamp, lamp, x, y-4, x+3, y, x+3, y+11, x-3, y+11, x-3, y)
		}
	}
	d.Arc(xy(569, 432), 24, 10, -0.25, 0.25, d.stone(420, 0.72))
	d.Arc(xy(716, 400), 24, 10, -0.25, 0.25, d.stone(400, 0.72))
}

func (d distance) aqueduct() {
	const span, deck, near = 104, 330, 0.5
	for i := int(d.Left/span) - 1; float64(i)*span < d.Right+span; i++ {
		x, top := float64(i)*span, deck+0.0
		fallen := i >= 7 && i <= 10 || i == 2
		if fallen && i > 7 {
			top += 50 + 90*stage.Chance(3, i)
		}
		d.wall(near, x-12, top, x+12, top+14*stage.Chance(4, i), x+16, 660, x-16, 660)
		if fallen {
			continue
		}
		d.Arc(xy(x+span/2, deck+62), 52, 24, -0.25, 0.25, d.stone(deck+20, near))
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

func (d distance) falls() {
	d.Disc(xy(640, 300), 121, d.air(150), d.air(330))
	for _, side := range []float64{-1, 1} {
		edge := func(x float64) float64 { return 640 + side*x }
		top := 330 + 26*side
		d.wall(0.6, edge(330), top+16, edge(380), top, edge(2000), top-30, edge(2000), 720, edge(290), 720)
		d.wall(0.5, edge(226), top+110, edge(262), top+96, edge(284), 720, edge(200), 720)
		for _, x := range []float64{410, 540} {
			bright, faint := palette.Mix(d.stone(top, 0.6), d.Lava, 0.45), palette.Fade(d.Lava, 0.12)
			d.Dot(sprites.Glow, xy(edge(x), top+20), 90, stage.Light(d.Lava, 0.2))
			d.Polygon(bright, faint, edge(x-10), top-2, edge(x+12), top-3, edge(x+20), 640, edge(x-18), 640)
			d.Polygon(palette.Fade(d.Molten, 0.22), faint, edge(x-3), top-2, edge(x+3), top-2, edge(x+5), 600, edge(x-4), 600)
		}
	}
}

func (d distance) shaft() {
	ray := palette.Fade(d.Orb, 0.08)
	d.Polygon(ray, palette.Fade(ray, 0), 620, 0, 700, 0, 620, 640, 380, 640)
	d.Polygon(ray, palette.Fade(ray, 0), 730, 0, 770, 0, 850, 600, 720, 600)
	for layer, nearness := range []float64{0.4, 0.62, 0.84} {
		for i := range 40 {
			for _, side := range []float64{-1, 1} {
				// Columns of basalt hang lower the further they are from the vent.
				x := 640 + side*(150+130*float64(layer)+34*float64(i))
				foot := 40 + 62*float64(i) + 70*stage.Chance(layer+int(side)*5, i)
				d.wall(nearness-0.05*float64(i%2), x-18, -10, x+18, -10, x+18, foot, x, foot+22, x-18, foot+6)
			}
		}
	}
}

func (d distance) gear(at stage.Vec, radius, nearness float64) {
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

func (d distance) foundry() {
	d.gear(xy(1010, 400), 170, 0.45)
	d.gear(xy(1216, 250), 84, 0.45)
	d.gear(xy(130, 500), 110, 0.45)
	for _, stack := range [][2]float64{{450, 270}, {530, 200}, {760, 240}} {
		x, top := stack[0], stack[1]
		d.smoke(x, top, 15, 190)
		d.wall(0.7, x-15, top, x+15, top, x+26, 640, x-26, 640)
		d.wall(0.76, x-21, top-4, x+21, top-4, x+18, top+14, x-18, top+14)
	}
	d.wall(0.74, 560, 360, 720, 360, 830, 440, 860, 700, 380, 700, 420, 440)
	d.Dot(sprites.Glow, xy(640, 520), 170, stage.Light(d.Lava, 0.25))
	mouth := xy(640, 530)
	d.Disc(mouth, 78, palette.Mix(d.stone(480, 0.74), d.Lava, 0.3), palette.Mix(d.Lava, d.Horizon, 0.4))
	d.Arc(mouth, 84, 14, 0, 1, d.stone(480, 0.95))
	for x := 595.0; x < 700; x += 30 {
		d.Path(d.stone(480, 0.9), 7, x, 456, x, 610)
	}
}

func (d distance) bones() {
	for x := d.Left; x < d.Right; x += 7 {
		y, strength := 190+56*math.Sin(x/190)+24*math.Sin(x/71), 0.07+0.05*math.Sin(x/130+1)+0.025*stage.Chance(2, int(x))
		d.Streak(sprites.Glow, xy(x+26, y-190), xy(x, y+40), 16, stage.Light(d.Orb, strength*0.7))
		d.Streak(sprites.Glow, xy(x+5, y-40), xy(x, y+24), 14, stage.Light(d.Orb, strength*0.6))
	}
	bone := d.stone(430, 0.55)
	for i := range 8 {
		x, radius := 330+62*float64(i), 150+70*math.Sin(float64(i+1)*0.36)
		for part := range 5 {
			from := -0.27 + 0.05*float64(part)
			d.Arc(xy(x+radius*0.6, 570), radius, 20-3.4*float64(part), from, from+0.052, bone)
		}
	}
	d.wall(0.55, 900, 470, 980, 430, 1050, 450, 1190, 510, 1180, 600, 890, 600)
	d.wall(0.55, 930, 460, 830, 350, 980, 436)
	d.wall(0.55, 975, 440, 925, 340, 1015, 446)
	d.wall(0.55, 1140, 494, 1176, 452, 1172, 510)
	d.Polygon(d.air(500), d.air(540), 990, 470, 1046, 488, 1006, 500)
}

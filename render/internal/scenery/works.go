package scenery

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
)

// block fills an upright piece of a building, given its middle, its top and its foot.
func (d painter) block(nearness, x, half, top, foot float64) {
	d.wall(nearness, x-half, top, x+half, top, x+half, foot, x-half, foot)
}

// window is a pointed pane with a light behind it.
func (d painter) window(x, half, top, foot float64, light palette.Colour) {
	d.Polygon(light, palette.Fade(light, 0.45), x, top, x+half*0.7, top+half*0.7, x+half, top+half*1.7, x+half, foot, x-half, foot, x-half, top+half*1.7, x-half*0.7, top+half*0.7)
}

// ladles hang on chains, and pour.
func ladles(d painter) {
	for _, ladle := range [...][3]float64{{640, 300, 56}, {220, 240, 100}, {1050, 200, 116}} {
		x, y, r := ladle[0], ladle[1], ladle[2]
		near, lip := 0.25+r/220, x+math.Copysign(r*1.1, 700-x)
		for _, side := range [...]float64{-1, 1} {
			for link := y - 8; link > -20; link -= r / 6 {
				d.Arc(geom.Pt(x+side*r*(0.3+0.6*link/y), link), r/12, r/30, 0, 1, d.stone(y, near))
			}
		}
		d.Streak(sprites.Glow, geom.Pt(x-r*1.5, y), geom.Pt(x+r*1.5, y), r*0.6, gfx.Light(d.Lava, 0.4))
		d.Streak(sprites.Glow, geom.Pt(lip, y-100), geom.Pt(lip, 900), r*0.5, gfx.Light(d.Lava, 0.2))
		d.Polygon(palette.Fade(d.Molten, 0.24), palette.Fade(d.Lava, 0.2), lip-r/11, y+2, lip+r/11, y+2, lip+r/22, 680, lip-r/22, 680)
		d.rimmed(x, func(d painter) {
			d.wall(near, x-r, y, x+r, y, x+r*0.9, y+r*0.8, x+r*0.5, y+r*1.2, x-r*0.5, y+r*1.2, x-r*0.9, y+r*0.8)
			d.block(near+0.08, x, r*1.1, y-4, y+r/7)
		})
	}
}

// pipes is an organ that the mountain blows.
func pipes(d painter) {
	for i := -8; i <= 8; i++ {
		x, far := 640+44*float64(i), math.Abs(float64(i))
		top := 150 + 52*min(far, 5) - 40*max(far-5, 0)
		if i%4 == 0 {
			d.smoke(x, top, 11, 110)
		}
		d.rimmed(x, func(d painter) {
			d.block(0.5+0.06*float64(i&1), x, 17, top, 660)
			d.block(0.62, x, 20, top, top+9)
		})
		d.window(x, 8, 470+5*far, 500+5*far, palette.Fade(d.Lava, 0.5))
	}
}

// sandglass stands half buried among dunes.
func sandglass(d painter) {
	const x, top, neck, foot, half = 930, 150, 370, 590, 120
	glass, sand := palette.Fade(d.Orb, 0.09), palette.Mix(d.Horizon, d.Sky, 0.25)
	d.Polygon(glass, glass, x-half, top, x+half, top, x+half, top+90, x+6, neck, x-6, neck, x-half, top+90)
	d.Polygon(glass, glass, x-6, neck, x+6, neck, x+half, foot-90, x+half, foot, x-half, foot, x-half, foot-90)
	d.Polygon(sand, sand, x-70, neck-78, x+70, neck-78, x, neck)
	d.Polygon(sand, sand, x, foot-120, x+half, foot-30, x-half, foot-30)
	d.Path(sand, 3, x, neck, x, foot-110)
	d.rimmed(x, func(d painter) {
		d.block(0.62, x, half+36, top-22, top)
		d.block(0.58, x-half-16, 8, top, foot)
		d.block(0.58, x+half+16, 8, top, foot)
	})
	for layer := range 3 {
		var line []float64
		crest := 480 + 36*float64(layer)
		d.across(12, func(_ int, x float64) {
			line = append(line, x, crest+52*math.Abs(math.Sin(x/(230-30*float64(layer))+2*float64(layer))))
		})
		d.Skyline(palette.Mix(sand, d.Ridge, 0.3+0.14*float64(layer)), d.stone(skyHeight, 0.6), crest, skyHeight, line...)
	}
}

// gatehouse is a wall across the world, with the sun in its one gate.
func gatehouse(d painter) {
	for x := 565.0; x < 720; x += 30 {
		d.Path(d.stone(400, 0.6), 5, x, 320, x, 450)
	}
	d.rimmed(640, func(d painter) {
		d.across(40, func(_ int, x float64) {
			if math.Abs(x-640) > 150 {
				d.block(0.5, x, 20.5, 410, 680)
				d.block(0.5, x, 11, 392, 411)
			}
		})
		d.block(0.6, 640, 130, 250, 330)
		d.Arc(geom.Pt(640, 430), 118, 56, -0.25, 0.25, d.stone(340, 0.6))
		for _, x := range [...]float64{490, 790, 130, 1150} {
			top := 170 + math.Abs(x-640)/4
			d.block(0.66, x, 58, top+30, 680)
			for merlon := -1.5; merlon < 2; merlon++ {
				d.block(0.7, x+38*merlon, 12, top-16, top+1)
			}
			d.wall(0.7, x-69, top, x+69, top, x+69, top+26, x+58, top+44, x-58, top+44, x-69, top+26)
		}
	})
	for _, x := range [...]float64{490, 790, 130, 1150} {
		d.window(x, 6, 370, 410, palette.Fade(d.Molten, 0.45))
	}
}

// hoard is heaps of gold in a pillared hall.
func hoard(d painter) {
	d.across(256, func(_ int, x float64) {
		d.Arc(geom.Pt(x+128, 190), 150, 80, -0.25, 0.25, d.stone(100, 0.7))
		d.rimmed(x, func(d painter) {
			d.block(0.62, x, 28, 190, 680)
			d.block(0.72, x, 40, 178, 204)
		})
	})
	for _, heap := range [...]mountain{{geom.Pt(250, 490), 6, 290, 0}, {geom.Pt(1060, 470), 6, 300, 0}, {geom.Pt(640, 410), 8, 380, 0}} {
		d.Dot(sprites.Glow, heap.summit, 170, gfx.Light(d.Orb, 0.14))
		d.face(heap, -1, 1, func(y, depth float64) palette.Colour { return palette.Mix(d.stone(y, 0.6), d.Orb, 0.3-0.25*depth) })
		rng := gfx.Rand(heap.summit.X)
		for range 70 {
			depth := rng.Between(0.08, 0.8)
			at := geom.Pt(heap.summit.X+heap.spread*0.6*depth*rng.Between(-1, 1), gfx.Mix(heap.summit.Y, mountainFoot, depth))
			d.Dot(sprites.Glint, at, rng.Between(2, 7), gfx.Light(d.Orb, 0.3))
		}
	}
}

// harbour is a lighthouse, and ships on a burning sea.
func harbour(d painter) {
	const sea = 500
	lamp := geom.Pt(230, 214)
	d.Band(sea, skyHeight, palette.Mix(d.Horizon, d.Sky, 0.4), d.stone(skyHeight, 0.5))
	for i := range 40 {
		x, y := 1400*gfx.Hash(60, i)-60, sea+6+90*gfx.Hash(61, i)
		d.Path(palette.Fade(d.Molten, 0.16), 1.5, x, y, x+(y-sea)/2+14, y)
	}
	for ray := range 9 {
		d.Streak(sprites.Glow, lamp, gfx.At(lamp).Turned(-0.2+0.022*float64(ray)).Point(760, 0), 22, gfx.Light(d.Molten, 0.045))
	}
	d.mountain(mountain{geom.Pt(lamp.X, 440), 60, 220, 0.7})
	d.rimmed(lamp.X, func(d painter) {
		d.wall(0.66, 213, 234, 247, 234, 262, 442, 198, 442)
		d.block(0.72, lamp.X, 27, 226, 236)
		d.wall(0.72, 230, 178, 254, 202, 206, 202)
	})
	d.Dot(sprites.Spark, lamp, 30, gfx.Light(d.Molten, 0.6))
	for _, ship := range [...][2]float64{{560, 0.45}, {1150, 0.6}, {850, 1}} {
		x, k := ship[0], ship[1]
		near, y := 0.35+0.35*k, sea+16*k
		d.wall(near, x-92*k, y-32*k, x+104*k, y-28*k, x+66*k, y, x-70*k, y)
		d.wall(near-0.1, x+4*k, y-180*k, x+92*k, y-40*k, x+4*k, y-40*k)
		d.wall(near-0.1, x-4*k, y-160*k, x-4*k, y-42*k, x-76*k, y-46*k, x-54*k, y-120*k)
		d.block(near, x, 2*k, y-192*k, y-20*k)
	}
}

// temples is stepped pyramids over a jungle.
func temples(d painter) {
	for _, temple := range [...][3]float64{{1090, 380, 0.45}, {260, 290, 0.62}} {
		x, top, near := temple[0], temple[1], temple[2]
		d.Dot(sprites.Glow, geom.Pt(x, top-30), 80, gfx.Light(d.Lava, 0.3))
		d.rimmed(x, func(d painter) {
			d.block(near, x, 26, top-36, top)
			for step := range 8 {
				y, half := top+42*float64(step), 46+34*float64(step)
				d.wall(near, x-half, y, x+half, y, x+half+10, y+43, x-half-10, y+43)
			}
		})
		d.Polygon(palette.Fade(d.Lava, 0.25), palette.Fade(d.Lava, 0.03), x-11, top, x+11, top, x+44, 640, x-44, 640)
		d.window(x, 8, top-28, top, palette.Fade(d.Molten, 0.6))
	}
	d.across(115, func(i int, x float64) {
		crown, leaf := geom.Pt(x+60*gfx.Hash(70, i), 450+90*gfx.Hash(71, i)), d.stone(500, 0.8)
		d.Path(leaf, 5, crown.X, crown.Y, crown.X-8, crown.Y+70, crown.X-10, 680)
		for frond := -2.5; frond < 3; frond++ {
			f := gfx.At(crown).Turned(frond*0.7).Stretched(math.Copysign(1, frond), 1)
			a, b, c := f.Point(-7, -26), f.Point(12, -50), f.Point(5, -24)
			d.Polygon(leaf, leaf, crown.X, crown.Y, a.X, a.Y, b.X, b.Y, c.X, c.Y)
		}
	})
}

func windmills(d painter) {
	for _, mill := range [...][3]float64{{640, 430, 0.5}, {1080, 360, 0.75}, {250, 300, 1}} {
		hub, k := geom.Pt(mill[0], mill[1]), mill[2]
		near := 0.3 + 0.45*k
		d.mountain(mountain{geom.Pt(hub.X, hub.Y+170*k), 60 * k, 330 * k, near})
		d.rimmed(hub.X, func(d painter) {
			d.wall(near, hub.X, hub.Y-30*k, hub.X+24*k, hub.Y, hub.X+42*k, hub.Y+174*k, hub.X-42*k, hub.Y+174*k, hub.X-24*k, hub.Y)
			for sail := range 4 {
				f := gfx.At(hub).Turned(hub.X + math.Pi/2*float64(sail)).Scaled(k)
				a, b, c := f.Point(150, 0), f.Point(150, 32), f.Point(34, 20)
				d.wall(near+0.1, hub.X, hub.Y, a.X, a.Y, b.X, b.Y, c.X, c.Y)
			}
		})
	}
}

// observatory is a dome with its glass turned to the planet.
func observatory(d painter) {
	d.mountain(mountain{geom.Pt(250, 470), 120, 380, 0.66})
	d.rimmed(250, func(d painter) {
		iron := d.stone(380, 0.72)
		d.wall(0.66, 250, 370, 378, 272, 398, 302, 266, 394)
		d.Disc(geom.Pt(240, 400), 78, iron, iron)
		d.block(0.72, 240, 88, 400, 472)
		d.gear(geom.Pt(1120, 560), 130, 0.55)
	})
	for x := 190.0; x < 300; x += 34 {
		d.window(x, 6, 420, 454, palette.Fade(d.Molten, 0.4))
	}
}

// nave is a church's wall of stained glass.
func nave(d painter) {
	d.Band(0, skyHeight, d.stone(100, 0.7), d.stone(520, 0.62))
	pane := func(a, b int) palette.Colour {
		return palette.Fade([...]palette.Colour{d.Orb, d.Horizon, palette.Info, d.Lava}[int(4*gfx.Hash(a, b))], 0.22)
	}
	d.across(160, func(i int, x float64) {
		if x += 80; math.Abs(x-640) < 200 {
			return
		}
		for light := -1; light <= 1; light++ {
			d.window(x+30*float64(light), 12, 190+34*math.Abs(float64(light)), 470, pane(i, light))
		}
		d.Arc(geom.Pt(x, 220), 66, 8, -0.25, 0.25, d.stone(200, 0.4))
	})
	d.Dot(sprites.Glow, d.orb, d.orbRadius*2, gfx.Light(d.Horizon, 0.2))
	for ring, panes := range [...]int{6, 12, 24} {
		for i := range panes {
			turn := float64(i) / float64(panes)
			d.Arc(d.orb, d.orbRadius*(0.26+0.29*float64(ring)), d.orbRadius/4, turn, turn+0.86/float64(panes), pane(ring, i%(panes/6)))
		}
	}
	d.Arc(d.orb, d.orbRadius*1.04, 10, 0, 1, d.stone(200, 0.4))
}

// bells hang over the roofs of a town.
func bells(d painter) {
	d.across(70, func(i int, x float64) {
		eaves := 480 + 70*gfx.Hash(80, i)
		d.block(0.4, x, 30, eaves, 680)
		d.wall(0.45, x, eaves-30-90*math.Pow(gfx.Hash(81, i), 4), x+36, eaves, x-36, eaves)
		d.window(x, 4, eaves+14, eaves+32, palette.Fade(d.Molten, 0.5*gfx.Hash(82, i)))
	})
	for _, bell := range [...][2]float64{{250, 0.6}, {640, 1}, {1030, 0.6}} {
		x, k := bell[0], bell[1]
		near, crown := 0.35+0.25*k, 100+90*k
		d.rimmed(x, func(d painter) {
			bronze := d.stone(crown, near)
			d.block(near, x, 9*k, -20, crown)
			d.Disc(geom.Pt(x, crown+160*k), 18*k, bronze, bronze)
			d.Disc(geom.Pt(x, crown), 60*k, bronze, bronze)
			d.Polygon(bronze, bronze, x-60*k, crown, x+60*k, crown, x+72*k, crown+100*k, x-72*k, crown+100*k)
			d.Polygon(bronze, bronze, x-72*k, crown+99*k, x+72*k, crown+99*k, x+108*k, crown+150*k, x-108*k, crown+150*k)
		})
	}
}

// honeycomb fills the sky, and some of its cells are full.
func honeycomb(d painter) {
	const radius = 56
	d.across(1.5*radius, func(i int, x float64) {
		for row := range 9 {
			var cell []float64
			y := (float64(row) + float64(i&1)/2) * radius * math.Sqrt(3)
			for corner := range 6 {
				at := gfx.At(geom.Pt(x, y)).Turned(float64(corner)*math.Pi/3).Point(radius-4, 0)
				cell = append(cell, at.X, at.Y)
			}
			if full := gfx.Hash(i, row); full > 0.8 {
				d.Polygon(palette.Fade(d.Orb, 0.05), palette.Fade(d.Lava, 0.24), cell...)
			} else {
				wax := palette.Fade(d.stone(y, 0.8), 0.45+0.5*full)
				d.Polygon(wax, wax, cell...)
			}
		}
	})
}

package scenery

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/internal/mesh"
)

func (d painter) sky() {
	const bands = 24
	for i := range bands {
		top, bottom := skyHeight*float64(i)/bands, skyHeight*float64(i+1)/bands
		d.Band(top, bottom+1, d.air(top), d.air(bottom))
	}
	rng := gfx.Rand(1)
	for range int((d.Right - d.Left) / 7) {
		at, size := geom.Pt(rng.Between(d.Left, d.Right), 380*rng.Float()*rng.Float()), rng.Float()
		d.Dot(sprites.Spark, at, 1.2+1.4*size*size, gfx.Light(palette.Info, (0.1+0.35*size)*(1-at.Y/380)))
	}
	d.Dot(sprites.Glow, d.orb, 200+d.orbRadius*2.6, gfx.Light(d.Horizon, 0.34))
	d.Dot(sprites.Glow, d.orb, d.orbRadius*1.9, gfx.Light(d.Orb, 0.22))
}

// sun is a disc that reddens toward the horizon, with rays.
func sun(d painter) {
	ray := palette.Fade(d.Orb, 0.07)
	for i := range 7 {
		lean, half := (float64(i)-3+0.5*gfx.Hash(6, i))*170, gfx.Mix(24, 56, gfx.Hash(7, i))
		top := d.orb.Y - 400 + math.Abs(lean)*0.4
		d.Polygon(palette.Fade(ray, 0), ray, d.orb.X, d.orb.Y, d.orb.X+lean-half, top, d.orb.X+lean+half, top)
	}
	d.Disc(d.orb, d.orbRadius, palette.Mix(d.Orb, d.Horizon, 0.3), palette.Mix(d.Horizon, d.Sky, 0.1))
}

func moon(d painter) {
	pale := palette.Mix(d.air(d.orb.Y), d.Orb, 0.6)
	d.Disc(d.orb, d.orbRadius, pale, palette.Mix(pale, d.air(d.orb.Y+d.orbRadius), 0.55))
	shade := palette.Fade(d.Sky, 0.13)
	for i := range 9 {
		sin, cos := math.Sincos(float64(i) * 2.4)
		out := d.orbRadius * (0.25 + 0.065*float64(i))
		d.Disc(geom.Pt(d.orb.X+cos*out, d.orb.Y+sin*out), d.orbRadius*gfx.Mix(0.05, 0.2, gfx.Hash(8, i)), shade, palette.Fade(shade, 0.4))
	}
}

func eclipse(d painter) {
	for i := range 90 {
		flare := gfx.At(d.orb).Turned(float64(i) * 2.4)
		reach := 20 + 110*math.Pow(gfx.Hash(9, i), 3)
		d.Streak(sprites.Glow, flare.Point(d.orbRadius-reach, 0), flare.Point(d.orbRadius+reach, 0), 16, gfx.Light(d.Lava, 0.17))
	}
	d.Ring(d.orb, d.orbRadius+1, 9, gfx.Light(d.Orb, 0.5))
	d.Disc(d.orb, d.orbRadius, d.Zenith, d.air(d.orb.Y))
	d.Dot(sprites.Glint, gfx.At(d.orb).Turned(-0.8).Point(d.orbRadius+2, 0), 34, gfx.Light(d.Orb, 0.6))
}

func aurora(d painter) {
	for x := d.Left; x < d.Right; x += 7 {
		y, strength := 190+56*math.Sin(x/190)+24*math.Sin(x/71), 0.07+0.05*math.Sin(x/130+1)+0.025*gfx.Hash(2, int(x))
		d.Streak(sprites.Glow, geom.Pt(x+26, y-190), geom.Pt(x, y+40), 16, gfx.Light(palette.Mix(d.Orb, d.Horizon, 0.4), strength))
		d.Streak(sprites.Glow, geom.Pt(x+5, y-40), geom.Pt(x, y+24), 14, gfx.Light(d.Orb, strength*0.7))
	}
	moon(d)
}

func (d painter) clouds() {
	const top, bottom = 20, 520
	edge := func(x, y, opacity, cover float64) ebiten.Vertex {
		v := mesh.Tint(palette.Mix(d.air(y), d.Horizon, 0.2+0.8*y/bottom), 1)
		shade := mesh.Tint(palette.Mix(d.air(y), d.Sky, 0.75), 1)
		v.ColorA, v.SrcX, v.SrcY = float32(opacity), float32((x+d.orb.X*9)/360), float32(y/46)
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = shade.ColorR, shade.ColorG, shade.ColorB, float32(cover)
		return v
	}
	d.Quad(gfx.Clouds, geom.Pt(d.Left, top), geom.Pt(d.Right, bottom), edge(d.Left, top, 0.3, d.cover-0.14), edge(d.Right, bottom, 0.75, d.cover+0.06))
}

// smoke paints a plume that leans with the wind. Each billow is a few puffs that
// share one outline, lit from the fire below.
func (d painter) smoke(x, y, width, height float64) {
	const billows, puffs = 13, 6
	for i := billows; i >= 0; i-- {
		t := float64(i) / billows
		size, centre := width*(0.55+1.5*t), geom.Pt(x+height*0.8*t*t, y-height*t)
		shade := palette.Mix(palette.Mix(d.air(centre.Y), d.stone(340, 0.25), 0.9-0.3*t), d.Lava, 0.3*math.Pow(1-t, 4))
		lit := palette.Mix(shade, palette.Mix(d.Horizon, d.Lava, 1-t), 0.16+0.5*math.Pow(1-t, 2.2))
		for pass, colour := range [...]palette.Colour{lit, palette.Mix(lit, shade, 0.62), shade} {
			rng, lift := gfx.Rand(int(x)+i), float64(pass*(pass+1))*size*0.04
			for puff := range puffs {
				across := 2*float64(puff)/(puffs-1) - 1
				at := geom.Pt(centre.X+across*size*0.8+lift*0.4, centre.Y+size*(rng.Between(-0.2, 0.2)-0.3*across*across)-lift)
				d.Disc(at, size*rng.Between(0.26, 0.5), colour, colour)
			}
		}
	}
}

// Package scenery draws an arena: its sky, ridges, ledges, winds and lava.
package scenery

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
)

// The backdrop is composed in this space, scaled to the screen's height and
// centred. It carries on sideways for as far as the screen does.
const skyWidth, skyHeight = 1280, 720

// Backdrop is what lies too far off to move: the sky and the landmark. It is
// painted once, and then costs one plain copy a frame.
type Backdrop struct {
	image *ebiten.Image
	theme string
	copy  ebiten.DrawImageOptions
}

// Draw covers the whole screen. It uses s, so it comes before s.Begin.
func (b *Backdrop) Draw(screen *ebiten.Image, s *gfx.Batch, theme string) {
	bounds, d := screen.Bounds(), painter{s, palette.ThemeNamed(theme), landmarkOf(theme)}
	resized := b.image == nil || b.image.Bounds().Size() != bounds.Size()
	if resized {
		if b.image != nil {
			b.image.Deallocate()
		}
		b.image = ebiten.NewImageWithOptions(image.Rectangle{Max: bounds.Size()}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	if resized || theme != b.theme {
		s.Begin(b.image, skyViewport(b.image.Bounds()))
		d.paint()
		s.End()
		b.theme = theme
	}
	b.copy = ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	b.copy.GeoM.Translate(float64(bounds.Min.X), float64(bounds.Min.Y))
	screen.DrawImage(b.image, &b.copy)
	s.Begin(screen, skyViewport(bounds))
	d.sparks()
	s.End()
}

func skyViewport(pixels image.Rectangle) gfx.Viewport {
	zoom := float64(pixels.Dy()) / skyHeight
	return gfx.Viewport{Zoom: zoom, Origin: geom.Pt(float64(pixels.Min.X)+(float64(pixels.Dx())-skyWidth*zoom)/2, float64(pixels.Min.Y))}
}

// painter paints a backdrop.
type painter struct {
	*gfx.Batch
	*palette.Theme
	*landmark
}

func (d painter) paint() {
	d.sky()
	d.light(d)
	d.clouds()
	d.sierra(7, 392, 0.3)
	d.feature(d)
	d.hills(8, 600, 90, 0.5)
}

// air returns the colour of the sky at a height.
func (d painter) air(y float64) palette.Colour {
	return palette.Mix(palette.Mix(d.Zenith, d.Sky, gfx.Ease(-60, 400, y)), d.Horizon, math.Pow(gfx.Clamp((y-200)/420), 1.8))
}

// stone returns the colour of rock at a height, from 0 for lost in the haze to 1 for near.
func (d painter) stone(y, nearness float64) palette.Colour {
	return palette.Mix(d.air(y), palette.Mix(d.Ridge, d.Sky, 0.25), nearness)
}

func (d painter) hills(seed int, foot, height, nearness float64) {
	const step = 16
	var line []float64
	for i := int(d.Left/step) - 1; float64(i-1)*step < d.Right; i++ {
		line = append(line, float64(i)*step, foot-height*crag(seed, i, math.MaxInt16+1))
	}
	d.Skyline(d.stone(foot-height, nearness+0.15), d.stone(skyHeight, nearness*0.5), foot-height, skyHeight, line...)
}

// sparks draws what the landmark's vents throw up, so that the distance is not dead still.
func (d painter) sparks() {
	for v, vent := range d.vents {
		for i := range d.Share(int(vent.height / 4)) {
			turns := d.Time/46 + gfx.Hash(v, i)
			rng, t := gfx.Rand(v<<40+i<<24+int(turns)), gfx.Fraction(turns)
			at := geom.Pt(vent.X+vent.height*rng.Between(-0.8, 0.8)*(0.2+t), vent.Y-vent.height*rng.Between(1, 4)*t*(1-t))
			d.Dot(sprites.Spark, at, rng.Between(1.6, 3.2), gfx.Light(d.Lava, 0.8*(1-t*t)))
		}
	}
}

// crag returns the height of a ridge at a step, from 0 to 1. It repeats after
// period steps, which is a multiple of 16.
func crag(seed, step, period int) float64 {
	step = (step%period + period) % period
	layer := func(span int) float64 {
		cell := step / span
		return gfx.Mix(gfx.Hash(seed*span, cell), gfx.Hash(seed*span, (cell+1)%(period/span)), float64(step%span)/float64(span))
	}
	return 0.5*layer(16) + 0.36*layer(4) + 0.14*layer(1)
}

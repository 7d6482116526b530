// Package scenery draws an arena: its sky, ridges, ledges, winds and lava.
package scenery

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/internal/mesh"
	"wyrmlance/render/internal/stage"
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
func (b *Backdrop) Draw(screen *ebiten.Image, s *stage.Stage, theme string) {
	size := screen.Bounds().Size()
	resized := b.image == nil || b.image.Bounds().Size() != size
	if resized {
		if b.image != nil {
			b.image.Deallocate()
		}
		b.image = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	if resized || theme != b.theme {
		zoom := float64(size.Y) / skyHeight
		s.Begin(b.image, stage.Lens{Zoom: zoom, Origin: stage.Vec{X: (float64(size.X) - skyWidth*zoom) / 2}})
		distance{s, palette.ThemeNamed(theme)}.paint(landmarkOf(theme))
		s.End()
		b.theme = theme
	}
	b.copy = ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	b.copy.GeoM.Translate(float64(screen.Bounds().Min.X), float64(screen.Bounds().Min.Y))
	screen.DrawImage(b.image, &b.copy)
}

// distance paints a backdrop.
type distance struct {
	*stage.Stage
	*palette.Theme
}

func (d distance) paint(l *landmark) {
	const bands = 24
	for i := range bands {
		top, bottom := skyHeight*float64(i)/bands, skyHeight*float64(i+1)/bands
		d.Band(top, bottom+1, d.air(top), d.air(bottom))
	}
	d.stars()
	d.orb(l.orb, l.orbRadius)
	d.clouds(l.cover, l.orb.X)
	d.hills(7, 500, 110, 0.2)
	l.paint(d)
	d.hills(8, 590, 90, 0.42)
}

// air returns the colour of the sky at a height.
func (d distance) air(y float64) palette.Colour {
	return palette.Mix(palette.Mix(d.Zenith, d.Sky, stage.Ease(-60, 400, y)), d.Horizon, math.Pow(stage.Clamp((y-200)/420), 1.8))
}

// stone returns the colour of rock at a height, from 0 for lost in the haze to 1 for near.
func (d distance) stone(y, nearness float64) palette.Colour {
	return palette.Mix(d.air(y), palette.Mix(d.Ridge, d.Sky, 0.25), nearness)
}

func (d distance) stars() {
	dice := stage.Dice(1)
	for range int((d.Right - d.Left) / 7) {
		at, size := stage.Vec{X: dice.Between(d.Left, d.Right), Y: 380 * dice.Roll() * dice.Roll()}, dice.Roll()
		d.Dot(sprites.Spark, at, 1.2+1.4*size*size, stage.Light(palette.Info, (0.1+0.35*size)*(1-at.Y/380)))
	}
}

func (d distance) orb(at stage.Vec, radius float64) {
	d.Dot(sprites.Glow, at, radius*4, stage.Light(d.Horizon, 0.26))
	d.Dot(sprites.Glow, at, radius*1.9, stage.Light(d.Orb, 0.16))
	d.Disc(at, radius, palette.Mix(d.air(at.Y), d.Orb, 0.62), palette.Mix(d.air(at.Y+radius), palette.Mix(d.Orb, d.Horizon, 0.6), 0.6))
}

func (d distance) clouds(cover, seed float64) {
	const top, bottom = 20, 520
	edge := func(x, y, opacity, cover float64) ebiten.Vertex {
		v := mesh.Tint(palette.Mix(d.air(y), d.Horizon, 0.2+0.8*y/bottom), 1)
		shade := mesh.Tint(palette.Mix(d.air(y), d.Sky, 0.75), 1)
		v.ColorA, v.SrcX, v.SrcY = float32(opacity), float32((x+seed*9)/360), float32(y/46)
		v.Custom0, v.Custom1, v.Custom2, v.Custom3 = shade.ColorR, shade.ColorG, shade.ColorB, float32(cover)
		return v
	}
	d.Quad(stage.Clouds, stage.Vec{X: d.Left, Y: top}, stage.Vec{X: d.Right, Y: bottom},
		edge(d.Left, top, 0.3, cover-0.14), edge(d.Right, bottom, 0.75, cover+0.06))
}

func (d distance) hills(seed int, foot, height, nearness float64) {
	const step = 16
	var line []float64
	for i := int(d.Left/step) - 1; float64(i-1)*step < d.Right; i++ {
		line = append(line, float64(i)*step, foot-height*crag(seed, i, math.MaxInt16+1))
	}
	d.Skyline(d.stone(foot-height, nearness+0.15), d.stone(skyHeight, nearness*0.5), foot-height, skyHeight, line...)
}

// crag returns the height of a ridge at a step, from 0 to 1. It repeats after
// period steps, which is a multiple of 16.
func crag(seed, step, period int) float64 {
	step = (step%period + period) % period
	layer := func(span int) float64 {
		cell := step / span
		return stage.Mix(stage.Chance(seed*span, cell), stage.Chance(seed*span, (cell+1)%(period/span)), float64(step%span)/float64(span))
	}
	return 0.5*layer(16) + 0.36*layer(4) + 0.14*layer(1)
}

package scenery

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/internal/mesh"
	"wyrmlance/render/smooth"
)

const (
	lavaRepeat = 420  // about how many units pass before the pattern repeats
	lavaCycle  = 1600 // and how many ticks
	glowHeight = 170
	waveHeight = 4
)

// lavaVertex returns a corner as lava.kage and glow.kage read it.
func lavaVertex(s *gfx.Batch, x, y float64, body, hot palette.Colour) ebiten.Vertex {
	v, second := mesh.Tint(body, 1), mesh.Tint(hot, 1)
	v.SrcX, v.SrcY = float32(2*math.Pi*math.Ceil(s.Lap/lavaRepeat)*x/s.Lap), float32(y)
	v.Custom0, v.Custom1, v.Custom2 = second.ColorR, second.ColorG, second.ColorB
	v.Custom3 = float32(2 * math.Pi * gfx.Fraction(s.Time/lavaCycle))
	return v
}

// Glow draws the light over the lava, which lies behind the ledges and the riders.
func Glow(s *gfx.Batch, view *smooth.View) {
	light := palette.Fade(palette.ThemeNamed(view.Arena.Theme).Lava, 0.5)
	s.Quad(gfx.Glow, geom.Pt(s.Left, view.Lava-glowHeight), geom.Pt(s.Right, view.Lava+waveHeight),
		lavaVertex(s, s.Left, 0, light, light), lavaVertex(s, s.Right, 1, light, light))
}

// Lava draws the lava over whatever has sunk into it. The costly shader runs
// only near the surface.
func Lava(s *gfx.Batch, view *smooth.View) {
	theme, depth := palette.ThemeNamed(view.Arena.Theme), 130+190*s.Particles*s.Particles
	first := lavaVertex(s, s.Left, -waveHeight, theme.Lava, theme.Molten)
	last := lavaVertex(s, s.Right, depth, theme.Lava, theme.Molten)
	first.ColorA, last.ColorA = float32(depth), float32(depth)
	s.Quad(gfx.Lava, geom.Pt(s.Left, view.Lava-waveHeight), geom.Pt(s.Right, view.Lava+depth), first, last)

	// This is the colour that lava.kage fades to.
	deep := palette.Colour{R: uint8(float64(theme.Lava.R) * 0.42), G: uint8(float64(theme.Lava.G) * 0.22), B: uint8(float64(theme.Lava.B) * 0.8), A: 255}
	s.Band(view.Lava+depth-1, s.Bottom, deep, palette.Mix(deep, theme.Ridge, (s.Bottom-view.Lava-depth)/400))
}

// Embers draws the sparks that rise from the lava, and the bubbles that burst on it.
func Embers(s *gfx.Batch, view *smooth.View) {
	theme := palette.ThemeNamed(view.Arena.Theme)
	rise := view.Arena.Height.Float() * 0.75
	for i := range s.Share(int(s.Lap * rise / 11000)) {
		turns := s.Time/(rise*gfx.Mix(0.25, 0.6, gfx.Hash(1, i))) + gfx.Hash(2, i)
		rng, t := gfx.Rand(i<<16+int(turns)), gfx.Fraction(turns)
		at := geom.Pt(rng.Float()*s.Lap+60*t+14*math.Sin(t*9+float64(i)), view.Lava-t*rise*rng.Between(0.3, 1))
		radius := rng.Between(1.8, 3.6)
		for p := range s.Copies(at, 4) {
			s.Dot(sprites.Spark, p, radius, gfx.Light(theme.Lava, 0.8*(1-t)))
		}
	}
	for i := range s.Share(int(s.Lap / 110)) {
		turns := s.Time/34 + gfx.Hash(3, i)
		rng, t := gfx.Rand(i<<20+int(turns)), gfx.Fraction(turns)*2
		if t < 1 {
			at := geom.Pt(rng.Float()*s.Lap+t*rng.Between(-24, 24), view.Lava+4-rng.Between(50, 150)*t*(1-t))
			for p := range s.Copies(at, 6) {
				s.Dot(sprites.Spark, p, 5-2*t, gfx.Inks(theme.Lava, theme.Molten))
			}
		}
	}
}

package scenery

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/internal/mesh"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/smooth"
)

const (
	lavaRepeat = 420  // about how many units pass before the pattern repeats
	lavaCycle  = 1600 // and how many ticks
	glowHeight = 170
	waveHeight = 4
)

// lavaVertex returns a corner as lava.kage and glow.kage read it.
func lavaVertex(s *stage.Stage, x, y float64, body, hot palette.Colour) ebiten.Vertex {
	v, second := mesh.Tint(body, 1), mesh.Tint(hot, 1)
	v.SrcX, v.SrcY = float32(2*math.Pi*math.Ceil(s.Lap/lavaRepeat)*x/s.Lap), float32(y)
	v.Custom0, v.Custom1, v.Custom2 = second.ColorR, second.ColorG, second.ColorB
	v.Custom3 = float32(2 * math.Pi * stage.Fraction(s.Time/lavaCycle))
	return v
}

// Glow draws the light over the lava, which lies behind the ledges and the riders.
func Glow(s *stage.Stage, view *smooth.View) {
	light := palette.Fade(palette.ThemeNamed(view.Arena.Theme).Lava, 0.5)
	s.Quad(stage.Glow, xy(s.Left, view.Lava-glowHeight), xy(s.Right, view.Lava+waveHeight),
		lavaVertex(s, s.Left, 0, light, light), lavaVertex(s, s.Right, 1, light, light))
}

// Lava draws the lava over whatever has sunk into it. The costly shader runs
// only near the surface.
func Lava(s *stage.Stage, view *smooth.View) {
	theme, depth := palette.ThemeNamed(view.Arena.Theme), 130+190*s.Plenty*s.Plenty
	first := lavaVertex(s, s.Left, -waveHeight, theme.Lava, theme.Molten)
	last := lavaVertex(s, s.Right, depth, theme.Lava, theme.Molten)
	first.ColorA, last.ColorA = float32(depth), float32(depth)
	s.Quad(stage.Lava, xy(s.Left, view.Lava-waveHeight), xy(s.Right, view.Lava+depth), first, last)

	// This is the colour that lava.kage fades to.
	deep := palette.Colour{R: uint8(float64(theme.Lava.R) * 0.42), G: uint8(float64(theme.Lava.G) * 0.22), B: uint8(float64(theme.Lava.B) * 0.8), A: 255}
	s.Band(view.Lava+depth-1, s.Bottom, deep, palette.Mix(deep, theme.Ridge, (s.Bottom-view.Lava-depth)/400))
}

// Embers draws the sparks that rise from the lava, and the bubbles that burst on it.
func Embers(s *stage.Stage, view *smooth.View) {
	theme := palette.ThemeNamed(view.Arena.Theme)
	rise := view.Arena.Height.Float() * 0.75
	for i := range s.Share(int(s.Lap * rise / 11000)) {
		turns := s.Time/(rise*stage.Mix(0.25, 0.6, stage.Chance(1, i))) + stage.Chance(2, i)
		dice, t := stage.Dice(i<<16+int(turns)), stage.Fraction(turns)
		at := xy(dice.Roll()*s.Lap+60*t+14*math.Sin(t*9+float64(i)), view.Arena.Lava.Level.Float()-t*rise*dice.Between(0.3, 1))
		radius := dice.Between(1.8, 3.6)
		for p := range s.Copies(at, 4) {
			s.Dot(sprites.Spark, p, radius, stage.Light(theme.Lava, 0.8*(1-t)))
		}
	}
	for i := range s.Share(int(s.Lap / 110)) {
		turns := s.Time/34 + stage.Chance(3, i)
		dice, t := stage.Dice(i<<20+int(turns)), stage.Fraction(turns)*2
		if t < 1 {
			at := xy(dice.Roll()*s.Lap+t*dice.Between(-24, 24), view.Lava+4-dice.Between(50, 150)*t*(1-t))
			for p := range s.Copies(at, 6) {
				s.Dot(sprites.Spark, p, 5-2*t, stage.Inks(theme.Lava, theme.Molten))
			}
		}
	}
}

package sprites

import (
	"image"
	"math"

	"github.com/fogleman/gg"

	"wyrmlance/assets/palette"
)

// The proportions of the logo.
const (
	LogoWidth  = 640
	LogoHeight = 150
)

// The letters stand on y = 60.
var logoLetters = []struct {
	path    string
	advance float64
}{
	{"M -14 -22 L 14 -8 25 40 36 6 48 6 59 40 68 0 84 -8 68 60 56 76 42 31 28 76 15 60 Z", 85},
	{"M 0 0 L 16 0 26 22 36 0 52 0 33 37 33 60 19 60 19 37 Z", 56},
	{"M 0 0 L 36 0 47 11 47 28 38 37 51 60 35 60 24 38 14 38 14 60 0 60 Z M 14 12 L 14 26 30 26 33 23 33 15 30 12 Z", 56},
	{"M 0 60 L 0 -10 14 0 31 28 48 0 62 -10 62 60 48 60 48 25 31 52 14 25 14 60 Z", 69},
	{"M 0 0 L 14 0 14 47 42 47 36 60 0 60 Z", 43},
	{"M 0 60 L 28 -14 56 60 41 60 37 48 19 48 15 60 Z M 23 37 L 33 37 28 21 Z", 61},
	{"M 0 60 L 0 0 13 0 36 34 36 0 50 0 50 72 14 24 14 60 Z", 57},
	{"M 12 0 L 46 0 40 13 18 13 14 17 14 43 18 47 46 47 40 60 12 60 0 48 0 12 Z", 50},
	{"M 0 0 L 56 -4 42 13 14 13 14 24 38 24 32 36 14 36 14 47 48 47 42 60 0 60 Z", 50},
}

// Logo returns the game's name over a lance, in full colour and the given width.
func Logo(width int) image.Image {
	density := float64(width) / LogoWidth
	p := newPen(image.NewRGBA(image.Rect(0, 0, width, int(math.Ceil(LogoHeight*density)))), density, 0, 0)
	p.Translate(46, 34)
	p.Scale(1.08, 1.08)
	p.Shear(-0.16, 0)

	p.embossed("M -12 81 L 52 81 52 87 -12 87 Z", 81, 87, palette.Muted, palette.Edge)
	p.embossed("M 44 68 Q 52 76 70 76.5 L 552 84 70 91.5 Q 52 92 44 100 Z", 74, 92, palette.White, palette.Faint)
	for x := 96.0; x < 330; x += 52 {
		half := 7.5 * (552 - x) / 482
		p.MoveTo(x, 84+half)
		p.LineTo(x+12, 84-half*0.97)
		p.LineTo(x+34, 84-half*0.92)
		p.LineTo(x+22, 84+half*0.95)
		p.SetColor(palette.Danger)
		p.Fill()
	}
	for _, letter := range logoLetters {
		p.embossed(letter.path, -4, 64, palette.Text, palette.Gold, palette.Ember, palette.Mix(palette.Ember, palette.Danger, 0.8))
		p.Translate(letter.advance, 0)
	}
	return p.plate
}

// embossed paints a path with a heavy outline and a shadow, in colours that run from one height to another.
func (p pen) embossed(path string, top, bottom float64, colours ...palette.Colour) {
	p.SetColor(palette.Ink)
	p.SetLineWidth(6 * p.density)
	for _, drop := range []float64{4, -4} {
		p.Translate(0, drop)
		p.trace(path)
		p.StrokePreserve()
		p.Fill()
	}
	_, top = p.TransformPoint(0, top)
	_, bottom = p.TransformPoint(0, bottom)
	metal := gg.NewLinearGradient(0, top, 0, bottom)
	for i, colour := range colours {
		metal.AddColorStop(float64(i)/float64(len(colours)-1), colour)
	}
	p.trace(path)
	p.SetFillStyle(metal)
	p.Fill()
}

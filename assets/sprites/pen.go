package sprites

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/fogleman/gg"
)

// outline is how far the dark edge stands out from a shape.
const outline = 1.3

// ink returns a mixture of the main ink, the second ink and white.
func ink(main, second, white float64) color.NRGBA {
	return color.NRGBA{R: uint8(main * 255), G: uint8(second * 255), B: uint8(white * 255), A: 255}
}

var (
	dark     = ink(0, 0, 0)
	hide     = ink(1, 0, 0)
	hideLit  = ink(0.85, 0, 0.28)
	hideDim  = ink(0.58, 0, 0)
	trim     = ink(0, 1, 0)
	trimDim  = ink(0, 0.62, 0)
	white    = ink(0, 0, 1)
	bone     = ink(0, 0.1, 0.82)
	steel    = ink(0.1, 0, 0.72)
	steelDim = ink(0.12, 0, 0.34)
)

// pen draws paths written as in SVG, with the commands M, L, Q, C and Z.
type pen struct {
	*gg.Context
	plate   *image.RGBA
	density float64
}

func newPen(plate *image.RGBA, density, left, top float64) pen {
	p := pen{gg.NewContextForRGBA(plate), plate, density}
	p.Scale(density, density)
	p.Translate(-left, -top)
	return p
}

func (p pen) trace(path string) {
	var command string
	var n []float64
	for word := range strings.FieldsSeq(path) {
		value, err := strconv.ParseFloat(word, 64)
		if err != nil {
			command = word
		} else {
			n = append(n, value)
		}
		switch {
		case command == "Z":
			p.ClosePath()
		case command == "M" && len(n) == 2:
			p.MoveTo(n[0], n[1])
			command = "L"
		case command == "L" && len(n) == 2:
			p.LineTo(n[0], n[1])
		case command == "Q" && len(n) == 4:
			p.QuadraticTo(n[0], n[1], n[2], n[3])
		case command == "C" && len(n) == 6:
			p.CubicTo(n[0], n[1], n[2], n[3], n[4], n[5])
		default:
			continue
		}
		n = n[:0]
	}
}

// edge strokes the current path in the outline's colour, and keeps the path.
func (p pen) edge() {
	p.SetColor(dark)
	p.SetLineWidth(2 * outline * p.density)
	p.StrokePreserve()
}

// fill paints a path flat, with no outline.
func (p pen) fill(path string, c color.NRGBA) {
	p.trace(path)
	p.SetColor(c)
	p.Fill()
}

// shape paints an outlined path that shades from top to bottom.
func (p pen) shape(path string, top, bottom color.NRGBA) {
	p.trace(path)
	p.edge()
	p.shade(top, bottom)
}

// shade fills the current path with a blend that runs down the whole sprite.
func (p pen) shade(top, bottom color.NRGBA) {
	if top == bottom {
		p.SetColor(top)
	} else {
		p.SetFillStyle(blend{top, bottom, p.Height()})
	}
	p.Fill()
}

type blend struct {
	top, bottom color.NRGBA
	height      int
}

func (b blend) ColorAt(_, y int) color.Color {
	t := min(max((float64(y)/float64(b.height)-0.2)/0.6, 0), 1)
	mix := func(from, to uint8) uint8 { return uint8(float64(from)*(1-t) + float64(to)*t) }
	return color.RGBA{R: mix(b.top.R, b.bottom.R), G: mix(b.top.G, b.bottom.G), B: mix(b.top.B, b.bottom.B), A: 255}
}

func (p pen) line(path string, width float64, c color.NRGBA) {
	p.trace(path)
	p.SetColor(c)
	p.SetLineWidth(width * p.density)
	p.Stroke()
}

// limb is a line with an outline.
func (p pen) limb(path string, width float64, c color.NRGBA) {
	p.line(path, width+2*outline, dark)
	p.line(path, width, c)
}

func (p pen) dot(x, y, radius float64, c color.NRGBA) {
	p.DrawCircle(x, y, radius)
	p.SetColor(c)
	p.Fill()
}

// ball is a dot with an outline.
func (p pen) ball(x, y, radius float64, c color.NRGBA) {
	p.dot(x, y, radius+outline, dark)
	p.dot(x, y, radius, c)
}

// star paints an outlined star of the given number of points.
func (p pen) star(x, y, inner, outer float64, points int, c color.NRGBA) {
	for i := range 2 * points {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(points))
		radius := [2]float64{outer, inner}[i%2]
		p.LineTo(x+radius*sin, y-radius*cos)
	}
	p.ClosePath()
	p.edge()
	p.shade(c, c)
}

// light fills the sprite from a function of position, from -1 to 1 each way,
// that gives the strength of the main ink and of the white.
func (p pen) light(at func(x, y float64) (main, core float64)) {
	w, h := p.Width(), p.Height()
	for row := range h {
		for column := range w {
			main, core := at((float64(column)+0.5)/float64(w)*2-1, (float64(row)+0.5)/float64(h)*2-1)
			main, core = min(max(main, 0), 1), min(max(core, 0), 1)
			p.plate.SetRGBA(column, row, color.RGBA{R: uint8(main * 255), B: uint8(core * 255), A: uint8(max(main, core) * 255)})
		}
	}
}

package paint

import (
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
)

// Align says which part of a line of text stands at its x.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Style is how text looks.
type Style struct {
	Font   Font
	Size   float64
	Colour palette.Colour
	Align  Align
	// Halo puts a dark outline round text that stands on no panel.
	Halo bool
	// Loose marks a label that follows something in the arena; Faults ignores it.
	Loose bool
	// Zoom stretches the text without rasterising it again. Animate this, never Size. Zero means 1.
	Zoom float64
}

// The styles of the game. Nothing a player must read is smaller than Small.
var (
	Title   = Style{Font: Display, Size: 44, Colour: palette.Text}
	Heading = Style{Font: Display, Size: 26, Colour: palette.Gold}
	Label   = Style{Font: Bold, Size: 22, Colour: palette.Text}
	Body    = Style{Font: Regular, Size: 20, Colour: palette.Text}
	Small   = Style{Font: Regular, Size: 16, Colour: palette.Muted}
	Code    = Style{Font: Mono, Size: 13, Colour: palette.Text}
)

// In returns s in another colour.
func (s Style) In(colour palette.Colour) Style { s.Colour = colour; return s }

// Sized returns s at another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Aligned returns s with another alignment.
func (s Style) Aligned(align Align) Style { s.Align = align; return s }

// Haloed returns s with a dark outline.
func (s Style) Haloed() Style { s.Halo = true; return s }

// LineHeight returns the distance from one line to the next.
func (s Style) LineHeight() float64 { return math.Round(s.Size * 1.35) }

// Measure returns the width of one line. It works outside Begin and End too.
func (c *Canvas) Measure(text string, s Style) float64 {
	_, width := c.prefix(text, s, math.Inf(1))
	return width
}

// prefix returns the length in bytes and the width of as much of text as fits in room.
func (c *Canvas) prefix(text string, s Style, room float64) (length int, width float64) {
	face := c.typeface(s.Font)
	for length < len(text) {
		l, size := face.next(text[length:])
		if width+l.advance*s.Size > room+1e-6 {
			break
		}
		length, width = length+size, width+l.advance*s.Size
	}
	return length, width
}

// Text draws one line and returns its width. The y is the middle of the capitals,
// so a line is centred in a row by the row's middle.
func (c *Canvas) Text(text string, x, y float64, s Style) float64 {
	return c.line(text, false, c.Measure(text, s), x, y, s)
}

// TextIn draws one line in the middle of a box's height, aligned within it and
// cut with an ellipsis if it is too long. It returns the width drawn.
func (c *Canvas) TextIn(text string, box Rect, s Style) float64 {
	length, width := c.prefix(text, s, box.W)
	cut := length < len(text)
	if cut {
		dots := c.Measure(string(ellipsis), s)
		if dots > box.W {
			return 0
		}
		length, width = c.prefix(text, s, box.W-dots)
		width += dots
	}
	return c.line(text[:length], cut, width, box.X+box.W*float64(s.Align)/2, box.Y+box.H/2, s)
}

// Paragraph draws wrapped text down from the top of a box and returns the height
// used. The last line that fits ends in an ellipsis if more follows.
func (c *Canvas) Paragraph(text string, box Rect, s Style) float64 {
	row := Box(box.X, box.Y, box.W, s.LineHeight())
	for text != "" {
		line, rest := c.breakLine(text, box.W, s)
		if rest != "" && row.Bottom()+row.H > box.Bottom() {
			line, rest = text, ""
		}
		c.TextIn(line, row, s)
		text, row.Y = rest, row.Bottom()
	}
	return row.Y - box.Y
}

// ParagraphHeight returns the height that text needs when wrapped to a width.
func (c *Canvas) ParagraphHeight(text string, width float64, s Style) float64 {
	height := 0.0
	for ; text != ""; height += s.LineHeight() {
		_, text = c.breakLine(text, width, s)
	}
	return height
}

// breakLine splits off the first line of text: at a newline, at the last space that
// fits, or inside a word that is wider than the line.
func (c *Canvas) breakLine(text string, width float64, s Style) (line, rest string) {
	first, after, _ := strings.Cut(text, "\n")
	length, _ := c.prefix(first, s, width)
	if length == len(first) {
		return first, after
	}
	if space := strings.LastIndexByte(text[:length+1], ' '); space > 0 {
		return text[:space], text[space+1:]
	}
	if length == 0 {
		_, length = c.typeface(s.Font).next(text)
	}
	return text[:length], text[length:]
}

func (c *Canvas) line(text string, cut bool, width, x, y float64, s Style) float64 {
	if s.Zoom == 0 {
		s.Zoom = 1
	}
	width *= s.Zoom
	x -= width * float64(s.Align) / 2
	if !s.Loose {
		c.audit.text(text, Box(x, y-s.Size*s.Zoom*0.45, width, s.Size*s.Zoom*0.9), c.Bounds())
	}
	stretched := s.Zoom != 1 || s.Size*c.scale > maxGlyphPixels
	if stretched {
		c.setFilter(ebiten.FilterLinear)
	}
	pen := c.Pixel(Pt(x, y+s.Size*s.Zoom*capHeight/2))
	pen = Pt(math.Round(pen.X), math.Round(pen.Y))
	if s.Halo {
		c.letters(text, cut, pen, s, true)
	}
	c.letters(text, cut, pen, s, false)
	if stretched {
		c.setFilter(ebiten.FilterNearest)
	}
	return width
}

func (c *Canvas) setFilter(filter ebiten.Filter) {
	c.Flush()
	c.options.Filter = filter
}

func (c *Canvas) letters(text string, cut bool, pen Point, s Style, halo bool) {
	face, size := c.typeface(s.Font), s.Size*c.scale
	sharp := min(size, maxGlyphPixels)
	zoom := s.Zoom * size / sharp
	v := c.tint(s.Colour)
	if halo {
		v = c.tint(palette.Fade(palette.Ink, float64(s.Colour.A)/255))
	}
	for text != "" || cut {
		if text == "" {
			text, cut = string(ellipsis), false
		}
		l, length := face.next(text)
		x, step := math.Round(pen.X), 0
		if size < subpixelBelow {
			x = math.Floor(pen.X + 0.5/subpixelSteps)
			step = int((pen.X + 0.5/subpixelSteps - x) * subpixelSteps)
		}
		if g := c.glyph(s.Font, l.index, int(sharp*4+0.5), step, halo); g.w > 0 {
			c.glyphQuad(v, g, float32(x), float32(pen.Y), float32(zoom))
		}
		text, pen.X = text[length:], pen.X+l.advance*size*s.Zoom
	}
}

func (c *Canvas) glyphQuad(v ebiten.Vertex, g glyph, x, y, zoom float32) {
	for _, corner := range [4][2]float32{{0, 0}, {g.w, 0}, {0, g.h}, {g.w, g.h}} {
		v.SrcX, v.SrcY = g.x+corner[0], g.y+corner[1]
		v.DstX, v.DstY = x+(g.dx+corner[0])*zoom, y+(g.dy+corner[1])*zoom
		c.mesh.Vertices = append(c.mesh.Vertices, v)
	}
	c.mesh.Stitch(2)
}

package paint

import (
	"math"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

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
func (c *Canvas) Measure(text string, s Style) float64 { return c.measure(text, c.enlarged(s)) }

func (c *Canvas) measure(text string, s Style) float64 {
	face, width := c.typeface(s.Font), 0.0
	for letters := range words(text) {
		width += face.word(letters).advance
	}
	return width * s.Size
}

// prefix returns the length in bytes of as much of text as fits in room.
func (c *Canvas) prefix(text string, s Style, room float64) int {
	if c.measure(text, s) <= room+1e-6 {
		return len(text)
	}
	over := sort.Search(len(text), func(n int) bool { return c.measure(text[:letterStart(text, n)], s) > room+1e-6 })
	return letterStart(text, max(over-1, 0))
}

// letterStart moves an index back to where its letter begins.
func letterStart(text string, i int) int {
	for ; i > 0; i-- {
		if r, _ := utf8.DecodeRuneInString(text[i:]); utf8.RuneStart(text[i]) && !unicode.IsMark(r) {
			break
		}
	}
	return i
}

// TextIn draws one line in the middle of a box's height, aligned within it and
// cut with an ellipsis if it is too long. It returns the width drawn.
func (c *Canvas) TextIn(text string, box Rect, s Style) float64 {
	return c.lineIn(text, box, c.fitted(s, func(s Style) bool { return s.Size <= box.H && c.measure(text, s) <= box.W+1e-6 }))
}

func (c *Canvas) lineIn(text string, box Rect, s Style) float64 {
	if c.measure(text, s) > box.W+1e-6 {
		room := box.W - c.measure("…", s)
		if room < 0 {
			return 0
		}
		c.cut = append(append(c.cut[:0], text[:c.prefix(text, s, room)]...), "…"...)
		text = unsafe.String(&c.cut[0], len(c.cut)) // The canvas copies any text that it keeps.
	}
	return c.line(text, box.X+box.W*float64(s.Align)/2, box.Y+box.H/2, s)
}

// Paragraph draws wrapped text down from the top of a box and returns the height
// used. The last line that fits ends in an ellipsis if more follows.
func (c *Canvas) Paragraph(text string, box Rect, s Style) float64 {
	s = c.fitted(s, func(s Style) bool { return c.wrappedHeight(text, box.W, s) <= box.H })
	row := Box(box.X, box.Y, box.W, s.LineHeight())
	for text != "" {
		line, rest := c.breakLine(text, box.W, s)
		if rest != "" && row.Bottom()+row.H > box.Bottom() {
			line, rest = text, ""
		}
		c.lineIn(line, row, s)
		text, row.Y = rest, row.Bottom()
	}
	return row.Y - box.Y
}

// ParagraphHeight returns the height that text needs when wrapped to a width.
func (c *Canvas) ParagraphHeight(text string, width float64, s Style) float64 {
	return c.wrappedHeight(text, width, c.enlarged(s))
}

func (c *Canvas) wrappedHeight(text string, width float64, s Style) float64 {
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
	length := c.prefix(first, s, width)
	if length == len(first) {
		return first, after
	}
	if space := strings.LastIndexByte(text[:length+1], ' '); space > 0 {
		return text[:space], text[space+1:]
	}
	if length == 0 {
		_, length = utf8.DecodeRuneInString(text)
	}
	return text[:length], text[length:]
}

// Text draws one line and returns its width. The y is the middle of the capitals,
// so a line is centred in a row by the row's middle.
func (c *Canvas) Text(text string, x, y float64, s Style) float64 {
	return c.line(text, x, y, c.enlarged(s))
}

func (c *Canvas) line(text string, x, y float64, s Style) float64 {
	if s.Zoom == 0 {
		s.Zoom = 1
	}
	width, height := c.measure(text, s)*s.Zoom, s.Size*s.Zoom
	x -= width * float64(s.Align) / 2
	if !s.Loose {
		c.audit.text(text, Box(x, y-height*0.45, width, height*0.9), c.Bounds())
	}
	if s.Zoom != 1 || s.Size*c.scale > maxGlyphPixels {
		c.setFilter(ebiten.FilterLinear)
		defer c.setFilter(ebiten.FilterNearest)
	}
	pen := c.Pixel(Pt(x, y+height*capHeight/2))
	pen, text = Pt(math.Round(pen.X), math.Round(pen.Y)), c.visualOrder(text)
	if s.Halo {
		c.drawGlyphs(text, pen, width, s.In(palette.Fade(palette.Ink, float64(s.Colour.A)/255)))
	}
	s.Halo = false
	c.drawGlyphs(text, pen, width, s)
	return width
}

func (c *Canvas) setFilter(filter ebiten.Filter) {
	c.Flush()
	c.options.Filter = filter
}

// drawGlyphs draws a line that is in visual order, or with s.Halo its outline alone.
func (c *Canvas) drawGlyphs(line string, pen Point, width float64, s Style) {
	face, size := c.typeface(s.Font), s.Size*c.scale
	zoom := s.Zoom * max(size/maxGlyphPixels, 1)
	drawnSize, drawnTo := glyphSize(min(size, maxGlyphPixels)), pen.X
	// What the glyphs' size leaves of the line's width is shared out, or a long word would have a hole after it.
	count := 0.0
	for range words(line) {
		count++
	}
	slack := width * c.scale * (1 - drawnSize/min(size, maxGlyphPixels)) / count
	for letters := range words(line) {
		key := wordKey{face.word(letters), drawnSize, s.Halo}
		x := math.Round(pen.X)
		if letters == " " {
			x = drawnTo
		} else if x < drawnTo-0.4 && zoom == 1 { // or rounding could take half of a small space
			x++
		}
		drawnTo = x + key.word.advance*drawnSize
		glyphs, all := c.atlas.glyphs(key)
		if !all {
			c.Flush()
			c.atlas.restart()
			glyphs, _ = c.atlas.glyphs(key)
		}
		for _, g := range glyphs {
			v := c.tint(s.Colour)
			if g.coloured {
				v.ColorR, v.ColorG, v.ColorB = v.ColorA, v.ColorA, v.ColorA
			}
			for corner := range 4 {
				dx, dy := corner%2*g.cell.Dx(), corner/2*g.cell.Dy()
				v.SrcX, v.SrcY = float32(g.cell.Min.X+dx), float32(g.cell.Min.Y+dy)
				c.mesh.Add(v, x+(g.offset.X+float64(dx))*zoom, pen.Y+(g.offset.Y+float64(dy))*zoom)
			}
			c.mesh.Stitch(2)
		}
		pen.X += key.word.advance*drawnSize*zoom + slack
	}
}

// glyphSize returns the size in pixels that text is rasterised at. The shaper spaces letters as for the next
// whole size, so a word at any other would run into the space after it. Only the tiniest cannot spare the half pixel.
func glyphSize(size float64) float64 {
	if size < 7 {
		return math.Round(2*size) / 2
	}
	return math.Floor(size + 0.2)
}

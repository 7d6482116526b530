package invite

import (
	"strings"

	"wyrmlance/assets/palette"
	"wyrmlance/render/paint"
)

// column draws paragraphs one below another, as far as its box has room.
type column struct {
	canvas *paint.Canvas
	box    paint.Rect // what is left
}

func (c *column) add(text string, style paint.Style) {
	const gap = 12
	if height := c.canvas.ParagraphHeight(text, c.box.W, style); height <= c.box.H {
		c.canvas.Paragraph(text, c.box, style)
		c.box.Y, c.box.H = c.box.Y+height+gap, c.box.H-height-gap
	}
}

func (c *column) heading(text string) { c.add(text, paint.Heading) }
func (c *column) say(text string, colour palette.Colour) {
	c.add(text, paint.Body.Sized(18).In(colour))
}
func (c *column) note(text string, colour palette.Colour) { c.add(text, paint.Small.In(colour)) }

// code shows all of one, so that it can be typed where there is no clipboard.
func (c *column) code(code string, hide bool) {
	room, server, short := strings.Cut(code, "@")
	switch {
	case hide:
		c.add(hidden, codeStyle)
	case short:
		c.add(room, codeStyle.Sized(36))
		c.note("@"+server, palette.Gold)
	default:
		c.add(code, paint.Small.Sized(14).In(palette.Gold))
	}
}

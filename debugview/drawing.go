package debugview

import (
	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

var (
	panelColour = palette.Mix(palette.Night, palette.Slate, 0.3)

	textStyle  = paint.Code
	faintStyle = paint.Style{Font: paint.Regular, Size: 13, Colour: palette.Muted}
	titleStyle = paint.Style{Font: paint.Bold, Size: 14, Colour: palette.Text}
)

// drawing is one frame's canvas, and what every panel may read while it draws.
type drawing struct {
	*paint.Canvas
	*playback
	at    history.Moment
	shows [panels]bool
}

// highlighted returns the object that a panel is about, or none.
func (d *drawing) highlighted() game.ObjectID {
	if d.shows[panelCompare] || d.shows[panelInspector] && d.subject.Section == "" {
		return d.focus()
	}
	return d.subject.Object
}

func (d *drawing) ground(box paint.Rect) {
	d.Glass(box) // which also tells the canvas what the text must fit in
	d.Plate(box, panelColour, panelColour)
}

// panel draws a panel with a title and a note, and returns the room under them.
func (d *drawing) panel(box paint.Rect, title, note string) paint.Rect {
	d.ground(box)
	head := paint.Box(box.X+padding+2, box.Y+3, box.W-2*padding-2, titleRoom-6)
	noteWidth := d.TextIn(note, head, faintStyle.Aligned(paint.Right))
	head.W -= noteWidth + padding
	d.TextIn(title, head, titleStyle)
	d.Fill(paint.Box(box.X+padding, box.Y+titleRoom-3, box.W-2*padding, 1), palette.Edge)
	return paint.Box(box.X+padding, box.Y+titleRoom, box.W-2*padding, box.H-titleRoom-gap)
}

// line returns the nth line of text in a box.
func line(box paint.Rect, n int) paint.Rect {
	return paint.Box(box.X, box.Y+float64(n)*lineHeight, box.W, lineHeight)
}

// part returns a stretch of a box's width.
func part(box paint.Rect, from, width float64) paint.Rect {
	return paint.Box(box.X+from, box.Y, width, box.H)
}

package ui

import (
	"math"
	"unicode/utf8"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
)

var rowStyle = paint.Label.Sized(20)

// DrawRow draws one item of a menu.
func (u *Context) DrawRow(row widget.Row) {
	c, box, value := u.Canvas, row.Box.Inset(0, 3), row.ValueBox()
	switch {
	case row.Look.Heading:
		width := c.TextIn(row.Label, box.Moved(0, 5), paint.Heading.Sized(20))
		c.GradientAcross(paint.Box(box.X+width+14, box.Centre().Y+6, box.W-width-14, 1), palette.Edge, palette.Fade(palette.Edge, 0))
		return
	case row.Look.Main:
		c.Button(box, row.Label, stateOf(row.Focused))
		return
	}

	label, style := box.Inset(16, 0), paint.Body.In(palette.Muted)
	if row.Usable() {
		style = rowStyle.In(c.Row(box, stateOf(row.Focused)))
	}
	if row.Look.Colour > 0 {
		c.Disc(paint.Pt(label.X+9, label.Centre().Y), 9, palette.Rider(uint8(row.Look.Colour-1)))
		label.X, label.W = label.X+28, label.W-28
	}
	if row.Look.Locked {
		u.drawLock(paint.Pt(label.X+8, label.Centre().Y))
		label.X, label.W = label.X+28, label.W-28
	}
	valueStyle := paint.Body.In(palette.Muted)
	if row.Focused {
		valueStyle.Colour = palette.Gold
	}
	switch {
	case row.Field != nil:
		keys := row.KeysBox()
		u.DrawField(row.Field, row.Value, value.Inset(0, 7), keys.W, row.Focused)
		u.DrawKeysIcon(keys.Centre())
	case row.Slide != nil:
		c.Meter(paint.Around(value.Centre(), value.W, 10), row.Level, palette.Ember)
		c.Disc(paint.Pt(value.X+value.W*row.Level, value.Centre().Y), 9, valueStyle.Colour)
	case row.Step != nil:
		u.drawArrow(paint.Pt(value.X+10, value.Centre().Y), -1, valueStyle.Colour)
		u.drawArrow(paint.Pt(value.Right()-10, value.Centre().Y), 1, valueStyle.Colour)
		c.TextIn(row.Value, value.Inset(24, 0), style.Aligned(paint.Centre))
	default:
		value.X = value.Right() - c.TextIn(row.Value, value, valueStyle.Sized(18).Aligned(paint.Right))
	}
	label.W = value.X - label.X - 10
	c.TextIn(row.Label, label, style)
}

// DrawField draws as much of a field as fits round its caret, but for some room at the right.
func (u *Context) DrawField(field *widget.Field, placeholder string, box paint.Rect, room float64, focused bool) {
	c, style := u.Canvas, paint.Body
	c.Field(box, stateOf(focused))
	box = box.Inset(12, 0)
	box.W -= room
	before, after := field.Shown()
	if before+after == "" {
		c.TextIn(placeholder, box.Moved(4, 0), paint.Small.In(palette.Faint))
	}
	for c.Measure(before, style) > box.W-4 {
		_, size := utf8.DecodeRuneInString(before)
		before = before[size:]
	}
	caret := paint.Box(box.X+c.Measure(before, style), box.Centre().Y-11, 2, 22)
	if focused && field.Suggested() {
		c.Fill(paint.Box(box.X-2, caret.Y, caret.X-box.X+4, caret.H), palette.Edge)
	}
	c.TextIn(before+after, box, style)
	if focused && math.Mod(u.Seconds(), 1) < 0.6 {
		c.Fill(caret, palette.Gold)
	}
}

func (u *Context) drawArrow(at paint.Point, toward float64, colour palette.Colour) {
	u.Canvas.Polygon(colour, paint.Pt(at.X+6*toward, at.Y), paint.Pt(at.X-5*toward, at.Y+8), paint.Pt(at.X-5*toward, at.Y-8))
}

func (u *Context) drawLock(at paint.Point) {
	u.Canvas.Ring(paint.Pt(at.X, at.Y-3), 5, 2, palette.Gold)
	u.Canvas.Fill(paint.Box(at.X-8, at.Y-2, 16, 11), palette.Gold)
}

// DrawKeysIcon marks the button that opens the on-screen keyboard.
func (u *Context) DrawKeysIcon(at paint.Point) {
	for column := range 4 {
		for row := range 2 {
			u.Canvas.Fill(paint.Box(at.X-11+6*float64(column), at.Y-8+6*float64(row), 4, 4), palette.Faint)
		}
	}
	u.Canvas.Fill(paint.Box(at.X-8, at.Y+4, 16, 4), palette.Faint)
}

package paint

import "wyrmlance/assets/palette"

// State is how a control stands to the player.
type State uint8

// The states.
const (
	Idle State = iota
	Focused
)

// Dim darkens the whole screen behind a dialog. Faults forgets the text under it.
// On a slow machine it costs as much as the arena does.
func (c *Canvas) Dim(opacity float64) {
	c.Fill(c.Bounds(), palette.Fade(palette.Ink, opacity))
	c.audit.cover()
}

// Plate fills the shape that every panel and control has: a slab with its top
// left and bottom right corners cut off.
func (c *Canvas) Plate(r Rect, top, bottom palette.Colour) {
	corners := c.slab(r)
	c.shaded(top, bottom, corners[:])
}

// Border outlines a Plate.
func (c *Canvas) Border(r Rect, width float64, colour palette.Colour) {
	width = max(float64(int(width*c.scale+0.5)), 1) / c.scale
	corners := c.slab(r)
	in := [6]Point{Pt(0.4, 1), Pt(-1, 1), Pt(-1, -0.4), Pt(-0.4, -1), Pt(1, -1), Pt(1, 0.4)}
	for i, p := range corners {
		j := (i + 1) % len(corners)
		q := corners[j]
		c.Polygon(colour, p, q, Pt(q.X+in[j].X*width, q.Y+in[j].Y*width), Pt(p.X+in[i].X*width, p.Y+in[i].Y*width))
	}
}

func (c *Canvas) slab(r Rect) [6]Point {
	p := c.snap(r)
	r = Box((p.X-c.origin.X)/c.scale, (p.Y-c.origin.Y)/c.scale, p.W/c.scale, p.H/c.scale)
	cut := min(r.H*0.26, r.W*0.26, 16)
	return [6]Point{
		Pt(r.X+cut, r.Y), Pt(r.Right(), r.Y), Pt(r.Right(), r.Bottom()-cut),
		Pt(r.Right()-cut, r.Bottom()), Pt(r.X, r.Bottom()), Pt(r.X, r.Y+cut),
	}
}

// Panel draws the ground of a menu or a table, lit from below like the rock.
func (c *Canvas) Panel(r Rect) {
	c.Plate(r, palette.Fade(palette.Night, 0.96), palette.Fade(palette.Mix(palette.Night, palette.Ember, 0.07), 0.96))
	c.Border(r, 1, palette.Edge)
	c.GradientAcross(Box(r.X, r.Bottom()-2, r.W*0.8, 2), palette.Ember, palette.Fade(palette.Ember, 0))
	c.audit.ground(r)
}

// Glass draws a light ground that the arena shows through, for the HUD and the overlay.
func (c *Canvas) Glass(r Rect) {
	c.Plate(r, palette.Fade(palette.Ink, 0.72), palette.Fade(palette.Ink, 0.72))
	c.audit.ground(r)
}

// Button draws a button with its label in the middle.
func (c *Canvas) Button(r Rect, label string, state State) {
	style := Label.Sized(min(Label.Size, r.H*0.55)).Aligned(Centre)
	if state == Focused {
		c.Plate(r, palette.Gold, palette.Mix(palette.Gold, palette.Ember, 0.6))
		style.Colour = palette.Ink
	} else {
		style.Colour = c.Row(r, state)
	}
	c.TextIn(label, r.Inset(10, 0), style)
}

// Row draws the ground of a list entry or a setting, and returns the colour for its text.
func (c *Canvas) Row(r Rect, state State) palette.Colour {
	c.audit.ground(r)
	if state == Focused {
		c.Plate(r, palette.Mix(palette.Slate, palette.Gold, 0.16), palette.Mix(palette.Slate, palette.Ember, 0.2))
		c.Border(r, 2, palette.Gold)
		return palette.White
	}
	c.Plate(r, palette.Slate, palette.Mix(palette.Slate, palette.Night, 0.45))
	c.Border(r, 1, palette.Fade(palette.Edge, 0.6))
	return palette.Text
}

// Field draws the well of a text field.
func (c *Canvas) Field(r Rect, state State) {
	c.Plate(r, palette.Ink, palette.Night)
	if state == Focused {
		c.Border(r, 2, palette.Gold)
	} else {
		c.Border(r, 1, palette.Edge)
	}
	c.audit.ground(r)
}

// Meter draws a bar filled to a fraction, for sliders and progress.
func (c *Canvas) Meter(r Rect, fraction float64, colour palette.Colour) {
	c.Fill(r, palette.Ink)
	c.Stroke(r, 1, palette.Edge)
	r.W *= min(max(fraction, 0), 1)
	c.Gradient(r, palette.Mix(colour, palette.White, 0.25), colour)
}

var keyStyle = Style{Font: Bold, Size: 15, Colour: palette.Ink, Align: Centre}

// KeyCap draws a key from x rightward, centred on y, and returns its width.
func (c *Canvas) KeyCap(key string, x, y float64) float64 {
	r := Box(x, y-13, c.keyWidth(key), 23)
	c.Plate(r.Moved(0, 3), palette.Faint, palette.Edge)
	c.Plate(r, palette.Text, palette.Muted)
	c.TextIn(key, r, keyStyle)
	return r.W
}

func (c *Canvas) keyWidth(key string) float64 { return max(c.Measure(key, keyStyle)+14, 26) }

// Hint draws a key and what it does from x rightward, and returns their width.
func (c *Canvas) Hint(key, action string, x, y float64) float64 {
	c.Text(action, x+c.KeyCap(key, x, y)+8, y, Small.In(palette.Text).Haloed())
	return c.HintWidth(key, action)
}

// HintWidth returns the width that Hint will take.
func (c *Canvas) HintWidth(key, action string) float64 {
	return c.keyWidth(key) + 8 + c.Measure(action, Small)
}

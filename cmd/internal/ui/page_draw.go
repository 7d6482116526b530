package ui

import (
	"cmp"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
)

// DrawPage draws on the canvas, which has begun.
func (u *Context) DrawPage(p *Page) {
	switch {
	case p.Menu.Keyboard != nil:
		u.drawKeyboard(p)
	case p.Draw != nil:
		p.Draw()
	default:
		u.drawPanel(p)
	}
}

func (u *Context) drawPanel(p *Page) {
	c, panel, list := u.Canvas, p.panel(), p.Menu.Box
	c.Panel(panel)
	c.TextIn(p.Title, paint.Box(list.X, panel.Y+10, list.W-50, headHeight-18), paint.Title.Sized(38))
	if !p.Rooted {
		u.DrawCloseButton(p.CloseButton())
	}
	for _, row := range p.Menu.Rows() {
		u.DrawRow(row)
	}
	from, to := p.Menu.Window()
	u.DrawScrollBar(list, from, to)

	help := paint.Box(list.X, list.Bottom()+6, list.W, 66)
	if p.Problem != "" {
		c.Paragraph(p.Problem, help, paint.Small.In(palette.Danger))
	} else {
		c.Paragraph(p.Menu.Focused().Help, help, paint.Small)
	}
	if text := p.LetGo(u); text != "" {
		c.Text(text, list.X, panel.Bottom()-24, paint.Small.In(palette.Gold))
	} else {
		u.DrawHints(u.PageHints(p), list.X, panel.Bottom()-24)
	}

	if p.Aside != nil {
		aside := paint.Box(panel.Right()+panelGap, panel.Y, asideWidth, panel.H)
		c.Panel(aside)
		p.Aside(aside.Inset(panelPadding, panelPadding))
	}
}

// DrawCloseButton draws a cross that lights up under the mouse.
func (u *Context) DrawCloseButton(box paint.Rect) {
	colour := palette.Muted
	if box.Contains(u.Input.Pointer) {
		colour = palette.Gold
	}
	r := box.Inset(10, 10)
	u.Canvas.Line(paint.Pt(r.X, r.Y), paint.Pt(r.Right(), r.Bottom()), 2.5, colour)
	u.Canvas.Line(paint.Pt(r.X, r.Bottom()), paint.Pt(r.Right(), r.Y), 2.5, colour)
}

// PageHints returns what the keys do on a page, as its focus is now.
func (u *Context) PageHints(p *Page) []Hint {
	var hints []Hint
	switch item := p.Menu.Focused(); {
	case item.Field != nil && u.Input.Gamepad:
		hints = append(hints, Hint{widget.Confirm, "Type"}, Hint{widget.Paste, "Paste"})
	case item.Field != nil:
		hints = append(hints, Hint{widget.Confirm, cmp.Or(p.EnterLabel, "Done")}, Hint{widget.Paste, "Paste"})
	case item.Press != nil && item.Step != nil:
		hints = append(hints, Hint{widget.Confirm, "More"})
	case item.Press != nil:
		hints = append(hints, Hint{widget.Confirm, "Choose"})
	case item.Usable():
		hints = append(hints, Hint{widget.Left | widget.Right, "Change"})
	}
	if p.Hints != nil {
		hints = append(hints, p.Hints()...)
	}
	if p.Rooted {
		return hints
	}
	return append(hints, Hint{widget.Back, cmp.Or(p.BackLabel, "Back")})
}

func (u *Context) drawKeyboard(p *Page) {
	c, keyboard, keys := u.Canvas, p.Menu.Keyboard, widget.KeyboardBox
	panel := paint.Box(keys.X-panelPadding, keys.Y-136, keys.W+2*panelPadding, keys.H+136+56)
	c.Panel(panel)
	c.TextIn(p.Menu.Focused().Label, paint.Box(keys.X, panel.Y+14, keys.W, 48), paint.Heading)
	u.DrawField(keyboard.Field, "", paint.Box(keys.X+3, panel.Y+70, keys.W-6, 48), 0, true)
	for _, key := range keyboard.Keys() {
		c.Button(key.Box.Inset(3, 3), key.Label, stateOf(key == keyboard.Focused()))
	}
	hints := []Hint{{widget.Confirm, "Done"}}
	if u.Input.Gamepad {
		hints = []Hint{{widget.Confirm, "Type"}, {widget.Erase, "Erase"}, {widget.Pause, "Done"}}
	}
	u.DrawHints(append(hints, Hint{widget.Back, "Back"}), keys.X, panel.Bottom()-26)
}

func stateOf(focused bool) paint.State {
	if focused {
		return paint.Focused
	}
	return paint.Idle
}

// DrawScrollBar shows beside a list which share of it is in view, unless all is.
func (u *Context) DrawScrollBar(list paint.Rect, from, to float64) {
	if to-from < 1 && to > from {
		u.Canvas.Fill(paint.Box(list.Right()+9, list.Y, 5, list.H), palette.Ink)
		u.Canvas.Fill(paint.Box(list.Right()+9, list.Y+from*list.H, 5, (to-from)*list.H), palette.Muted)
	}
}

package screens

import (
	"cmp"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
)

func (a *App) drawPage(p *page) {
	switch {
	case p.menu.Keyboard != nil:
		a.drawKeyboard(p)
	case p.draw != nil:
		p.draw()
	default:
		a.drawPanel(p)
	}
}

func (a *App) drawPanel(p *page) {
	c, panel, list := a.canvas, p.panel(), paint.Rect(p.menu.Box)
	c.Panel(panel)
	c.TextIn(p.title, paint.Box(list.X, panel.Y+10, list.W-50, headHeight-18), paint.Title.Sized(38))
	if !p.rooted {
		a.drawCloseButton(p.closeButton())
	}
	for _, row := range p.menu.Rows() {
		a.drawRow(row)
	}
	if from, to := p.menu.Window(); to-from < 1 && to > from {
		c.Fill(paint.Box(list.Right()+9, list.Y, 5, list.H), palette.Ink)
		c.Fill(paint.Box(list.Right()+9, list.Y+from*list.H, 5, (to-from)*list.H), palette.Muted)
	}

	help := paint.Box(list.X, list.Bottom()+6, list.W, 66)
	if p.problem != "" {
		c.Paragraph(p.problem, help, paint.Small.In(palette.Danger))
	} else {
		c.Paragraph(p.menu.Focused().Help, help, paint.Small)
	}
	a.drawHints(a.pageHints(p), list.X, panel.Bottom()-24)

	if p.aside != nil {
		aside := paint.Box(panel.Right()+panelGap, panel.Y, asideWidth, panel.H)
		c.Panel(aside)
		p.aside(aside.Inset(panelPadding, panelPadding))
	}
}

func (a *App) drawCloseButton(box widget.Box) {
	colour := palette.Muted
	if box.Contains(a.input.Pointer) {
		colour = palette.Gold
	}
	r := paint.Rect(box).Inset(10, 10)
	a.canvas.Line(paint.Pt(r.X, r.Y), paint.Pt(r.Right(), r.Bottom()), 2.5, colour)
	a.canvas.Line(paint.Pt(r.X, r.Bottom()), paint.Pt(r.Right(), r.Y), 2.5, colour)
}

func (a *App) pageHints(p *page) []hint {
	var hints []hint
	switch item := p.menu.Focused(); {
	case item.Field != nil && a.input.Gamepad:
		hints = append(hints, hint{widget.Confirm, "Type"}, hint{widget.Paste, "Paste"})
	case item.Field != nil:
		hints = append(hints, hint{widget.Confirm, cmp.Or(p.enterLabel, "Done")}, hint{widget.Paste, "Paste"})
	case item.Press != nil:
		hints = append(hints, hint{widget.Confirm, "Choose"})
	case item.Usable():
		hints = append(hints, hint{widget.Left | widget.Right, "Change"})
	}
	if p.hints != nil {
		hints = append(hints, p.hints()...)
	}
	if p.rooted {
		return hints
	}
	return append(hints, hint{widget.Back, cmp.Or(p.backLabel, "Back")})
}

func (a *App) drawKeyboard(p *page) {
	c, keyboard, keys := a.canvas, p.menu.Keyboard, paint.Rect(widget.KeyboardBox)
	panel := paint.Box(keys.X-panelPadding, keys.Y-136, keys.W+2*panelPadding, keys.H+136+56)
	c.Panel(panel)
	c.TextIn(p.menu.Focused().Label, paint.Box(keys.X, panel.Y+14, keys.W, 48), paint.Heading)
	a.drawField(keyboard.Field, "", paint.Box(keys.X+3, panel.Y+70, keys.W-6, 48), 0, true)
	for _, key := range keyboard.Keys() {
		c.Button(paint.Rect(key.Box).Inset(3, 3), key.Label, stateOf(key == keyboard.Focused()))
	}
	hints := []hint{{widget.Confirm, "Done"}}
	if a.input.Gamepad {
		hints = []hint{{widget.Confirm, "Type"}, {widget.Erase, "Erase"}, {widget.Pause, "Done"}}
	}
	a.drawHints(append(hints, hint{widget.Back, "Back"}), keys.X, panel.Bottom()-26)
}

func stateOf(focused bool) paint.State {
	if focused {
		return paint.Focused
	}
	return paint.Idle
}

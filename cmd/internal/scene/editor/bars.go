package editor

import (
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene/editor/toolbox"
	"wyrmlance/cmd/internal/scene/editor/viewport"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
)

const (
	barPadding = 14
	tileHeight = 69
)

// bars is what frames the arena: tools at the left, settings at the right, the file
// above, and below what can be done just now. Whatever shows a key can be clicked.
type bars struct{ *Scene }

// button is a command in its place on the screen.
type button struct {
	*command
	box   paint.Rect
	label string
	tile  bool
}

func (b bars) top() paint.Rect {
	screen := b.env.Canvas.Bounds()
	return paint.Box(screen.X, screen.Y, screen.W, viewport.TopBar)
}

func (b bars) bottom() paint.Rect { return b.top().Moved(0, b.env.Canvas.Bounds().H-viewport.TopBar) }

func (b bars) keyOf(c *command) string { return b.env.Devices.Shortcuts.Label(c.keys) }

// buttons lays all of them out, for the mouse and for drawing alike.
func (b bars) buttons() []button {
	c, top, area := &b.commands, b.top(), b.view.Area()
	file := b.row(top, c.save, c.fly)
	for i := range file {
		file[i].box.X += top.Right() - barPadding - file[len(file)-1].box.Right()
	}
	status := paint.Box(paint.Width/2-200, top.Y, 0, top.H)
	status.W = file[0].box.X - ui.HintGap - status.X
	all := slices.Concat(
		b.row(top, c.menu), file, []button{{command: c.mistakes, box: status}},
		column(area.X-viewport.SideBar, c.tools...),
		column(area.Right(), c.arena, c.undo, c.redo, c.mirror, c.grid, c.zoomIn, c.zoomOut, c.rivals, c.survey),
		b.hints(),
	)
	if box, shown := b.survey.Panel(area); shown {
		all = append(all, button{command: c.survey, box: box})
	}
	return all
}

func column(x float64, commands ...*command) (tiles []button) {
	for i, c := range commands {
		box := paint.Box(x, (paint.Height-tileHeight*float64(len(commands)))/2+tileHeight*float64(i), viewport.SideBar, tileHeight)
		tiles = append(tiles, button{command: c, box: box.Inset(4, 2), tile: true})
	}
	return tiles
}

// row leaves out what cannot be done now, or not with the device in use.
func (b bars) row(bar paint.Rect, commands ...*command) (row []button) {
	x := bar.X + barPadding
	for _, c := range commands {
		if key := b.keyOf(c); key != "" && c.possible() {
			width := b.env.Canvas.HintWidth(key, c.name)
			row, x = append(row, button{command: c, box: paint.Box(x, bar.Y, width, bar.H), label: c.name}), x+width+ui.HintGap
		}
	}
	return row
}

// hints follow what the cursor's own keys do.
func (b bars) hints() []button {
	c, bar := &b.commands, b.bottom()
	for _, hint := range b.cursorHints() {
		bar.X += b.env.Canvas.HintWidth(hint[0], hint[1]) + ui.HintGap
	}
	if b.hand.drag != nil {
		return b.row(bar, c.resize, c.cancel)
	}
	return b.row(bar, c.resize, c.details, c.copy, c.remove, c.next)
}

func (b bars) cursorHints() (hints [][2]string) {
	h, press := &b.hand, b.env.Devices.MenuLabel(widget.Confirm)
	if !h.pointing {
		hints = append(hints, [2]string{"← ↑ → ↓", "Cursor"})
	} else if press = "Click"; !h.inArea() || h.drag != nil && h.drag.held {
		return nil
	} else if _, _, found := h.under(); h.drag == nil && (found || toolbox.Tools[h.tool].Model.Kind.IsBox()) {
		press = "Drag"
	}
	if h.verb() != "" {
		hints = append(hints, [2]string{press, h.verb()})
	}
	return hints
}

func (b bars) draw() {
	c, screen, area := b.env.Canvas, b.env.Canvas.Bounds(), b.view.Area()
	for _, bar := range [...]paint.Rect{
		b.top(), b.bottom(), paint.Box(screen.X, area.Y, viewport.SideBar, area.H), paint.Box(area.Right(), area.Y, viewport.SideBar, area.H),
	} {
		c.Fill(bar, palette.Fade(palette.Night, 0.94))
	}
	c.Stroke(area.Inset(-1, -1), 1, palette.Edge)
	b.drawWelcome(area)
	b.survey.Draw(area, b.doc.Plan(), b.keyOf(b.commands.survey))

	buttons, help := b.buttons(), ""
	for _, one := range buttons {
		hovered := b.hand.pointing && one.box.Contains(b.env.Input.Pointer) && one.possible()
		if hovered && one.box.Y < area.Bottom() {
			help = one.help
		}
		switch {
		case one.tile:
			b.drawTile(one, hovered)
		case one.command == b.commands.mistakes:
			b.drawName(paint.Box(buttons[0].box.Right()+ui.HintGap, one.box.Y, one.box.X-buttons[0].box.Right()-2*ui.HintGap, one.box.H))
			b.drawStatus(one.box)
		case one.label != "" && help == "" || one.box.Y < area.Y:
			if hovered {
				c.Row(one.box.Inset(-8, 6), paint.Idle)
			}
			c.Hint(b.keyOf(one.command), one.label, one.box.X, one.box.Centre().Y)
		}
	}
	bar := b.bottom().Inset(barPadding, 0)
	if help != "" {
		c.TextIn(help, bar, paint.Body.Sized(18))
		return
	}
	for _, hint := range b.cursorHints() {
		bar.X += c.Hint(hint[0], hint[1], bar.X, bar.Centre().Y) + ui.HintGap
	}
}

func (b bars) drawTile(t button, hovered bool) {
	c, state, key, label := b.env.Canvas, paint.Idle, b.keyOf(t.command), t.name
	tool := slices.Index(b.commands.tools, t.command)
	if tool == b.hand.tool {
		state = paint.Focused
	}
	style := paint.Label.Sized(16).Aligned(paint.Centre).In(c.Row(t.box, state))
	if hovered && state == paint.Idle {
		c.Border(t.box, 1.5, palette.Muted)
	}
	if !t.possible() {
		c.SetOpacity(0.4)
		defer c.SetOpacity(1)
	}
	upper, lower := paint.Box(t.box.X, t.box.Y+5, t.box.W, 32), paint.Box(t.box.X+2, t.box.Bottom()-26, t.box.W-4, 22)
	switch {
	case t.value != nil:
		label += ": " + t.value()
	case t.command == b.commands.survey:
		label = "Bots try it"
	case t.command == b.commands.zoomOut && key == "": // a gamepad has one button for both
		key = b.keyOf(b.commands.zoomIn)
	case tool >= 0:
		toolbox.Tools[tool].Icon(c, paint.Pt(upper.Centre().X+12, upper.Centre().Y))
		upper.W = 42
		for by, keys := range map[int]devices.Shortcut{-1: previousTool, 1: nextTool} {
			if key == "" && tool == widget.Cycle(b.hand.tool, by, len(toolbox.Tools)) {
				key = b.env.Devices.Shortcuts.Label(keys)
			}
		}
	}
	if key != "" {
		c.KeyCap(key, upper.Centre().X-(c.HintWidth(key, "")-8)/2, upper.Centre().Y)
	} else if tool < 0 {
		c.TextIn("in the menu", upper, paint.Small.Sized(14).In(palette.Faint).Aligned(paint.Centre))
	}
	c.TextIn(label, lower, style)
}

func (b bars) drawName(box paint.Rect) {
	c, note := b.env.Canvas, ""
	if b.doc.Unsaved() {
		note = "unsaved"
	}
	name := box
	name.W -= c.Measure(note, paint.Small) + 12
	taken := c.TextIn(b.doc.Plan().Name, name, paint.Heading.Sized(24)) + 10
	c.TextIn(note, paint.Box(box.X+taken, box.Y, box.W-taken, box.H), paint.Small)
}

// drawStatus tells of the first mistake, since one of the whole arena has no thing to show on.
func (b bars) drawStatus(box paint.Rect) {
	c, mistakes := b.env.Canvas, b.hand.plan().Mistakes
	if len(mistakes) == 0 {
		c.Disc(paint.Pt(box.X+7, box.Centre().Y), 5, palette.Good)
		c.TextIn("Ready to fly", box.Inset(20, 0), paint.Small.In(palette.Good))
		return
	}
	if key := b.keyOf(b.commands.mistakes); key != "" {
		taken := c.KeyCap(key, box.X, box.Centre().Y) + 8
		box.X, box.W = box.X+taken, box.W-taken
	}
	words := ui.Sentence(mistakes[0].Words())
	if len(mistakes) > 1 || mistakes[0].ID.Kind != 0 {
		words = ui.Counted(len(mistakes), "mistake") + " to mend"
	}
	c.TextIn(words, box, paint.Label.Sized(17).In(palette.Danger))
}

// drawWelcome says how to begin, while there is nothing but lava.
func (b bars) drawWelcome(area paint.Rect) {
	if len(b.hand.plan().Things) > 1 {
		return
	}
	c, box := b.env.Canvas, paint.Around(paint.Pt(paint.Width/2, area.Y+130), 720, 96)
	c.Glass(box)
	c.TextIn("Draw a ledge, and stand a spawn on it", paint.Box(box.X, box.Y+12, box.W, 38), paint.Heading.Aligned(paint.Centre))
	c.TextIn("The mirror builds the other side, and then you can fly it.", paint.Box(box.X, box.Y+52, box.W, 30), paint.Body.Aligned(paint.Centre))
}

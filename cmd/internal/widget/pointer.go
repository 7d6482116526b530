package widget

import "wyrmlance/render/geom"

// point applies the mouse to the menu.
func (m *Menu) point(in *Input) Outcome {
	m.top = max(min(m.top+in.Scroll, len(m.items)-m.rows()), 0)
	m.sliding = m.sliding && in.Holding && m.Focused().Slide != nil
	if m.sliding {
		m.slideTo(in.Pointer)
		return Nothing
	}
	if !in.Moved && !in.Click {
		return Nothing
	}
	at := m.top + int((in.Pointer.Y-m.Box.Y)/m.RowHeight)
	if !m.Box.Contains(in.Pointer) || at >= min(len(m.items), m.top+m.rows()) || !m.items[at].Usable() {
		return Nothing
	}
	// A nudge of the mouse must not take the focus from someone who is typing.
	if !in.Click && (at == m.focus || m.Focused().Field != nil) {
		return Nothing
	}
	m.focus, m.focusID = at, m.items[at].ID
	if in.Click {
		return m.click(m.row(at), in.Pointer)
	}
	return Moved
}

func (m *Menu) click(row Row, at geom.Point) Outcome {
	value := row.ValueBox()
	arrow := value.W / 3
	if row.Press != nil {
		arrow = arrowWidth // the value itself is then a button
	}
	switch {
	case row.Field != nil && row.KeysBox().Contains(at):
		m.Keyboard = NewKeyboard(row.Field)
		return Pressed
	case row.Field != nil:
		return Moved
	case row.Slide != nil && at.X >= value.X-rowPadding:
		m.sliding = true
		m.slideTo(at)
		return Changed
	case row.Step != nil && at.X >= value.X-rowPadding && at.X < value.X+arrow:
		row.Step(-1)
		return Changed
	case row.Step != nil && at.X > value.X+value.W-arrow:
		row.Step(1)
		return Changed
	}
	return m.confirm()
}

func (m *Menu) slideTo(at geom.Point) {
	value := m.row(m.focus).ValueBox()
	m.Focused().Slide(min(max((at.X-value.X)/value.W, 0), 1))
}

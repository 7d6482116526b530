package widget

import (
	"slices"

	"wyrmlance/render/geom"
)

// Menu is a scrolling column of items with one focus.
type Menu struct {
	Box       geom.Rect
	RowHeight float64
	// Paste puts the clipboard's text into a field, now or when it arrives.
	Paste func(*Field)

	// Keyboard is open while a field is edited without a real one.
	Keyboard *Keyboard

	items      []Item
	focus, top int
	focusID    string
	sought     bool // FocusOn has been called, and its item not shown yet
	sliding    bool
}

const (
	sliderSteps = 10
	// The share of a row, at its right, that holds the value.
	valueShare = 0.54
	rowPadding = 14
	arrowWidth = 22
)

// SetItems gives the menu its rows. Screens call it on every frame.
func (m *Menu) SetItems(items []Item) {
	m.items = items
	if at := slices.IndexFunc(items, func(it Item) bool { return it.Usable() && it.ID == m.focusID }); at >= 0 {
		if m.focus = at; m.sought {
			m.reveal()
		}
	} else {
		m.focus = min(m.focus, len(items)-1) - 1
		m.move(1)
	}
	m.top = max(min(m.top, len(items)-m.rows()), 0)
}

// FocusOn moves the focus to the item with an ID, once it is set, and scrolls to it.
func (m *Menu) FocusOn(id string) { m.focusID, m.sought = id, true }

// Focused returns the item with the focus, or an empty one.
func (m *Menu) Focused() *Item {
	if m.focus < 0 || m.focus >= len(m.items) {
		return &Item{}
	}
	return &m.items[m.focus]
}

// Row is an item in its place on the screen.
type Row struct {
	*Item
	Box     geom.Rect
	Focused bool
}

// ValueBox is the part of the row that holds its value, slider or field.
func (r Row) ValueBox() geom.Rect {
	w := r.Box.W * valueShare
	return geom.Rect{X: r.Box.X + r.Box.W - w, Y: r.Box.Y, W: w - rowPadding, H: r.Box.H}
}

// KeysBox is the button, at the end of a field, that opens the on-screen keyboard.
func (r Row) KeysBox() geom.Rect {
	value := r.ValueBox()
	return geom.Rect{X: value.X + value.W - r.Box.H, Y: value.Y, W: r.Box.H, H: value.H}
}

// Rows returns the items in view.
func (m *Menu) Rows() []Row {
	var rows []Row
	for i := m.top; i < min(m.top+m.rows(), len(m.items)); i++ {
		rows = append(rows, m.row(i))
	}
	return rows
}

// Window returns the part of the list in view, as shares of its length.
func (m *Menu) Window() (from, to float64) {
	count := float64(max(len(m.items), 1))
	return float64(m.top) / count, min(float64(m.top+m.rows())/count, 1)
}

func (m *Menu) rows() int { return max(int(m.Box.H/m.RowHeight), 1) }

func (m *Menu) row(i int) Row {
	y := m.Box.Y + float64(i-m.top)*m.RowHeight
	return Row{&m.items[i], geom.Rect{X: m.Box.X, Y: y, W: m.Box.W, H: m.RowHeight}, i == m.focus}
}

// Update applies one frame's input.
func (m *Menu) Update(in *Input) Outcome {
	if m.Keyboard != nil {
		return m.updateKeyboard(in)
	}
	if outcome := m.point(in); outcome != Nothing {
		return outcome
	}
	outcome := Nothing
	item := m.Focused()
	if item.Field != nil {
		typing := *in
		typing.Lettered = 0
		in = &typing
		outcome = typeOrPaste(item.Field, in, m.Paste)
	}
	switch across := in.axis(Left, Right); {
	case in.Has(Back):
		return Dismissed
	case in.axis(Up, Down) != 0:
		m.move(in.axis(Up, Down))
		return Moved
	case in.Has(Confirm) && item.Field != nil && in.Gamepad:
		m.Keyboard = NewKeyboard(item.Field)
		return Pressed
	case in.Has(Confirm):
		return m.confirm()
	case in.Has(Alternative) && item.Alternative != nil:
		item.Alternative()
		return Changed
	case across != 0 && item.Step != nil:
		item.Step(across)
		return Changed
	case across != 0 && item.Slide != nil:
		item.Slide(min(max(item.Level+float64(across)/sliderSteps, 0), 1))
		return Changed
	}
	return outcome
}

func (m *Menu) confirm() Outcome {
	switch item := m.Focused(); {
	case item.Press != nil:
		item.Press()
		return Pressed
	case item.Step != nil:
		item.Step(1)
		return Changed
	case item.Field != nil:
		m.move(1)
		return Moved
	}
	return Nothing
}

func (m *Menu) updateKeyboard(in *Input) Outcome {
	outcome := m.Keyboard.Update(in, m.Paste)
	switch outcome {
	case Pressed:
		m.Keyboard = nil
		m.confirm()
	case Dismissed:
		m.Keyboard = nil
		return Moved
	}
	return outcome
}

// move steps the focus to the next usable item and scrolls it into view, with
// its neighbours, so that headings show too.
func (m *Menu) move(step int) {
	for range m.items {
		m.focus = Cycle(m.focus, step, len(m.items))
		if m.items[m.focus].Usable() {
			m.focusID = m.items[m.focus].ID
			break
		}
	}
	m.reveal()
}

// reveal scrolls to the focus and the rows beside it.
func (m *Menu) reveal() {
	m.top, m.sought = min(max(m.top, m.focus+2-m.rows()), m.focus-1), false
	m.top = max(min(m.top, len(m.items)-m.rows()), 0)
}

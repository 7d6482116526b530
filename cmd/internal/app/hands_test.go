package app

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/widget"
)

// hands is one way to work the menus.
type hands struct {
	// reach brings an item under the hand, a step at a time, and reports whether it is there.
	reach   func(r *rig, label string) bool
	confirm func(r *rig)
	back    func(r *rig)
	menu    func(r *rig) // opens it in a match
}

var (
	byKeys = hands{
		reach:   byStepping(func(r *rig) { r.press(ebiten.KeyArrowDown) }),
		confirm: func(r *rig) { r.press(ebiten.KeyEnter) },
		back:    func(r *rig) { r.press(ebiten.KeyEscape) },
		menu:    func(r *rig) { r.press(ebiten.KeyEscape) },
	}
	byGamepad = hands{
		reach:   byStepping(func(r *rig) { r.push(0, devices.PadDown) }),
		confirm: func(r *rig) { r.push(0, devices.South) },
		back:    func(r *rig) { r.push(0, devices.East) },
		menu:    func(r *rig) { r.push(0, devices.Start) },
	}
	byMouse = hands{
		reach:   (*rig).hover,
		confirm: func(r *rig) { r.next.Click = true; r.frame() },
		back:    func(r *rig) { r.click(r.top().CloseButton()) },
		menu:    func(r *rig) { r.next.RightClick = true; r.frame() },
	}
	everyDevice = map[string]hands{"keys": byKeys, "gamepad": byGamepad, "mouse": byMouse}
)

// byStepping reaches an item by moving the focus.
func byStepping(step func(*rig)) func(*rig, string) bool {
	return func(r *rig, label string) bool {
		if r.focused(label) {
			return true
		}
		step(r)
		return false
	}
}

func (r *rig) focused(label string) bool { return r.top().Menu.Focused().Label == label }

func (r *rig) hover(label string) bool {
	rows := r.top().Menu.Rows()
	at := slices.IndexFunc(rows, func(row widget.Row) bool { return row.Label == label })
	if at >= 0 {
		pixel := r.Canvas.Pixel(rows[at].Box.Centre())
		r.next.CursorX, r.next.CursorY = pixel.X, pixel.Y
	} else if _, to := r.top().Menu.Window(); to < 1 {
		r.next.Wheel = -1
	} else {
		r.next.Wheel = 99
	}
	r.frame()
	return at >= 0
}

func (r *rig) reach(with hands, label string) {
	r.t.Helper()
	for range 40 {
		if with.reach(r, label) {
			return
		}
	}
	var labels []string
	for _, item := range r.top().Items() {
		labels = append(labels, item.Label)
	}
	r.t.Fatalf("%q is out of reach on %q, among %q", label, r.traced, labels)
}

// choose goes through items by keyboard, one page after another.
func (r *rig) choose(labels ...string) {
	r.t.Helper()
	r.chooseWith(byKeys, labels...)
}

func (r *rig) chooseWith(with hands, labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.reach(with, label)
		with.confirm(r)
	}
}

package editor

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/render/geom"
)

const (
	glideAfter = 300 * time.Millisecond
	// On the screen, in a second: a held key begins slowly, and a stick is as fast as it is tilted.
	slowGlide, fastGlide = 160, 760
	stride               = 10 // steps, with Shift
	edgeMargin           = 40 // how near the bars the cursor pushes the camera
	wheelZoom            = 1.25
)

var arrows = [...]struct {
	devices.Shortcut
	way geom.Point
}{
	{devices.Shortcut{Key: ebiten.KeyArrowLeft, Button: devices.PadLeft}, geom.Pt(-1, 0)},
	{devices.Shortcut{Key: ebiten.KeyArrowRight, Button: devices.PadRight}, geom.Pt(1, 0)},
	{devices.Shortcut{Key: ebiten.KeyArrowUp, Button: devices.PadUp}, geom.Pt(0, -1)},
	{devices.Shortcut{Key: ebiten.KeyArrowDown, Button: devices.PadDown}, geom.Pt(0, 1)},
}

// cursor is a place in the arena, which is not wrapped.
type cursor struct {
	at       geom.Point
	pointing bool // the mouse has it
	grabbed  bool // and is dragging the view

	pressedAt time.Time // an arrow, last
	owed      float64   // what a held arrow has glided, short of a step
}

func (h *hand) inArea() bool { return h.view.Area().Contains(h.env.Input.Pointer) }

// steer moves the cursor and the camera. It reports whether keys or a stick did.
func (h *hand) steer() (stepped bool) {
	in, seconds := &h.env.Input, min(h.env.Elapsed.Seconds(), 0.1)
	tilt := h.env.Devices.Shortcuts.Stick()
	if by := h.steps(seconds).Add(tilt.Mul(tilt.Len() * fastGlide * seconds / h.view.Scale())); by != (geom.Point{}) {
		h.jump(geom.Pt(h.at.X+by.X, min(max(h.at.Y+by.Y, 0), float64(h.plan().Size.Y))))
		return true
	}
	if h.pointing = h.pointing || in.Moved || in.Click || in.Scroll != 0; !h.pointing {
		return false
	}
	_, panning := h.env.Devices.Shortcuts.Mouse()
	if h.grabbed = h.grabbed && in.Holding; h.grabbed || panning {
		h.view.Pan(h.at.Sub(h.view.ToArena(in.Pointer)))
	} else if h.drag != nil && h.drag.held && !h.view.ShowsAll() {
		h.view.Pan(h.view.Beyond(h.view.ToArena(in.Pointer), edgeMargin).Mul(10 * seconds))
	}
	if in.Scroll != 0 {
		h.zoom(math.Pow(wheelZoom, float64(-in.Scroll)))
	}
	h.at = h.view.ToArena(in.Pointer)
	return false
}

// steps returns how far the arrows move the cursor, in whole steps of the grid.
func (h *hand) steps(seconds float64) (by geom.Point) {
	keys, step := h.env.Devices.Shortcuts, float64(h.grid)
	var held geom.Point
	for _, arrow := range arrows {
		shifted := arrow.Shortcut
		shifted.Shift, shifted.Button = true, 0
		switch {
		case keys.Pressed(shifted):
			by = by.Add(arrow.way.Mul(stride * step))
		case keys.Pressed(arrow.Shortcut):
			by = by.Add(arrow.way.Mul(step))
		case keys.Held(arrow.Shortcut):
			held = held.Add(arrow.way)
		}
	}
	if held == (geom.Point{}) {
		h.pressedAt, h.owed = h.env.Now, 0
	}
	if gliding := (h.env.Now.Sub(h.pressedAt) - glideAfter).Seconds(); gliding > 0 {
		h.owed += min(slowGlide+gliding*fastGlide, fastGlide) * seconds / h.view.Scale()
	}
	whole := math.Floor(h.owed/step) * step
	h.owed -= whole
	return by.Add(held.Mul(whole))
}

// jump takes the cursor from the mouse and puts it in view. While all is shown it wraps, as a dragon does.
func (h *hand) jump(to geom.Point) {
	h.at, h.pointing = h.view.Nearest(to), false
	if h.drag != nil {
		h.drag.from = h.drag.from.Add(h.at.Sub(to))
	}
	if !h.view.ShowsAll() {
		h.view.Pan(h.view.Beyond(h.at, edgeMargin))
	}
}

// zoom goes toward the cursor, or toward the selection while the mouse is on a bar.
func (h *hand) zoom(by float64) {
	about := h.at
	if t, selected := h.selection(); h.pointing && !h.inArea() {
		if about = h.view.ToArena(h.view.Area().Centre()); selected {
			about = h.view.Nearest(h.plan().Box(t).Centre())
		}
	}
	if h.view.Zoom(by, about); !h.pointing {
		h.jump(h.at)
	}
}

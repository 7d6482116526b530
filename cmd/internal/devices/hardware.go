// Package devices turns the keyboard, the mouse and gamepads into each local
// player's readings and into menu input. It knows nothing of screens or matches.
//
// A press counts only if it was meant for this window: not while another has the
// focus, and not as part of one of the desktop's shortcuts.
package devices

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Hardware is where a frame's raw input comes from.
type Hardware interface {
	// Read fills in a cleared snapshot.
	Read(s *Snapshot)
	// KeyName returns what the player's layout prints on a key, or nothing.
	KeyName(key ebiten.Key) string
}

// Snapshot is the raw input of one frame.
type Snapshot struct {
	// Pressed holds the keys that went down since the last frame, even if they
	// are up again. Held holds those too.
	Held, Pressed []ebiten.Key
	Typed         []rune

	CursorX, CursorY           float64 // pixels
	Click, Holding, RightClick bool
	Panning                    bool // the middle button is down
	Wheel                      float64

	Pads []PadState

	Dropped []string // the paths of files that were dropped on the window
	Focused bool     // the window has the keyboard
}

// PadState is the raw state of something that the system lists as a gamepad.
type PadState struct {
	ID         ebiten.GamepadID
	Name, GUID string
	// Standard is set when the layout is known. Otherwise the device may be an
	// odd gamepad, or a pedal, a mouse or a motion sensor.
	Standard bool
	Buttons  Buttons
	X, Y     float64
}

// Window is the Hardware of the running Ebitengine window.
type Window struct{ ids []ebiten.GamepadID }

// Read implements Hardware.
func (w *Window) Read(s *Snapshot) {
	s.Focused = ebiten.IsFocused()
	s.Held = inpututil.AppendPressedKeys(s.Held)
	s.Pressed = inpututil.AppendJustPressedKeys(s.Pressed)
	s.Typed = ebiten.AppendInputChars(s.Typed)

	s.CursorX, s.CursorY = ebiten.CursorPositionF()
	s.Click = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	s.Holding = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	s.RightClick = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
	s.Panning = ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle)
	_, s.Wheel = ebiten.Wheel()

	if files := ebiten.DroppedFiles(); files != nil {
		entries, _ := fs.ReadDir(files, ".") // the root is a list in memory
		for _, entry := range entries {
			if file, ok := entry.(ebiten.AbsPather); ok {
				s.Dropped = append(s.Dropped, file.AbsPath())
			}
		}
	}

	w.ids = ebiten.AppendGamepadIDs(w.ids[:0])
	for _, id := range w.ids {
		s.Pads = append(s.Pads, readPad(id))
	}
}

// KeyName implements Hardware.
func (*Window) KeyName(key ebiten.Key) string { return ebiten.KeyName(key) }

func readPad(id ebiten.GamepadID) PadState {
	pad := PadState{ID: id, Name: ebiten.GamepadName(id), GUID: ebiten.GamepadSDLID(id)}
	pad.Standard = ebiten.IsStandardGamepadLayoutAvailable(id)
	if pad.Standard {
		pad.X = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		pad.Y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	} else {
		pad.X, pad.Y = ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
	}
	// An unknown gamepad most often numbers its buttons in the standard order.
	for n := range buttonNames {
		if pad.Standard && ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(n)) ||
			!pad.Standard && ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(n)) {
			pad.Buttons |= 1 << n
		}
	}
	return pad
}

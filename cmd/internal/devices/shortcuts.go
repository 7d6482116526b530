package devices

import (
	"math/bits"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/render/geom"
)

// Shortcut is a fixed key for a command, and the button, if any, that does the same.
type Shortcut struct {
	Key         ebiten.Key
	Ctrl, Shift bool // Shift may be down for one that does not need it
	Button      Buttons
}

// Shortcuts reads the devices for a scene with more commands than the menus have intents.
type Shortcuts struct{ devices *Devices }

// Pressed reports whether a shortcut went down on this frame.
func (s Shortcuts) Pressed(shortcut Shortcut) bool {
	return s.among(s.devices.raw.Pressed, shortcut) ||
		slices.ContainsFunc(s.devices.pads, func(pad *gamepad) bool { return pad.pressed&shortcut.Button != 0 })
}

// Held reports whether a shortcut is down.
func (s Shortcuts) Held(shortcut Shortcut) bool {
	return s.among(s.devices.raw.Held, shortcut) ||
		slices.ContainsFunc(s.devices.pads, func(pad *gamepad) bool { return pad.held&shortcut.Button != 0 })
}

func (s Shortcuts) among(down []ebiten.Key, shortcut Shortcut) bool {
	keys := &s.devices.Keys
	if shift, ctrl := keys.modifiers(); ctrl != shortcut.Ctrl || shortcut.Shift && !shift || keys.held(ebiten.KeyAltLeft) {
		return false
	}
	return slices.ContainsFunc(down, func(key ebiten.Key) bool {
		// Ctrl+Z is where the layout has its Z, if it has Latin letters.
		if letter := keys.letterOf(key); shortcut.Ctrl && letter >= 'a' && letter <= 'z' {
			return string(unicode.ToUpper(letter)) == shortcut.Key.String()
		}
		return key == shortcut.Key
	})
}

// Label returns what to press on the device used last. It is empty if a gamepad has no button for it.
func (s Shortcuts) Label(shortcut Shortcut) string {
	switch pad := s.devices.lastPad; {
	case pad != nil && shortcut.Button == 0:
		return ""
	case pad != nil:
		return pad.labels()[bits.TrailingZeros16(uint16(shortcut.Button))]
	case shortcut.Ctrl:
		return "Ctrl+" + shortcut.Key.String()
	case shortcut.Key == ebiten.KeyDelete:
		return "Del"
	case shortcut.Key == ebiten.KeyEscape:
		return "Esc"
	case shortcut.Key >= ebiten.KeyDigit0 && shortcut.Key <= ebiten.KeyDigit9:
		return keyWords.Replace(shortcut.Key.String()) // on some layouts it types the digit only with Shift
	}
	return s.devices.Keys.Label(shortcut.Key)
}

// Stick returns how far the gamepads' sticks are tilted, from -1 to 1 each way.
func (s Shortcuts) Stick() (tilt geom.Point) {
	for _, pad := range s.devices.pads {
		tilt = tilt.Add(geom.Pt(pad.steer, pad.pitch))
	}
	return tilt
}

// Mouse returns what the menus' input leaves out: a click of the right button, and whether the middle one is down.
func (s Shortcuts) Mouse() (rightClick, panning bool) {
	return s.devices.raw.RightClick, s.devices.raw.Panning
}

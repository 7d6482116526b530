package devices

import (
	"math/bits"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/settings"
)

// Overlay turns the player's keys and buttons into the default keys, by which the debug overlay knows its actions.
type Overlay struct {
	devices       *Devices
	actions       [len(settings.OverlayActions)]overlayAction
	pressed, held []ebiten.Key
}

type overlayAction struct {
	as      ebiten.Key
	keys    []ebiten.Key
	buttons Buttons
}

// bind returns the names that mean nothing. A button that the player flies with
// never opens or freezes the overlay.
func (o *Overlay) bind(controls *settings.OverlayControls, flying *table) (unknown []string) {
	for i, action := range settings.OverlayActions {
		bound := overlayAction{as: keysNamed(action.Key)[0]}
		for _, name := range controls.Keyboard[i] {
			if bound.keys = append(bound.keys, keysNamed(name)...); keysNamed(name) == nil {
				unknown = append(unknown, name)
			}
		}
		for _, name := range controls.Gamepad[i] {
			if bound.buttons |= buttonNamed(name); buttonNamed(name) == 0 {
				unknown = append(unknown, name)
			}
		}
		if i < settings.OverlayFlyingActions {
			bound.buttons &^= flying.buttons()
		}
		o.actions[i] = bound
	}
	return unknown
}

// Keys returns a key for each action asked for on this frame, and for each that is held.
func (o *Overlay) Keys(frozen bool) (pressed, held []ebiten.Key) {
	taps, down := o.devices.Keys.Taps()
	o.pressed, o.held = o.translate(o.pressed[:0], taps), o.translate(o.held[:0], down)
	actions := o.actions[:]
	if !frozen {
		actions = actions[:settings.OverlayFlyingActions]
	}
	for _, pad := range o.devices.pads {
		for _, action := range actions {
			if pad.pressed&action.buttons != 0 {
				o.pressed = append(o.pressed, action.as)
			}
			if pad.held&action.buttons != 0 {
				o.held = append(o.held, action.as)
			}
		}
	}
	return o.pressed, o.held
}

// translate passes on the keys that mean nothing to the overlay, for the controls of a replay.
func (o *Overlay) translate(into, keys []ebiten.Key) []ebiten.Key {
	for _, key := range keys {
		free := true
		for _, action := range o.actions {
			bound := slices.Contains(action.keys, key)
			if free = free && !bound && key != action.as && key != ebiten.KeyShiftRight; bound {
				into = append(into, action.as)
			}
		}
		if free {
			into = append(into, key)
		}
	}
	return into
}

// Label returns what to press for the action with a default key, on the device used last if it can.
func (o *Overlay) Label(as ebiten.Key) string {
	action := slices.IndexFunc(o.actions[:], func(a overlayAction) bool { return a.as == as })
	if action < 0 {
		return "?"
	}
	labels := o.Labels(Keyboard, action)
	if o.devices.lastPad != nil {
		labels = append(o.Labels(Gamepad, action), labels...)
	}
	return append(labels, "?")[0]
}

// Labels returns what is printed on the keys or buttons of one of settings.OverlayActions.
func (o *Overlay) Labels(layout Layout, action int) (labels []string) {
	if layout == Gamepad {
		for buttons := uint16(o.actions[action].buttons); buttons != 0; buttons &= buttons - 1 {
			labels = append(labels, o.devices.lastPad.labels()[bits.TrailingZeros16(buttons)])
		}
		return labels
	}
	if slices.Equal(o.actions[action].keys, keyPairs[ebiten.KeyShift]) {
		return []string{"Shift"}
	}
	for _, key := range o.actions[action].keys {
		labels = append(labels, o.devices.Keys.Label(key))
	}
	return labels
}

// fixedKeys have uses of their own in a match.
var fixedKeys = []ebiten.Key{ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeyF2, ebiten.KeyF4, ebiten.KeyF8, ebiten.KeyF9, ebiten.KeyF11}

// Capture is Devices.Capture, but takes the function keys that are free.
func (o *Overlay) Capture(layout Layout) (name string, ok bool) {
	return o.devices.capture(layout, func(key ebiten.Key) bool { return slices.Contains(fixedKeys, key) })
}

package devices

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/settings"
)

// Layout is a way to play, with bindings of its own.
type Layout uint8

// The layouts.
const (
	Keyboard Layout = iota
	KeyboardLeft
	KeyboardRight
	Gamepad
	// Layouts is how many there are.
	Layouts
)

// In returns the layout's part of the settings.
func (l Layout) In(c *settings.Controls) *settings.Bindings {
	return [...]*settings.Bindings{&c.Keyboard, &c.KeyboardLeft, &c.KeyboardRight, &c.Gamepad}[l]
}

// InUseWith returns the layouts that read one device at the same time, this one included.
func (l Layout) InUseWith() []Layout {
	if l == KeyboardLeft || l == KeyboardRight {
		return []Layout{KeyboardLeft, KeyboardRight}
	}
	return []Layout{l}
}

// table holds the bindings of one layout.
type table [settings.Actions]struct {
	keys    []ebiten.Key
	buttons Buttons
}

func (t *table) buttons() (all Buttons) {
	for i := range t {
		all |= t[i].buttons
	}
	return all
}

// Bind puts the controls into use. The error lists names that mean nothing; the
// others are bound all the same.
func (d *Devices) Bind(controls *settings.Controls) error {
	var unknown []string
	for layout := range Layouts {
		d.tables[layout] = table{}
		for action, names := range layout.In(controls) {
			bound := &d.tables[layout][action]
			for _, name := range names {
				if button := buttonNamed(name); layout == Gamepad && button != 0 {
					bound.buttons |= button
				} else if keys := keysNamed(name); layout != Gamepad && keys != nil {
					bound.keys = append(bound.keys, keys...)
				} else {
					unknown = append(unknown, name)
				}
			}
		}
	}
	unknown = append(unknown, d.Overlay.bind(&controls.Overlay, &d.tables[Gamepad])...)
	for i, name := range unknown {
		unknown[i] = fmt.Sprintf("%q", name)
	}
	if unknown != nil {
		return fmt.Errorf("the settings name an unknown key or button: %s", strings.Join(unknown, ", "))
	}
	return nil
}

func buttonNamed(name string) Buttons {
	if n := slices.Index(buttonNames[:], strings.ToLower(name)); n >= 0 {
		return 1 << n
	}
	return 0
}

// Ebitengine never reports these as just pressed, only their two sides.
var keyPairs = map[ebiten.Key][]ebiten.Key{
	ebiten.KeyShift:   {ebiten.KeyShiftLeft, ebiten.KeyShiftRight},
	ebiten.KeyControl: {ebiten.KeyControlLeft, ebiten.KeyControlRight},
	ebiten.KeyAlt:     {ebiten.KeyAltLeft, ebiten.KeyAltRight},
	ebiten.KeyMeta:    {ebiten.KeyMetaLeft, ebiten.KeyMetaRight},
}

func keysNamed(name string) []ebiten.Key {
	var key ebiten.Key
	if key.UnmarshalText([]byte(name)) != nil {
		return nil
	}
	if pair := keyPairs[key]; pair != nil {
		return pair
	}
	return []ebiten.Key{key}
}

// Capture returns the name of a key or button of the layout that went down on
// this frame. Escape, the function keys and Start keep their fixed uses.
func (d *Devices) Capture(layout Layout) (name string, ok bool) {
	return d.capture(layout, func(key ebiten.Key) bool {
		return key == ebiten.KeyEscape || key >= ebiten.KeyF1 && key <= ebiten.KeyF12
	})
}

func (d *Devices) capture(layout Layout, reserved func(ebiten.Key) bool) (name string, ok bool) {
	if layout == Gamepad {
		for _, pad := range d.pads {
			if pressed := pad.pressed &^ Start; pressed != 0 {
				return buttonNames[bits.TrailingZeros16(uint16(pressed))], true
			}
		}
		return "", false
	}
	for _, key := range d.raw.Pressed {
		if !reserved(key) {
			return key.String(), true
		}
	}
	return "", false
}

// Binding is an action in one layout.
type Binding struct {
	Layout Layout
	Action settings.Action
}

// Rebind adds a key or button to an action. It takes it from any other, on the
// other half of a shared keyboard too, and returns those, of which the player must be told.
func Rebind(controls *settings.Controls, to Binding, name string) (losers []Binding) {
	same := func(bound string) bool { return Same(to.Layout, bound, name) }
	for _, layout := range to.Layout.InUseWith() {
		bindings := layout.In(controls)
		for action := range settings.Actions {
			if from := (Binding{layout, action}); from != to && slices.ContainsFunc(bindings[action], same) {
				losers = append(losers, from)
			}
			bindings[action] = slices.DeleteFunc(slices.Clone(bindings[action]), same)
		}
	}
	bindings := to.Layout.In(controls)
	bindings[to.Action] = append(bindings[to.Action], name)
	return losers
}

// Same reports whether two names share a key or button. A file may call one key Up or ArrowUp, and both of a pair Shift.
func Same(layout Layout, a, b string) bool {
	return strings.EqualFold(a, b) || layout != Gamepad &&
		slices.ContainsFunc(keysNamed(a), func(key ebiten.Key) bool { return slices.Contains(keysNamed(b), key) })
}

package devices

import (
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// keyNamesLast is how long a label may be stale. Ebitengine does not tell of a change of layout.
const keyNamesLast = time.Second

// KeyPressed reports whether a key with a fixed use went down on this frame.
func (d *Devices) KeyPressed(key ebiten.Key) bool {
	return slices.Contains(d.raw.Pressed, key) && !d.forDesktop()
}

// forDesktop reports whether the keys make a shortcut such as Alt+F4, Alt+Tab or
// Super+Left. The right Alt is left out, since many layouts type with it.
func (d *Devices) forDesktop() bool {
	return d.keyHeld(ebiten.KeyAltLeft) || d.keyHeld(ebiten.KeyMetaLeft) || d.keyHeld(ebiten.KeyMetaRight)
}

// Keys returns a key for each tap of this frame, and the keys that are down.
func (d *Devices) Keys() (tapped, held []ebiten.Key) {
	if d.forDesktop() {
		return nil, nil
	}
	d.tapped = d.tapped[:0]
	for _, key := range d.raw.Pressed {
		for range d.keyTaps(key) {
			d.tapped = append(d.tapped, key)
		}
	}
	return d.tapped, d.raw.Held
}

func (d *Devices) keyHeld(key ebiten.Key) bool { return slices.Contains(d.raw.Held, key) }

// keyTaps counts the times that a key went down on this frame. Ebitengine keeps
// only a key's last press, but it keeps every character typed, so a slow frame
// still counts each tap. A key held from before types by auto-repeat as well.
func (d *Devices) keyTaps(key ebiten.Key) int {
	if !slices.Contains(d.raw.Pressed, key) {
		return 0
	}
	mayRepeat := slices.Contains(d.wasHeld, key) && !slices.Contains(d.wasPressed, key)
	if len(d.raw.Typed) < 2 || mayRepeat {
		return 1
	}
	letter, taps := d.letterOf(key), 0
	for _, typed := range d.raw.Typed {
		if unicode.ToLower(typed) == letter {
			taps++
		}
	}
	return max(taps, 1)
}

func (d *Devices) letterOf(key ebiten.Key) rune {
	if key == ebiten.KeySpace {
		return ' '
	}
	letter, _ := utf8.DecodeRuneInString(d.keyName(key))
	return unicode.ToLower(letter)
}

// keyName is cached because asking the window waits for its thread.
func (d *Devices) keyName(key ebiten.Key) string {
	name, known := d.keyNames[key]
	if !known {
		name = d.hardware.KeyName(key)
		d.keyNames[key] = name
	}
	return name
}

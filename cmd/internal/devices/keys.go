package devices

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// keyNamesLast is how long a label may be stale. Ebitengine does not tell of a change of layout.
const keyNamesLast = time.Second

// Keys is the keyboard, apart from what is bound to it.
type Keys struct {
	hardware            Hardware
	raw                 *Snapshot
	wasHeld, wasPressed []ebiten.Key // on the frame before
	tapped              []ebiten.Key // reused by Taps
	names               map[ebiten.Key]string
	namedAt             time.Time // when names was last emptied
}

// endFrame must see the snapshot before the next is read into it.
func (k *Keys) endFrame(now time.Time) {
	k.wasHeld, k.wasPressed = append(k.wasHeld[:0], k.raw.Held...), append(k.wasPressed[:0], k.raw.Pressed...)
	if now.Sub(k.namedAt) >= keyNamesLast {
		clear(k.names)
		k.namedAt = now
	}
}

// Pressed reports whether a key with a fixed use went down on this frame.
func (k *Keys) Pressed(key ebiten.Key) bool {
	return slices.Contains(k.raw.Pressed, key) && !k.forDesktop()
}

// forDesktop reports whether the keys make a shortcut such as Alt+F4, Alt+Tab or
// Super+Left. The right Alt is left out, since many layouts type with it.
func (k *Keys) forDesktop() bool {
	return k.held(ebiten.KeyAltLeft) || k.held(ebiten.KeyMetaLeft) || k.held(ebiten.KeyMetaRight)
}

// modifiers reports whether Shift is down, and whether Control or Command is.
func (k *Keys) modifiers() (shift, control bool) {
	// AltGr, with which many layouts type, is Control and Alt on Windows.
	return k.held(ebiten.KeyShiftLeft) || k.held(ebiten.KeyShiftRight), !k.held(ebiten.KeyAltRight) &&
		(k.held(ebiten.KeyControlLeft) || k.held(ebiten.KeyControlRight) || k.held(ebiten.KeyMetaLeft) || k.held(ebiten.KeyMetaRight))
}

// Taps returns a key for each tap of this frame, and the keys that are down.
func (k *Keys) Taps() (tapped, held []ebiten.Key) {
	if k.forDesktop() {
		return nil, nil
	}
	k.tapped = k.tapped[:0]
	for _, key := range k.raw.Pressed {
		for range k.count(key) {
			k.tapped = append(k.tapped, key)
		}
	}
	return k.tapped, k.raw.Held
}

func (k *Keys) held(key ebiten.Key) bool { return slices.Contains(k.raw.Held, key) }

// count counts the times that a key went down on this frame. Ebitengine keeps
// only a key's last press, but it keeps every character typed, so a slow frame
// still counts each tap. A key held from before types by auto-repeat as well.
func (k *Keys) count(key ebiten.Key) int {
	if !slices.Contains(k.raw.Pressed, key) {
		return 0
	}
	mayRepeat := slices.Contains(k.wasHeld, key) && !slices.Contains(k.wasPressed, key)
	if len(k.raw.Typed) < 2 || mayRepeat {
		return 1
	}
	letter, taps := k.letterOf(key), 0
	for _, typed := range k.raw.Typed {
		if unicode.ToLower(typed) == letter {
			taps++
		}
	}
	return max(taps, 1)
}

func (k *Keys) letterOf(key ebiten.Key) rune {
	if key == ebiten.KeySpace {
		return ' '
	}
	letter, _ := utf8.DecodeRuneInString(k.name(key))
	return unicode.ToLower(letter)
}

// name is cached because asking the window waits for its thread.
func (k *Keys) name(key ebiten.Key) string {
	name, known := k.names[key]
	if !known {
		name = k.hardware.KeyName(key)
		k.names[key] = name
	}
	return name
}

var keyWords = strings.NewReplacer(
	"ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓", "Digit", "", "Numpad", "Pad ", "Control", "Ctrl",
	"Comma", ",", "Period", ".", "BracketLeft", "[", "BracketRight", "]", "Backslash", `\`, "Slash", "/",
	"Semicolon", ";", "Quote", "'", "Minus", "-", "Equal", "=", "PageUp", "PgUp", "PageDown", "PgDn",
)

// Label returns what the layout prints on the key in a place.
func (k *Keys) Label(key ebiten.Key) string {
	place := key.String()
	if name := strings.TrimSpace(k.name(key)); name != "" && !strings.HasPrefix(place, "Numpad") {
		return strings.ToUpper(name)
	}
	label := keyWords.Replace(place)
	for _, side := range [...]string{"Left", "Right"} {
		if rest, sided := strings.CutSuffix(label, side); sided && rest != "" {
			return side + " " + rest
		}
	}
	return label
}

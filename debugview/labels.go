package debugview

import (
	"regexp"

	"github.com/hajimehoshi/ebiten/v2"
)

var (
	keyPlaceholder = regexp.MustCompile(`\{\w+\}`)
	keySigns       = map[ebiten.Key]string{
		ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]",
		ebiten.KeySlash: "/", ebiten.KeyBackslash: `\`, ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'",
		ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeyShiftLeft: "Shift",
	}
)

// keyLabels says what the player presses for one of the overlay's keys. If nil, it is that key.
type keyLabels func(ebiten.Key) string

func (l keyLabels) of(key ebiten.Key) string {
	switch {
	case l != nil:
		return l(key)
	case key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9:
		return string('0' + rune(key-ebiten.KeyDigit0))
	case keySigns[key] != "":
		return keySigns[key]
	}
	return key.String()
}

// spell replaces each placeholder, such as {F5} or {Comma}.
func (l keyLabels) spell(text string) string {
	return keyPlaceholder.ReplaceAllStringFunc(text, func(name string) string {
		var key ebiten.Key
		if key.UnmarshalText([]byte(name[1:len(name)-1])) != nil {
			return name
		}
		return l.of(key)
	})
}

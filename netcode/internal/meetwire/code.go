package meetwire

import "strings"

// CodeLength is the number of symbols in a short code. They hold 36 bits.
const CodeLength = 8

const (
	// symbols is Crockford's base 32, which has no I, L, O or U.
	symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	digits  = "23456789"
)

// symbolsAt returns what may stand at a place in a code. Two places hold digits,
// so that a code spells no word and is not taken for a computer's name.
func symbolsAt(place int) string {
	if place == 1 || place == 4 {
		return digits
	}
	return symbols
}

// NewCode spells a hash as a code, without its hyphen.
func NewCode(hash []byte) string {
	code := make([]byte, CodeLength)
	for place := range code {
		choices := symbolsAt(place)
		code[place] = choices[int(hash[place])%len(choices)]
	}
	return string(code)
}

// IsCode reports whether NewCode could have returned text.
func IsCode(text string) bool { return len(text) == CodeLength && BeginsCode(text) }

// BeginsCode reports whether each symbol of text could stand where it does.
func BeginsCode(text string) bool {
	for place, symbol := range text {
		if !strings.ContainsRune(symbolsAt(place), symbol) {
			return false
		}
	}
	return true
}

package game

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxNameRunes = 16
	// More combining marks than any script needs would climb over other lines.
	maxMarksInARow = 2
)

// Name is a rider's name as UTF-8, padded with zeros so that a State stays flat.
type Name [32]byte

// NewName cleans text and cuts it to 16 characters and 32 bytes.
func NewName(text string) Name {
	var name Name
	clean := CleanText(text, maxNameRunes)
	for len(clean) > len(name) {
		_, size := utf8.DecodeLastRuneInString(clean)
		clean = clean[:len(clean)-size]
	}
	copy(name[:], strings.TrimSpace(clean))
	return name
}

// String returns the name, cleaned again because it may come from a wire or a file.
func (n Name) String() string {
	text, _, _ := bytes.Cut(n[:], []byte{0})
	return CleanText(string(text), maxNameRunes)
}

// CleanText makes a player's text safe for a window, a log and a terminal: one
// line of at most maxRunes printable characters, with single spaces.
func CleanText(text string, maxRunes int) string {
	kept := make([]rune, 0, min(len(text), maxRunes))
	marks := 0
	for _, r := range text {
		if len(kept) == maxRunes {
			break
		}
		afterSpace := len(kept) == 0 || kept[len(kept)-1] == ' '
		switch {
		case unicode.IsSpace(r):
			if !afterSpace {
				kept = append(kept, ' ')
			}
		case r == utf8.RuneError || !unicode.IsPrint(r):
		case unicode.IsMark(r):
			if marks++; marks <= maxMarksInARow && !afterSpace {
				kept = append(kept, r)
			}
		default:
			marks = 0
			kept = append(kept, r)
		}
	}
	return strings.TrimSpace(string(kept))
}

package game

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// More combining marks than any script needs would climb over other lines.
const maxMarksInARow = 2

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

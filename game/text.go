package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// More combining marks than any script needs would climb over other lines.
const maxMarksInARow = 2

// CleanText makes a player's text safe for a window, a log and a terminal: one
// line of at most maxRunes printable characters, with single spaces. Texts that
// differ only in how their accents are encoded come out the same.
func CleanText(text string, maxRunes int) string {
	text = norm.NFC.String(strings.Map(visible, text))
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
		case visible(r) < 0:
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

// visible returns -1 for a character that is neither drawn nor a space.
func visible(r rune) rune {
	if r == utf8.RuneError || !unicode.IsPrint(r) && !unicode.IsSpace(r) || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
		return -1
	}
	return r
}

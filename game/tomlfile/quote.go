package tomlfile

import (
	"fmt"
	"regexp"
	"strconv"
	"unicode"
	"unicode/utf8"
)

var bareKey = regexp.MustCompile(`^[\w-]+$`)

// Quote returns text as a TOML string.
func Quote(text string) string {
	quoted := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case !unicode.IsPrint(r):
			quoted = fmt.Appendf(quoted, `\U%08X`, r)
		default:
			quoted = utf8.AppendRune(quoted, r)
		}
	}
	return string(append(quoted, '"'))
}

// excerpt quotes the start of a piece of the file, safely for a terminal.
func excerpt(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}

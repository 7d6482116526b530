package game

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

const maxNameRunes = 16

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

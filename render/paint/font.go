package paint

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Font is a typeface. Each covers Latin, Greek and Cyrillic, and ← ↑ → ↓ ▲ ► ▼ ◄ ● × ·.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	Display // slanted, for titles
	Mono
	fontCount
)

const (
	capHeight = 0.72 // of the size, in the Go fonts
	fallback  = '□'
	ellipsis  = '…'
	// Chat can bring any character, so the cache of metrics is bounded.
	maxKnownLetters = 4096
)

// letter is a glyph and its advance at size 1. Advances are not hinted, so a
// layout is the same on every screen.
type letter struct {
	index   sfnt.GlyphIndex
	advance float64
}

type typeface struct {
	font   *sfnt.Font
	buffer sfnt.Buffer
	ascii  [utf8.RuneSelf]letter
	others map[[2]rune]letter
	// The fonts' zero is slashed, which suits an address and not a score, so the heavy ones take a narrowed O.
	plainZero bool
}

func (c *Canvas) typeface(f Font) *typeface {
	t := &c.fonts[f]
	if t.font != nil {
		return t
	}
	parsed, err := sfnt.Parse([fontCount][]byte{gomedium.TTF, gobold.TTF, gobolditalic.TTF, gomono.TTF}[f])
	if err != nil {
		panic("paint: a built-in font does not parse: " + err.Error())
	}
	t.font, t.others, t.plainZero = parsed, map[[2]rune]letter{}, f == Bold || f == Display
	for r := range t.ascii {
		t.ascii[r] = t.find(max(rune(r), ' '), 0)
	}
	return t
}

// next returns the first letter of text, with its combining marks, and its length in bytes.
func (t *typeface) next(text string) (letter, int) {
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return t.ascii[text[0]], 1
	}
	base, size := utf8.DecodeRuneInString(text)
	key := [2]rune{base}
	for size < len(text) {
		mark, n := utf8.DecodeRuneInString(text[size:])
		if !unicode.IsMark(mark) {
			break
		}
		size += n
		if key[1] == 0 {
			key[1] = mark
		}
	}
	found, known := t.others[key]
	if !known {
		if len(t.others) == maxKnownLetters {
			clear(t.others)
		}
		found = t.find(key[0], key[1])
		t.others[key] = found
	}
	return found, size
}

// find tries the accented letter, then the bare one, then the fallback.
func (t *typeface) find(base, mark rune) letter {
	composed, _ := utf8.DecodeRuneInString(norm.NFC.String(string([]rune{base, mark})))
	bare, _ := utf8.DecodeRuneInString(norm.NFD.String(string(base)))
	for _, r := range [...]rune{composed, base, bare, fallback} {
		index, err := t.font.GlyphIndex(&t.buffer, r)
		if err != nil || index == 0 {
			continue
		}
		const em = 1024
		if advance, err := t.font.GlyphAdvance(&t.buffer, index, fixed.I(em), font.HintingNone); err == nil {
			return letter{index, float64(advance) / 64 / em}
		}
	}
	return letter{advance: 0.6}
}

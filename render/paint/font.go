package paint

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/text/unicode/norm"
)

// Font is a typeface. Each covers Latin, Greek and Cyrillic, and ← ↑ → ↓ ▲ ► ▼ ◄ ● × ·.
// A word with other letters is set in one of the system's fonts, or else shown as boxes.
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
	// Chat can bring any text, so every cache starts again at this many entries.
	maxCached = 4096
)

// word is the unit of shaping. Text/v2 allocates for each line that it lays out, so the
// canvas keeps words, which stay the same while the figures between them change.
type word struct {
	text    string
	source  *text.GoTextFaceSource
	advance float64 // at size 1, so that a layout is the same on every screen
	squeeze float64
	boxes   bool // no font that is loaded has all its letters
}

// typeface is a built-in font, the system's fonts that stand behind it, and the words set in them.
type typeface struct {
	builtIn  *text.GoTextFaceSource
	fallback *fallback
	words    map[string]*word
}

func (c *Canvas) typeface(f Font) *typeface {
	t := &c.fonts[f]
	if t.builtIn != nil {
		return t
	}
	source, err := text.NewGoTextFaceSource(bytes.NewReader([fontCount][]byte{gomedium.TTF, gobold.TTF, gobolditalic.TTF, gomono.TTF}[f]))
	if err != nil {
		panic("paint: a built-in font does not parse: " + err.Error())
	}
	*t = typeface{source, &c.plain, map[string]*word{}}
	if f == Bold || f == Display {
		t.fallback = &c.heavy
	}
	return t
}

func (t *typeface) word(letters string) *word {
	w := t.words[letters]
	if w == nil {
		letters = strings.Clone(letters)
		w = t.set(norm.NFC.String(letters))
		remember(t.words, letters, w)
	}
	return w
}

// set picks the first font that has the whole word.
func (t *typeface) set(letters string) *word {
	if letters < " " {
		letters = " "
	}
	// The fonts' zero is slashed, which suits an address and not a score, so the heavy ones take a narrowed O.
	if letters == "0" && t.fallback.bold {
		zero, round := newWord("0", t.builtIn), newWord("O", t.builtIn)
		round.advance, round.squeeze = zero.advance, zero.advance/round.advance
		return round
	}
	lacking := firstLacking(letters, t.builtIn)
	if lacking == 0 {
		return newWord(letters, t.builtIn)
	}
	for _, source := range t.fallback.sources {
		if lacking = firstLacking(letters, source); lacking == 0 {
			return newWord(letters, source)
		}
	}
	t.fallback.search(lacking)
	bare := newWord(string(slices.DeleteFunc([]rune(norm.NFD.String(letters)), unicode.IsMark)), t.builtIn)
	bare.boxes = true
	return bare
}

// retry forgets the words that a font just found may be able to show.
func (t *typeface) retry() { maps.DeleteFunc(t.words, func(_ string, w *word) bool { return w.boxes }) }

const em = 1024

func newWord(letters string, source *text.GoTextFaceSource) *word {
	advance := text.AdvanceAt(letters, len(letters), &text.GoTextFace{Source: source, Size: em})
	return &word{text: letters, source: source, advance: advance / em, squeeze: 1}
}

// firstLacking returns a letter that a font has no glyph for, or 0.
func firstLacking(letters string, source *text.GoTextFaceSource) rune {
	for _, g := range text.AppendLazyGlyphs(nil, letters, &text.GoTextFace{Source: source, Size: em}, nil) {
		if g.GID == 0 {
			r, _ := utf8.DecodeRuneInString(letters[g.StartIndexInBytes:])
			return r
		}
	}
	return 0
}

func remember[K comparable, V any](cache map[K]V, key K, value V) {
	if len(cache) == maxCached {
		clear(cache)
	}
	cache[key] = value
}

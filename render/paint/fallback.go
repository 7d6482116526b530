package paint

import (
	"bytes"
	"encoding/binary"
	"io"
	"log"
	"os"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// maxFallbacks bounds the memory that other players' text can cost, for each weight.
const maxFallbacks = 24

// fallback is the system's fonts of one weight. Reading one takes many frames, so they
// are looked for in the background, one at a time, when a letter first needs one.
type fallback struct {
	bold    bool
	sources []*text.GoTextFaceSource
	tried   map[rune]bool
	found   chan *text.GoTextFaceSource // nil unless a search is running
}

func (f *fallback) search(r rune) {
	if f.found != nil || f.tried[r] || len(f.sources) == maxFallbacks {
		return
	}
	remember(f.tried, r, true)
	found := make(chan *text.GoTextFaceSource, 1)
	f.found = found
	go func() { found <- findFont(r, f.bold) }()
}

// poll reports whether a search has just ended.
func (f *fallback) poll() bool {
	select {
	case source := <-f.found:
		f.found = nil
		if source != nil {
			f.sources = append(f.sources, source)
		}
		return true
	default:
		return false
	}
}

// AwaitFonts waits for the system's fonts that the last picture lacked, and reports
// whether there were any. A picture that must be right is then drawn again.
func (c *Canvas) AwaitFonts() (waited bool) {
	for _, f := range [...]*fallback{&c.plain, &c.heavy} {
		if f.found != nil {
			f.found <- <-f.found // for poll
			waited = true
		}
	}
	return waited
}

// findFont returns the system's sans-serif font for a letter, or nil.
func findFont(r rune, bold bool) *text.GoTextFaceSource {
	fonts, query := fontscan.NewFontMap(log.New(io.Discard, "", 0)), fontscan.Query{Families: []string{fontscan.SansSerif}}
	if bold {
		query.Aspect.Weight = font.WeightBold
	}
	if fonts.UseSystemFonts("") != nil {
		return nil
	}
	fonts.SetQuery(query)
	fonts.SetScript(language.LookupScript(r))
	face := fonts.ResolveFace(r)
	if face == nil {
		return nil
	}
	if _, has := face.NominalGlyph(r); !has {
		return nil
	}
	return loadFont(fonts.FontLocation(face.Font))
}

func loadFont(at fontscan.Location) *text.GoTextFaceSource {
	data, _ := os.ReadFile(at.File) // What cannot be read does not parse below.
	// Text/v2 loads every font of a collection, which for Noto CJK is ten times 16 MB. So the header is made to list just one.
	if entry := 12 + 4*int(at.Index); bytes.HasPrefix(data, []byte("ttcf")) && entry+4 <= len(data) {
		binary.BigEndian.PutUint32(data[8:], 1)
		copy(data[12:16], data[entry:])
	}
	sources, err := text.NewGoTextFaceSourcesFromCollection(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	return sources[0]
}

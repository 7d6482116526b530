package paint

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"pgregory.net/rapid"
)

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	c := withoutSystemFonts()
	squeeze := strings.NewReplacer(" ", "", "\n", "")
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("aW ж龍ש0(\u0301\n"))).Draw(t, "text")
		width := rapid.Float64Range(25, 300).Draw(t, "width")
		joined := ""
		for rest := text; rest != ""; {
			var line string
			line, rest = c.breakLine(rest, width, Body)
			if c.Measure(line, Body) > width+0.01 {
				t.Fatalf("%q is wider than %v", line, width)
			}
			joined += line
		}
		if squeeze.Replace(joined) != squeeze.Replace(text) {
			t.Fatalf("%q became %q", text, joined)
		}
	})
}

// withoutSystemFonts returns a canvas whose searches for fonts never end.
func withoutSystemFonts() *Canvas {
	c := NewCanvas()
	c.plain.found, c.heavy.found = make(chan *text.GoTextFaceSource), make(chan *text.GoTextFaceSource)
	return c
}

func TestANameThatNoFontShowsStillTakesRoom(t *testing.T) {
	c := withoutSystemFonts()
	for _, name := range []string{"太郎", "שלום", "ليلى", "Nguyễn", "\U0001F409", "\xff\u0301"} {
		if each := c.Measure(name, Body) / float64(utf8.RuneCountInString(name)); each < Body.Size/4 || each > Body.Size*1.1 {
			t.Errorf("a letter of %q is %.1f wide", name, each)
		}
	}
	if c.Measure("Nguyễn", Body) != c.Measure("Nguyen", Body) {
		t.Error("a letter whose accent no font has is not shown bare")
	}
}

func TestRightToLeftWordsStandInTheirOrder(t *testing.T) {
	c := withoutSystemFonts()
	const a, b = "אבי", "כהן"
	for line, want := range map[string][]string{
		"Ada wins":                           {"Ada", " ", "wins"},
		a + " " + b:                          {b, " ", a},
		a + " " + b + " wins":                {b, " ", a, " ", "wins"},
		"by " + a + " 12 " + b + ", at last": {"by", " ", b, " ", "1", "2", " ", a, ",", " ", "at", " ", "last"},
		a + " (" + b + ")!":                  {"!", "(", b, ")", " ", a},
		a + "…":                              {"…", a},
	} {
		if got := slices.Collect(words(c.visualOrder(line))); !slices.Equal(got, want) {
			t.Errorf("%q stands as %q, not %q", line, got, want)
		}
	}
}

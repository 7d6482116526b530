package paint

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	c := NewCanvas()
	squeeze := strings.NewReplacer(" ", "", "\n", "")
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("aW ж龍\u0301\n"))).Draw(t, "text")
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

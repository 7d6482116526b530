package paint

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"
	xbidi "golang.org/x/text/unicode/bidi"
)

// words splits a line into runs of letters of one script, and single other characters. Marks stay with their base.
func words(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, last := 0, ' '
		for i, r := range line {
			if r >= utf8.RuneSelf && unicode.IsMark(r) {
				continue
			}
			if i > 0 && !joins(last, r) {
				if !yield(line[start:i]) {
					return
				}
				start = i
			}
			last = r
		}
		if line != "" {
			yield(line[start:])
		}
	}
}

func joins(a, b rune) bool {
	if letters := unicode.IsLetter(a) && unicode.IsLetter(b); !letters || a|b < utf8.RuneSelf {
		return letters
	}
	first, second := language.LookupScript(a), language.LookupScript(b)
	return first == second || first == language.Common || second == language.Common
}

func direction(r rune) xbidi.Class {
	properties, _ := xbidi.LookupRune(r)
	return properties.Class()
}

func leftToRight(r rune) bool { return direction(r) == xbidi.L }
func rightToLeft(r rune) bool {
	return r >= 0x590 && (direction(r) == xbidi.R || direction(r) == xbidi.AL)
}

// visualOrder returns a line with its words as they stand from left to right; shaping turns the letters within each.
// A line that mixes directions runs left to right, since it is most often a name in an English sentence.
func (c *Canvas) visualOrder(line string) string {
	if !strings.ContainsFunc(line, rightToLeft) {
		return line
	}
	if known, ok := c.reordered[line]; ok {
		return known
	}
	base := bidi.RightToLeft
	if strings.ContainsFunc(line, leftToRight) {
		base = bidi.LeftToRight
	}
	var ordered []string
	letters, turn := []rune(line), 0 // turn is where the right-to-left stretch in hand begins
	runs := new(bidi.Paragraph).Segment(letters, base)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		part := string(letters[run.Start:run.End])
		switch {
		case run.Level == 0:
			ordered = append(ordered, part)
			turn = len(ordered)
		case run.IsLeftToRight():
			ordered = slices.Insert(ordered, turn, part)
		default:
			for w := range words(part) {
				if utf8.RuneCountInString(w) == 1 {
					w = xbidi.ReverseString(w) // mirrors a bracket
				}
				ordered = slices.Insert(ordered, turn, w)
			}
		}
	}
	visual := strings.Join(ordered, "")
	remember(c.reordered, strings.Clone(line), visual)
	return visual
}

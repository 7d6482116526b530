package widget

import (
	"slices"
	"strings"
	"unicode"

	"wyrmlance/game"
)

// Field is one line of text that a player edits.
type Field struct {
	Limit  int  // characters
	Secret bool // shown as dots

	text  []rune
	caret int
	// A suggestion is replaced by the first thing typed, as a selection would be.
	suggested bool
}

// Text returns what the field holds.
func (f *Field) Text() string { return string(f.text) }

// Set replaces the text and puts the caret at its end.
func (f *Field) Set(text string) {
	f.text, f.caret, f.suggested = f.text[:0], 0, false
	f.insert([]rune(text))
}

// Suggest sets a text that gives way to the first thing typed.
func (f *Field) Suggest(text string) {
	f.Set(text)
	f.suggested = text != ""
}

// Suggested reports whether typing would replace the whole text.
func (f *Field) Suggested() bool { return f.suggested }

// Shown returns the text to draw on either side of the caret.
func (f *Field) Shown() (before, after string) {
	if f.Secret {
		return strings.Repeat("•", f.caret), strings.Repeat("•", len(f.text)-f.caret)
	}
	return string(f.text[:f.caret]), string(f.text[f.caret:])
}

// Paste inserts text from elsewhere as one clean line.
func (f *Field) Paste(text string) { f.insert([]rune(game.CleanText(text, f.Limit))) }

// edit applies a frame's typing. It reports whether the text may have changed.
func (f *Field) edit(in *Input) bool {
	asked := func(intent Intent) bool { return in.Intents&intent != 0 }
	switch {
	case asked(EraseAll), f.suggested && asked(Erase|EraseAhead):
		f.Set("")
	case asked(Erase) && f.caret > 0:
		f.caret--
		f.text = slices.Delete(f.text, f.caret, f.caret+1)
	case asked(EraseAhead) && f.caret < len(f.text):
		f.text = slices.Delete(f.text, f.caret, f.caret+1)
	case asked(Left):
		f.moveCaret(f.caret - 1)
	case asked(Right):
		f.moveCaret(f.caret + 1)
	case asked(Home):
		f.moveCaret(0)
	case asked(End):
		f.moveCaret(len(f.text))
	}
	f.insert(in.Typed)
	return len(in.Typed) > 0 || asked(Erase|EraseAhead|EraseAll)
}

func (f *Field) moveCaret(to int) {
	f.caret, f.suggested = min(max(to, 0), len(f.text)), false
}

func (f *Field) insert(runes []rune) {
	if len(runes) > 0 && f.suggested {
		f.Set("")
	}
	for _, r := range runes {
		if len(f.text) < f.Limit && unicode.IsPrint(r) {
			f.text = slices.Insert(f.text, f.caret, r)
			f.caret++
		}
	}
}

func typeOrPaste(field *Field, in *Input, paste func(*Field)) Outcome {
	if in.Has(Paste) {
		paste(field)
		return Changed
	}
	if field.edit(in) {
		return Changed
	}
	return Nothing
}

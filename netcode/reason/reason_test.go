package reason

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"wyrmlance/game"
)

func TestEachCodeHasWordsOfItsOwn(t *testing.T) {
	seen := map[string]bool{"": true}
	for code := Other + 1; int(code) <= len(words); code++ {
		if seen[code.Error()] {
			t.Errorf("code %d says %q", uint8(code), code.Error())
		}
		seen[code.Error()] = true
	}
}

func TestWrappedReasonKeepsItsCodeAndArgumentsOnTheWire(t *testing.T) {
	for sent, want := range map[error]string{
		Reason{Code: Full, Count: 4, Limit: 300}: "the match is full: 4 of 300 seats are taken",
		Kicked:                                   "the host removed you from the match",
		errors.New("mind\x1b your\nmanners"):     "joining: mind your manners",
	} {
		got := Read(Of(fmt.Errorf("joining: %w", sent)).Append(nil))
		if got.Error() != want || !errors.Is(got, Of(sent).Code) || errors.Is(got, Behind) {
			t.Errorf("%#v arrived as %#v", sent, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(Reason{Code: Full, Count: 1, Limit: 2, Text: "a"}.Append(nil))
	f.Add(Reason{Code: Full, Text: strings.Repeat("a", maxTextRunes)}.Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		r := Read(data)
		if Read(r.Append(nil)) != r || r.Error() != game.CleanText(r.Error(), maxTextRunes) {
			t.Fatalf("accepted %#v", r)
		}
	})
}

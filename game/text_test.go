package game_test

import (
	"testing"

	"golang.org/x/text/unicode/norm"

	"wyrmlance/game"
)

func FuzzCleanTextHasOneForm(f *testing.F) {
	for _, seed := range []string{"Zoe\u0308", "e\u200b\u0301", " \u0301a\u0344\u0344", "\u1100\u034f\u1161", "\u0958\u0958\u0958"} {
		f.Add(seed, uint8(5))
	}
	f.Fuzz(func(t *testing.T, text string, limit uint8) {
		clean := game.CleanText(text, int(limit))
		if again := game.CleanText(clean, int(limit)); again != clean || !norm.NFC.IsNormalString(clean) {
			t.Fatalf("%+q became %+q and then %+q", text, clean, again)
		}
	})
}

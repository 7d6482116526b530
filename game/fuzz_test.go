package game

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

// FuzzDecodeThenStep overwrites fields of a state from the middle of a fight. An
// edit is two bytes that choose a field and four of its new value: edits get past
// Decode's checks far more often than 16 KB of noise would.
func FuzzDecodeThenStep(f *testing.F) {
	var bases [][]byte
	for mode := range Mode(len(modeNames)) {
		s, _ := brawling(f, mode, 12, 0)
		bases = append(bases, s.Encode(nil))
		random := rand.NewChaCha8([32]byte{byte(mode)})
		for range 20 {
			edits := make([]byte, 60)
			_, _ = random.Read(edits) // it cannot fail
			f.Add(uint8(mode), edits)
		}
	}
	arenas := []*Arena{busyArena(), openSky()}
	f.Fuzz(func(t *testing.T, choice uint8, edits []byte) {
		w := World{Arena: arenas[int(choice)/len(bases)%len(arenas)]}
		if w.Decode(edits) == nil {
			w.Step(&Input{})
		}
		encoded := append([]byte(nil), bases[int(choice)%len(bases)]...)
		var in Input
		for i := 0; i+6 <= len(edits); i += 6 {
			field := fields()[(int(edits[i])<<8|int(edits[i+1]))%len(fields())]
			copy(encoded[field.Offset:][:field.Size], edits[i+2:i+6])
			in.Commands[i/6%MaxDragons] = Command{int8(edits[i]), int8(edits[i+1]), Buttons(edits[i+2]), edits[i+3]}
		}
		if w.Decode(encoded) != nil {
			return
		}
		if !bytes.Equal(w.Encode(nil), encoded) {
			t.Fatal("an accepted state encodes differently")
		}
		for tick := range 30 {
			if in.Changes = nil; tick == 20 && len(edits) > 2 {
				in.Changes = []Change{{Kind: ChangeKind(edits[0] % 8), Seat: Seat(edits[1]), ID: 99, Mode: Mode(edits[2] % 8), NextBout: edits[2] > 127}}
			}
			w.Step(&in)
		}
		w.Standings(nil)
	})
}

package synth

import (
	"math"
	"strings"
)

// Key returns the MIDI number of a note such as "A4" or "G#5". The names are
// constants of the scores, so a bad one is a bug and panics.
func Key(name string) int {
	last := len(name) - 1
	semitone := strings.IndexByte("C.D.EF.G.A.B", name[0])
	accidental := name[1:last]
	if semitone < 0 || name[last] < '0' || name[last] > '8' || accidental != "" && accidental != "#" {
		panic("synth: no such note: " + name)
	}
	return 12*int(name[last]-'0'+1) + semitone + len(accidental)
}

// Pitch returns the frequency of a MIDI key.
func Pitch(key int) float64 { return 440 * math.Exp2(float64(key-69)/12) }

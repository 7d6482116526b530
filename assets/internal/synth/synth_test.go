package synth

import (
	"math"
	"slices"
	"testing"
)

func second(p Patch, pitch float64) []float32 {
	voice, out := p.Note(pitch, 1, 1), make([]float32, Rate)
	voice.Add(out)
	return out
}

// strength returns the amplitude of one frequency in a second of samples.
func strength(samples []float32, hertz float64) float64 {
	var x, y float64
	for i, sample := range samples {
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / Rate)
		x, y = x+float64(sample)*cos, y+float64(sample)*sin
	}
	return 2 * math.Hypot(x, y) / Rate
}

func TestNotesAreInTune(t *testing.T) {
	for name, hertz := range map[string]float64{"A4": 440, "C4": 261.63, "G#2": 103.83} {
		if got := strength(second(Patch{Gain: 1}, Pitch(Key(name))), hertz); math.Abs(got-1) > 0.02 {
			t.Errorf("%s has strength %.3f at %g Hz", name, got, hertz)
		}
	}
}

func TestHighSawDoesNotAlias(t *testing.T) {
	// The 15th harmonic of 3100 Hz would fold back to 1500 Hz, at 1/15 of the first.
	saw := second(Patch{Wave: Saw, Gain: 1}, 3100)
	if share := strength(saw, 1500) / strength(saw, 3100); share > 0.002 {
		t.Errorf("the alias is %.4f of the note", share)
	}
}

func TestFiltersPassTheirOwnSide(t *testing.T) {
	for filter, passes := range map[Filter]float64{Low: 100, Band: 1000, High: 10000} {
		for _, hertz := range []float64{100, 1000, 10000} {
			got := strength(second(Patch{Gain: 1, Filter: filter, Cutoff: 1000}, hertz), hertz)
			if want := hertz == passes || hertz == 1000; (got > 0.5) != want {
				t.Errorf("filter %d passes %.2f of %g Hz", filter, got, hertz)
			}
		}
	}
}

func TestNoteIsTheSameInPiecesOfAnySize(t *testing.T) {
	patch := Patch{Wave: Saw, Gain: 1, Decay: 0.2, Bend: 2, BendTime: 0.1, Filter: Low, Cutoff: 900}
	voice, pieces := patch.Note(200, 1, 1), make([]float32, Rate)
	for piece := range slices.Chunk(pieces, 37) {
		voice.Add(piece)
	}
	if !slices.Equal(pieces, second(patch, 200)) {
		t.Error("the samples differ")
	}
}

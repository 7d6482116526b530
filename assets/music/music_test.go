package music

import (
	"math"
	"slices"
	"testing"

	"wyrmlance/assets/internal/synth"
)

// listen plays for a while, and returns the level in decibels and the most notes at once.
func listen(p *Player, seconds float64) (level float64, mostNotes int) {
	var left, right [maxBlock]float32
	var energy float64
	for range int(seconds * synth.Rate / maxBlock) {
		p.Render(left[:], right[:])
		for _, sample := range left {
			energy += float64(sample * sample)
		}
		sounding := 0
		for i := range p.band.notes {
			sounding += min(p.band.notes[i].Left(), 1)
		}
		mostNotes = max(mostNotes, sounding)
	}
	return 10 * math.Log10(energy/(seconds*synth.Rate)), mostNotes
}

func TestScoresAreWellFormed(t *testing.T) {
	for i, s := range slices.Concat(menuSong.form, matchSong.form, matchSong.finale, []*section{matchSong.calm}) {
		for _, pattern := range []string{s.kick, s.snare, s.hat, s.fill, s.bass, s.arpeggio} {
			if pattern != "" && len(pattern) != stepsPerBar {
				t.Errorf("section %d: %q is not a bar long", i, pattern)
			}
		}
		if s.melody != nil && (len(s.melody) != len(s.chords)*stepsPerBar/2 || s.lead == nil) {
			t.Errorf("section %d has %d eighths for %d bars, on %v", i, len(s.melody), len(s.chords), s.lead)
		}
	}
}

func TestSongsPlayThroughAndComeRound(t *testing.T) {
	if testing.Short() {
		t.Skip("synthesises four minutes")
	}
	for name, p := range map[string]*Player{"menu": Menu(), "match": Match()} {
		var heard []int
		for range 70 {
			level, notes := listen(p, 2)
			if !(level > -30 && level < -17) || notes >= maxNotes {
				t.Fatalf("%s, section %d: %.1f dB with %d notes", name, p.place, level, notes)
			}
			heard = append(heard, p.place)
		}
		if heard = slices.Compact(heard); len(heard) <= len(p.song.form) || heard[len(p.song.form)] != 1 {
			t.Errorf("%s played sections %v", name, heard)
		}
	}
}

func TestMatchSongFollowsTheRound(t *testing.T) {
	p := Match()
	p.Mood.Calm = true
	calm, _ := listen(p, 2.2)
	p.Mood.Calm = false
	if listen(p, 0.52); p.section != opening {
		t.Fatal("the round's start took more than a beat")
	}
	usual, _ := listen(p, 7)
	var levels []float64
	for i, stage := range p.song.finale {
		p.Mood.Urgency = (float64(i) + 0.5) / float64(len(p.song.finale))
		listen(p, 2.1)
		level, notes := listen(p, 3)
		if levels = append(levels, level); p.section != stage || notes >= maxNotes {
			t.Errorf("stage %d did not begin within a bar, or has %d notes", i, notes)
		}
	}
	if first, last := levels[0], levels[len(levels)-1]; first < max(calm, usual)+1 || last < first+1.5 {
		t.Errorf("from %.1f and %.1f dB, the finale went %.1f", calm, usual, levels)
	}
}

func BenchmarkOneSecondOfTheFinale(b *testing.B) {
	p := Match()
	p.Mood.Urgency = 1
	left, right := make([]float32, synth.Rate), make([]float32, synth.Rate)
	b.ReportAllocs()
	for b.Loop() {
		p.Render(left, right)
	}
}

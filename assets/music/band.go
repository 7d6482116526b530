package music

import "wyrmlance/assets/internal/synth"

const (
	maxNotes = 32 // at once; a test shows that the songs need fewer
	maxBlock = 256
	// volume leaves the music well below the player's own sounds.
	volume = 0.4
)

// band mixes the notes that are sounding.
type band struct {
	notes [maxNotes]note
	count uint32 // of notes started, to vary their noise
	echo  *synth.Echo
	hall  *synth.Hall
	// The dip under a kick follows its push smoothly, and the push dies away.
	push, dip float32

	voice, pumped, toEcho, toHall [maxBlock]float32
}

type note struct {
	synth.Voice
	on    *instrument
	force float32
}

func (b *band) start(on *instrument, pitch, hold float64, force float32) {
	b.count++
	for i := range b.notes {
		if b.notes[i].Left() == 0 {
			b.notes[i] = note{on.Note(pitch, hold, b.count), on, force}
			return
		}
	}
}

func (b *band) pump() { b.push = 0.6 }

func (b *band) render(left, right []float32) {
	n := len(left)
	voice, pumped, toEcho, toHall := b.voice[:n], b.pumped[:n], b.toEcho[:n], b.toHall[:n]
	right = right[:n]
	for i := range n {
		b.push = max(b.push-2.5/synth.Rate, 1e-9)
		b.dip += (b.push - b.dip) / 128
		left[i], right[i], toEcho[i], toHall[i], pumped[i] = 0, 0, 0, 0, 1-b.dip
	}
	for i := range b.notes {
		note := &b.notes[i]
		if note.Left() == 0 {
			continue
		}
		clear(voice)
		note.Add(voice)
		on, gain := note.on, note.force*volume
		toLeft, toRight := min(1-on.pan, 1), min(1+on.pan, 1)
		for i, sample := range voice {
			if sample *= gain; on.pumps {
				sample *= pumped[i]
			}
			left[i] += sample * toLeft
			right[i] += sample * toRight
			toEcho[i] += sample * on.echo
			toHall[i] += sample * on.hall
		}
	}
	b.echo.Add(toEcho, left, right)
	b.hall.Add(toHall, left, right)
}

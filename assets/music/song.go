// Package music plays the game's two synthwave songs. It synthesises them as
// they are heard, so that they take almost no memory and can follow the match.
// It touches no device.
package music

import (
	"strings"

	"wyrmlance/assets/internal/synth"
)

const stepsPerBar = 16

// song is a piece of music, as sections in order.
type song struct {
	tempo  float64    // beats a minute
	form   []*section // after the last, the song goes back to the second
	calm   *section   // between rounds
	finale []*section // by rising urgency
}

// section is a few bars with one arrangement.
//
// A pattern has a character for each sixteenth of a bar: "." rests and "-" holds
// the note before. A drum is struck hard on "x" and softly on "o". The bass plays
// its chord's root on "1", the fifth on "5" and the octave on "8". The arpeggio's
// digits count up through the chord's notes.
type section struct {
	chords    []chord // one for each bar
	transpose int     // semitones

	kick, snare, hat string
	fill             string // takes the snare's place in the last bar; digits are toms
	crash            bool   // a cymbal opens it

	bass, arpeggio string
	melody         []int // a key for each eighth, or rest or held
	lead           *instrument
}

const (
	rest = -1 - iota
	held
)

type chord struct {
	root  int
	notes []int
}

// The voicings lie close together, so that the pad moves by small steps.
var voicings = map[string]string{
	"Am": "A1 A3 C4 E4", "Am9": "A1 G3 B3 C4 E4", "C": "C2 G3 C4 E4", "Cmaj7": "C2 G3 B3 E4",
	"Dm": "D2 A3 D4 F4", "Dm9": "D2 A3 C4 E4 F4", "E": "E2 G#3 B3 E4", "Em": "E2 G3 B3 E4",
	"Esus": "E2 A3 B3 E4", "F": "F1 A3 C4 F4", "Fmaj7": "F1 F3 A3 C4 E4", "G": "G1 G3 B3 D4",
}

func chords(names string) []chord {
	var list []chord
	for name := range strings.FieldsSeq(names) {
		keys := notes(voicings[name])
		list = append(list, chord{keys[0], keys[1:]})
	}
	return list
}

// notes reads note names, with "." for a rest and "-" to hold. Bar lines are for the eye.
func notes(text string) []int {
	var keys []int
	for word := range strings.FieldsSeq(text) {
		switch word {
		case "|":
		case ".":
			keys = append(keys, rest)
		case "-":
			keys = append(keys, held)
		default:
			keys = append(keys, synth.Key(word))
		}
	}
	return keys
}

// with returns a variation of a section.
func (s section) with(change func(*section)) *section {
	change(&s)
	return &s
}

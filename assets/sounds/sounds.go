// Package sounds synthesises the game's sound effects. Whatever has a tune is
// in A minor or C major, like the music. It touches no device.
package sounds

import (
	"math"
	"strings"

	"wyrmlance/assets/internal/synth"
)

// Rate is the number of samples in a second.
const Rate = synth.Rate

// Sound names an effect.
type Sound uint8

// The sounds.
const (
	None Sound = iota
	Flap
	Aim
	Shot
	Clash
	Death
	LavaDeath
	OwnDeath
	Kill
	Respawn
	Bump
	Spark
	Grab
	Escape
	Crumble

	Announce
	Pickup
	Reload
	JetCharge
	Ignition
	Roar // loops without a seam
	WarpCharge
	Warp
	RailCharge
	Rail
	Fuse
	Throw
	Burst
	ShieldCharge
	Shield
	Block

	Hunter
	Egg
	Hatch
	Wound
	Streak
	Count
	Go
	SuddenDeath
	Wave
	WaveWon
	WaveLost
	Victory
	RoundOver

	Move
	Confirm
	Back
	Refuse
	Type
	Chat
	Joined
	Left

	Lunge
	Dash
	Miss
	Parry
	Return
	ShotWon
	Drop
	PikeCharge
	Pike
	Inhale
	Breath
	SpursCharge
	Spurs

	Haunt
	Gust
	Flood
	BoutOver
	Crown
	Coronation
	Lay
	Take
	Steal
	Heave
	Toss
	Fumble
	Nest
	Goal
	GoalAgainst

	Snort
	Cock
	Growl
	Chitter
	Rush
	Stagger
	Squash

	// Sounds is how many there are, None included.
	Sounds
)

// recipe makes one sound.
type recipe struct {
	loudness float64 // of its loudest 50 ms, in decibels below full scale
	layers   []layer
}

// layer is one note within a sound. Times are in seconds.
type layer struct {
	at, hold, pitch float64
	patch           synth.Patch
}

var recipes = [...]map[Sound]recipe{riderRecipes, itemRecipes, roundRecipes, modeRecipes, menuRecipes}

// Render returns a sound's samples, in one channel. Each take has other noise.
func Render(sound Sound, take int) []float32 {
	for _, book := range recipes {
		if r, found := book[sound]; found {
			samples := r.mix(take)
			if sound == Roar {
				samples = loop(samples)
			}
			return level(samples, r.loudness)
		}
	}
	return nil
}

func (r recipe) mix(take int) []float32 {
	var samples []float32
	for i, l := range r.layers {
		voice := l.patch.Note(l.pitch, l.hold, uint32(take*len(r.layers)+i+1))
		start := int(l.at * Rate)
		samples = append(samples, make([]float32, max(start+voice.Left()-len(samples), 0))...)
		voice.Add(samples[start:])
	}
	return samples
}

// loop drops a sound's attack and release, and blends its end into its start.
func loop(samples []float32) []float32 {
	const edge, blend = Rate / 20, Rate / 10
	samples = samples[edge : len(samples)-edge]
	body := len(samples) - blend
	for i, tail := range samples[body:] {
		in, out := math.Sincos(math.Pi / 2 * float64(i) / blend)
		samples[i] = samples[i]*float32(in) + tail*float32(out)
	}
	return samples[:body]
}

// level brings a sound to its loudness, and rounds off any peak near full scale.
func level(samples []float32, loudness float64) []float32 {
	const window, ceiling = Rate / 20, 0.85
	var energy, loudest float64
	for i, sample := range samples {
		energy += float64(sample * sample)
		if i >= window {
			energy -= float64(samples[i-window] * samples[i-window])
		}
		loudest = max(loudest, energy)
	}
	gain := math.Pow(10, loudness/20) / math.Sqrt(loudest/window)
	for i, sample := range samples {
		samples[i] = float32(ceiling * math.Tanh(float64(sample)*gain/ceiling))
	}
	return samples
}

// tune plays notes one after another from a time, each held for a step. A "-"
// holds the note before for another step, and "+" joins the notes of a chord.
func tune(patch synth.Patch, at, step float64, notes string) []layer {
	var layers []layer
	sounding := 0
	for word := range strings.FieldsSeq(notes) {
		if word != "-" {
			sounding = len(layers)
			for name := range strings.SplitSeq(word, "+") {
				layers = append(layers, layer{at, 0, synth.Pitch(synth.Key(name)), patch})
			}
		}
		for i := sounding; i < len(layers); i++ {
			layers[i].hold += step
		}
		at += step
	}
	return layers
}

package music

import "wyrmlance/assets/internal/synth"

// instrument is a patch with its place in the mix.
type instrument struct {
	synth.Patch
	pan        float32 // -1 is left
	echo, hall float32 // how much is sent to each
	pumps      bool    // it dips under each kick
}

var (
	kick  = instrument{Patch: synth.Patch{Gain: 0.52, Attack: 0.002, Decay: 0.09, Release: 0.1, Bend: 0.3, BendTime: 0.022}}
	snare = instrument{hall: 0.5, Patch: synth.Patch{
		Wave: synth.Noise, Gain: 0.42, Attack: 0.002, Decay: 0.07, Sustain: 0.15, Release: 0.08,
		Filter: synth.Band, Cutoff: 2800, Sweep: 1700, SweepTime: 0.08,
	}}
	tom = instrument{hall: 0.3, Patch: synth.Patch{Gain: 0.3, Attack: 0.002, Decay: 0.08, Release: 0.1, Bend: 0.65, BendTime: 0.06}}
	hat = instrument{pan: 0.3, Patch: synth.Patch{
		Wave: synth.Noise, Gain: 0.15, Attack: 0.002, Decay: 0.022, Release: 0.04,
		Filter: synth.Band, Cutoff: 8500, Resonance: 0.4,
	}}
	cymbal = instrument{pan: -0.3, hall: 0.3, Patch: synth.Patch{
		Wave: synth.Noise, Gain: 0.11, Attack: 0.004, Decay: 0.5, Release: 1,
		Filter: synth.Band, Cutoff: 7500, Sweep: 5000, SweepTime: 0.6,
	}}

	bass = instrument{pumps: true, Patch: synth.Patch{
		Wave: synth.Saw, Gain: 0.42, Attack: 0.004, Decay: 0.25, Sustain: 0.5, Release: 0.04,
		Filter: synth.Low, Cutoff: 1500, Sweep: 330, SweepTime: 0.06, Resonance: 0.4,
	}}
	arpeggio = instrument{pan: -0.25, echo: 0.5, hall: 0.2, pumps: true, Patch: synth.Patch{
		Wave: synth.Square, Gain: 0.1, Attack: 0.003, Decay: 0.1, Release: 0.07,
		Filter: synth.Low, Cutoff: 4200, Sweep: 900, SweepTime: 0.06, Resonance: 0.4,
	}}
	// A chord's notes go to the two pads in turn, which spreads it wide.
	pads = [...]instrument{pad(-0.7, 0.005), pad(0.7, -0.006)}

	saws = instrument{echo: 0.35, hall: 0.35, Patch: synth.Patch{
		Wave: synth.Saw, Gain: 0.125, Detune: 0.006, Attack: 0.012, Decay: 0.3, Sustain: 0.7, Release: 0.12,
		Wobble: 5.5, Vibrato: 0.004, Filter: synth.Low, Cutoff: 5000, Sweep: 2600, SweepTime: 0.2, Resonance: 0.2,
	}}
	reed = instrument{pan: 0.1, echo: 0.4, hall: 0.3, Patch: synth.Patch{
		Wave: synth.Square, Gain: 0.11, Attack: 0.02, Decay: 0.4, Sustain: 0.7, Release: 0.12,
		Wobble: 5, Vibrato: 0.005, Filter: synth.Low, Cutoff: 2300, Resonance: 0.2,
	}}
	chimes = instrument{pan: 0.15, echo: 0.45, hall: 0.45, Patch: synth.Patch{
		Gain: 0.13, Detune: 0.002, Ratio: 2, Clang: 1.6, Attack: 0.004, Decay: 0.5, Sustain: 0.1, Release: 0.4,
	}}
)

func pad(pan float32, detune float64) instrument {
	return instrument{pan: pan, hall: 0.4, pumps: true, Patch: synth.Patch{
		Wave: synth.Saw, Gain: 0.06, Detune: detune, Attack: 0.25, Release: 0.5,
		Filter: synth.Low, Cutoff: 700, Sweep: 2000, SweepTime: 0.9, Resonance: 0.15,
	}}
}

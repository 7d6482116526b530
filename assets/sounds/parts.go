package sounds

import "wyrmlance/assets/internal/synth"

// The instruments of the sounds that have a tune.
var (
	bell  = synth.Patch{Gain: 0.5, Ratio: 2, Clang: 1.2, Attack: 0.002, Decay: 0.16, Release: 0.35}
	glass = synth.Patch{Gain: 0.4, Ratio: 3.5, Clang: 0.7, Detune: 0.004, Attack: 0.004, Decay: 0.2, Release: 0.4}
	pluck = synth.Patch{
		Wave: synth.Square, Gain: 0.4, Attack: 0.002, Decay: 0.07, Release: 0.1,
		Filter: synth.Low, Cutoff: 4200, Sweep: 900, SweepTime: 0.04, Resonance: 0.3,
	}
	brass = synth.Patch{
		Wave: synth.Saw, Gain: 0.25, Detune: 0.006, Attack: 0.012, Decay: 0.4, Sustain: 0.55, Release: 0.35,
		Filter: synth.Low, Cutoff: 4000, Sweep: 1500, SweepTime: 0.25, Resonance: 0.2,
	}
	horn = synth.Patch{
		Wave: synth.Saw, Gain: 0.3, Detune: 0.008, Attack: 0.04, Release: 0.3,
		Filter: synth.Low, Cutoff: 300, Sweep: 1500, SweepTime: 0.15, Resonance: 0.4,
	}
)

// thump is a falling sine: the weight of a blow.
func thump(from, to, length, gain float64) layer {
	return layer{0, length / 2, from, synth.Patch{
		Gain: gain, Attack: 0.002, Decay: length / 3, Release: length / 2, Bend: to / from, BendTime: length / 4,
	}}
}

// rush is a band of noise that sweeps between two frequencies: moving air.
func rush(at, from, to, attack, length, gain float64) layer {
	return layer{at, length / 2, 0, synth.Patch{
		Wave: synth.Noise, Gain: gain, Attack: attack, Decay: length / 2.5, Release: length / 2,
		Filter: synth.Band, Cutoff: from, Sweep: to, SweepTime: length / 3, Resonance: 0.55,
	}}
}

// blast is noise that darkens as it dies.
func blast(from, to, length, gain float64) layer {
	l := rush(0, from, to, 0.002, length, gain).muffled()
	l.patch.Resonance, l.patch.SweepTime = 0.25, length/6
	return l
}

// grit is a scatter of clicks around a frequency: sparks, shell or rubble.
func grit(at, clicksPerSecond, around, length, gain float64) layer {
	l := rush(at, around, around*0.7, 0.004, length, gain)
	l.pitch, l.patch.Wave, l.patch.Resonance = clicksPerSecond, synth.Crackle, 0.7
	return l
}

// ring is struck metal.
func ring(at, pitch, ratio, length, gain float64) layer {
	return layer{at, length / 2, pitch, synth.Patch{
		Gain: gain, Ratio: ratio, Clang: 2.2, Attack: 0.001, Decay: length / 4, Release: length / 2,
	}}
}

// slide is a tone that moves between two pitches as it dies.
func slide(wave synth.Wave, at, from, to, length, gain float64) layer {
	return layer{at, length / 2, from, synth.Patch{
		Wave: wave, Gain: gain, Attack: 0.002, Decay: length / 2, Release: length / 2,
		Bend: to / from, BendTime: length / 3,
		Filter: synth.Low, Cutoff: 3.5 * from, Sweep: 3.5 * to, SweepTime: length / 3, Resonance: 0.3,
	}}
}

// swelling makes a layer grow to its end, as a wind-up does. It starts part of
// the way up, so that the press is heard at once.
func (l layer) swelling() layer {
	length := l.hold + l.patch.Release
	l.hold, l.patch.Release = length, 0.03
	l.patch.Gain, l.patch.Attack, l.patch.Decay, l.patch.Sustain = l.patch.Gain/3, 0.004, length, 4
	l.patch.BendTime *= 2
	l.patch.SweepTime *= 2
	return l
}

func (l layer) wobbling(rate, vibrato, tremolo float64) layer {
	l.patch.Wobble, l.patch.Vibrato, l.patch.Tremolo = rate, vibrato, tremolo
	return l
}

func (l layer) muffled() layer {
	l.patch.Filter = synth.Low
	return l
}

func (l layer) steady() layer {
	l.hold, l.patch.Release, l.patch.Decay = l.hold+l.patch.Release, 0, 0
	return l
}

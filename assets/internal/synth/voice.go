// Package synth is the small synthesiser behind every sound effect and every
// note of the music. It computes samples and touches no device.
package synth

import "math"

// Rate is the number of samples in a second.
const Rate = 48000

// Envelopes, sweeps and vibrato move once in this many samples.
const controlSamples = 32

// Patch describes an instrument. Times are in seconds and frequencies in hertz.
// A zero field leaves its feature out.
type Patch struct {
	Wave   Wave
	Gain   float64
	Detune float64 // adds a second oscillator, sharp by this share

	// The level rises for Attack, and falls toward Sustain by 1/e in each Decay.
	// Once the note is let go it fades out over Release.
	Attack, Decay, Sustain, Release float64

	// The pitch heads for Bend times the note's, by 1/e in each BendTime.
	Bend, BendTime float64
	// Vibrato is a share of the pitch, and Tremolo of the level.
	Vibrato, Tremolo, Wobble float64 // Wobble is the rate of both

	// A Sine is bent by another at Ratio times its pitch, which gives bells and
	// metal. The bending starts Clang radians deep and dies with the level.
	Ratio, Clang float64

	// The filter's corner heads from Cutoff for Sweep, by 1/e in each SweepTime.
	Filter                   Filter
	Cutoff, Sweep, SweepTime float64
	Resonance                float64 // 0 to 1
}

// Voice is one note of a Patch. The zero Voice is silent.
type Voice struct {
	patch       *Patch
	pitch, hold float64
	left, age   int // samples

	first, second oscillator
	filter        filter
	level, slope  float32
}

// Note starts a note that is let go after hold seconds. The seed picks its noise.
func (p *Patch) Note(pitch, hold float64, seed uint32) Voice {
	return Voice{
		patch: p, pitch: pitch, hold: hold,
		left:   int((hold+p.release())*Rate) + 2*controlSamples,
		first:  oscillator{noise: seed*2654435761 | 1},
		second: oscillator{phase: 0.37},
	}
}

// Even the shortest note fades, because a jump in level is heard as a click.
func (p *Patch) release() float64 { return max(p.Release, 0.008) }

// Left returns how many more samples the voice will sound.
func (v *Voice) Left() int { return v.left }

// Add mixes the voice's next samples into out.
func (v *Voice) Add(out []float32) {
	var scratch [controlSamples]float32
	for len(out) > 0 && v.left > 0 {
		into := v.age % controlSamples
		if into == 0 {
			v.steer()
		}
		raw := scratch[:min(len(out), v.left, controlSamples-into)]
		clear(raw)
		v.first.add(v.patch, v.level, raw)
		if v.patch.Detune != 0 {
			v.second.add(v.patch, v.level, raw)
		}
		v.filter.run(v.patch.Filter, raw)
		gain := float32(v.patch.Gain)
		for i, sample := range raw {
			v.level += v.slope
			out[i] += sample * v.level * gain
		}
		out, v.age, v.left = out[len(raw):], v.age+len(raw), v.left-len(raw)
	}
}

// steer sets pitch, filter and level for the next control period.
func (v *Voice) steer() {
	p, t := v.patch, float64(v.age+controlSamples)/Rate
	pitch, level := v.pitch*approach(1, p.Bend, p.BendTime, t), v.envelope(t)
	if p.Wobble != 0 {
		wobble := math.Sin(2 * math.Pi * p.Wobble * t)
		pitch *= 1 + p.Vibrato*wobble
		level *= 1 - p.Tremolo*(1+wobble)/2
	}
	v.first.step = float32(min(pitch/Rate, 0.45))
	v.second.step = v.first.step * float32(1+p.Detune)
	v.slope = (float32(level) - v.level) / controlSamples
	if p.Filter != Open && (v.age == 0 || p.SweepTime != 0) {
		v.filter.tune(approach(p.Cutoff, p.Sweep, p.SweepTime, t), p.Resonance)
	}
}

func (v *Voice) envelope(t float64) float64 {
	p := v.patch
	level := approach(1, p.Sustain, p.Decay, t-p.Attack)
	if t < p.Attack {
		level = t / p.Attack
	}
	fade := min(max(1-(t-v.hold)/p.release(), 0), 1)
	return level * fade * fade
}

func approach(from, to, timeConstant, t float64) float64 {
	if timeConstant == 0 {
		return from
	}
	return to + (from-to)*math.Exp(-t/timeConstant)
}

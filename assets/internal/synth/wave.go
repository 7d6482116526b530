package synth

import "math"

// Wave is the shape of an oscillator.
type Wave uint8

// The waves.
const (
	Sine Wave = iota
	Saw
	Square
	Noise
	Crackle // sparse clicks, at the note's pitch on average
)

type oscillator struct {
	phase, step float32 // in turns
	modulator   float32
	noise       uint32
}

func (o *oscillator) add(p *Patch, level float32, out []float32) {
	switch p.Wave {
	case Sine:
		depth, ratio := float32(p.Clang/(2*math.Pi))*level, float32(p.Ratio)
		for i := range out {
			o.modulator = wrap(o.modulator + o.step*ratio)
			out[i] += sine(wrap(o.advance() + depth*sine(o.modulator) + 8))
		}
	case Saw:
		for i := range out {
			out[i] += saw(o.advance(), o.step)
		}
	case Square:
		for i := range out {
			phase := o.advance()
			out[i] += saw(phase, o.step) - saw(wrap(phase+0.5), o.step)
		}
	case Noise:
		for i := range out {
			out[i] += o.random()
		}
	case Crackle:
		for i := range out {
			if o.random() > 1-2*o.step {
				out[i] += 8 * o.random()
			}
		}
	}
}

func (o *oscillator) advance() float32 {
	if o.phase += o.step; o.phase >= 1 {
		o.phase--
	}
	return o.phase
}

// random returns the next of a xorshift sequence, from -1 to 1.
func (o *oscillator) random() float32 {
	o.noise ^= o.noise << 13
	o.noise ^= o.noise >> 17
	o.noise ^= o.noise << 5
	return float32(int32(o.noise)) / (1 << 31)
}

func wrap(turns float32) float32 { return turns - float32(int32(turns)) }

// sine is a parabola with a correction, within 0.1% of the true curve.
func sine(turns float32) float32 {
	x := 1 - 2*turns
	y := 4 * x * (1 - max(x, -x))
	return y * (0.775 + 0.225*max(y, -y))
}

// saw rounds off the wave's jump, which would otherwise alias into a whine.
func saw(phase, step float32) float32 {
	level := 2*phase - 1
	if phase < step {
		t := 1 - phase/step
		return level + t*t
	}
	if phase > 1-step {
		t := 1 - (1-phase)/step
		return level - t*t
	}
	return level
}

// Filter says which frequencies pass.
type Filter uint8

// The filters.
const (
	Open Filter = iota
	Low
	Band
	High
)

// filter is a state-variable filter with trapezoidal integrators, which stays
// stable however fast it is swept.
type filter struct {
	gain, damping, scale float32
	band, low            float32
}

func (f *filter) tune(cutoff, resonance float64) {
	f.gain = float32(math.Tan(math.Pi * min(cutoff/Rate, 0.45)))
	f.damping = float32(1.5 - 1.4*resonance)
	f.scale = 1 / (1 + f.gain*(f.gain+f.damping))
}

func (f *filter) run(kind Filter, samples []float32) {
	if kind == Open {
		return
	}
	for i, in := range samples {
		high := (in + undertow - (f.damping+f.gain)*f.band - f.low) * f.scale
		band := f.band + f.gain*high
		low := f.low + f.gain*band
		f.band, f.low = band+f.gain*high, low+f.gain*band
		switch kind {
		case Low:
			samples[i] = low
		case Band:
			samples[i] = band
		default:
			samples[i] = high
		}
	}
}

// undertow keeps feedback from dying away into denormal numbers, which are slow.
const undertow = 1e-15

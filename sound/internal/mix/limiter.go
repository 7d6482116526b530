package mix

// The gain recovers by this share of the way in each block, in about 150 ms.
const recovery = block / (0.15 * Rate)

// limiter keeps a signal under a ceiling without distorting it. It holds one
// block back, so that the gain is already down when a peak comes out.
type limiter struct {
	ceiling float32
	held    stereo
	gain    float32 // at the start of the held block
	allowed float32 // the most that the held block can take
}

func newLimiter(ceiling float32) limiter { return limiter{ceiling: ceiling, gain: 1, allowed: 1} }

// run takes a block and leaves the previous one in its place, limited.
func (l *limiter) run(signal *stereo) {
	peak := l.ceiling
	for c := range signal {
		for _, sample := range &signal[c] {
			peak = max(peak, sample, -sample)
		}
	}
	allowed := l.ceiling / peak
	end := min(l.gain+(1-l.gain)*recovery, l.allowed, allowed)
	slope := (end - l.gain) / block
	for c := range signal {
		for i, sample := range &signal[c] {
			signal[c][i], l.held[c][i] = l.held[c][i]*(l.gain+slope*float32(i)), sample
		}
	}
	l.gain, l.allowed = end, allowed
}

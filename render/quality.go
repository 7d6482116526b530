package render

import "time"

// Quality is how much is drawn that does not matter to play.
type Quality uint8

// The qualities.
const (
	QualityAuto Quality = iota // the best that the machine keeps up with; see Pace
	QualityLow
	QualityMedium
	QualityHigh
)

// Pace tells the renderer how long the last frame took, so that QualityAuto can adapt.
func (r *Renderer) Pace(frame time.Duration) { r.governor.observe(frame) }

// Quality returns the quality in use, which is never QualityAuto.
func (r *Renderer) Quality() Quality {
	if r.Options.Quality == QualityAuto {
		return QualityHigh - r.governor.drop
	}
	return min(r.Options.Quality, QualityHigh)
}

func (r *Renderer) particles() float64 {
	return [...]float64{QualityLow: 0.35, QualityMedium: 0.65, QualityHigh: 1}[r.Quality()]
}

const (
	slowFrame    = time.Second / 40
	fastFrame    = time.Second / 56
	sampleLength = time.Second
	// A hitch, such as a dragged window, counts as one frame of this length.
	longestFrame = 150 * time.Millisecond
	firstWait    = 4
	longestWait  = 512
)

// governor lowers the quality after a second of slow frames, and raises it after
// a run of fast seconds. Each drop doubles the run needed, so it cannot hunt.
type governor struct {
	drop         Quality
	elapsed      time.Duration
	frames, slow int
	fast         int
	run, wait    int // in samples
}

func (g *governor) observe(frame time.Duration) {
	g.frames++
	if frame > slowFrame {
		g.slow++
	} else if frame < fastFrame {
		g.fast++
	}
	g.elapsed += min(frame, longestFrame)
	if g.elapsed < sampleLength {
		return
	}
	switch {
	case 2*g.slow > g.frames && g.drop < QualityHigh-QualityLow:
		g.drop, g.run, g.wait = g.drop+1, 0, min(max(2*g.wait, firstWait), longestWait)
	case 10*g.fast < 9*g.frames || g.drop == 0:
		g.run = 0
	default:
		g.run++
		if g.run >= g.wait {
			g.drop, g.run = g.drop-1, 0
		}
	}
	g.elapsed, g.frames, g.slow, g.fast = 0, 0, 0, 0
}

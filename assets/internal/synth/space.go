package synth

// line is a delay that loses some treble on each trip.
type line struct {
	samples []float32
	at      int
	dulled  float32
}

func newLine(seconds float64) line { return line{samples: make([]float32, int(seconds*Rate))} }

func (l *line) out() float32 {
	l.dulled += 0.4 * (l.samples[l.at] - l.dulled)
	return l.dulled
}

func (l *line) in(sample float32) {
	l.samples[l.at] = sample + undertow
	if l.at++; l.at == len(l.samples) {
		l.at = 0
	}
}

// Echo repeats a sound from side to side.
type Echo struct{ left, right line }

// NewEcho returns an echo with the given time between repeats.
func NewEcho(seconds float64) *Echo { return &Echo{newLine(seconds), newLine(seconds)} }

// Add mixes the echoes of in into left and right.
func (e *Echo) Add(in, left, right []float32) {
	for i, sample := range in {
		l, r := e.left.out(), e.right.out()
		e.left.in(sample + 0.45*r)
		e.right.in(0.7 * l)
		left[i] += l
		right[i] += r
	}
}

// Hall is a reverberation: four delays of unrelated lengths that feed each other.
type Hall struct{ lines [4]line }

// NewHall returns a hall that rings for about two seconds.
func NewHall() *Hall {
	return &Hall{[4]line{newLine(0.0431), newLine(0.0587), newLine(0.0733), newLine(0.0971)}}
}

// Add mixes the reverberation of in into left and right.
func (h *Hall) Add(in, left, right []float32) {
	const feedback = 0.8 / 2 // the mixing below doubles the level
	for i, sample := range in {
		a, b, c, d := h.lines[0].out(), h.lines[1].out(), h.lines[2].out(), h.lines[3].out()
		h.lines[0].in(sample + feedback*(a+b+c+d))
		h.lines[1].in(sample + feedback*(a-b+c-d))
		h.lines[2].in(sample + feedback*(a+b-c-d))
		h.lines[3].in(sample + feedback*(a-b-c+d))
		left[i] += (a + d) / 2
		right[i] += (b - c) / 2
	}
}

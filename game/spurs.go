package game

// Spurs make a dragon faster, and let it lunge again and again with no recovery.
const (
	SpursTicks = 10 * TicksPerSecond

	spurredRest  = LungeTicks + 6
	spurredSpeed = 4 * Unit // more than its own
)

func (s *step) setSpurs(d *Dragon) {
	d.Spurs, d.Winded = SpursTicks, 0
	s.emitBy(d, EventSpurs, d.Use.Count)
}

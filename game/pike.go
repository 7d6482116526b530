package game

// The pike is a long lance. It wins a level joust, and keeps a higher lance off.
const (
	PikeTicks = 12 * TicksPerSecond
	PikeReach = 96 * Unit
)

func (s *step) couchPike(d *Dragon) {
	d.Pike = PikeTicks
	s.emitBy(d, EventPike, d.Use.Count)
}

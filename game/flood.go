package game

const (
	// FloodTicks is how far into a bout the lava begins to close in. It meets
	// the ceiling at floodedTicks, so nobody outlasts that.
	FloodTicks   = 18 * TicksPerSecond
	floodedTicks = 52 * TicksPerSecond

	// A surge climbs for most of its period, and then drains.
	surgeTicks     = 40 * TicksPerSecond
	surgeRiseTicks = 32 * TicksPerSecond

	maxFloodSpeed = 4 * Unit
)

// Lava returns the y of the lava's surface now.
func (w *World) Lava() Fixed { return w.Arena.LavaAt(w.Round.Clock) - w.Round.Flood }

// raiseLava moves the flood toward where the mode and the variants want it.
func (s *step) raiseLava() {
	r, level, height := &s.Round, int64(s.Arena.Lava.Level), int64(0)
	if age := int64(r.Clock % surgeTicks); r.contested() && age < surgeRiseTicks {
		height = level * int64(s.tuning.surge) / 100 * age / surgeRiseTicks
	}
	if r.contested() && r.Mode.HasBouts() && r.PhaseAge >= FloodTicks {
		age := int64(min(r.PhaseAge, floodedTicks) - FloodTicks)
		height = max(height, level*age/(floodedTicks-FloodTicks))
		if s.tuning.surge > 0 {
			height = max(height, int64(r.Flood)) // a bout's lava never drains
		}
		if age == 0 {
			s.emit(Event{Kind: EventFlood, Count: s.roundCount(0)})
		}
	}
	r.Flood = toward(r.Flood, Fixed(height), maxFloodSpeed)
}

// submerged reports whether the lava covers a place.
func (s *step) submerged(at Vec) bool { return at.Y >= s.lava }

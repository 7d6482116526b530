package game

// The jetpack holds a dragon up by itself and makes every move stronger.
const (
	JetTicks = 4 * TicksPerSecond

	jetDrift    = 2 * Unit // upward, with no command
	jetLift     = 6 * Unit
	maxJetRise  = 24 * Unit
	jetPush     = 3 * Unit
	maxJetSpeed = 28 * Unit
)

func (s *step) lightJetpack(d *Dragon) {
	d.Jet = JetTicks
	s.emitBy(d, EventJetpack, d.Use.Count)
}

func (d *Dragon) jet(steer Fixed, dive bool) {
	d.Stance = StanceFlying
	d.Vel.X = push(d.Vel.X, steer, jetPush, airDrag, maxJetSpeed)
	switch {
	case d.lifting():
		d.Vel.Y = toward(d.Vel.Y, -maxJetRise, jetLift)
	case dive:
		d.Stance, d.Vel.Y = StanceDiving, toward(d.Vel.Y, maxDive, diveGravity)
	default:
		d.Vel.Y = toward(d.Vel.Y, -jetDrift, 2*Gravity)
	}
}

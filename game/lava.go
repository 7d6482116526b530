package game

const (
	// grabHeight is how far above the lava its grab reaches a dragon's feet.
	grabHeight = 28 * Unit

	// The grip starts at firstGrip, tightens by one a tick and loosens by
	// gripPerLift on each tick of lift: only steady, fast flapping gets free.
	firstGrip   = 12
	gripPerLift = 4
	maxGrip     = 40
	sinkSpeed   = Unit * 5 / 2
	escapeSpeed = 14 * Unit
)

// burnInLava grabs those who fly low and kills those who sink to their middle.
func (s *step) burnInLava() {
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		if d.Status != StatusAlive {
			continue
		}
		switch feet := d.Pos.Y + d.half().Y; {
		case feet < s.lava-grabHeight && d.Stance != StanceGrabbed:
		case d.Safe > 0 || d.Role >= RoleHunter || s.Round.Phase == PhaseResults:
			if feet > s.lava {
				d.Stance, d.Grip, d.Vel.Y, d.Waiting = StanceFlying, 0, -escapeSpeed, false
			}
		case d.Pos.Y >= s.lava:
			s.kill(seat, blow{by: d.shover(), cause: CauseLava})
		case d.Stance != StanceGrabbed && d.Perch == 0 && d.Vel.Y >= 0:
			d.Stance, d.Grip, d.Waiting = StanceGrabbed, firstGrip, false
			d.Grabs++
			s.emitBy(d, EventGrab, uint32(d.Grabs))
		}
	}
}

func (d *Dragon) shover() DragonID {
	if d.Shoved == 0 {
		return 0
	}
	return d.Rival
}

// struggle steers a dragon that the lava holds.
func (d *Dragon) struggle() {
	d.Vel = Vec{d.Vel.X / 2, sinkSpeed + max(d.Vel.Y-sinkSpeed, 0)/3}
	if !d.lifting() && d.Jet == 0 {
		d.Grip = min(d.Grip+1, maxGrip)
		return
	}
	d.Vel.Y = 0
	if d.Grip -= min(d.Grip, gripPerLift); d.Grip == 0 {
		d.Stance, d.Vel.Y = StanceFlying, -escapeSpeed
	}
}

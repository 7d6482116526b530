package game

const (
	// A dragon that clips a ledge's edge by less than this slips past it.
	edgeGrace = 8 * Unit
	// Slower knocks against rock make no sound.
	minBumpSpeed = 6 * Unit
	// The ceiling throws a rider down and dazes them. A bounce alone is not enough:
	// a rider who held flap would drop on those beneath, and be back on top before
	// anyone could strike.
	ceilingBounce = 10 * Unit
	dazeTicks     = 10
)

func (s *step) moveDragons() {
	for _, seat := range s.seats() {
		if d := &s.Dragons[seat]; d.Status == StatusAlive {
			s.move(d)
			s.moved[seat] = s.Arena.Between(s.from[seat], d.Pos)
		}
	}
}

// move goes sideways and then up or down, so that a dragon slides along rock
// and does not catch on the seam between two ledges.
func (s *step) move(d *Dragon) {
	move, half, before := d.Vel, d.half(), d.Vel
	if d.Perch != 0 {
		move = move.plus(s.rocks[(d.Perch-1)%MaxLedges].moved)
	}
	near := s.rocksNear(d.Pos, half.plus(Vec{abs(move.X), abs(move.Y) + 1}))
	s.moveSideways(d, move.X, near)
	s.moveUpOrDown(d, move.Y, near)

	if d.Pos.Y < half.Y {
		d.Pos.Y, d.Vel.Y, d.Dazed = half.Y, ceilingBounce, dazeTicks
	}
	if d.Perch == 0 && d.Stance != StanceGrabbed && d.Stance != StanceDiving {
		d.Stance = StanceFlying
	} else if d.Perch != 0 && d.Stance != StanceSkidding {
		d.Stance = StanceWalking
	}
	if knock := d.Vel.minus(before).steps(); knock >= minBumpSpeed && d.Hush == 0 {
		d.Hush = ContactTicks + 1
		s.emit(Event{Kind: EventBump, Actor: d.ID, At: d.Pos.point(), Amount: int16(knock / Unit)})
	}
}

func (s *step) moveSideways(d *Dragon, by Fixed, near ledgeSet) {
	for ; near != 0; near = near.rest() {
		r := &s.rocks[near.first()]
		reach := r.half.plus(d.half())
		was := s.Arena.Between(r.centre.minus(r.moved), d.Pos)
		now := was.X + by - r.moved.X
		if abs(was.X) < reach.X || abs(now) >= reach.X || abs(was.Y) >= reach.Y-edgeGrace {
			continue
		}
		by += sign(was.X)*reach.X - now
		if sign(d.Vel.X) != sign(was.X) {
			d.Vel.X = -d.Vel.X / 2
		}
	}
	d.Pos.X = s.Arena.WrapX(d.Pos.X + by)
}

func (s *step) moveUpOrDown(d *Dragon, by Fixed, near ledgeSet) {
	d.Perch = 0
	for ; near != 0; near = near.rest() {
		index := near.first()
		r := &s.rocks[index]
		reach := r.half.plus(d.half())
		offset := s.Arena.Between(r.centre, d.Pos)
		switch {
		case !(Vec{offset.X, offset.Y + by}).within(reach):
		case offset.Y+r.moved.Y <= 0:
			by = -reach.Y - offset.Y
			if d.Vel.Y >= 0 {
				s.land(d, index)
			}
		default:
			by = reach.Y - offset.Y
			d.Vel.Y = max(d.Vel.Y, -d.Vel.Y/3)
		}
	}
	d.Pos.Y += by
}

func (s *step) land(d *Dragon, ledge int) {
	d.Vel.Y, d.Perch, d.Grip = 0, uint8(ledge)+1, 0
	if state := &s.Ledges[ledge]; s.tuning.Crumbles(&s.Arena.Ledges[ledge]) && state.Wear == 0 {
		state.Wear = 1
	}
}

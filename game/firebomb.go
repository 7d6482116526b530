package game

// The firebomb bursts on rock, on lava, on a rival or when its fuse is out.
const (
	// FireRadius is the reach of its fire, which spares the thrower's side.
	FireRadius = 56 * Unit
	burnTicks  = 50

	fuseTicks  = 40
	bombRadius = 8 * Unit
	throwSpeed = 14 * Unit
	throwRise  = 12 * Unit
)

// Throw returns the bomb that a dragon would launch now. It takes on half of the
// dragon's speed.
func (d *Dragon) Throw() Bomb {
	return Bomb{
		Owner: d.ID, Count: d.Use.Count, Origin: d.Pos,
		Vel: Vec{Fixed(d.Facing)*throwSpeed + d.Vel.X/2, d.Vel.Y/2 - throwRise},
	}
}

// At returns where a bomb is some time after its launch, with Unit for one tick.
// The rules and the picture both use it, so they agree at any frame rate.
func (b *Bomb) At(ticks Fixed) Vec {
	if b.Burn > 0 {
		return b.Origin
	}
	const unit = int64(Unit)
	t := int64(ticks)
	return Vec{
		X: b.Origin.X + Fixed(int64(b.Vel.X)*t/unit),
		Y: b.Origin.Y + Fixed((2*unit*int64(b.Vel.Y)*t+int64(Gravity)*t*t)/(2*unit*unit)),
	}
}

// throwBomb launches a bomb. In a full pool the oldest gives way.
func (s *step) throwBomb(d *Dragon) {
	slot := &s.Bombs[0]
	for i := 1; i < MaxBombs && slot.Owner != 0; i++ {
		if bomb := &s.Bombs[i]; bomb.Owner == 0 || bomb.Age > slot.Age {
			slot = bomb
		}
	}
	*slot = d.Throw()
	s.emitBy(d, EventFirebomb, d.Use.Count)
}

func (s *step) moveBombs() {
	for i := range s.Bombs {
		bomb := &s.Bombs[i]
		if bomb.Owner == 0 {
			continue
		}
		thrower := s.dragon(bomb.Owner)
		if thrower == nil || bomb.Burn > 0 && runDown(&bomb.Burn) {
			*bomb = Bomb{}
			continue
		}
		if bomb.Age++; bomb.Burn == 0 {
			s.flyBomb(bomb, thrower)
		}
		if bomb.Burn > 0 {
			s.scorch(bomb.Origin, thrower)
		}
	}
}

func (s *step) flyBomb(bomb *Bomb, thrower *Dragon) {
	from := bomb.At(Fixed(bomb.Age-1) * Unit)
	move := bomb.At(Fixed(bomb.Age) * Unit).minus(from)
	time, hitRock := s.hitRock(from, move)
	target, time := s.firstInPath(thrower, from, move, bombRadius, time)
	at := from.plus(move.part(time))
	if hitRock || target != noSeat || at.Y >= s.lava || bomb.Age >= fuseTicks {
		bomb.Origin, bomb.Vel, bomb.Burn = Vec{s.Arena.WrapX(at.X), min(at.Y, s.lava)}, Vec{}, burnTicks
		s.emit(Event{Kind: EventBurst, Actor: bomb.Owner, Count: bomb.Count, At: bomb.Origin.point()})
	}
}

// scorch strikes every rival whose body touches a fire that no rock shelters
// them from.
func (s *step) scorch(centre Vec, thrower *Dragon) {
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		way, half := s.Arena.Between(centre, d.Pos), d.half()
		nearest := Vec{max(abs(way.X)-half.X, 0), max(abs(way.Y)-half.Y, 0)}
		if !nearest.inCircle(FireRadius) || !d.exposed() || !s.canHurt(thrower, d) {
			continue
		}
		if _, sheltered := s.hitRock(centre, way); !sheltered {
			s.strike(seat, blow{by: thrower.ID, cause: CauseFire})
		}
	}
}

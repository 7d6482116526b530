package game

// The pistol.
const (
	MaxAmmo = 3
	// A round begins with this many shots. Each lance kill wins one more.
	startShots = 1
	// The bolt leaves on the tick after the wind-up. The rest is recoil.
	ShotTicks = 10
	BoltSpeed = 48 * Unit
	BoltTicks = 16

	boltRadius = 3 * Unit
	recoil     = 3 * Unit
)

func (s *step) firePistols(commands *Commands) {
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		if d.Status != StatusAlive {
			continue
		}
		if s.tuning.noPistol {
			d.Ammo = 0
		} else if s.tuning.endlessShots && !d.IsFoe() {
			d.Ammo = MaxAmmo
		}
		if d.Ammo == 0 {
			d.Shot.Kept = false
		}
		if d.Shot.advance(ShotTicks, d.Ammo > 0 && d.handsFree() && commands[seat].Buttons&PressFire != 0, false) {
			s.emitBy(d, EventAim, d.Shot.Count)
		}
		if d.Shot.Age == ShotWindUp+1 && d.Ammo > 0 {
			s.fire(d)
		}
	}
}

// fire makes a bolt. In a full pool the oldest bolt gives way.
func (s *step) fire(d *Dragon) {
	slot := &s.Bolts[0]
	for i := 1; i < MaxBolts && slot.Owner != 0; i++ {
		if bolt := &s.Bolts[i]; bolt.Owner == 0 || bolt.Age > slot.Age {
			slot = bolt
		}
	}
	*slot = Bolt{Owner: d.ID, Count: d.Shot.Count, Pos: Vec{d.Pos.X, d.Pos.Y - lanceRise}, Dir: d.Facing}
	d.Ammo--
	d.Vel.X -= Fixed(d.Facing) * recoil
	s.dropGuard(d)
	s.emit(Event{Kind: EventShot, Actor: d.ID, Count: d.Shot.Count, At: slot.Pos.point(), Amount: int16(d.Facing)})
}

func (s *step) moveBolts() {
	for i := range s.Bolts {
		if bolt := &s.Bolts[i]; bolt.Owner != 0 && !s.moveBolt(bolt) {
			*bolt = Bolt{}
		}
	}
}

// moveBolt reports whether the bolt flies on.
func (s *step) moveBolt(bolt *Bolt) bool {
	if bolt.Age++; bolt.Age > BoltTicks {
		return false
	}
	move := Vec{X: Fixed(bolt.Dir) * BoltSpeed}
	shooter := s.dragon(bolt.Owner)
	if bolt.Turned != 0 {
		shooter = &s.Dragons[bolt.Turned-1]
	}
	if shooter == nil {
		return false
	}
	time, hitRock := s.hitRock(bolt.Pos, move)
	target, time := s.firstInPath(shooter, bolt.Pos, move, boltRadius, time)
	bolt.Pos.X = s.Arena.WrapX(bolt.Pos.X + move.part(time).X)

	switch {
	case target != noSeat:
		return s.hitDragon(bolt, target, shooter.ID)
	case hitRock && s.tuning.ricochet && !bolt.Bounced:
		bolt.Dir, bolt.Age, bolt.Bounced = -bolt.Dir, 1, true
		s.emit(Event{Kind: EventSpark, Actor: bolt.Owner, Count: ^bolt.Count, At: bolt.Pos.point(), Amount: int16(-bolt.Dir)})
	case hitRock:
		s.emit(Event{Kind: EventSpark, Actor: bolt.Owner, Count: bolt.Count, At: bolt.Pos.point(), Amount: int16(bolt.Dir)})
		return false
	}
	return true
}

// hitDragon reports whether the bolt flies on. A dash that meets it, or a shield at
// no cost to itself, sends it back as the target's own.
func (s *step) hitDragon(bolt *Bolt, target Seat, shooter DragonID) bool {
	switch d := &s.Dragons[target]; {
	case d.Dashing() && d.Facing != bolt.Dir:
		s.parry(d, shooter, CauseBolt, bolt.Pos)
	case d.Armoured() && bolt.Turned != 0:
		s.stagger(d)
		return false
	case d.Armoured():
		s.emit(Event{Kind: EventSpark, Actor: bolt.Owner, Count: bolt.Count, At: bolt.Pos.point(), Amount: int16(bolt.Dir)})
		return false
	case d.Shield > 0 || d.shields(bolt.Dir):
		s.emit(Event{Kind: EventBlock, Actor: d.ID, Other: shooter, At: bolt.Pos.point(), Detail: uint8(CauseBolt)})
	default:
		s.strike(target, blow{by: shooter, cause: CauseBolt})
		return false
	}
	bolt.Dir, bolt.Age, bolt.Turned = -bolt.Dir, 1, uint8(target)+1
	return true
}

// shotsOnSpawn gives a shot to a rider's first life, and to a later one only if they are
// losing. Otherwise dying would be the quickest way to reload.
func (d *Dragon) shotsOnSpawn(r *Round) uint8 {
	const behind = 3
	if !r.contested() || d.Deaths == 0 || d.Deaths >= d.Kills+behind {
		return startShots
	}
	return 0
}

// winShot pays a rider for a lance kill.
func (s *step) winShot(d, victim *Dragon) {
	if d.Ammo < MaxAmmo && !d.IsFoe() && !s.tuning.noPistol {
		d.Ammo++
		s.emit(Event{Kind: EventReload, Actor: d.ID, Other: victim.ID, Count: victim.lifeKey(), At: d.Pos.point()})
	}
}

package game

// The lunge is a rising dash that parries any rival whom it meets and does not
// unseat. So it beats an attack. Waiting beats it, since a dash that meets nothing
// leaves its rider open. An attack from above beats waiting.
const (
	// LungeTicks is the wind-up and the dash together.
	LungeTicks = LungeWindUp + dashTicks
	// LungeSpeed is the speed of the dash.
	LungeSpeed = 30 * Unit
	// LungeRest is the Dragon.Winded that a lunge begins with.
	LungeRest = 50

	dashTicks = 6
	// The rise carries it into a higher lance, and into the ceiling a rider who hugs that.
	dashRise = 6 * Unit
	// A press this many ticks before the lunge is ready waits its turn.
	lungeBuffer = 3

	// How long a rider is open after a dash that met nothing, and after being parried.
	missTicks    = 10
	parriedTicks = 16
	// An open rider's lance hangs this much lower.
	lanceDroop = 22 * Unit
	openBrake  = 4 * Unit
	// They sink slowly, so that the danger is the rival and not the lava.
	openFall = 5 * Unit

	parryHop = 4 * Unit
)

// Dashing reports whether a lunge is past its wind-up, and guards the rider.
func (d *Dragon) Dashing() bool { return d.Lunge.Age > LungeWindUp && !d.Ghost }

// CanLunge reports whether a press would begin a lunge, in a round that has them.
func (d *Dragon) CanLunge() bool {
	return d.Winded <= 1 && !d.committed() && d.Dazed == 0 && !d.Laden &&
		d.Stance != StanceGrabbed && !d.chargingRail() && d.mayAttack() && (d.Breed == BreedRider || d.Breed == BreedDuellist)
}

// committed is true from a lunge's press until its rider has recovered. They can
// neither turn nor begin anything else.
func (d *Dragon) committed() bool { return d.Lunge.Age != 0 || d.Open != 0 }

func (d *Dragon) advanceLunge(command Command, t *Tuning) {
	pressed := (command.Buttons&PressLunge != 0 || d.Lunge.Kept) && !t.NoLunge
	ready := d.CanLunge()
	runDown(&d.Winded)
	runDown(&d.Open)
	d.Lunge.Kept = pressed && d.Winded > 0 && d.Winded <= lungeBuffer
	switch {
	case pressed && ready:
		d.face(command)
		d.Lunge, d.Winded = Action{Count: d.Lunge.Count + 1, Age: 1}, t.lungeRest
		if d.Spurs > 0 {
			d.Winded = spurredRest
		}
	case d.Stance == StanceGrabbed:
		d.Lunge.stop()
	case d.Lunge.Age >= LungeTicks || d.Dashing() && d.Dazed > 0:
		d.Lunge.Age = 0
		if d.Spurs == 0 {
			d.Open = missTicks
		}
	case d.Lunge.Age != 0:
		d.Lunge.Age++
	}
}

func (d *Dragon) dash() {
	d.Vel = Vec{Fixed(d.Facing) * LungeSpeed, -dashRise}
	d.Stance = StanceFlying
}

func (d *Dragon) flounder() {
	d.Vel = Vec{toward(d.Vel.X, 0, openBrake), toward(d.Vel.Y, openFall, Gravity)}
	d.keepFooting()
}

// announceLunge emits what a tick of flight did to a lunge.
func (s *step) announceLunge(d *Dragon, before uint8) {
	switch {
	case d.Lunge.Age == 1:
		s.emitBy(d, EventLunge, d.Lunge.Count)
	case before != 0 && d.Lunge.Age == 0 && d.Open != 0:
		s.emitBy(d, EventMiss, d.Lunge.Count)
	}
	if d.Lunge.Age == LungeWindUp+1 {
		s.dropGuard(d)
		s.emitBy(d, EventDash, d.Lunge.Count)
	}
}

// endDash spares a dash that has met something its recovery.
func (d *Dragon) endDash() {
	if d.Dashing() {
		d.Lunge.stop()
	}
}

// guards reports whether a dash covers a blow that comes from a place.
func (d *Dragon) guards(from Vec) bool {
	return d.Dashing() && from.X*Fixed(d.Facing) >= -d.half().X
}

func (s *step) parry(d *Dragon, attacker DragonID, cause Cause, at Vec) {
	d.endDash()
	s.emit(Event{Kind: EventParry, Actor: d.ID, Other: attacker, Count: d.Lunge.Count, At: at.point(), Detail: uint8(cause)})
}

// throwOpen leaves an attacker whose lance was turned aside beneath the defender and in reach.
func throwOpen(attacker, defender *Dragon) {
	attacker.Lunge.stop()
	attacker.Open, attacker.Vel.Y = parriedTicks, openFall
	attacker.Vel.X = clamp(attacker.Vel.X, -minBounce, minBounce)
	defender.Vel = Vec{defender.Vel.X / 4, -parryHop}
}

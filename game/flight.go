package game

import "cmp"

// The flap, in ticks. Lift begins on the tick after the wind-up.
const (
	FlapTicks = 4
	liftTicks = 2
)

// Flight, in units per tick.
const (
	// Gravity is added to the vertical speed of everything that falls.
	Gravity = Unit * 11 / 8

	flapLift = 6 * Unit
	// Each tick of lift also takes away this fraction of the vertical speed. So a
	// wing bites hard into a fall, and a steady beat gives a steady climb that is
	// faster the faster the beat.
	flapBite = 6

	diveGravity = 3 * Unit
	maxRise     = 16 * Unit
	maxFall     = 18 * Unit
	maxDive     = 26 * Unit

	airPush     = 2 * Unit
	airDrag     = Unit * 3 / 8
	maxAirSpeed = 22 * Unit

	walkPush     = 2 * Unit
	walkDrag     = Unit * 3 / 2
	skidPush     = 3 * Unit
	maxWalkSpeed = 14 * Unit
	minSkidSpeed = 6 * Unit

	// Speed past a cap, from a bounce or a dive, bleeds off at this rate.
	capBrake = 3 * Unit
)

func (s *step) steerDragons(commands *Commands) {
	for _, seat := range s.seats() {
		d, command := &s.Dragons[seat], &commands[seat]
		if d.Adrift > 0 {
			*command = Command{}
		}
		if d.Status != StatusAlive {
			if d.Ghost {
				s.haunt(d, *command)
			}
			continue
		}
		if d.Breed != BreedRider {
			if s.rearm(d); d.Breed.IsBoss() && s.leadPattern(d, command) {
				continue
			}
		}
		if d.Waiting {
			if command.Steer == 0 && command.SteerEnd == 0 && command.Buttons == 0 {
				d.Flap.advance(FlapTicks, false, false)
				continue
			}
			s.wake(d)
		}
		if d.Raid > 0 {
			s.clingToNest(d)
			continue
		}
		held, lunge := d.Stance == StanceGrabbed, d.Lunge.Age
		d.FlyWith(*command, &s.tuning)
		s.announceLunge(d, lunge)
		if d.Flap.Age == 1 {
			s.emitBy(d, EventFlap, d.Flap.Count)
		}
		if held && d.Stance != StanceGrabbed {
			s.emitBy(d, EventEscape, uint32(d.Grabs))
		}
		if !held && !d.chargingRail() && !d.Dashing() {
			s.rideDraughts(d)
		}
	}
}

// Fly is FlyWith in a round that has no variant.
func (d *Dragon) Fly(command Command) { d.FlyWith(command, &usual) }

// FlyWith gives a dragon one tick of a command: its flap, lunge, facing, stance and
// velocity. It neither moves it nor knows the arena, so a bot can try a manoeuvre on a copy.
func (d *Dragon) FlyWith(command Command, t *Tuning) {
	stick, dive := command.stick(), command.Buttons&HoldDive != 0
	d.Flap.advance(FlapTicks, command.Buttons&PressFlap != 0, command.Buttons&HoldFlap != 0)
	runDown(&d.Turn)
	if d.Breed == BreedBulwark {
		runDown(&d.MoveAge)
	}
	d.advanceLunge(command, t)
	if !d.chargingRail() && !d.committed() {
		d.face(command)
	}
	switch {
	case d.Stance == StanceGrabbed:
		d.struggle()
	case d.Dashing():
		d.dash()
	case d.Open > 0:
		d.flounder()
	case d.chargingRail():
		d.braceForRail()
	case d.Jet > 0 && !d.Laden:
		d.jet(stick, dive)
	case d.Perch != 0:
		d.walk(stick, t)
		d.climb(false, t)
	default:
		d.glide(stick, t)
		d.climb(dive, t)
	}
	runDown(&d.Dazed)
}

// face turns the dragon the way that the stick was last pushed.
func (d *Dragon) face(command Command) {
	way, slow := int8(sign(Fixed(cmp.Or(command.SteerEnd, command.Steer)))), d.Breed == BreedBulwark
	if way == 0 || way == d.Facing {
		if slow {
			d.MoveAge = bulwarkTurnTicks
		}
	} else if !slow || d.MoveAge == 0 {
		d.Facing, d.Turn = way, turnTicks
	}
}

func (d *Dragon) glide(steer Fixed, t *Tuning) {
	d.Stance = StanceFlying
	d.Vel.X = push(d.Vel.X, steer, airPush*t.speed/100, airDrag, d.topSpeed()*t.speed/100)
}

func (d *Dragon) walk(steer Fixed, t *Tuning) {
	d.Stance = StanceWalking
	force := walkPush
	if sign(steer) != sign(d.Vel.X) && abs(d.Vel.X) >= minSkidSpeed {
		d.Stance, force = StanceSkidding, skidPush
	}
	d.Vel.X = push(d.Vel.X, steer, force*t.grip/100, walkDrag*t.grip/100, maxWalkSpeed)
}

// keepFooting is for a move that sets the velocity itself: a dragon on a ledge stays on it.
func (d *Dragon) keepFooting() {
	if d.Perch != 0 && d.Vel.Y >= 0 {
		d.Vel.Y = Gravity
	} else {
		d.Stance = StanceFlying
	}
}

// push returns a sideways speed after one tick of the stick, or of drag.
func push(speed, steer, force, drag, limit Fixed) Fixed {
	switch {
	case abs(speed) > limit:
		return toward(speed, sign(speed)*limit, capBrake)
	case steer == 0:
		return toward(speed, 0, drag)
	default:
		return clamp(speed+force*steer/FullSteer, -limit, limit)
	}
}

func (d *Dragon) lifting() bool {
	return d.Dazed == 0 && d.Flap.Age > FlapWindUp && d.Flap.Age <= FlapWindUp+liftTicks
}

func (d *Dragon) climb(dive bool, t *Tuning) {
	pull, rise, fall := t.Gravity, maxRise, maxFall
	if d.Laden {
		pull += ladenGravity
	}
	switch {
	case d.lifting():
		pull -= flapLift + d.Vel.Y/flapBite
	case dive:
		d.Stance, pull, fall = StanceDiving, diveGravity, maxDive
	}
	d.Vel.Y = clamp(d.Vel.Y+pull, min(-rise, d.Vel.Y+capBrake), max(fall, d.Vel.Y-capBrake))
}

// maxWindSpeed bounds what draughts can add up to. No body may cross its own
// height in a tick, or it could pass through a ledge.
const maxWindSpeed = 30 * Unit

func (s *step) rideDraughts(d *Dragon) {
	if s.tuning.gale != 0 && d.Perch == 0 {
		d.Vel.X = clamp(d.Vel.X+s.tuning.Wind(s.Round.Clock), -maxWindSpeed, maxWindSpeed)
	}
	for i := range s.Arena.Draughts {
		wind := &s.Arena.Draughts[i]
		if d.Pos.Y >= wind.Y && d.Pos.Y < wind.Y+wind.H && s.Arena.WrapX(d.Pos.X-wind.X) < wind.W {
			d.Vel.X = clamp(d.Vel.X+wind.Push.X, -maxWindSpeed, maxWindSpeed)
			d.Vel.Y = clamp(d.Vel.Y+wind.Push.Y, -maxWindSpeed, maxWindSpeed)
		}
	}
}

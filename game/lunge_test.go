package game

import "testing"

// standOff has rider 1 walk on the floor and rider 2 face them from a place.
func standOff(t *testing.T, rival Vec) (s *scene, lunger, other *Dragon) {
	s = newScene(t, openSky(floor), ModeMelee, 2)
	lunger, other = s.fly(0, at(400, 478), Vec{}), s.hang(1, rival)
	other.Facing = -1
	s.run(1)
	return s, lunger, other
}

func TestALungeWindsUpDashesUpwardAndLeavesItsRiderOpen(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 1)
	d := s.fly(0, at(100, 200), Vec{})
	s.press(0, PressLunge)
	s.run(1)
	s.steer(0, -FullSteer) // too late to turn
	s.run(LungeWindUp - 1)
	want(t, "dashing in the wind-up", d.Dashing(), false)
	from := d.Pos
	s.until(EventDash, 1)
	s.run(dashTicks - 1)
	want(t, "the dash", d.Pos.minus(from), Vec{dashTicks * LungeSpeed, -dashTicks * dashRise})
	s.until(EventMiss, 1)
	for range missTicks - 1 {
		s.press(0, PressFlap|PressFire)
		s.run(1)
		want(t, "helpless", d.Vel.Y > -dashRise && d.Facing == 1 && d.Shot.Age == 0 && d.LanceY() > d.Pos.Y, true)
	}
	s.run(1)
	want(t, "facing once recovered", d.Facing, -1)
}

func TestALungeRestsButKeepsAPressThatIsAlmostInTime(t *testing.T) {
	for early, lunges := range map[int]int{0: 2, lungeBuffer: 2, lungeBuffer + 1: 1} {
		s, _ := standing(t, floor)
		s.press(0, PressLunge)
		s.run(LungeRest - early)
		s.press(0, PressLunge)
		s.run(early)
		want(t, "lunges before the rest is over", s.count(EventLunge), 1)
		s.run(10)
		want(t, "lunges", s.count(EventLunge), lunges)
	}
}

// An attacker glides in from above and ahead. The timing of the lunge decides it.
func TestALungeBeatsAnAttackOnlyWhenWellTimed(t *testing.T) {
	const arrival = 30
	var early, timely, late int
	for press := range arrival {
		s, lunger, attacker := standOff(t, at(400+90+arrival*20, 460))
		attacker.Vel.X = -20 * Unit
		s.run(press)
		s.press(0, PressLunge)
		for range arrival + 1 - press {
			if s.run(1); s.count(EventParry)+s.count(EventDeath)+s.count(EventMiss) > 0 {
				break
			}
		}
		switch {
		case lunger.Status == StatusDead:
			late++
		case lunger.Open > 0:
			early++
		case attacker.Open > 0 || attacker.Status == StatusDead:
			timely++
		}
	}
	if early < 5 || timely < 10 || late < LungeWindUp-1 || early+timely+late != arrival {
		t.Errorf("of %d timings %d are too early, %d in time and %d too late", arrival, early, timely, late)
	}
}

func TestADashThrowsOpenARivalWhomItCannotUnseat(t *testing.T) {
	for _, facing := range []int8{-1, 1} {
		s, _, rival := standOff(t, at(580, 455))
		rival.Facing = facing
		s.press(0, PressLunge)
		s.until(EventParry, LungeTicks)
		want(t, "the rival is open", rival.Open, parriedTicks)
	}
}

func TestTheCeilingCutsADashShort(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 1)
	s.fly(0, at(100, 24), Vec{Y: -3 * Unit})
	s.press(0, PressLunge)
	s.until(EventMiss, LungeTicks-1)
}

func TestAParryOpensAWayToTheKill(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.fly(0, at(400, 300), Vec{})
	attacker := s.hang(1, at(700, 295))
	attacker.Facing, attacker.Vel.X = -1, -20*Unit
	s.press(0, PressLunge)
	s.until(EventParry, LungeTicks)
	s.steer(0, FullSteer)
	want(t, "victim", s.until(EventDeath, parriedTicks).Actor, attacker.ID)
}

func TestWaitingOutALungeBeatsIt(t *testing.T) {
	s, lunger, waiter := standOff(t, at(700, 380))
	s.press(0, PressLunge)
	s.until(EventMiss, LungeTicks+1)
	waiter.Waiting = false
	s.press(0, PressLunge)
	s.hold[1].Buttons = HoldDive
	want(t, "victim", s.until(EventDeath, missTicks).Actor, lunger.ID)
}

func TestTwoLungesClashAndNeitherIsLeftOpen(t *testing.T) {
	s, a, b := standOff(t, at(700, 440))
	s.press(0, PressLunge)
	s.press(1, PressLunge)
	s.until(EventClash, LungeTicks)
	s.run(2)
	want(t, "committed", a.committed() || b.committed(), false)
}

func TestADashReturnsABoltFromAheadOnly(t *testing.T) {
	for facing, victim := range map[int8]DragonID{1: 2, -1: 1} {
		s, lunger, shooter := standOff(t, at(760, 478))
		lunger.Facing, shooter.Waiting = facing, false
		s.press(1, PressFire)
		s.run(ShotWindUp + 1)
		s.press(0, PressLunge)
		death := s.until(EventDeath, 2*BoltTicks)
		want(t, "victim", death.Actor, victim)
		want(t, "credit", death.Other, 3-victim)
	}
}

// At 200 ms a rival learns of a press four ticks after it ran. By then it must have
// changed nothing that they could see happen to either rider.
func TestALungeChangesNothingUntilItsPressHasCrossedA200msLink(t *testing.T) {
	for gap := 100; gap < 300; gap += 10 {
		s, _, attacker := standOff(t, at(400+gap, 460))
		attacker.Vel.X = -20 * Unit
		guess := *s
		s.press(0, PressLunge)
		s.run(4)
		guess.run(4)
		for seat := range 2 {
			truth, guessed := &s.Dragons[seat], &guess.Dragons[seat]
			want(t, "place and fate", truth.Pos == guessed.Pos && truth.Status == guessed.Status, true)
		}
	}
}

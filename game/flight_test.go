package game

import "testing"

var floor = Ledge{Rect: box(200, 500, 800, 24)}

// standing returns a scene with one rider at rest on floor.
func standing(t *testing.T, ledge Ledge) (*scene, *Dragon) {
	s := newScene(t, openSky(ledge), ModeMelee, 1)
	d := s.fly(0, Vec{ledge.X + ledge.W/2, ledge.Y - BodyHeight}, Vec{})
	s.run(20)
	want(t, "stance", d.Stance, StanceWalking)
	return s, d
}

func TestLiftBeginsOnTheTickAfterTheWindUp(t *testing.T) {
	s, d := standing(t, floor)
	rest := d.Pos.Y
	s.press(0, PressFlap)
	s.run(FlapWindUp)
	want(t, "flaps", s.count(EventFlap), 1)
	want(t, "height during the wind-up", d.Pos.Y, rest)
	if s.run(1); d.Pos.Y >= rest {
		t.Error("no lift after the wind-up")
	}
	s.run(40)
	want(t, "flaps from one press", s.count(EventFlap), 1)
	want(t, "height after landing", d.Pos.Y, rest)
}

func TestHoldingRepeatsAndOneEarlyPressIsKept(t *testing.T) {
	s, _ := standing(t, floor)
	for range FlapTicks {
		s.press(0, PressFlap)
		s.run(1)
	}
	s.run(20)
	want(t, "flaps from a burst of presses", s.count(EventFlap), 2)

	s.press(0, HoldFlap)
	s.run(3 * FlapTicks)
	want(t, "flaps after holding too", s.count(EventFlap), 5)
}

func TestThreeFlapsASecondClimbAndOneSinks(t *testing.T) {
	for gap, climbs := range map[int]bool{7: true, 20: false} {
		s := newScene(t, openSky(), ModeMelee, 1)
		d := s.fly(0, at(600, 350), Vec{})
		for tick := range 24 {
			if tick%gap == 0 {
				s.press(0, PressFlap)
			}
			s.run(1)
		}
		want(t, "climbed", d.Pos.Y < 350*Unit, climbs)
	}
}

func TestDiveFallsFasterThanAFall(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	faller, diver := s.fly(0, at(100, 50), Vec{}), s.fly(1, at(600, 50), Vec{})
	s.press(1, HoldDive)
	s.run(16)
	want(t, "fall", faller.Vel.Y, maxFall)
	want(t, "dive", diver.Vel.Y, maxDive)
	want(t, "stance", diver.Stance, StanceDiving)
}

func TestWrappingIsOrdinaryMotion(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 1)
	d := s.fly(0, at(1270, 300), Vec{X: maxAirSpeed})
	jumps := d.Jumps
	s.steer(0, FullSteer)
	s.run(1)
	want(t, "x", d.Pos.X, maxAirSpeed-10*Unit)
	want(t, "jumps", d.Jumps, jumps)
}

func TestAnOversizedStickIsClamped(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	fair, cheat := s.fly(0, at(100, 100), Vec{}), s.fly(1, at(700, 100), Vec{})
	s.steer(0, -FullSteer)
	s.steer(1, -128)
	s.run(3)
	want(t, "speed", cheat.Vel, fair.Vel)
	want(t, "facing", cheat.Facing, -1)
}

func TestHuggingTheCeilingLeavesRoomAbove(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 1)
	d := s.fly(0, at(600, 60), Vec{})
	s.press(0, HoldFlap)
	beatable := 0
	const ticks = 200
	for range ticks {
		if s.run(1); d.Pos.Y > BodyHeight/2+2*LevelLances {
			beatable++
		}
	}
	if beatable < ticks*4/5 {
		t.Errorf("a rider who holds flap at the ceiling can be topped on only %d of %d ticks", beatable, ticks)
	}
}

func TestAWalkerSkidsToTurnAndStopsWhenLetGo(t *testing.T) {
	s, d := standing(t, floor)
	s.steer(0, FullSteer)
	s.run(10)
	want(t, "walking speed", d.Vel.X, maxWalkSpeed)
	s.steer(0, -FullSteer)
	s.run(1)
	want(t, "stance", d.Stance, StanceSkidding)
	s.steer(0, 0)
	s.run(10)
	want(t, "speed", d.Vel, Vec{})
	want(t, "stance", d.Stance, StanceWalking)
}

func TestRockIsSolidFromEverySideAndAcrossTheWrap(t *testing.T) {
	block := Ledge{Rect: box(-50, 200, 100, 200)}
	for side, path := range map[string][2]Vec{
		"left": {at(1190, 300), at(22, 0)}, "right": {at(90, 300), at(-22, 0)},
		"top": {at(1270, 160), at(0, 26)}, "bottom": {at(10, 430), at(0, -16)},
	} {
		s := newScene(t, openSky(block), ModeMelee, 1)
		d := s.fly(0, path[0], path[1])
		s.until(EventBump, 3)
		if s.inRock(d.Pos, d.half()) || d.Vel.X*sign(path[1].X)+d.Vel.Y*sign(path[1].Y) > 0 {
			t.Errorf("the %s did not stop a dragon: %+v", side, *d)
		}
	}
}

func TestAWalkerCrossesTheSeamBetweenLedges(t *testing.T) {
	s := newScene(t, openSky(Ledge{Rect: box(200, 500, 200, 24)}, Ledge{Rect: box(400, 500, 400, 24)}), ModeMelee, 1)
	d := s.fly(0, at(300, 478), Vec{})
	s.steer(0, FullSteer)
	s.run(20)
	want(t, "velocity", d.Vel, Vec{X: maxWalkSpeed})
	want(t, "perch", d.Perch, 2)
}

func TestAMovingLedgeCarriesItsRider(t *testing.T) {
	s, d := standing(t, Ledge{Rect: box(300, 300, 600, 24), Travel: at(150, 100), Period: 200})
	onLedge := func() Vec { return d.Pos.minus(s.Arena.LedgeAt(0, s.Round.Clock).centre()) }
	place := onLedge()
	for range 200 {
		if s.run(1); onLedge() != place {
			t.Fatalf("slid from %v to %v", place, onLedge())
		}
	}
}

func TestACrumblingLedgeFallsAndGrowsBack(t *testing.T) {
	s, d := standing(t, Ledge{Rect: box(200, 300, 800, 24), Crumbles: true})
	s.until(EventCrumble, CrumbleTicks)
	s.run(10)
	if d.Pos.Y < 300*Unit {
		t.Error("still standing on a fallen ledge")
	}
	s.hang(0, at(600, 100))
	s.run(regrowTicks - 10)
	s.fly(0, at(600, 260), Vec{})
	s.run(10)
	want(t, "stance on the regrown ledge", d.Stance, StanceWalking)
}

func TestADraughtLiftsOnlyThoseInIt(t *testing.T) {
	arena := openSky()
	arena.Draughts = []Draught{{Rect: box(-50, 100, 100, 500), Push: at(0, -2)}}
	s := newScene(t, arena, ModeMelee, 2)
	inside, outside := s.fly(0, at(1260, 400), Vec{}), s.fly(1, at(200, 400), Vec{})
	s.run(10)
	if inside.Vel.Y >= 0 || outside.Vel.Y <= 0 {
		t.Errorf("inside %v, outside %v", inside.Vel, outside.Vel)
	}
}

func TestOnlyHardFlappingBreaksTheLavasGrab(t *testing.T) {
	for gap, outcome := range map[int]EventKind{4: EventEscape, 5: EventEscape, 12: EventDeath} {
		s := newScene(t, openSky(), ModeMelee, 1)
		s.fly(0, at(600, 560), Vec{Y: maxFall})
		s.until(EventGrab, 10)
		s.run(6) // a person takes a moment to notice
		for tick := 0; tick < 60 && s.count(EventEscape)+s.count(EventDeath) == 0; tick++ {
			if tick%gap == 0 {
				s.press(0, PressFlap)
			}
			s.run(1)
		}
		if s.count(outcome) != 1 {
			t.Errorf("a flap every %d ticks gave no %s", gap, outcome)
		}
	}
}

func TestRisingLavaTakesWhoeverStaysOnALowLedge(t *testing.T) {
	s, _ := standing(t, Ledge{Rect: box(200, 640, 800, 24)})
	s.Arena.Lava = Lava{Level: 680 * Unit, Rise: 100 * Unit, Period: 800}
	want(t, "cause", Cause(s.until(EventDeath, 250).Detail), CauseLava)
}

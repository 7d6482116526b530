package game

import "testing"

// heist returns a round in which Sun's only rider has just taken the egg.
func heist(t *testing.T) (s *scene, sun, moon Seat) {
	arena := openSky(floor)
	arena.Nests = [2]Vec{at(300, 478), at(980, 478)}
	s = newScene(t, arena, ModeHeist, 2)
	if moon = 1; s.Dragons[0].Team == TeamMoon {
		sun, moon = 1, 0
	}
	s.hang(sun, at(100, 60))
	s.hang(moon, at(1100, 60))
	home := s.Heist.Home
	want(t, "where it is laid", s.until(EventLay, LayTicks+beatTicks).At, home.point())
	s.hang(sun, home)
	s.until(EventTake, 1)
	return s, sun, moon
}

func TestAnEggThatLiesInItsBearersNestScores(t *testing.T) {
	s, sun, moon := heist(t)
	s.hang(sun, s.Heist.Nests[1])
	s.run(5)
	want(t, "nested in the rival's nest", s.Heist.Nested, false)
	s.hang(sun, s.Heist.Nests[0])
	s.until(EventNest, 1)
	first := s.Eggs[0].Owner
	s.run(NestTicks - 1)
	want(t, "early score", s.Round.TeamScore, [2]int16{})
	s.until(EventGoal, 1)
	s.until(EventLay, LayTicks+beatTicks)
	want(t, "the next egg has the same ID", s.Eggs[0].Owner == first, false)

	s.beat(moon, sun)
	s.beat(moon, sun)
	want(t, "eggs, whatever the kills", s.Round.TeamScore, [2]int16{1, 0})
	s.endTime()
	want(t, "winner", Team(s.until(EventRoundEnd, 1).Detail), TeamSun)
}

func TestAnEggCanBeStolenFromTheNest(t *testing.T) {
	s, sun, moon := heist(t)
	s.hang(sun, s.Heist.Nests[0])
	s.run(NestTicks - 4)
	s.hang(sun, at(100, 60))
	thief := s.hang(moon, s.Heist.Nests[0])
	thief.Safe = safeTicks
	s.run(2)
	want(t, "stolen by a rider who is safe", thief.Laden, false)
	thief.Safe = 0
	s.until(EventSteal, 1)
	s.run(NestTicks)
	want(t, "the thief has it", thief.Laden, true)
	want(t, "score", s.Round.TeamScore, [2]int16{})
}

func TestTheEggWeighsItsBearerDown(t *testing.T) {
	s, sun, moon := heist(t)
	for _, seat := range []Seat{sun, moon} {
		s.fly(seat, at(100+600*int(seat), 400), Vec{})
		s.steer(seat, FullSteer)
		s.press(seat, HoldFlap)
	}
	s.run(15)
	bearer, free := &s.Dragons[sun], &s.Dragons[moon]
	want(t, "slower and lower", bearer.Vel.X < free.Vel.X && bearer.Pos.Y > free.Pos.Y, true)
	want(t, "the egg is with them", s.Eggs[0].Pos.X, bearer.Pos.X)
	want(t, "they can lunge", bearer.CanLunge(), false)
}

func TestTheItemButtonThrowsTheEggAndAThrowCanScore(t *testing.T) {
	s, sun, _ := heist(t)
	d := s.fly(sun, at(700, 478), Vec{})
	d.Facing, d.Held = -1, ItemWarp
	s.press(sun, PressItem)
	s.run(TossWindUp)
	want(t, "laden in the wind-up", d.Laden, true)
	s.until(EventToss, 1)
	want(t, "item", d.Held, ItemWarp)
	want(t, "credit", s.until(EventGoal, 40+NestTicks).Actor, d.ID)
}

func TestTheEggIsDroppedInAClashADeathAndAnAbsence(t *testing.T) {
	for name, mishap := range map[string]func(s *scene, sun, moon Seat){
		"clash": func(s *scene, _, _ Seat) { charge(s, 600, 0) },
		"death": func(s *scene, sun, moon Seat) { s.beat(moon, sun) },
		"away":  func(s *scene, sun, _ Seat) { s.change(Change{Kind: ChangeAway, Seat: sun}) },
		"leave": func(s *scene, sun, _ Seat) { s.change(Change{Kind: ChangeLeave, Seat: sun}) },
	} {
		s, sun, moon := heist(t)
		mishap(s, sun, moon)
		s.run(2)
		want(t, "fumbles after a "+name, s.count(EventFumble), 1)
		s.hang(sun, at(100, 60))
		s.hang(moon, at(1100, 60))
		s.until(EventLay, lostTicks+LayTicks+beatTicks)
	}
}

func TestNestsAreWorkedOutFromSpawnsAndTheEggStartsBetweenThem(t *testing.T) {
	arena := openSky()
	arena.Spawns = []Vec{at(600, 200), at(330, 500), at(680, 200), at(100, 300), at(950, 500), at(740, 100)}
	arena.Spots = []Vec{at(400, 300), at(640, 120)}
	s := newScene(t, arena, ModeHeist, 0)
	want(t, "nests", s.Heist.Nests, [2]Vec{at(330, 500), at(950, 500)})
	want(t, "the egg's x", s.Heist.Home.X, 640*Unit)
}

func TestNobodyRespawnsInANest(t *testing.T) {
	s := newScene(t, openSky(), ModeHeist, 1)
	for range 12 {
		d := s.fly(0, at(100, 690), Vec{})
		s.until(EventRespawn, RespawnTicks+1)
		want(t, "in a nest", d.Pos == s.Heist.Nests[0] || d.Pos == s.Heist.Nests[1], false)
	}
}

func TestATiedHeistHasTimeForSeveralEggs(t *testing.T) {
	s := newScene(t, openSky(), ModeHeist, 2)
	s.endTime()
	s.until(EventSuddenDeath, 1)
	s.run(50 * TicksPerSecond)
	want(t, "phase", s.Round.Phase, PhaseSuddenDeath)
	s.until(EventRoundEnd, 10*TicksPerSecond)
}

package game

import "testing"

// charge sends riders 1 and 2 at each other about x, with the second lower by drop.
func charge(s *scene, x, drop int) (first, second *Dragon) {
	first, second = s.fly(0, at(x-60, 300), Vec{X: maxAirSpeed}), s.fly(1, at(x+60, 300+drop), Vec{X: -maxAirSpeed})
	second.Facing = -1
	return first, second
}

func TestTheHigherLanceWinsAndTheDeathSaysByHowMuch(t *testing.T) {
	for _, x := range []int{600, 0} { // in the open, and across the wrap
		for drop, loser := range map[int]DragonID{11: 2, -11: 1} {
			s := newScene(t, openSky(), ModeMelee, 2)
			charge(s, x, drop)
			death := s.until(EventDeath, 2)
			want(t, "victim", death.Actor, loser)
			want(t, "victor", death.Other, 3-loser)
			want(t, "margin", death.Amount, 11)
			want(t, "score", s.dragon(death.Other).Score, 1)
		}
	}
}

func TestLevelLancesBounceApartWithOneClash(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	left, right := charge(s, 600, int(LevelLances/Unit))
	s.run(5)
	want(t, "clashes", s.count(EventClash), 1)
	want(t, "deaths", s.count(EventDeath), 0)
	if left.Vel.X >= 0 || right.Vel.X != -left.Vel.X {
		t.Errorf("they left at %v and %v", left.Vel, right.Vel)
	}
}

func TestAGrazeBetweenTicksIsAJoust(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.hang(1, at(600, 300))
	d := s.fly(0, at(550, 260), at(20, -12))
	want(t, "victim", s.until(EventDeath, 1).Actor, 2)
	if s.Arena.Between(d.Pos, at(600, 300)).within(d.Size()) {
		t.Error("the bodies overlap at the end of the tick, so this shows nothing")
	}
}

func TestAJoustIsJudgedAtFirstContact(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	// The first is 14 higher as they touch, and lower when the tick ends.
	s.fly(0, at(551, 285), at(22, 17))
	s.fly(1, at(600, 300), at(-22, -15))
	want(t, "victim", s.until(EventDeath, 1).Actor, 2)
}

func TestTheFallenWinNoLaterJoustInTheSameTick(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 3)
	s.fly(0, at(551, 280), at(22, 0))
	s.hang(1, at(600, 300))
	s.fly(2, at(665, 330), at(-22, 0))
	s.run(1)
	want(t, "deaths", s.count(EventDeath), 1)
	want(t, "the lowest rider", s.Dragons[2].Status, StatusAlive)
}

func TestARiderShovedIntoTheLavaIsTheShoversKill(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.fly(0, at(560, 590), at(22, 0))
	s.fly(1, at(640, 590), at(-22, 0))
	s.until(EventClash, 2)
	s.press(0, HoldFlap)
	death := s.until(EventDeath, shoveTicks)
	want(t, "cause", Cause(death.Detail), CauseLava)
	want(t, "credit", death.Other, 1)
}

func TestSafetyEndingInsideARivalKillsNobody(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.hang(0, at(600, 200)).Safe = 2
	s.hang(1, at(610, 220))
	s.run(10)
	want(t, "deaths", s.count(EventDeath), 0)
	want(t, "clashes", s.count(EventClash), 1)
}

func TestAlliesWhoPressOnEachOtherSlideApart(t *testing.T) {
	s := newScene(t, openSky(), ModeWaves, 2)
	upper, lower := s.fly(0, at(600, 300), Vec{}), s.fly(1, at(605, 344), Vec{})
	for range 6 {
		upper.Vel.Y, lower.Vel.Y = maxFall, -maxRise
		s.run(1)
	}
	if apart := lower.Pos.X - upper.Pos.X; apart < BodyWidth {
		t.Errorf("they are %v apart", apart.Float())
	}
}

func TestADazedRiderWinsNoJoustButCanLoseOne(t *testing.T) {
	for drop, deaths := range map[int]int{20: 0, -20: 1} {
		s := newScene(t, openSky(), ModeMelee, 2)
		dazed, _ := charge(s, 600, drop)
		dazed.Dazed = dazeTicks
		s.run(5)
		want(t, "deaths", s.count(EventDeath), deaths)
		want(t, "clashes", s.count(EventClash), 1-deaths)
	}
}

func TestRidersWhoCrossInsideEachOtherComeApart(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	a, b := s.fly(0, at(600, 200), Vec{X: minBounce}), s.fly(1, at(608, 200), Vec{X: -minBounce})
	s.run(6)
	if apart := abs(a.Pos.X - b.Pos.X); apart < BodyWidth {
		t.Errorf("they are %v apart", apart.Float())
	}
}

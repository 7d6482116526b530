package game

import "testing"

func TestThePistolFiresAfterItsWindUpAndHoldsThreeShots(t *testing.T) {
	s := newScene(t, openSky(floor), ModeMelee, 2)
	s.hang(1, at(900, 478))
	shooter := s.fly(0, at(300, 478), Vec{})
	shooter.Ammo = MaxAmmo
	s.press(0, PressFire)
	s.run(ShotWindUp)
	want(t, "shots in the wind-up", s.count(EventShot), 0)
	s.until(EventShot, 1)
	want(t, "cause", Cause(s.until(EventDeath, BoltTicks).Detail), CauseBolt)
	for range 5 * ShotTicks {
		s.press(0, PressFire)
		s.run(1)
	}
	want(t, "shots", s.count(EventShot), MaxAmmo)
	want(t, "wind-ups", s.count(EventAim), MaxAmmo)
	want(t, "ammunition", shooter.Ammo, 0)
}

func TestThinRockStopsABolt(t *testing.T) {
	s := newScene(t, openSky(floor, Ledge{Rect: box(600, 400, 8, 100)}), ModeMelee, 2)
	s.hang(1, at(632, 478))
	s.fly(0, at(300, 478), Vec{})
	s.press(0, PressFire)
	s.run(30)
	want(t, "sparks", s.count(EventSpark), 1)
	want(t, "deaths", s.count(EventDeath), 0)
}

func TestFiringEndsSafety(t *testing.T) {
	s, d := standing(t, floor)
	d.Safe = safeTicks
	s.press(0, PressFire)
	s.until(EventShot, ShotTicks)
	want(t, "safety", d.Safe, 0)
}

func TestInAFullPoolTheOldestBoltGivesWay(t *testing.T) {
	s, _ := standing(t, floor)
	s.press(0, PressFire)
	s.run(ShotWindUp)
	for i := range s.Bolts {
		s.Bolts[i] = Bolt{Owner: 1, Count: 99, Pos: at(0, 50), Dir: 1, Age: 1}
	}
	s.Bolts[7].Age = 5
	s.run(1)
	want(t, "the bolt in the oldest's slot", s.Bolts[7].Count, 1)
}

func TestARespawnBringsAShotOnlyToOneWhoIsLosing(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	for _, shots := range []uint8{0, 0, 1, 1} {
		s.beat(0, 1)
		s.until(EventRespawn, RespawnTicks)
		want(t, "shots", s.Dragons[1].Ammo, shots)
	}
}

func TestARoundBeginsWithOneShotAndEachLanceKillWinsAnother(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	for _, shots := range []uint8{1, 2, 3, 3} {
		want(t, "shots", s.Dragons[0].Ammo, shots)
		s.beat(0, 1)
	}
	want(t, "reloads", s.count(EventReload), 2)
}

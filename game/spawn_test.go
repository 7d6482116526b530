package game

import "testing"

func TestTheDeadComeBackFarFromDangerAndSafeForAWhile(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	_, victim := charge(s, 600, 20)
	s.until(EventDeath, 2)
	jumps := victim.Jumps
	rival := s.hang(0, s.Arena.Spawns[0])
	s.run(RespawnTicks - 1)
	want(t, "status", victim.Status, StatusDead)
	s.until(EventRespawn, 1)
	want(t, "place", victim.Pos, s.Arena.Spawns[2])
	want(t, "jumps", victim.Jumps, jumps+1)

	s.fly(0, victim.Pos.minus(at(0, 60)), at(0, 10))
	s.run(10)
	want(t, "the safe rider", victim.Status, StatusAlive)
	want(t, "the one who fell through them", rival.Status, StatusAlive)
	s.hang(0, at(100, 100))
	s.run(safeTicks - 10)
	s.fly(0, victim.Pos.minus(at(0, 60)), at(0, 10))
	want(t, "victim once safety ends", s.until(EventDeath, 3).Actor, victim.ID)
}

func TestRidersWhoFallTogetherComeBackApart(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 3)
	s.hang(2, s.Arena.Spawns[0].plus(at(20, 0)))
	s.Arena.Spawns = []Vec{at(160, 200), at(560, 200), at(860, 200)}
	a, b := s.fly(0, at(100, 690), Vec{}), s.fly(1, at(700, 690), Vec{})
	s.until(EventRespawn, RespawnTicks+1)
	want(t, "respawns", s.count(EventRespawn), 2)
	want(t, "on one spawn", a.Pos == b.Pos, false)
}

func TestANewPlayerWhoDoesNothingIsSafeAndStaysPut(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 0)
	s.change(Change{Kind: ChangeJoin, ID: 7})
	d := &s.Dragons[0]
	place := d.Pos
	s.run(5 * TicksPerSecond)
	want(t, "safe", d.Safe > 0, true)
	want(t, "place", d.Pos, place)

	s.change(Change{Kind: ChangeJoin, Seat: 1, ID: 8})
	s.press(1, PressFlap)
	s.run(1)
	want(t, "safety of one who moves", s.Dragons[1].Safe, safeTicks)
}

func TestSafetyDoesNotEndUnderAWaitingRivalUntilTheGraceIsSpent(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.beat(0, 1)
	s.until(EventRespawn, RespawnTicks)
	d := &s.Dragons[1]
	s.hang(0, d.Pos.minus(at(0, 100)))
	s.run(safeTicks + graceTicks/2)
	want(t, "safe under a rival", d.Safe > 0, true)
	stalked := s.World
	s.hang(0, d.Pos.plus(at(400, 0)))
	s.run(1)
	want(t, "safe in the clear", d.Safe > 0, false)

	s.World = stalked
	s.run(graceTicks / 2)
	want(t, "safe once the grace is spent", d.Safe > 0, false)
}

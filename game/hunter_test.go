package game

import "testing"

func TestAHunterComesForACamperAndLeavesWithTheirDeath(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	for range CampTicks/50 - 1 {
		s.run(50)
		s.hang(1, s.Dragons[1].Pos.plus(at(0, 10)))
	}
	want(t, "early hunters", s.count(EventHunter), 0)
	hunt := s.until(EventHunter, 50+TicksPerSecond)
	want(t, "prey", hunt.Other, 1)
	seat, _ := s.Find(hunt.Actor)
	want(t, "harmless on arrival", s.Dragons[seat].Safe, arrivalTicks)
	s.Dragons[0].Score = 3
	s.beat(seat, 0)
	want(t, "the prey's score", s.Dragons[0].Score, 2)
	s.run(leaveTicks + 1)
	want(t, "hunters", s.count(EventHunter), 1)
	want(t, "the hunter's seat", s.Dragons[seat].Status, StatusEmpty)
}

func TestAHunterComesForTheLeaderWhenNobodyFights(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.beat(1, 0)
	for tick := 0; s.count(EventHunter) == 0 && tick < lullTicks+TicksPerSecond; tick++ {
		s.Dragons[0].Camp, s.Dragons[1].Camp = 0, 0
		s.run(1)
	}
	want(t, "prey", s.Dragons[firstHunterSeat].Rival, 2)
	s.beat(1, firstHunterSeat)
	want(t, "score after beating the hunter", s.Dragons[1].Score, 1)
}

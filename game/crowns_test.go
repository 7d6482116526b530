package game

import "testing"

// nextBout does what a host does after a bout, and waits out the countdown.
func (s *scene) nextBout() {
	s.change(Change{Kind: ChangeRound, NextBout: true})
	for s.Round.Phase == PhaseCountdown {
		s.run(1)
	}
	s.run(1)
}

// sweepBout has the first rider beat every rival who flies.
func (s *scene) sweepBout() {
	for seat := range Seat(MaxRiders) {
		if d := &s.Dragons[seat]; d.alive() && d.Opposes(&s.Dragons[0], s.Round.Mode) {
			d.Shield = 0
			s.beat(0, seat)
		}
	}
}

func TestTheFirstToFiveCrownsWinsTheMatchAndScoresForTheEvening(t *testing.T) {
	for _, mode := range []Mode{ModeCrowns, ModeTeamCrowns} {
		s := newScene(t, openSky(), mode, 4)
		d, first := &s.Dragons[0], s.Round.Number
		side := d.Team
		for bout := range DefaultCrowns {
			want(t, "matches won so far", int(d.Wins)+s.count(EventMatchEnd), 0)
			s.sweepBout()
			want(t, "phase", s.Round.Phase, PhaseResults)
			want(t, "crowns", s.Crowns(d), bout+1)
			want(t, "match, mode and side", s.Round.Match() == first && s.Round.Mode == mode && d.Team == side, true)
			if s.Round.GoesOn {
				want(t, "results", s.Round.ResultsLength(), SlowKillTicks+TallyTicks)
				s.nextBout()
			}
		}
		want(t, "bouts and matches ended", [2]int{s.count(EventRoundEnd), s.count(EventMatchEnd)}, [2]int{DefaultCrowns, 1})
		for _, other := range s.Dragons[:4] {
			want(t, "has a win", other.Wins == 1, !other.Opposes(d, mode))
		}
		s.change(Change{Kind: ChangeRound, Mode: mode, NextBout: true})
		want(t, "crowns and wins in the next match", [2]int{s.Crowns(d), int(d.Wins)}, [2]int{0, 1})
	}
}

func TestTheLavaEndsEveryBoutWithinAMinute(t *testing.T) {
	s := newScene(t, openSky(), ModeCrowns, 2)
	s.hang(0, at(100, 40))
	s.hang(1, at(700, 120))
	s.until(EventFlood, FloodTicks)
	want(t, "lava as the flood begins", s.Lava(), s.Arena.Lava.Level)
	want(t, "winner", s.until(EventRoundEnd, 60*TicksPerSecond-CountdownTicks-FloodTicks).Actor, 1)
	s.run(SlowKillTicks)
	want(t, "the winner in the results", s.Dragons[0].Status, StatusAlive)
	s.nextBout()
	want(t, "flood in the next bout", s.Round.Flood, 0)
}

func TestWhenTheLastTwoFallTogetherNobodyIsCrowned(t *testing.T) {
	s := newScene(t, openSky(), ModeCrowns, 2)
	s.fly(0, at(100, 690), Vec{})
	s.fly(1, at(700, 690), Vec{})
	want(t, "winner", s.until(EventRoundEnd, 1).Actor, 0)
	want(t, "another bout", s.Round.GoesOn, true)
}

func TestTheFallenHauntTheBoutAndCanOnlyPush(t *testing.T) {
	s := newScene(t, openSky(), ModeCrowns, 3)
	s.beat(0, 1)
	ghost := &s.Dragons[1]
	s.run(RespawnTicks + GustRest)
	want(t, "haunting", ghost.Ghost && ghost.Status == StatusDead, true)
	s.steer(1, FullSteer)
	s.press(1, HoldFlap)
	from := ghost.Pos
	s.run(10)
	want(t, "it rose and moved right", ghost.Pos.X > from.X && ghost.Pos.Y < from.Y, true)

	s.hold[1] = Command{Buttons: PressFire}
	s.run(GustWindUp)
	near, far := s.hang(2, ghost.Pos.plus(at(60, 0))), s.hang(0, ghost.Pos.minus(at(200, 0)))
	s.until(EventGust, 1)
	want(t, "pushed", [2]bool{near.Vel.X > 10*Unit, far.Vel != Vec{}}, [2]bool{true, false})
	s.press(1, PressLunge)
	s.run(1)
	want(t, "gusts begun", s.count(EventHaunt), 1)
	want(t, "credit for the lava", s.until(EventDeath, shoveTicks).Other, ghost.ID)
}

func TestWhoeverTrailsIsArmedBetter(t *testing.T) {
	s := newScene(t, openSky(), ModeCrowns, 2)
	leader, trailer := &s.Dragons[0], &s.Dragons[1]
	for behind := 1; behind <= behindForShield; behind++ {
		s.sweepBout()
		s.nextBout()
		want(t, "full pistol", trailer.Ammo == MaxAmmo, behind >= behindForShots)
		want(t, "shield", trailer.Held == ItemShield, behind >= behindForShield)
		want(t, "the leader is plain", leader.Ammo == startShots && leader.Held == ItemNone, true)
	}
}

func TestALoneRiderFliesFreelyUntilARivalComesAndLaterJoinersWait(t *testing.T) {
	s := newScene(t, openSky(), ModeCrowns, 1)
	s.fly(0, at(100, 690), Vec{})
	s.run(2 * boutTicks)
	want(t, "alone", s.Round.WarmUp && s.Dragons[0].alive() && s.Round.Flood == 0 && s.Dragons[0].Deaths == 0, true)
	s.change(Change{Kind: ChangeJoin, Seat: 1, ID: 2})
	want(t, "phase with a rival", s.Round.Phase, PhaseCountdown)
	s.run(CountdownTicks)
	s.change(Change{Kind: ChangeJoin, Seat: 2, ID: 3})
	s.run(2 * RespawnTicks)
	want(t, "the joiner", s.Dragons[2].Status, StatusDead)
	s.change(Change{Kind: ChangeLeave, Seat: 1})
	want(t, "winner when the rival leaves", s.Round.Winner, 1)
	s.nextBout()
	want(t, "the joiner in the next bout", s.Dragons[2].Status, StatusAlive)

	s.change(Change{Kind: ChangeLeave, Seat: 2})
	s.change(Change{Kind: ChangeRound, Mode: ModeCrowns, NextBout: true})
	want(t, "alone again, with no crowns", s.Round.WarmUp && s.Dragons[0].Score == 0, true)
}

func TestCuttingTheLinkDodgesNoDefeat(t *testing.T) {
	s := newScene(t, openSky(), ModeCrowns, 2)
	away, back := Change{Kind: ChangeAway, Seat: 1}, Change{Kind: ChangeBack, Seat: 1}
	s.change(away)
	s.beat(0, 1)
	want(t, "crowns for beating them", s.Dragons[0].Score, 1)
	s.change(back)
	want(t, "the fallen rider who comes back", s.Dragons[1].Status, StatusDead)

	s.nextBout()
	s.change(away)
	want(t, "winner when they stay away", s.until(EventRoundEnd, awayGrace).Actor, 1)
	s.nextBout()
	want(t, "warming up without them", s.Round.WarmUp, true)
	abandoned := *s
	abandoned.change(Change{Kind: ChangeLeave, Seat: 1})
	want(t, "crowns once they have left", abandoned.Dragons[0].Score, 0)
	s.change(back)
	s.run(CountdownTicks)
	want(t, "crowns when they are back", s.Dragons[0].Score, 2)

	s.change(away)
	s.fly(0, at(100, 690), Vec{})
	want(t, "winner when only they survive", s.until(EventRoundEnd, awayGrace).Actor, 0)
}

func TestAShortAbsenceBetweenBoutsMissesNone(t *testing.T) {
	s := newScene(t, openSky(), ModeCrowns, 3)
	s.sweepBout()
	s.change(Change{Kind: ChangeAway, Seat: 1})
	s.nextBout()
	s.change(Change{Kind: ChangeBack, Seat: 1})
	s.run(awayGrace)
	want(t, "status", s.Dragons[1].Status, StatusAlive)
}

func TestARiderWhoSinksInTheCountdownHasTimeToClimbOut(t *testing.T) {
	s := newScene(t, openSky(), ModeCrowns, 2)
	s.change(Change{Kind: ChangeRound, Mode: ModeCrowns})
	s.press(0, HoldDive)
	s.run(CountdownTicks + TicksPerSecond)
	want(t, "grabs", s.count(EventGrab), 0)
	s.until(EventGrab, graceTicks)
}

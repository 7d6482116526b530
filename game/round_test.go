package game

import (
	"slices"
	"testing"
)

// beat has one dragon win a joust against another, and parks the winner.
func (s *scene) beat(winner, loser Seat) {
	s.t.Helper()
	for s.Dragons[loser].Status == StatusDead {
		s.run(1)
	}
	s.hang(loser, at(640, 400))
	s.fly(winner, Vec{640 * Unit, 395*Unit - s.Dragons[loser].half().Y - BodyHeight/2}, at(0, 10))
	s.run(1)
	s.hang(winner, at(60+60*int(winner%16), 30))
}

// endTime makes the next tick the round's last.
func (s *scene) endTime() { s.Round.Length = s.Round.PhaseAge + 1 }

func TestARoundCountsDownPlaysAndNamesItsWinner(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.change(Change{Kind: ChangeProfile, Seat: 1, Profile: Profile{Name: NewName("Ash"), Ready: true}})
	s.change(Change{Kind: ChangeRound, Length: 100})
	want(t, "ready", s.Dragons[1].Ready, false)
	s.beat(1, 0)
	want(t, "deaths in the countdown", s.count(EventDeath), 0)
	s.hang(0, at(600, 300))
	s.run(CountdownTicks - 1)
	want(t, "calls", s.count(EventCountdown), 4)
	want(t, "ticks left", s.Round.TicksLeft(), 100)

	s.beat(1, 0)
	s.run(98)
	want(t, "winner", s.until(EventRoundEnd, 1).Actor, 2)
	want(t, "standings", slices.Equal(s.Standings(nil), []Seat{1, 0}), true)

	s.change(Change{Kind: ChangeLeave, Seat: 1})
	want(t, "winner after leaving", s.Round.Winner, 2)
	want(t, "name", s.Round.WinnerName.String(), "Ash")
	want(t, "score", s.Round.WinnerScore, 1)
}

func TestALoneRiderAndAnEmptyArenaFinishOnTime(t *testing.T) {
	for mode := range Mode(len(modeNames)) {
		if mode.HasBouts() || !mode.Timed() {
			continue // a lone rider warms up, or has no clock
		}
		for riders := range 2 {
			s := newScene(t, openSky(), mode, riders)
			s.endTime()
			s.until(EventRoundEnd, 1)
		}
	}
}

func TestSuddenDeathEndsOnTheFirstKillOrInADraw(t *testing.T) {
	for _, mode := range []Mode{ModeMelee, ModeTeams} {
		s := newScene(t, openSky(), mode, 2)
		s.endTime()
		s.until(EventSuddenDeath, 1)
		tied := s.World
		s.beat(0, 1)
		want(t, "phase after a kill", s.Round.Phase, PhaseResults)
		want(t, "the killer won", s.Round.Winner == 1 || mode == ModeTeams && s.Round.WinningTeam == s.Dragons[0].Team, true)

		s.World = tied
		want(t, "winner of a draw", s.until(EventRoundEnd, suddenDeathTicks).Actor, 0)
		want(t, "winning side of a draw", s.Round.WinningTeam, TeamNone)
	}
}

func TestStreaksAndTheBountyPayExtra(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 3)
	for range streakLength {
		s.beat(0, 1)
	}
	want(t, "streaks", s.count(EventStreak), 1)
	want(t, "score", s.Dragons[0].Score, 4)
	want(t, "leader", s.Round.Leader, 1)
	s.beat(2, 0)
	want(t, "score for the leader", s.Dragons[2].Score, 2)
	want(t, "streak after dying", s.Dragons[0].Streak, 0)
}

func TestAnUnforcedFallCostsAPointButNotBelowZero(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.fly(0, at(100, 600), Vec{}).Score = 2
	s.fly(1, at(700, 600), Vec{})
	s.until(EventDeath, 60)
	want(t, "scores", [2]int16{s.Dragons[0].Score, s.Dragons[1].Score}, [2]int16{1, 0})
}

func TestNothingCountsInTheLobby(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.change(Change{Kind: ChangeLobby, Mode: ModeWaves, Length: 10})
	s.beat(0, 1)
	s.run(2 * lullTicks)
	want(t, "deaths", s.count(EventDeath), 1)
	want(t, "score", s.Dragons[0].Score, 0)
	want(t, "phase", s.Round.Phase, PhaseLobby)
	want(t, "hunters and waves", s.count(EventHunter)+s.count(EventWave), 0)
}

func TestRidersFlyInTheCountdown(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 1)
	s.change(Change{Kind: ChangeRound, Length: 100})
	start := s.Dragons[0].Pos
	s.press(0, HoldFlap)
	s.run(10)
	want(t, "climbed", s.Dragons[0].Pos.Y < start.Y, true)
}

func TestARiderWhoIsAwayIsOutOfHarmsWayAndKeepsTheirScore(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 2)
	s.beat(1, 0)
	d := s.fly(1, at(600, 600), at(0, 18))
	s.change(Change{Kind: ChangeAway, Seat: 1})
	s.run(100)
	want(t, "status", d.Status, StatusAway)
	s.change(Change{Kind: ChangeBack, Seat: 1})
	want(t, "status", d.Status, StatusAlive)
	want(t, "record", [2]int{int(d.Score), int(d.Deaths)}, [2]int{1, 0})
}

func TestSenselessChangesDoNothing(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 1)
	plain := s.World
	plain.Step(&Input{})
	for _, c := range []Change{
		{Kind: ChangeJoin, Seat: 0, ID: 9}, {Kind: ChangeJoin, Seat: 1, ID: 1}, {Kind: ChangeJoin, Seat: 1},
		{Kind: ChangeJoin, Seat: MaxRiders, ID: 9}, {Kind: ChangeJoin, Seat: 1, ID: foeBit}, {Kind: ChangeJoin, Seat: 1, ID: 9, Role: RoleBoss},
		{Kind: ChangeLeave, Seat: 255}, {Kind: ChangeAway, Seat: 1}, {Kind: ChangeBack}, {Kind: ChangeRound, Mode: 9}, {Kind: 99},
	} {
		w := s.World
		if w.Step(&Input{Changes: []Change{c}}); w != plain {
			t.Errorf("%+v changed %v", c, Diff(&plain.State, &w.State))
		}
	}
}

func TestATapAcrossTheStartOfARoundFlapsOnce(t *testing.T) {
	s := newScene(t, openSky(), ModeMelee, 1)
	s.press(0, PressFlap|HoldFlap)
	s.run(1)
	s.change(Change{Kind: ChangeRound, Length: 100})
	s.hold[0] = Command{}
	s.run(2 * FlapTicks)
	want(t, "flaps", s.count(EventFlap), 1)

	s.press(0, PressFlap)
	s.run(1)
	s.change(Change{Kind: ChangeRound, Length: 100})
	s.run(FlapTicks)
	want(t, "the flap of a rider who waits", s.Dragons[0].Flap.Age, 0)
}

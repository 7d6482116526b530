package game

import "testing"

func TestTeamMatesCannotHurtEachOtherAndScoreTogether(t *testing.T) {
	s := newScene(t, openSky(), ModeTeams, 4)
	for _, other := range []Seat{1, 2, 3} {
		s.beat(0, other)
		want(t, "dead", s.Dragons[other].Status == StatusDead, s.Dragons[other].Team != s.Dragons[0].Team)
		s.hang(other, at(100*int(other), 100))
	}
	want(t, "the side's score", s.Round.TeamScore[s.Dragons[0].Team-TeamSun], 2)
}

func TestWishesAreGrantedOnlyWhileTheSidesStayEven(t *testing.T) {
	s := newScene(t, openSky(), ModeTeams, 6)
	for wishers, granted := range map[Seat]int{2: 2, 5: 3} {
		for seat := range Seat(6) {
			s.Dragons[seat].Wish = TeamNone
			if seat < wishers {
				s.Dragons[seat].Wish = TeamMoon
			}
		}
		s.change(Change{Kind: ChangeRound, Mode: ModeTeams, Length: 100})
		for _, d := range s.Dragons[:wishers] {
			if d.Team == TeamMoon {
				granted--
			}
		}
		want(t, "wishes still to grant", granted, 0)
		want(t, "sides", [2]int(new(s.sides())[1:]), [2]int{3, 3})
	}
}

func TestABotChangesSidesBeforeAPersonWhenRidersLeave(t *testing.T) {
	s := newScene(t, openSky(), ModeTeams, 6)
	var sun, moon []Seat
	for seat := range Seat(6) {
		if s.Dragons[seat].Team == TeamSun {
			sun = append(sun, seat)
		} else {
			moon = append(moon, seat)
		}
	}
	s.Dragons[sun[1]].Role, s.Dragons[sun[2]].Role = RolePlayer, RolePlayer
	s.change(Change{Kind: ChangeLeave, Seat: moon[0]})
	want(t, "side at three against two", s.Dragons[sun[0]].Team, TeamSun)
	s.change(Change{Kind: ChangeLeave, Seat: moon[1]})
	want(t, "side at three against one", s.Dragons[sun[0]].Team, TeamMoon)
}

package game

import (
	"math/rand/v2"
	"testing"
)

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

func TestTheLobbysSidesAreTheRounds(t *testing.T) {
	sidesOf := func(s *scene) (sides [8]Team) {
		for seat := range sides {
			sides[seat] = s.Dragons[seat].Team
		}
		return sides
	}
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		s, people := &scene{World: NewWorld(openSky(), seed), t: t}, 2+random.IntN(4)
		s.change(Change{Kind: ChangeLobby, Mode: ModeTeams})
		s.seat(people, random.IntN(4))
		for range random.IntN(8) {
			kind := []ChangeKind{ChangeProfile, ChangeProfile, ChangeProfile, ChangeLeave, ChangeAway}[random.IntN(5)]
			s.change(Change{Kind: kind, Seat: Seat(random.IntN(people)), Profile: Profile{Team: Team(random.IntN(3))}})
		}
		shown, sizes := sidesOf(s), s.sides()
		for _, d := range s.Dragons[:people] {
			for _, other := range s.Dragons[:len(shown)] {
				if d.Wish != TeamNone && d.Team != d.Wish && other.Team == d.Wish && other.Wish != d.Wish {
					t.Errorf("seed %d: rider %d is kept off a side by rider %d, who does not want it", seed, d.ID, other.ID)
				}
			}
		}
		want(t, "the lobby is in balance", max(sizes[TeamSun]-sizes[TeamMoon], sizes[TeamMoon]-sizes[TeamSun]) <= 1, true)
		for _, kind := range []ChangeKind{ChangeLobby, ChangeRound, ChangeRound} {
			s.change(Change{Kind: kind, Mode: ModeTeams, Length: 1000})
			s.run(CountdownTicks + 2)
			want(t, "sides after a new "+kind.String(), sidesOf(s), shown)
		}
	}
}

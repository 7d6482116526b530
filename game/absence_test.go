package game

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// gathering returns a round in play of people, who sit first, and bots.
func gathering(t testing.TB, mode Mode, people, bots int) *scene {
	s := &scene{World: NewWorld(openSky(), 1), t: t}
	s.change(Change{Kind: ChangeLobby, Mode: mode})
	s.seat(people, bots)
	s.change(Change{Kind: ChangeRound, Mode: mode, Length: 180 * TicksPerSecond})
	s.run(CountdownTicks + 1)
	return s
}

func (s *scene) seat(people, bots int) {
	for seat := range Seat(people + bots) {
		join := Change{Kind: ChangeJoin, Seat: seat, ID: DragonID(seat) + 1}
		if int(seat) >= people {
			join.Role = RoleBot
		}
		s.change(join)
	}
}

// stakes is what an absence must leave alone.
func (s *scene) stakes() string {
	text := fmt.Sprintf("%+v, %s, leader %d, sides %v", s.Wave, s.Round.Phase, s.Round.Leader, s.Round.TeamScore)
	for _, d := range s.Dragons[:MaxRiders] {
		if d.Status != StatusEmpty {
			text += fmt.Sprintf("\n%s %s, score %d, deaths %d, %s, %d shots", d.Team, d.Status, d.Score, d.Deaths, d.Held, d.Ammo)
		}
	}
	return text
}

// Nobody moves, so whatever differs from the same match without the absence is its doing.
func TestAShortAbsenceChangesNothing(t *testing.T) {
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 0))
		mode, people := Modes()[int(seed)%len(Modes())], 1+random.IntN(4)
		s := gathering(t, mode, people, 1+random.IntN(3))
		var leave, back []Change
		for seat := range Seat(people) {
			d := &s.Dragons[seat]
			d.Held, d.Ammo = Item(random.IntN(int(ItemKinds))), uint8(random.IntN(MaxAmmo))
			s.award(d, random.IntN(6))
			if seat == 0 || random.IntN(2) == 0 {
				leave, back = append(leave, Change{Kind: ChangeAway, Seat: seat}), append(back, Change{Kind: ChangeBack, Seat: seat})
			}
		}
		if mode == ModeWaves && random.IntN(2) == 0 {
			s.run(2)
			s.Wave.Progress = s.Wave.Goal // it ends while they are away
		}
		steady := *s
		s.change(leave...)
		s.run(2 * TicksPerSecond)
		s.change(back...)
		steady.run(2*TicksPerSecond + 2)
		if got, expected := s.stakes(), steady.stakes(); got != expected {
			t.Fatalf("seed %d, %s: after an absence\n%s\nand without it\n%s", seed, mode, got, expected)
		}
	}
}

func TestTheBountyOutlastsAShortAbsence(t *testing.T) {
	s := gathering(t, ModeMelee, minBountyRiders, 0)
	s.Dragons[0].Score = minBountyScore
	s.change(Change{Kind: ChangeAway, Seat: 2})
	want(t, "leader", s.Round.Leader, 1)
}

func TestNobodyWinsWhileAway(t *testing.T) {
	for _, mode := range []Mode{ModeMelee, ModeTeams} {
		s := gathering(t, mode, 2, 0)
		s.beat(0, 1)
		s.change(Change{Kind: ChangeAway, Seat: 0})
		s.endTime()
		won := func(seat Seat) bool {
			if s.Round.Phase != PhaseResults {
				s.until(EventRoundEnd, 30*TicksPerSecond)
			}
			d := &s.Dragons[seat]
			return s.Round.Winner == d.ID || d.Team != TeamNone && s.Round.WinningTeam == d.Team
		}
		lastTick := s.World
		want(t, mode.String()+": the one who stayed won", won(1), true)

		s.World = lastTick
		s.change(Change{Kind: ChangeAway, Seat: 1})
		want(t, mode.String()+": with both gone, the leader won", won(0), false)
		want(t, mode.String()+": there is a winner", s.Round.Winner != 0 || s.Round.WinningTeam != TeamNone, false)

		s.World = lastTick
		s.run(2 * TicksPerSecond)
		s.change(Change{Kind: ChangeBack, Seat: 0})
		want(t, mode.String()+": the leader who came back won", won(0), true)
	}
}

func TestARiderWhoWasAwayBringsNothingToTheNextRound(t *testing.T) {
	s := gathering(t, ModeMelee, 1, 0)
	d := &s.Dragons[0]
	d.Held, d.Ammo = ItemRail, 0
	s.change(Change{Kind: ChangeAway})
	s.change(Change{Kind: ChangeRound, Length: 100})
	s.change(Change{Kind: ChangeBack})
	want(t, "item", d.Held, ItemNone)
	want(t, "armed", d.Ammo > 0, true)
}

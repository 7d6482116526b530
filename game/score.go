package game

import (
	"cmp"
	"math"
	"slices"
)

// Points.
const (
	killPoints   = 1
	bountyPoints = 1 // more, for killing the leader
	streakPoints = 1 // more, for each streakLength kills in one life
	streakLength = 3
	fallPenalty  = 1 // for falling to the lava or to a hunter
)

// score books a death. The killer is nil if nobody gets the credit.
func (s *step) score(victim, killer *Dragon) {
	victim.Deaths++
	victim.Streak = 0
	// Or a leader would lose nothing by running until a hunter came.
	if killer == nil || killer.Role == RoleHunter {
		s.award(victim, -fallPenalty)
		return
	}
	// A hunter is worth nothing, or camping would pay.
	if killer.IsFoe() || victim.Role == RoleHunter {
		return
	}
	if !killer.Opposes(victim, s.Round.Mode) {
		s.award(killer, -killPoints)
		return
	}
	killer.Kills++
	s.creditFight(killer)
	points := killPoints
	if victim.ID == s.Round.Leader {
		points += bountyPoints
	}
	if victim.Role == RoleBoss {
		points = bossPoints
	}
	if killer.Status == StatusAlive && killer.Streak < math.MaxUint8 {
		if killer.Streak++; killer.Streak%streakLength == 0 {
			points += streakPoints
			s.emit(Event{
				Kind: EventStreak, Actor: killer.ID, Count: uint32(killer.Life)<<8 | uint32(killer.Streak),
				At: killer.Pos.point(), Amount: int16(killer.Streak),
			})
		}
	}
	s.award(killer, points)
}

// award adds to a rider's score, and to their side's if kills decide the mode. No
// score goes below zero. In a bout there are no points, only crowns.
func (s *State) award(d *Dragon, points int) {
	rule := s.Round.Mode.rule()
	if rule.bouts {
		return
	}
	points = max(points, -int(d.Score))
	addPoints(&d.Score, points)
	if d.Team != TeamNone && rule.kills {
		addPoints(&s.Round.TeamScore[d.Team-TeamSun], points)
	}
}

func addPoints(score *int16, points int) {
	*score = int16(min(max(int(*score)+points, 0), math.MaxInt16))
}

// Standings appends the riders' seats to dst, best first: by score, then by
// kills, then by fewest deaths, then by who joined first.
func (s *State) Standings(dst []Seat) []Seat {
	start := len(dst)
	for seat := range Seat(MaxRiders) {
		if s.Dragons[seat].Status != StatusEmpty {
			dst = append(dst, seat)
		}
	}
	slices.SortFunc(dst[start:], func(a, b Seat) int {
		return cmp.Or(compareRecords(&s.Dragons[a], &s.Dragons[b]), cmp.Compare(s.Dragons[a].ID, s.Dragons[b].ID))
	})
	return dst
}

func compareRecords(a, b *Dragon) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.Kills, a.Kills), cmp.Compare(a.Deaths, b.Deaths))
}

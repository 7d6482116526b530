package game

import "slices"

// A bounty needs a leader worth hunting and a field to hunt them.
const (
	minBountyScore  = 3
	minBountyRiders = 3
)

func (s *step) playMelee() {
	leader, tied := s.frontRunner()
	s.Round.Leader = 0
	if leader != nil && !tied && leader.Score >= minBountyScore && s.riders() >= minBountyRiders {
		s.Round.Leader = leader.ID
	}
	if leader != nil && !leader.present() {
		return
	}
	if s.contestIsOver(tied) {
		s.crownWinner()
		s.endRound()
	}
}

// frontRunner returns a contender with the highest score, or nil if there is
// none, and whether another has the same score.
func (s *State) frontRunner() (best *Dragon, tied bool) {
	for seat := range MaxRiders {
		switch d := &s.Dragons[seat]; {
		case !d.contends():
		case best == nil || d.Score > best.Score:
			best, tied = d, false
		case d.Score == best.Score:
			tied = true
		}
	}
	return best, tied
}

// crownWinner names the best rider present, unless two have the very same record.
func (s *State) crownWinner() {
	var pool [MaxRiders]Seat
	ranked := slices.DeleteFunc(s.Standings(pool[:0]), func(seat Seat) bool { return !s.Dragons[seat].present() })
	if len(ranked) == 0 || len(ranked) > 1 && compareRecords(&s.Dragons[ranked[0]], &s.Dragons[ranked[1]]) == 0 {
		return
	}
	s.nameWinner(ranked[0])
}

func (s *State) nameWinner(seat Seat) {
	d := &s.Dragons[seat]
	s.Round.Winner, s.Round.WinnerName, s.Round.WinnerScore = d.ID, s.Names[seat%MaxRiders], d.Score
}

package game

// playTeams runs a contest between the two sides' scores.
func (s *step) playTeams() {
	s.evenSides()
	leading := s.Round.leadingTeam()
	switch sun, moon := s.sideHas(TeamSun, isContender), s.sideHas(TeamMoon, isContender); {
	case !sun && !moon:
		leading = TeamNone
	case leading != TeamNone && !s.sideHas(leading, isContender):
		leading = leading.other()
	}
	if leading != TeamNone && !s.sideHas(leading, isPresent) {
		return
	}
	if s.contestIsOver(leading == TeamNone && s.countRiders(isContender) > 1) {
		s.Round.WinningTeam = leading
		s.endRound()
	}
}

func (r *Round) leadingTeam() Team {
	switch sun, moon := r.TeamScore[0], r.TeamScore[1]; {
	case sun > moon:
		return TeamSun
	case moon > sun:
		return TeamMoon
	default:
		return TeamNone
	}
}

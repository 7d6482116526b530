package game

// playTeams runs a contest between the two sides' scores.
func (s *step) playTeams() {
	s.evenSides()
	leading := s.Round.leadingTeam()
	switch sun, moon := s.sideHas(TeamSun, (*Dragon).contends), s.sideHas(TeamMoon, (*Dragon).contends); {
	case !sun && !moon:
		leading = TeamNone
	case leading != TeamNone && !s.sideHas(leading, (*Dragon).contends):
		leading = leading.other()
	}
	if leading != TeamNone && !s.sideHas(leading, (*Dragon).present) {
		return
	}
	if s.contestIsOver(leading == TeamNone && s.countRiders((*Dragon).contends) > 1) {
		s.Round.WinningTeam = leading
		s.endRound()
	}
}

// sideHas reports whether something is true of any rider on a side.
func (s *State) sideHas(side Team, is func(*Dragon) bool) bool {
	return s.countRiders(func(d *Dragon) bool { return d.Team == side && is(d) }) > 0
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

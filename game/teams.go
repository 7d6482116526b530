package game

import "cmp"

func (s *step) playTeams() {
	s.evenSides()
	leading := s.Round.leadingTeam()
	if s.contestIsOver(leading == TeamNone && s.riders() > 1) {
		s.Round.WinningTeam = leading
		s.endRound()
	}
}

// evenSides moves a rider across when one side is two up: a bot if there is one,
// then whoever has scored least, then whoever joined last. They arrive afresh, so
// that nobody turns on a friend in mid-air.
func (s *step) evenSides() {
	sizes, larger := s.sides(), TeamSun
	if sizes[TeamMoon] > sizes[TeamSun] {
		larger = TeamMoon
	}
	if sizes[larger] < sizes[larger.other()]+2 {
		return
	}
	mover := noSeat
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		if d.Team == larger && d.Status != StatusAway && (mover == noSeat || movesBefore(d, &s.Dragons[mover])) {
			mover = seat
		}
	}
	if mover == noSeat {
		return
	}
	d := &s.Dragons[mover]
	if d.Team = larger.other(); d.Status == StatusAlive {
		s.spawn(mover, s.safestSpawn(d))
	}
}

func movesBefore(a, b *Dragon) bool {
	return cmp.Or(cmp.Compare(b.Role, a.Role), cmp.Compare(a.Score, b.Score), cmp.Compare(b.ID, a.ID)) < 0
}

func (t Team) other() Team { return TeamSun + TeamMoon - t }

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

// sides counts the riders present on each side, by Team. Someone whose link is
// down is no help to theirs.
func (s *State) sides() (sizes [TeamMoon + 1]int) {
	for seat := range MaxRiders {
		if d := &s.Dragons[seat]; d.Status != StatusAway {
			sizes[d.Team]++
		}
	}
	return sizes
}

// dealTeams grants wishes while a side has room, then evens up with the rest:
// people before bots, and bots by skill, so that each is spread over both sides.
func (s *State) dealTeams(seats []Seat) {
	if !s.Round.Mode.HasSides() {
		return
	}
	room := (s.riders() + 1) / 2
	for _, seat := range seats {
		if d := &s.Dragons[seat]; d.Wish != TeamNone && s.sides()[d.Wish] < room {
			d.Team = d.Wish
		}
	}
	for strength := int(SkillChampion) + 1; strength >= 0; strength-- {
		for _, seat := range seats {
			if d := &s.Dragons[seat]; d.Team == TeamNone && (d.Role == RolePlayer || int(d.Skill) == strength) {
				s.pickTeam(d)
			}
		}
	}
}

// pickTeam puts a rider on the smaller side; between equals, on the one that
// they wish for, or else on the one that is behind.
func (s *State) pickTeam(d *Dragon) {
	if !s.Round.Mode.HasSides() {
		return
	}
	switch sizes, leading := s.sides(), s.Round.leadingTeam(); {
	case sizes[TeamSun] < sizes[TeamMoon]:
		d.Team = TeamSun
	case sizes[TeamMoon] < sizes[TeamSun]:
		d.Team = TeamMoon
	case d.Wish != TeamNone:
		d.Team = d.Wish
	case leading != TeamNone:
		d.Team = leading.other()
	default:
		d.Team = TeamSun + Team(s.random(forTie, d.ID, s.Round.Number)%2)
	}
}

// grantWish changes a rider's side at once in the lobby, where nothing counts.
func (s *State) grantWish(d *Dragon) {
	if s.Round.Mode.HasSides() && s.Round.Phase == PhaseLobby && d.Wish != TeamNone {
		d.Team = d.Wish
	}
}

package game

import "cmp"

func (t Team) other() Team { return TeamSun + TeamMoon - t }

// sides counts the riders on each side, by Team.
func (s *State) sides() (sizes [TeamMoon + 1]int) {
	for seat := range MaxRiders {
		sizes[s.Dragons[seat].Team]++
	}
	return sizes
}

// chooseSides begins a match or a lobby. Sides are dealt anew only after results,
// so a round has the sides that its lobby showed.
func (s *State) chooseSides(last *Round) {
	if last.Mode.HasSides() && s.Round.Mode.HasSides() && last.Phase != PhaseResults {
		s.settleSides()
		return
	}
	var pool [MaxRiders]Seat
	s.dealTeams(s.drawLots(pool[:0]))
}

// dealTeams grants wishes while a side has room, then evens up with the rest:
// people before bots, and bots by skill, so that each is spread over both sides.
func (s *State) dealTeams(seats []Seat) {
	for _, seat := range seats {
		s.Dragons[seat].Team = TeamNone
	}
	if !s.Round.Mode.HasSides() {
		return
	}
	room := (len(seats) + 1) / 2
	for _, seat := range seats {
		if d := &s.Dragons[seat]; d.Wish != TeamNone && s.sides()[d.Wish] < room {
			d.Team = d.Wish
		}
	}
	for strength := len(skillNames); strength >= 0; strength-- {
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

// settleSides evens the sides and grants every wish that keeps them even. It is
// for a lobby and a round's start, where a change of sides costs nobody anything.
func (s *State) settleSides() {
	if !s.Round.Mode.HasSides() {
		return
	}
	s.balanceSides()
	for seat := range MaxRiders {
		d := &s.Dragons[seat]
		if d.Wish == TeamNone || d.Wish == d.Team {
			continue
		}
		if sizes := s.sides(); sizes[d.Wish] < sizes[d.Team] {
			d.changeSides()
		} else if partner := s.firstToMove(d.Wish); partner != noSeat && s.Dragons[partner].Wish != d.Wish {
			d.changeSides()
			s.Dragons[partner].changeSides()
		}
	}
}

func (s *State) balanceSides() {
	for seat := s.surplusRider(); seat != noSeat; seat = s.surplusRider() {
		s.Dragons[seat].changeSides()
	}
}

// evenSides moves a rider across in play. They arrive afresh, so that nobody
// turns on a friend in mid-air.
func (s *step) evenSides() {
	if seat := s.surplusRider(); seat != noSeat {
		d := &s.Dragons[seat]
		if d.changeSides(); d.Status == StatusAlive {
			s.spawn(seat, s.safestSpawn(d))
		}
	}
}

func (d *Dragon) changeSides() { d.Team = d.Team.other() }

// surplusRider returns who should leave a side that is two up, or noSeat.
func (s *State) surplusRider() Seat {
	sizes := s.sides()
	for _, side := range [...]Team{TeamSun, TeamMoon} {
		if sizes[side] >= sizes[side.other()]+2 {
			return s.firstToMove(side)
		}
	}
	return noSeat
}

// firstToMove returns the rider who least minds leaving a side: by their wish,
// then a bot, then whoever has scored least, then whoever joined last.
func (s *State) firstToMove(side Team) Seat {
	var loyalty [TeamMoon + 1]int
	loyalty[side], loyalty[side.other()] = 1, -1
	movesBefore := func(a, b *Dragon) bool {
		return cmp.Or(loyalty[a.Wish]-loyalty[b.Wish], cmp.Compare(b.Role, a.Role), cmp.Compare(a.Score, b.Score), cmp.Compare(b.ID, a.ID)) < 0
	}
	first := noSeat
	for seat := range Seat(MaxRiders) {
		if d := &s.Dragons[seat]; d.Team == side && (first == noSeat || movesBefore(d, &s.Dragons[first])) {
			first = seat
		}
	}
	return first
}

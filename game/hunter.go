package game

const (
	// CampTicks is the Dragon.Camp at which a hunter comes.
	CampTicks = 15 * TicksPerSecond
	// Going this far from where the count began starts it again.
	campReach = 160 * Unit
	// When nobody has won a fight for this long, a hunter comes for the leader.
	lullTicks = 20 * TicksPerSecond

	huntTicks   = 15 * TicksPerSecond
	hunterSpeed = 25 * Unit
	hunterBeats = TicksPerSecond / beatTicks
)

// sendHunters goes after those who camp or stall: one new hunter a second at
// most, and one for each prey.
func (s *step) sendHunters() {
	if !s.Round.contested() {
		return
	}
	prey := s.worstCamper()
	if !s.Round.Mode.rule().kills {
		return
	}
	s.recallHunters()
	s.Round.Lull = min(s.Round.Lull, lullTicks-1) + 1
	if !s.onBeat(hunterBeats) {
		return
	}
	if prey == nil && s.Round.Lull >= lullTicks {
		prey = s.staller()
	}
	if prey == nil {
		return
	}
	if hunter := s.summon(asHunter, SkillChampion, s.skyGate(asHunter, prey.Pos)); hunter != nil {
		hunter.Rival, prey.Camp, s.Round.Lull = prey.ID, 0, 0
		s.emit(Event{Kind: EventHunter, Actor: hunter.ID, Other: prey.ID, At: hunter.Pos.point()})
	}
}

// creditFight puts off the hunter after a win. A bot's count runs on, because it
// is also what tells the bot that it has been in one place too long.
func (s *State) creditFight(winner *Dragon) {
	s.Round.Lull = 0
	if winner.Role == RolePlayer {
		winner.Camp = 0
	}
}

func (s *step) recallHunters() {
	for seat := firstHunterSeat; seat < MaxDragons; seat++ {
		if hunter := &s.Dragons[seat]; hunter.fighting() {
			prey := s.dragon(hunter.Rival)
			if hunter.Camp++; prey == nil || prey.Status != StatusAlive || hunter.Camp >= huntTicks {
				hunter.dismiss()
			}
		}
	}
}

func (s *State) hunted(d *Dragon) bool {
	for seat := firstHunterSeat; seat < MaxDragons; seat++ {
		if hunter := &s.Dragons[seat]; hunter.fighting() && hunter.Rival == d.ID {
			return true
		}
	}
	return false
}

// worstCamper counts a tick of camping for everyone, and returns who is most
// overdue for a hunter, if anyone is.
func (s *step) worstCamper() (worst *Dragon) {
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		if d.Role == RoleHunter || d.Status != StatusAlive || d.Role == RolePlayer && d.Safe > 0 {
			continue
		}
		if s.Arena.Between(d.Anchor.vec(), d.Pos).steps() > campReach {
			d.Anchor, d.Camp = d.Pos.point(), 0
		}
		d.Camp = min(d.Camp, 2*CampTicks) + 1
		if d.IsFoe() || s.guardsNest(d) || !s.Round.Mode.rule().kills {
			d.Camp = min(d.Camp, CampTicks/2)
		}
		if d.Camp >= CampTicks && !s.hunted(d) && (worst == nil || s.outranks(d, worst, int(d.Camp)-int(worst.Camp))) {
			worst = d
		}
	}
	return worst
}

// staller returns who gains most from a lull: the rider with the best score.
func (s *step) staller() (best *Dragon) {
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		if !d.IsFoe() && d.exposed() && !s.hunted(d) && (best == nil || s.outranks(d, best, int(d.Score)-int(best.Score))) {
			best = d
		}
	}
	return best
}

// outranks reports whether a's lead over b is positive, drawing lots at zero.
func (s *State) outranks(a, b *Dragon, lead int) bool {
	if lead != 0 {
		return lead > 0
	}
	return s.random(forTie, a.ID, uint32(a.Life)) > s.random(forTie, b.ID, uint32(b.Life))
}

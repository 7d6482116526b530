package game

func (w *World) applyChanges(changes []Change) {
	for i := range changes {
		switch c := &changes[i]; {
		case c.Kind == ChangeRound:
			w.startRound(c, PhaseCountdown)
		case c.Kind == ChangeLobby:
			w.startRound(c, PhaseLobby)
		case c.Kind == ChangeHold:
			w.hold()
		case c.Seat < MaxRiders:
			w.changeSeat(c)
		}
	}
	switch {
	case len(changes) == 0:
	case w.Round.Phase == PhaseLobby:
		w.settleSides()
	case w.Round.WarmUp:
		w.endWarmUp()
	}
}

func (s *State) hold() {
	if s.Round.Phase != PhasePlaying {
		return
	}
	s.Round.PhaseAge, s.Round.Lull = 0, 0
	for seat := range MaxRiders {
		// A bot keeps enough of its count to know that it is stuck.
		d := &s.Dragons[seat]
		d.Camp = min(d.Camp, CampTicks/2)
	}
}

func (w *World) changeSeat(c *Change) {
	switch d := &w.Dragons[c.Seat]; {
	case d.Status == StatusEmpty:
		if c.Kind == ChangeJoin {
			w.join(c)
		}
	case c.Kind == ChangeLeave:
		w.vacate(c.Seat)
		w.Names[c.Seat] = Name{}
	case c.Kind == ChangeAway && !d.IsAway():
		if !w.leaveAdrift(d, awayGrace) {
			d.goAway(awayGrace)
		}
	case c.Kind == ChangeBack:
		w.comeBack(c.Seat)
	case c.Kind == ChangeProfile:
		w.setProfile(c.Seat, &c.Profile)
	}
}

func (w *World) join(c *Change) {
	if _, seated := w.Find(c.ID); seated || c.ID == 0 || c.ID&foeBit != 0 || c.Role > RoleBot {
		return
	}
	d := &w.Dragons[c.Seat]
	*d = Dragon{ID: c.ID, Role: c.Role, Skill: min(c.Skill, SkillLegend)}
	w.setProfile(c.Seat, &c.Profile)
	w.pickTeam(d)
	w.admit(c.Seat)
}

func (w *World) setProfile(seat Seat, p *Profile) {
	d := &w.Dragons[seat]
	w.Names[seat] = p.Name
	d.Colour, d.Ready, d.Wish = p.Colour%Colours, p.Ready, p.Team
	d.Crest, d.Pattern = p.Crest%Crests, p.Pattern%Patterns
	if d.Wish > TeamMoon {
		d.Wish = TeamNone
	}
}

// vacate frees a seat, so that nothing of its dragon passes to the next one.
func (w *World) vacate(seat Seat) {
	if w.Round.Leader == w.Dragons[seat].ID {
		w.Round.Leader = 0
	}
	w.Dragons[seat] = Dragon{}
	for i := range w.Bolts {
		if w.Bolts[i].Turned == uint8(seat)+1 {
			w.Bolts[i] = Bolt{}
		}
	}
}

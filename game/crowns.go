package game

import "cmp"

// Crowns is a match of bouts. Each rider has one life, and the last rider or side
// flying takes a crown. A rider's Score and a side's TeamScore are their crowns.
const (
	// DefaultCrowns win a match, unless its Rules ask for up to MaxCrowns.
	DefaultCrowns = 5
	MaxCrowns     = 20

	// The results between bouts show the deciding kill slowly, and then the tally.
	SlowKillTicks = 50
	TallyTicks    = 3 * TicksPerSecond

	boutTicks = 55 * TicksPerSecond
	// Later bouts skip this much of the countdown, unless there is a new variant to read.
	boutHaste = TicksPerSecond

	// A rider this many crowns behind starts with a full pistol, and then with a shield in hand too.
	behindForShots  = 2
	behindForShield = 3
)

// CrownsToWin returns how many crowns take the match.
func (r Rules) CrownsToWin() int { return int(min(cmp.Or(r.Crowns, DefaultCrowns), MaxCrowns)) }

// oneLife reports whether a rider who falls now is out until the next bout.
func (r *Round) oneLife() bool { return r.Mode.HasBouts() && !r.WarmUp && r.Phase != PhaseLobby }

// boutIsOn reports whether it is too late to enter this bout.
func (r *Round) boutIsOn() bool { return r.oneLife() && r.Phase != PhaseCountdown }

// openBout begins the countdown, or a warm-up if nobody has a rival.
func (w *World) openBout() {
	r := &w.Round
	r.Length, r.WarmUp = boutTicks, !w.hasRivals(isContender)
	if r.WarmUp {
		r.begin(PhasePlaying)
		return
	}
	if r.begin(PhaseCountdown); r.Bout > 0 && r.Drawn == 0 {
		r.PhaseAge = boutHaste
	}
}

// endWarmUp starts the bout as soon as a rival has come.
func (w *World) endWarmUp() {
	if w.balanceSides(); w.hasRivals(isContender) {
		w.openBout()
		w.clearArena()
		w.placeRiders()
	} else if w.riders() <= 1 {
		// The rivals who were away have gone for good, and the match with them.
		w.clearRecords()
		w.Round.TeamScore = [2]int16{}
	}
}

// hasRivals reports whether two riders with a presence oppose each other.
func (s *State) hasRivals(is presence) bool {
	if s.Round.Mode.HasSides() {
		return s.sideHas(TeamSun, is) && s.sideHas(TeamMoon, is)
	}
	return s.countRiders(is) > 1
}

func (s *step) playCrowns() {
	r := &s.Round
	if r.WarmUp {
		return
	}
	var survivor *Dragon
	adrift := false
	for _, seat := range s.seats() {
		switch d := &s.Dragons[seat]; {
		case d.Status != StatusAlive:
		case d.Adrift > 0:
			adrift = true
		default:
			survivor = d
		}
	}
	if s.hasRivals(isAlive) || survivor == nil && adrift {
		if r.TicksLeft() > 0 {
			return
		}
		survivor = nil
	}
	crowns := 0
	if survivor != nil {
		crowns = s.giveCrown(survivor)
	}
	r.GoesOn = crowns < r.Rules.CrownsToWin()
	s.endRound()
	if !r.GoesOn {
		s.emit(Event{Kind: EventMatchEnd, Actor: r.Winner, Count: s.roundCount(0), Detail: uint8(r.WinningTeam)})
	}
}

// giveCrown crowns a survivor, or their whole side, and returns how many that makes.
func (s *State) giveCrown(survivor *Dragon) int {
	if survivor.Team == TeamNone {
		addPoints(&survivor.Score, 1)
		seat, _ := s.Find(survivor.ID)
		s.nameWinner(seat)
		return int(survivor.Score)
	}
	for seat := range MaxRiders {
		if d := &s.Dragons[seat]; d.Team == survivor.Team {
			addPoints(&d.Score, 1)
		}
	}
	s.Round.WinningTeam = survivor.Team
	addPoints(&s.Round.TeamScore[survivor.Team-TeamSun], 1)
	return s.Crowns(survivor)
}

// Crowns returns how many crowns a rider or their side has, in a mode of bouts.
func (s *State) Crowns(d *Dragon) int {
	if d.Team != TeamNone {
		return int(s.Round.TeamScore[d.Team-TeamSun])
	}
	return int(d.Score)
}

// helpTrailers arms those who are well behind, as a bout begins.
func (w *World) helpTrailers() {
	most, tuning := 0, w.Round.Tuning()
	for seat := range MaxRiders {
		most = max(most, w.Crowns(&w.Dragons[seat]))
	}
	for seat := range MaxRiders {
		d := &w.Dragons[seat]
		if d.Status != StatusAlive || tuning.noHelp {
			continue
		}
		behind := most - w.Crowns(d)
		if behind >= behindForShots {
			d.Ammo = MaxAmmo
		}
		if behind >= behindForShield && !tuning.banned.has(ItemShield) {
			d.Held, d.Spare = ItemShield, 0
		}
	}
}

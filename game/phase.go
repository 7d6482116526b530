package game

import "math"

// The fixed parts of a round.
const (
	CountdownTicks = 3 * TicksPerSecond
	// suddenDeathTicks is the longest that a tie is fought over.
	suddenDeathTicks = 20 * TicksPerSecond
	// An egg takes about that long to bring home, so a heist is given time for a few tries.
	suddenHeistTicks = 3 * suddenDeathTicks
)

// TicksLeft returns what the round's clock shows.
func (r *Round) TicksLeft() int {
	const most = math.MaxInt32 // an int may have 32 bits
	switch {
	case r.Phase == PhaseLobby || r.Phase == PhaseCountdown || r.WarmUp || r.Phase == PhasePlaying && !r.Mode.Timed():
		return int(min(r.Length, most))
	case r.Phase == PhasePlaying:
		return int(min(r.Length-min(r.PhaseAge, r.Length), most))
	case r.Phase == PhaseSuddenDeath && r.Mode == ModeHeist:
		return int(suddenHeistTicks - min(r.PhaseAge, suddenHeistTicks))
	case r.Phase == PhaseSuddenDeath:
		return int(suddenDeathTicks - min(r.PhaseAge, suddenDeathTicks))
	default:
		return 0
	}
}

// contested reports whether kills count.
func (r *Round) contested() bool {
	return r.Phase == PhasePlaying && !r.WarmUp || r.Phase == PhaseSuddenDeath
}

func (r *Round) begin(phase Phase) { r.Phase, r.PhaseAge = phase, 0 }

// startRound begins a lobby, a match or a match's next bout.
func (w *World) startRound(c *Change, phase Phase) {
	if !c.Mode.Valid() || !c.Rules.Valid() {
		return
	}
	if c.Arena != nil {
		w.Arena = c.Arena
	}
	last := w.Round
	w.Round = Round{Number: last.Number + 1, Length: c.Length, Mode: c.Mode, Rules: c.Rules, Phase: phase}
	// A match that all but one have left is over.
	if r := &w.Round; c.NextBout && last.GoesOn && phase != PhaseLobby && w.riders() > 1 {
		r.Mode, r.Rules, r.TeamScore, r.Bout = last.Mode, last.Rules, last.TeamScore, last.Bout+1
		w.balanceSides()
	} else {
		w.clearRecords()
		w.chooseSides(&last)
	}
	if phase != PhaseLobby {
		w.Round.Drawn = w.drawVariant(last.Drawn)
		if w.Round.Mode.HasBouts() {
			w.openBout()
		}
	}
	w.clearArena()
	w.placeRiders()
}

// clearArena takes away all that a round left. Counters that key events run on.
func (w *World) clearArena() {
	w.Wave, w.Heist = Wave{}, Heist{}
	clear(w.Dragons[MaxRiders:])
	clear(w.Bolts[:])
	clear(w.Bombs[:])
	clear(w.Eggs[:])
	clear(w.Drops[:])
	for i := range w.Spots {
		w.restSpot(i, CountdownTicks)
	}
	for i := range w.Ledges {
		w.Ledges[i] = LedgeState{Falls: w.Ledges[i].Falls}
	}
	if w.Round.Mode == ModeHeist {
		w.Heist.Nests = w.Arena.HeistNests()
		w.awaitEgg()
	}
}

func (s *step) advanceRound() {
	switch r := &s.Round; r.Phase {
	case PhaseCountdown:
		s.callCountdown()
	case PhasePlaying, PhaseSuddenDeath:
		s.playMode()
	}
}

func (s *step) callCountdown() {
	left := CountdownTicks - min(s.Round.PhaseAge, CountdownTicks)
	if left%TicksPerSecond == 0 {
		seconds := uint16(left / TicksPerSecond)
		s.emit(Event{Kind: EventCountdown, Count: s.roundCount(seconds), Amount: int16(seconds)})
	}
	if left == 0 {
		s.Round.begin(PhasePlaying)
	}
}

// contestIsOver reports whether time is up with somebody ahead. A tie goes to
// sudden death, which ends as soon as it is broken or when its own time is up.
func (s *step) contestIsOver(tied bool) bool {
	r := &s.Round
	if r.Phase == PhaseSuddenDeath {
		return !tied || r.TicksLeft() == 0
	}
	if r.TicksLeft() == 0 && tied {
		r.begin(PhaseSuddenDeath)
		s.emit(Event{Kind: EventSuddenDeath, Count: s.roundCount(0)})
	}
	return r.TicksLeft() == 0
}

func (s *step) endRound() {
	s.Round.begin(PhaseResults)
	dismissAll(s.Dragons[MaxRiders:])
	clear(s.Eggs[:])
	for seat := range MaxRiders {
		d := &s.Dragons[seat]
		if d.Laden = false; s.Won(d) && !s.Round.GoesOn && d.Wins < math.MaxUint16 {
			d.Wins++
		}
	}
	s.emit(Event{Kind: EventRoundEnd, Actor: s.Round.Winner, Count: s.roundCount(0), Detail: uint8(s.Round.WinningTeam)})
}

// Won reports whether a rider is among the winners of a round that has ended.
func (s *State) Won(d *Dragon) bool {
	r := &s.Round
	return d.present() && !d.IsFoe() && (d.ID == r.Winner || d.Team != TeamNone && d.Team == r.WinningTeam || s.Wave.Won)
}

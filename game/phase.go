package game

import "math"

// The fixed parts of a round.
const (
	CountdownTicks = 3 * TicksPerSecond
	// suddenDeathTicks is the longest that a tie is fought over.
	suddenDeathTicks = 20 * TicksPerSecond
)

// TicksLeft returns what the round's clock shows.
func (r *Round) TicksLeft() int {
	const most = math.MaxInt32 // an int may have 32 bits
	switch r.Phase {
	case PhaseLobby, PhaseCountdown:
		return int(min(r.Length, most))
	case PhasePlaying:
		return int(min(r.Length-min(r.PhaseAge, r.Length), most))
	case PhaseSuddenDeath:
		return int(suddenDeathTicks - min(r.PhaseAge, suddenDeathTicks))
	default:
		return 0
	}
}

// contested reports whether kills count.
func (r *Round) contested() bool { return r.Phase == PhasePlaying || r.Phase == PhaseSuddenDeath }

func (r *Round) begin(phase Phase) { r.Phase, r.PhaseAge = phase, 0 }

// startRound clears the arena. Counters that key events run on.
func (w *World) startRound(c *Change, phase Phase) {
	if !c.Mode.Valid() {
		return
	}
	if c.Arena != nil {
		w.Arena = c.Arena
	}
	keepSides := w.Round.keepsSides(c.Mode)
	w.Round = Round{Number: w.Round.Number + 1, Length: c.Length, Mode: c.Mode, Phase: phase}
	w.Wave = Wave{}
	clear(w.Dragons[MaxRiders:])
	clear(w.Bolts[:])
	clear(w.Bombs[:])
	clear(w.Eggs[:])
	for i := range w.Spots {
		w.restSpot(i, CountdownTicks)
	}
	for i := range w.Ledges {
		w.Ledges[i] = LedgeState{Falls: w.Ledges[i].Falls}
	}
	w.lineUpRiders(keepSides)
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
	s.emit(Event{Kind: EventRoundEnd, Actor: s.Round.Winner, Count: s.roundCount(0), Detail: uint8(s.Round.WinningTeam)})
}

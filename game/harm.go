package game

// A dragon that survives a hit cannot take another for this long.
const reelTicks = 10

// blow is a hit on a dragon.
type blow struct {
	by     DragonID // zero if nobody gets the credit
	cause  Cause
	margin Fixed // how much higher the winning lance was
}

// attacker returns the dragon with an ID, or nil if it has left the match.
func (s *State) attacker(id DragonID) *Dragon {
	if seat, ok := s.Find(id); ok {
		return &s.Dragons[seat]
	}
	return nil
}

// canHurt reports whether the phase and the sides let a harm b.
func (s *State) canHurt(a, b *Dragon) bool {
	switch s.Round.Phase {
	case PhaseCountdown, PhaseResults:
		return false
	case PhaseLobby:
		return a.ID != b.ID
	default:
		return a.Opposes(b, s.Round.Mode)
	}
}

// strike lands a blow, and reports whether it killed.
func (s *step) strike(seat Seat, b blow) bool {
	d := &s.Dragons[seat]
	switch {
	case d.Status != StatusAlive:
		return true
	case d.Safe > 0:
		return false
	case d.Shield > 0:
		d.Shield, d.Safe = 0, reelTicks
		s.emit(Event{Kind: EventBlock, Actor: d.ID, Other: b.by, At: d.Pos.point(), Detail: uint8(b.cause), Amount: 1})
		return false
	}
	s.kill(seat, b)
	return true
}

func (s *step) kill(seat Seat, b blow) {
	d := &s.Dragons[seat]
	s.emit(Event{
		Kind: EventDeath, Actor: d.ID, Other: b.by, Count: uint32(d.Life), At: d.Pos.point(), To: d.Vel.point(),
		Detail: uint8(b.cause), Amount: int16((b.margin + Unit - 1) / Unit),
	})
	d.disarm()
	d.Status, d.Respawn = StatusDead, RespawnTicks
	if s.Round.contested() {
		s.score(d, s.attacker(b.by))
	}
}

// disarm ends everything that a dragon is doing, and takes its item.
func (d *Dragon) disarm() {
	d.Flap.stop()
	d.Shot.stop()
	d.Use.stop()
	d.Held, d.Using, d.Lag = ItemNone, ItemNone, 0
	d.Safe, d.Jet, d.Shield, d.Shoved, d.Grip, d.Perch, d.Camp = 0, 0, 0, 0, 0, 0, 0
	d.Stance, d.Waiting = StanceFlying, false
}

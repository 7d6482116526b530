package game

// blow is a hit on a dragon.
type blow struct {
	by     DragonID // zero if nobody gets the credit
	cause  Cause
	margin Fixed // how much higher the winning lance was
}

// canHurt reports whether the phase and the sides let a harm b.
func (s *step) canHurt(a, b *Dragon) bool {
	switch s.Round.Phase {
	case PhaseCountdown, PhaseResults:
		return false
	case PhaseLobby:
		return a.ID != b.ID
	default:
		return a.Opposes(b, s.Round.Mode) || s.tuning.FriendlyFire && a.ID != b.ID && !a.IsFoe()
	}
}

// firstInPath returns the first rival of the shooter's whom a missile meets before
// a time within the tick, and when. With none it returns noSeat and that time.
func (s *step) firstInPath(shooter *Dragon, from, move Vec, radius, before Fixed) (Seat, Fixed) {
	target := noSeat
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		half, way := d.half().plus(Vec{radius, radius}), move.minus(s.moved[seat])
		if abs(from.Y-s.from[seat].Y) >= half.Y+abs(way.Y) {
			continue
		}
		if time, hit := sweep(s.Arena.Between(s.from[seat], from), way, half); hit && time < before && d.exposed() && s.canHurt(shooter, d) {
			target, before = seat, time
		}
	}
	return target, before
}

// strike lands a blow, and reports whether it killed.
func (s *step) strike(seat Seat, b blow) bool {
	d := &s.Dragons[seat]
	switch {
	case d.Status != StatusAlive:
		return true
	case d.Safe > 0 || d.Armoured():
		return false
	case d.Shield > 0:
		s.breakShield(d, b)
		return false
	case s.Spurns(d, s.dragon(b.by)):
		s.emit(Event{Kind: EventBlock, Actor: d.ID, Other: b.by, At: d.Pos.point(), Detail: uint8(b.cause)})
		return false
	case d.Health > 1:
		s.woundBoss(d, b)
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
	s.dropItem(d)
	d.disarm()
	d.Status, d.Respawn = StatusDead, RespawnTicks
	if s.Round.oneLife() {
		d.Spawn = noSpawn
	}
	if !s.Round.contested() {
		return
	}
	s.score(d, s.dragon(b.by))
	switch s.Round.Mode {
	case ModeWaves:
		s.fallInWave(d)
	case ModeQuest:
		s.fallInQuest(d)
	default:
	}
}

// disarm ends everything that a dragon is doing, and takes its item.
func (d *Dragon) disarm() {
	d.Flap.stop()
	d.Shot.stop()
	d.Use.stop()
	d.Lunge.stop()
	d.Move = MoveRoam
	d.Held, d.Using, d.Spare, d.Laden, d.Ghost = ItemNone, ItemNone, 0, false, false
	d.Winded, d.Open, d.Turn, d.Pike, d.Breath, d.Spurs, d.Grace = 0, 0, 0, 0, 0, 0, 0
	d.Safe, d.Jet, d.Shield, d.Shoved, d.Grip, d.Perch, d.Camp = 0, 0, 0, 0, 0, 0, 0
	d.Stance, d.Waiting, d.Raid, d.Dazed = StanceFlying, false, 0, 0
}

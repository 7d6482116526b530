package game

// A rider who is out of a bout haunts it. A ghost passes through everything, and
// can only blow a gust that pushes the living away. Its Lunge is the gust's
// wind-up, and its Winded the wait for the next.
const (
	GustWindUp = 10
	GustRest   = 5 * TicksPerSecond
	GustRadius = 120 * Unit

	gustPush = 13 * Unit

	ghostSpeed = 12 * Unit
	ghostSink  = 3 * Unit
	ghostPush  = 2 * Unit

	// noSpawn is the Dragon.Spawn of a rider who will not respawn.
	noSpawn = 255
)

// sitOut keeps a rider who has just come out of a bout that has begun.
func (w *World) sitOut(seat Seat) {
	d := &w.Dragons[seat]
	d.disarm()
	d.Status, d.Respawn, d.Spawn, d.Facing = StatusDead, 0, noSpawn, 1
	w.put(seat, w.safestSpawn(d))
}

func (s *step) raiseGhost(d *Dragon) {
	if !d.Ghost && !s.tuning.noGhosts {
		d.Ghost, d.Vel, d.Winded = true, Vec{}, GustRest/2
		d.Jumps++
	}
}

// haunt gives a ghost one tick of a command. Any button but flap blows.
func (s *step) haunt(d *Dragon, command Command) {
	d.Flap.advance(FlapTicks, command.Buttons&PressFlap != 0, command.Buttons&HoldFlap != 0)
	d.face(command)
	want := Vec{ghostSpeed * command.stick() / FullSteer, ghostSink}
	if command.Buttons&HoldDive != 0 {
		want.Y = ghostSpeed
	} else if d.Flap.Age != 0 {
		want.Y = -ghostSpeed
	}
	d.Vel = Vec{toward(d.Vel.X, want.X, ghostPush), toward(d.Vel.Y, want.Y, ghostPush)}
	d.Pos = Vec{s.Arena.WrapX(d.Pos.X + d.Vel.X), max(min(d.Pos.Y+d.Vel.Y, s.lava-BodyHeight/2), BodyHeight/2)}

	switch rested := runDown(&d.Winded); {
	case d.Lunge.Age > GustWindUp:
		d.Lunge.stop()
	case d.Lunge.Age != 0:
		if d.Lunge.Age++; d.Lunge.Age > GustWindUp {
			s.blowGust(d)
		}
	case rested && command.Buttons&Presses&^PressFlap != 0:
		d.Lunge, d.Winded = Action{Count: d.Lunge.Count + 1, Age: 1}, GustRest
		s.emitBy(d, EventHaunt, d.Lunge.Count)
	}
}

func (s *step) blowGust(ghost *Dragon) {
	s.emitBy(ghost, EventGust, ghost.Lunge.Count)
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		way := s.Arena.Between(ghost.Pos, d.Pos)
		if !way.inCircle(GustRadius) || !d.exposed() || !s.canHurt(ghost, d) {
			continue
		}
		length := max(way.steps()/Unit, 1)
		push := Vec{way.X / length * (gustPush / Unit), way.Y / length * (gustPush / Unit)}
		s.shove(d, ghost, d.Vel.plus(push))
	}
}

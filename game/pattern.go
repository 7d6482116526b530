package game

// A boss of the quest goes round a pattern of moves, each announced by a tell. It
// can be hurt only while it is open: when it rests, when its charge is parried, and
// when its own bolt comes back.

// Move is one step of a boss's pattern.
type Move uint8

// The moves. In MoveRoam, as for every other dragon, its commands steer it.
const (
	MoveRoam Move = iota
	MoveTell
	MoveCharge
	MoveVolley
	MoveBreath
	MoveBombs
	MoveBrood
	MoveRest
)

var moveTicks = [...]uint8{
	MoveRoam: 50, MoveTell: 22, MoveCharge: 22, MoveVolley: 42, MoveBreath: 34, MoveBombs: 42, MoveBrood: 16, MoveRest: 64,
}

const (
	bossPhaseCount = 3

	chargeSpeed = 26 * Unit
	// It lines up with its target at this speed, until a tell has lockTicks to run.
	aimSpeed  = 9 * Unit
	lockTicks = 8
	bossBrake = 4 * Unit
	// A resting boss sinks to this depth, so that there is room to get above it.
	restDepth = 190 * Unit
	// The ticks between the bolts of a volley, or the bombs.
	salvoTicks = 14
	// Each rank takes this off a rest.
	restPerRank = 10
	// It roams for at most this long while its brood lives.
	broodTicks = 12 * TicksPerSecond
)

func (m Move) String() string { return nameOf(m, moveNames) }

// Ticks returns how long the move usually lasts.
func (m Move) Ticks() int { return int(moveTicks[int(m)%len(moveTicks)]) }

// Armoured reports whether it is a boss that cannot be hurt just now.
func (d *Dragon) Armoured() bool { return d.Breed >= BreedRam && d.Breed.IsBoss() && d.Open == 0 }

// NextMove returns the move that follows a boss's present one.
func (d *Dragon) NextMove() Move {
	pattern := d.Breed.rule().pattern[d.Phase%bossPhaseCount]
	if len(pattern) == 0 {
		return MoveRoam
	}
	return pattern[int(d.Place)%len(pattern)]
}

// leadPattern gives a boss one tick of its pattern. It returns false if the boss is
// left to its commands, less those that would attack.
func (s *step) leadPattern(d *Dragon, command *Command) (scripted bool) {
	command.Buttons &= PressFlap | HoldFlap | HoldDive
	if d.Safe > 0 {
		return false
	}
	if d.MoveAge < 255 {
		d.MoveAge++
	}
	if s.moveIsOver(d) {
		s.beginMove(d)
	}
	if d.Move == MoveRoam {
		return false
	}
	d.Flap.advance(FlapTicks, false, false)
	runDown(&d.Turn)
	d.Waiting, d.Dazed, d.Stance = false, 0, StanceFlying
	want, due := Vec{}, d.MoveAge%salvoTicks == 1
	switch d.Move {
	case MoveTell:
		want.Y = s.takeAim(d)
	case MoveCharge:
		d.Vel = Vec{X: Fixed(d.Facing) * chargeSpeed}
		return true
	case MoveVolley:
		if want.Y = s.takeAim(d); due {
			d.Ammo, command.Buttons = 1, PressFire
		}
	case MoveBreath:
		if want.X = Fixed(d.Facing) * aimSpeed; d.MoveAge == 1 {
			d.Held, command.Buttons = ItemBreath, PressItem
		}
	case MoveBombs:
		if want.X = Fixed(d.Facing) * aimSpeed; due {
			d.Held, command.Buttons = ItemFirebomb, PressItem
		}
	case MoveRest:
		runDown(&d.Open)
		want.Y = clamp(restDepth-d.Pos.Y, 0, aimSpeed)
	default:
	}
	d.Vel = Vec{toward(d.Vel.X, want.X, bossBrake), toward(d.Vel.Y, want.Y, bossBrake)}
	return true
}

func (s *step) moveIsOver(d *Dragon) bool {
	switch {
	case d.Move == MoveRest:
		return d.Open == 0
	case d.Move == MoveRoam && d.Breed == BreedMatron && s.enemies() > 0:
		return d.MoveAge >= broodTicks
	default:
		return int(d.MoveAge) > d.Move.Ticks()
	}
}

func (s *step) beginMove(d *Dragon) {
	d.Move, d.MoveAge = d.NextMove(), 1
	d.Place = uint8((int(d.Place) + 1) % len(d.Breed.rule().pattern[d.Phase%bossPhaseCount]))
	// A boss never lunges, so that count is free to key its moves.
	d.Lunge.Count++
	switch d.Move {
	case MoveTell:
		s.emit(Event{Kind: EventTell, Actor: d.ID, Count: d.Lunge.Count, At: d.Pos.point(), Detail: uint8(d.NextMove())})
	case MoveCharge:
		s.emitBy(d, EventRush, d.Lunge.Count)
	case MoveRest:
		s.stagger(d)
	default:
	}
}

// stagger opens a boss, and starts its pattern again afterwards.
func (s *step) stagger(d *Dragon) {
	d.Shot.stop()
	d.Use.stop()
	d.Move, d.MoveAge, d.Place, d.Breath, d.Using = MoveRest, 1, 0, 0, ItemNone
	d.Open = moveTicks[MoveRest] - restPerRank*uint8(d.rank())
	d.Lunge.Count++
	s.emitBy(d, EventStagger, d.Lunge.Count)
}

// takeAim turns a boss to the nearest rider, and returns the speed that brings it to
// their height. It stops shortly before a tell ends, which is the moment to dodge.
func (s *step) takeAim(d *Dragon) Fixed {
	way, found := Vec{}, false
	for _, seat := range s.seats() {
		if rider := &s.Dragons[seat]; !rider.IsFoe() && rider.alive() {
			if to := s.Arena.Between(d.Pos, rider.Pos); !found || to.steps() < way.steps() {
				way, found = to, true
			}
		}
	}
	if d.Move == MoveTell && int(d.MoveAge) > MoveTell.Ticks()-lockTicks {
		return 0
	}
	d.face(Command{SteerEnd: int8(sign(way.X))})
	if next := d.NextMove(); d.Move == MoveTell && (next == MoveBombs || next == MoveBrood) {
		way.Y -= restDepth
	}
	goal := max(min(d.Pos.Y+way.Y, s.lava-grabHeight-2*d.half().Y), 2*d.half().Y)
	return clamp((goal-d.Pos.Y)/2, -aimSpeed, aimSpeed)
}

// woundInPattern ends the rest in which a boss was hit. It comes round in a new phase
// for each third of its health that it has lost.
func (d *Dragon) woundInPattern(wave *Wave) {
	d.Phase = wave.BossPhase - 1
	d.Open, d.Move, d.MoveAge, d.Place = 0, MoveRoam, uint8(MoveRoam.Ticks()), 0
}

package game

import "slices"

// NewWorld returns an empty lobby at tick 0.
func NewWorld(arena *Arena, seed uint64) World {
	return World{State: State{Seed: seed}, Arena: arena}
}

// Step advances w by one tick. The result depends only on w and in. It accepts
// any input, and allocates nothing.
func (w *World) Step(in *Input) {
	w.beginTick()
	w.applyChanges(in.Changes)

	s := step{World: w, tuning: w.Round.Tuning()}
	commands := in.Commands // the rules overrule some
	s.raiseLava()
	s.placeTerrain()
	s.removeFoes()
	s.orderSeats()
	s.runTimers()
	s.steerDragons(&commands)
	s.moveDragons()
	s.resolveJousts()
	s.firePistols(&commands)
	s.moveBolts()
	s.moveBombs()
	s.useItems(&commands)
	s.breatheFire()
	s.burnInLava()
	s.tendSpots()
	s.tendDrops()
	s.tendHeist(&commands)
	s.sendHunters()
	s.advanceRound()
}

// step is a World in the middle of a tick, with what is worked out once for
// that tick. It lives on the stack, which a call through a function value or an
// interface would prevent: that is why the rules dispatch with switches.
type step struct {
	*World
	terrain
	tuning Tuning

	// order holds the taken seats from left to right as the tick began. Every
	// pass follows it, so seat numbers decide nothing and neighbours are adjacent.
	order [MaxDragons]Seat
	taken int
	// from and moved are each dragon's path through this tick, for sweeps.
	from, moved [MaxDragons]Vec
}

func (s *step) seats() []Seat { return s.order[:s.taken] }

func (w *World) beginTick() {
	w.Tick++
	w.Round.Clock++
	w.Round.PhaseAge++
	clear(w.Events())
	w.EventCount = 0

	copy(w.Past[1:], w.Past[:])
	for seat := range w.Dragons {
		w.Past[0][seat] = w.Dragons[seat].Pos.point()
	}
}

// orderSeats sorts by place, then ID. The seat rides along in the low byte.
func (s *step) orderSeats() {
	var keys [MaxDragons]uint64
	for seat := range s.Dragons {
		if d := &s.Dragons[seat]; d.Status != StatusEmpty {
			s.from[seat] = d.Pos
			keys[s.taken] = uint64(d.Pos.X)<<40 | uint64(d.ID)<<8 | uint64(seat)
			s.taken++
		}
	}
	slices.Sort(keys[:s.taken])
	for i, key := range keys[:s.taken] {
		s.order[i] = Seat(key)
	}
}

func (s *step) runTimers() {
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		if d.Adrift > 0 && runDown(&d.Adrift) {
			d.goAway(0)
		}
		switch d.Status {
		case StatusAlive:
			s.runDownSafety(d)
			if !s.tuning.pikes {
				runDown(&d.Pike)
			}
			runDown(&d.Breath)
			runDown(&d.Spurs)
			runDown(&d.Jet)
			runDown(&d.Shield)
			runDown(&d.Shoved)
			runDown(&d.Hush)
		case StatusDead:
			if !d.IsFoe() {
				s.awaitRespawn(seat)
			}
		case StatusAway:
			runDown(&d.Respawn)
		}
	}
}

// runDown takes a tick off a timer and reports whether it has run out.
func runDown[T uint8 | uint16](timer *T) bool {
	if *timer > 0 {
		*timer--
	}
	return *timer == 0
}

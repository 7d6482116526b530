package game

import (
	"math/rand/v2"
	"testing"
)

func at(x, y int) Vec { return Vec{Fixed(x) * Unit, Fixed(y) * Unit} }

func box(x, y, w, h int) Rect {
	return Rect{Fixed(x) * Unit, Fixed(y) * Unit, Fixed(w) * Unit, Fixed(h) * Unit}
}

// openSky has nothing in it but the ceiling and the lava.
func openSky(ledges ...Ledge) *Arena {
	return &Arena{
		Width: 1280 * Unit, Height: 720 * Unit, Lava: Lava{Level: 680 * Unit}, Ledges: ledges,
		Spawns: []Vec{at(160, 200), at(480, 200), at(800, 200), at(1120, 200)}, Nest: at(640, 500),
	}
}

// busyArena has one of everything.
func busyArena() *Arena {
	arena := openSky(
		Ledge{Rect: box(440, 540, 400, 40)}, Ledge{Rect: box(1180, 400, 220, 24)},
		Ledge{Rect: box(100, 240, 160, 24)}, Ledge{Rect: box(980, 560, 30, 120)},
		Ledge{Rect: box(520, 300, 140, 24), Travel: at(120, 60), Period: 160},
		Ledge{Rect: box(900, 260, 160, 24), Crumbles: true},
	)
	arena.Lava = Lava{Level: 680 * Unit, Rise: 60 * Unit, Period: 600}
	arena.Draughts = []Draught{{Rect: box(280, 200, 100, 400), Push: at(0, -2)}}
	arena.Spots = []Vec{at(640, 120), at(20, 360), at(500, 500), at(980, 220)}
	for x := 40; x < 1280; x += 160 {
		arena.Spawns = append(arena.Spawns, at(x, 100), at(x, 480))
	}
	return arena
}

// scene is a world to script, with a log of its events.
type scene struct {
	World
	t    testing.TB
	hold Commands // presses in it are cleared after one tick
	log  []Event
}

// newScene returns a round in play whose riders have IDs from 1 and can be hurt.
func newScene(t testing.TB, arena *Arena, mode Mode, riders int) *scene {
	s := &scene{World: NewWorld(arena, 1), t: t}
	for seat := range Seat(riders) {
		s.change(Change{Kind: ChangeJoin, Seat: seat, ID: DragonID(seat) + 1, Role: RoleBot})
	}
	s.change(Change{Kind: ChangeRound, Mode: mode, Length: 180 * TicksPerSecond})
	s.run(CountdownTicks + 1)
	s.log = nil
	return s
}

func (s *scene) change(changes ...Change) {
	s.Step(&Input{Commands: s.hold, Changes: changes})
	s.log = append(s.log, s.Events()...)
	for seat := range s.hold {
		s.hold[seat].Buttons &^= Presses
	}
}

func (s *scene) run(ticks int) {
	for range ticks {
		s.change()
	}
}

// until runs to the next event of a kind, which must come within limit ticks.
func (s *scene) until(kind EventKind, limit int) Event {
	s.t.Helper()
	for range limit {
		s.run(1)
		for _, e := range s.Events() {
			if e.Kind == kind {
				return e
			}
		}
	}
	s.t.Fatalf("no %s within %d ticks", kind, limit)
	return Event{}
}

// fly puts a dragon in the air, in motion.
func (s *scene) fly(seat Seat, pos, vel Vec) *Dragon {
	d := s.hang(seat, pos)
	d.Vel, d.Waiting = vel, false
	return d
}

// hang puts a dragon in the air, where it stays until it has a command.
func (s *scene) hang(seat Seat, pos Vec) *Dragon {
	d := &s.Dragons[seat]
	s.put(seat, pos)
	d.Vel, d.Waiting, d.Perch, d.Safe, d.Facing, d.Turn = Vec{}, true, 0, 0, 1, 0
	return d
}

func (s *scene) press(seat Seat, buttons Buttons) { s.hold[seat].Buttons |= buttons }

func (s *scene) steer(seat Seat, steer int8) {
	s.hold[seat].Steer, s.hold[seat].SteerEnd = steer, steer
}

func (s *scene) count(kind EventKind) int {
	count := 0
	for _, e := range s.log {
		if e.Kind == kind {
			count++
		}
	}
	return count
}

func want[T comparable](t testing.TB, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s = %v, want %v", what, got, expected)
	}
}

// brawl changes every seat's command as a restless player would.
func brawl(random *rand.Rand, w *World, commands *Commands) {
	for seat := range commands {
		c := &commands[seat]
		if random.IntN(15) == 0 {
			c.SteerEnd = int8(random.IntN(3)-1) * FullSteer
		}
		c.Steer, c.Buttons, c.Lag = c.SteerEnd, 0, uint8(random.IntN(MaxLag))
		if random.Int32N(int32(w.Arena.Height)*2) < int32(w.Dragons[seat].Pos.Y) {
			c.Buttons |= PressFlap
		}
		if roll := random.IntN(60); roll < 4 {
			c.Buttons |= []Buttons{PressFire, PressItem, HoldDive, PressLunge}[roll]
		}
	}
}

// brawling returns a scene some seconds into a fight, and the inputs that follow.
func brawling(t testing.TB, mode Mode, riders, ticks int) (*scene, []Input) {
	s, random := newScene(t, busyArena(), mode, riders), rand.New(rand.NewPCG(1, 2))
	for range 300 {
		brawl(random, &s.World, &s.hold)
		s.run(1)
	}
	ahead, inputs := s.World, make([]Input, ticks)
	for i := range inputs {
		brawl(random, &ahead, &s.hold)
		inputs[i].Commands = s.hold
		ahead.Step(&inputs[i])
	}
	return s, inputs
}

package smooth

import (
	"math"
	"testing"

	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/frames"
	"wyrmlance/render/geom"
)

// plot says what a client believes of each tick. Replacing it is a rollback.
type plot func(tick game.Tick, world *game.World)

// rig plays a plot through a Tracker and a Smoother.
type rig struct {
	frames.History
	*Smoother
	arena   *game.Arena
	plot    plot
	worlds  map[game.Tick]*game.World
	frame   frames.Frame
	tracker cue.Tracker
	clock   float64
	lead    game.Tick // how far the confirmed tick trails
	redo    bool
	local   Local
	origin  frames.Origin // of every command
}

const (
	rider   = 1
	perTick = 7.2 // frames at 144 a second
)

func units(x float64) game.Fixed { return game.Fixed(math.Round(x * float64(game.Unit))) }

func newRig(mode Mode, p plot) *rig {
	s := &rig{Smoother: New(), plot: p, worlds: map[game.Tick]*game.World{}, clock: 10, lead: 5}
	s.arena = &game.Arena{Width: units(1280), Height: units(720), Lava: game.Lava{Level: units(680)}}
	s.Tuning.Mode, s.frame.History, s.frame.Predicted = mode, s, 9
	return s
}

func (s *rig) World(tick game.Tick) *game.World {
	if s.worlds[tick] == nil {
		world := game.NewWorld(s.arena, 0)
		world.Tick, world.Round.Clock = tick, uint32(tick)
		s.plot(tick, &world)
		s.worlds[tick] = &world
	}
	return s.worlds[tick]
}

func (s *rig) Ahead(scratch *game.World, _ *[frames.MaxLocalPlayers]game.Command) bool {
	*scratch = *s.World(scratch.Tick + 1)
	return true
}

func (s *rig) Command(game.Tick, game.Seat) (game.Command, frames.Origin) {
	return game.Command{}, s.origin
}

func (s *rig) correct(p plot) {
	s.plot, s.redo = p, true
	clear(s.worlds)
}

// show runs one frame, the given number of ticks after the last.
func (s *rig) show(dt float64) *View {
	s.clock += dt
	f := &s.frame
	f.FirstNew, f.FirstSimulated, f.FirstConfirmed = f.Predicted+1, f.Predicted+1, f.Confirmed+1
	if s.redo {
		f.FirstSimulated, s.redo = f.FirstConfirmed, false
	}
	f.Predicted = game.Tick(s.clock)
	f.Confirmed, f.Alpha = f.Predicted-s.lead, s.clock-float64(f.Predicted)
	s.local.Cues, _ = s.tracker.Update(f, cue.Local{})
	return s.Update(f, s.local)
}

// run shows frames at 144 a second until the clock has reached a tick.
func (s *rig) run(until float64, visit func(*View)) {
	for s.clock < until {
		if view := s.show(1 / perTick); visit != nil {
			visit(view)
		}
	}
}

// flying is a dragon at a steady velocity, which was at `from` on tick 0.
func flying(from, vel Vec) plot {
	return func(tick game.Tick, world *game.World) {
		pos := from.Add(vel.Mul(float64(tick)))
		world.Dragons[0] = game.Dragon{
			ID: rider, Status: game.StatusAlive, Facing: 1,
			Pos: game.Vec{X: world.Arena.WrapX(units(pos.X)), Y: units(pos.Y)}, Vel: game.Vec{X: units(vel.X), Y: units(vel.Y)},
		}
	}
}

// then changes a plot from a tick on.
func (p plot) then(from game.Tick, change func(since game.Tick, d *game.Dragon, world *game.World)) plot {
	return func(tick game.Tick, world *game.World) {
		p(tick, world)
		if tick >= from {
			change(tick-from, &world.Dragons[0], world)
		}
	}
}

func emit(world *game.World, event game.Event) {
	world.EventPool[world.EventCount] = event
	world.EventCount++
}

func eachMode(t *testing.T, modes []Mode, test func(*testing.T, Mode)) {
	for _, mode := range modes {
		t.Run(mode.String(), func(t *testing.T) { test(t, mode) })
	}
}

var (
	allModes    = []Mode{Lerp, Curve, Ahead, Raw}
	smoothModes = []Mode{Lerp, Curve, Ahead}
	standard    = geom.Ring(1280)
)

func near(a, b float64) bool { return math.Abs(a-b) < 0.02 }

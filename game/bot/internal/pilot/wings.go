package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// Course is a straight flight.
type Course struct {
	To   Point // x is not wrapped: it lies on the side that the dragon is to go
	Stop bool  // to slow down for it, not to charge through
}

// This far below the chart's floor, even the laziest flier flaps for its life.
const lowMargin = 12

// Wings turn a course into the stick and the flap.
type Wings struct {
	speed, flapEvery int
	dives            bool
	lifted           bool // by an updraught, so that diving is the only way down
	heft             int  // how much more than usual it weighs, in eighths of a unit of gravity
	floor, lowest    int  // it flies no lower than the one, and flaps for its life below the other
	beat             int
}

func wingsOf(s *Self) Wings {
	weight := s.tuning.Gravity
	if s.Laden {
		weight += game.Gravity / 4
	}
	w := Wings{
		speed: s.Style.Speed, flapEvery: s.Style.FlapEvery, dives: s.Style.Dives, lifted: inUpdraught(s.World.Arena, s.Pos),
		heft: whole(8 * (weight - game.Gravity)), floor: Navigator{s}.floor(), lowest: s.Chart.Floor() + lowMargin,
	}
	if w.heft > 0 {
		w.flapEvery = 1 // a lazy beat would not climb at all
	}
	w.beat = int(s.beat() % uint64(w.flapEvery))
	return w
}

// Fly returns the command that takes a dragon along a course: the pilot's own
// now, or a copy of it some ticks on.
func (w *Wings) Fly(d *game.Dragon, c Course, ticks int) game.Command {
	at, speed := chart.At(d.Pos), chart.At(d.Vel)
	command := game.Command{Steer: w.steer(c.To.X-at.X, speed.X, c.Stop)}
	command.SteerEnd = command.Steer
	room := min(c.To.Y, w.floor) - at.Y
	switch jet := d.Jet > 0 && !d.Laden; {
	case d.Stance == game.StanceGrabbed || at.Y > w.lowest:
		command.Buttons = game.HoldFlap
	case jet && room > 30+3*speed.Y:
		command.Buttons = game.HoldDive
	case jet && room > -120+2*speed.Y:
	case w.sinksBelow(room-max(speed.Y, 0)*(w.flapEvery-1), speed.Y):
		ready := d.Flap.Age == 0 || d.Flap.Age == game.FlapTicks
		if ready && (w.flapEvery == 1 || (w.beat+ticks)%w.flapEvery == 0) {
			command.Buttons = game.PressFlap
		}
	case w.lifted && room > 4*speed.Y, w.dives && !w.sinksBelow(room-60, speed.Y+6):
		command.Buttons = game.HoldDive
	}
	return command
}

func (w *Wings) steer(left, speed int, stop bool) int8 {
	want := left / 2
	if stop {
		want = left/6 + 4*sign(left)
	}
	want = clamp(want, w.speed)
	if over := (speed - want) * sign(want); over > 0 && over <= 3 {
		return 0 // braking would turn it round, and make it flicker
	}
	// At speed the stick stays a little forward, so that the dragon faces its way.
	return int8(clamp(2*(want-speed)+sign(want), game.FullSteer))
}

// sinksBelow reports whether a dragon must flap now if it is not to end up more
// than room lower than it is.
func (w *Wings) sinksBelow(room, speed int) bool {
	room -= w.heft * (16 + chart.Abs(speed)*3) / 4
	if speed >= 0 {
		return 2*speed+speed*speed/6-12 > room
	}
	// Half way between where it coasts to with one more flap and without.
	return 3*speed-speed*speed*2/5-12 > room
}

func inUpdraught(arena *game.Arena, at game.Vec) bool {
	for _, wind := range arena.Draughts {
		if wind.Push.Y < 0 && at.Y >= wind.Y && at.Y < wind.Y+wind.H && arena.WrapX(at.X-wind.X) < wind.W {
			return true
		}
	}
	return false
}

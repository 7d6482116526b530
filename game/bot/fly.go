package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// This far below the chart's floor, even the laziest flier flaps for its life.
const lowMargin = 12

// fly returns the command that takes a dragon along a course: the pilot's own
// now, or a copy of it some ticks on.
func (p *pilot) fly(d *game.Dragon, c course, ticks int) game.Command {
	at, speed := chart.At(d.Pos), chart.At(d.Vel)
	command := game.Command{Steer: p.steer(c.to.X-at.X, speed.X, c.stop)}
	command.SteerEnd = command.Steer
	height := min(c.to.Y, p.floor())
	switch {
	case d.Stance == game.StanceGrabbed || at.Y > p.chart.Floor()+lowMargin:
		command.Buttons = game.HoldFlap
	case d.Jet > 0 && height-at.Y > 30+3*speed.Y:
		command.Buttons = game.HoldDive
	case d.Jet > 0 && height-at.Y > -120+2*speed.Y:
	case sinksBelow(height-at.Y-max(speed.Y, 0)*(p.style.flapEvery-1), speed.Y):
		ready := d.Flap.Age == 0 || d.Flap.Age == game.FlapTicks
		if ready && (p.beat()+uint64(ticks))%uint64(p.style.flapEvery) == 0 {
			command.Buttons = game.PressFlap
		}
	case p.lifted && height-at.Y > 4*speed.Y, p.style.dives && !sinksBelow(height-at.Y-60, speed.Y+6):
		command.Buttons = game.HoldDive
	}
	return command
}

func (p *pilot) steer(left, speed int, stop bool) int8 {
	want := left / 2
	if stop {
		want = left/6 + 4*sign(left)
	}
	want = min(max(want, -p.style.speed), p.style.speed)
	if over := (speed - want) * sign(want); over > 0 && over <= 3 {
		return 0 // braking would turn it round, and make it flicker
	}
	// At speed the stick stays a little forward, so that the dragon faces its way.
	return int8(min(max(2*(want-speed)+sign(want), -game.FullSteer), game.FullSteer))
}

// sinksBelow reports whether a dragon must flap now if it is not to end up more
// than room lower than it is.
func sinksBelow(room, speed int) bool {
	if speed >= 0 {
		return 2*speed+speed*speed/6-12 > room
	}
	// Half way between where it coasts to with one more flap and without.
	return 3*speed-speed*speed*2/5-12 > room
}

// takeOff wakes a dragon that has just appeared, but not before a countdown's last second.
func (p *pilot) takeOff() game.Command {
	if r := &p.world.Round; r.Phase == game.PhaseCountdown && r.PhaseAge < game.CountdownTicks-game.TicksPerSecond {
		return game.Command{}
	}
	return game.Command{Buttons: game.PressFlap}
}

func (p *pilot) inUpdraught() bool {
	for _, wind := range p.world.Arena.Draughts {
		if wind.Push.Y < 0 && p.Pos.Y >= wind.Y && p.Pos.Y < wind.Y+wind.H && p.world.Arena.WrapX(p.Pos.X-wind.X) < wind.W {
			return true
		}
	}
	return false
}

package smooth

import (
	"math"

	"wyrmlance/game"
)

const (
	// catchUpDecay is the share of an animation's lag that is left after a tick.
	catchUpDecay = 0.4
	// An animation plays at most this many times its own speed, and takes at
	// least a few frames, so that even a slow screen shows every action.
	maxSpeed    = 3
	maxPerFrame = 0.4
	// firstPose is as far as an action gets on its first frame, however long that is.
	firstPose = 0.17
	// maxBacklog is how many actions are worth replaying after a stall.
	maxBacklog = 5
	// lastPose is the end of an action, just short of the rest that follows it.
	lastPose = 0.999
)

// timing is the length of an action and of its wind-up, in ticks.
type timing struct {
	ticks, windUp float64
	// free lets a local player's action run to its end ahead of the simulation.
	// The others wait at the end of the wind-up, so the recoil meets the effect.
	free bool
}

var (
	flapTiming = timing{ticks: game.FlapTicks, windUp: game.FlapWindUp, free: true}
	shotTiming = timing{ticks: game.ShotTicks, windUp: game.ShotWindUp}
)

func useTiming(item game.Item) timing {
	return timing{ticks: max(float64(item.UseTicks()), 1), windUp: float64(item.WindUp()), free: item == game.ItemRail}
}

func lungeTiming(d *game.Dragon) timing {
	if d.Ghost {
		return timing{ticks: game.GustWindUp, windUp: game.GustWindUp}
	}
	return timing{ticks: game.LungeTicks, windUp: game.LungeWindUp}
}

// simulatedPhase counts on from action to action: 16.25 is a quarter of the way
// through the 17th. Into is how far the screen is into the action's newest tick.
func simulatedPhase(action game.Action, t timing, into float64) float64 {
	if action.Age == 0 {
		return float64(action.Count)
	}
	return float64(action.Count) - 1 + min((float64(action.Age)-1+into)/t.ticks, 1)
}

// phase is the animation of one kind of action, on the scale of simulatedPhase.
type phase struct {
	shown float64
	// A local player's action is known before its tick is simulated.
	predicted uint32
	until     game.Tick
}

// pace is what all animations need to know of one frame.
type pace struct {
	tick     game.Tick
	into, dt float64
	closing  float64 // the share of a lag that this frame makes up
	exact    bool    // show the simulated phase, whatever that skips
}

func (p *phase) predict(count uint32, tick game.Tick) {
	// A press that reaches the host late still runs, a few ticks on.
	p.predicted, p.until = count, tick+game.ContactTicks
	// The answer to a press does not wait for the end of the last action. If this
	// one has been begun before, that was for a press that came to nothing.
	p.shown = float64(count) - 1
}

// follow moves the animation on by one frame.
func (p *phase) follow(action game.Action, t timing, pace *pace) {
	count := float64(action.Count)
	if pace.tick <= p.until {
		count = max(count, float64(p.predicted))
	}
	if action.Age == 0 && p.shown == count {
		return
	}
	target := max(simulatedPhase(action, t, pace.into), count-1)
	step := pace.dt / t.ticks
	switch {
	case p.shown > count:
		p.takeBack(count, target, step)
	case pace.exact:
		p.shown = max(target, min(p.shown+step, t.limit(count, target)))
	default:
		p.catchUp(target, t.limit(count, target), step, pace.closing)
	}
}

// limit is how far an animation may run without waiting for the simulation.
func (t timing) limit(count, target float64) float64 {
	if t.free {
		return count
	}
	return max(target, count-1+t.windUp/t.ticks*lastPose)
}

func (p *phase) catchUp(target, limit, step, closing float64) {
	p.shown = max(p.shown, math.Floor(target)-maxBacklog)
	next := p.shown + step
	// From rest the first frame is at the natural speed.
	if lag := target - next; lag > 0 && p.pose() > 0 {
		next = min(next+lag*closing, p.shown+maxSpeed*step)
	}
	p.shown = max(p.shown, min(next, p.shown+maxPerFrame, math.Ceil(p.shown)+firstPose, limit))
}

// takeBack ends an action that never happened, by the shorter way to rest.
func (p *phase) takeBack(count, target, step float64) {
	switch pose := p.pose(); {
	case pose == 0:
		p.shown = math.Floor(target)
	case pose < 0.5:
		p.shown = max(p.shown-step, math.Floor(p.shown), count)
	default:
		p.shown = min(p.shown+step, math.Ceil(p.shown))
	}
}

// pose runs from 0 to 1 through an action, and is 0 at rest.
func (p *phase) pose() float64 { return p.shown - math.Floor(p.shown) }

// begun reports whether every action so far has been on screen.
func (p *phase) begun(action game.Action) bool { return p.shown > float64(action.Count)-1 }

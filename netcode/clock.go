package netcode

import (
	"math"
	"slices"
	"time"

	"wyrmlance/game"
)

const (
	// maxSteer is how much faster or slower than real time a clock may run.
	maxSteer = 0.05
	// steerTicks is how long a clock takes to close most of a small error.
	steerTicks = 12
	// safety is how early a command should arrive, beyond jitter and a frame's wait.
	safety = 4 * time.Millisecond
	// A clock that is further off than this many ticks jumps. Late is urgent,
	// because presses get lost; early only costs a longer prediction.
	jumpWhenLate, jumpWhenEarly, jumpShown = 1.5, 8, 4

	// transitWindow is how many measurements the clock allows for: about a second's.
	transitWindow = 32
	// freshTransits is how many must agree before the clock jumps, so a spike cannot.
	freshTransits = 3

	maxInputDelay = 2
	// delayMargin keeps a round trip near a step from flipping the input delay.
	delayMargin = 10 * time.Millisecond
)

// delaySteps are the round trips from which the input delay is 1 and 2 ticks.
var delaySteps = [maxInputDelay]time.Duration{70 * time.Millisecond, 175 * time.Millisecond}

// clock keeps a client's two times, both in the host's ticks.
//
// When command passes a whole tick, that tick's commands are taken and sent. It
// runs just far enough ahead of the host that they arrive in time.
//
// When shown passes a whole tick, that tick is simulated; its fraction is the
// accumulator. It follows command by the input delay. Because the two steer
// apart, a change of delay neither drops nor repeats a command.
type clock struct {
	command, shown float64
	delay          int
	minDelay       int
	chosen         InputDelay

	last      time.Duration // local time at the last advance
	frameTime time.Duration // smoothed

	// A transit is the host's time when a report arrived, minus the local time
	// when it left: the offset between the clocks plus the way there.
	transits [transitWindow]time.Duration
	measured int
	guess    time.Duration // stands in until there is a measurement
}

func inTicks(d time.Duration) float64 { return float64(d) / float64(game.TickLength) }

// restart sets the clock from a snapshot that was held up for age on its way.
func (c *clock) restart(tick game.Tick, local, rtt, age time.Duration) {
	// The host may be most of a tick further on, and early is safer than late.
	arrival := time.Duration(tick+1)*game.TickLength + rtt + age
	*c = clock{last: local, frameTime: c.frameTime, chosen: c.chosen, guess: arrival - local}
	c.chooseDelay(rtt)
	c.command = inTicks(arrival)
	c.shown = max(float64(tick), c.command-float64(c.delay))
}

// measure takes a transit in milliseconds, cut to 16 bits.
func (c *clock) measure(low uint16) {
	near := c.guess.Milliseconds()
	c.guess = time.Duration(near+int64(int16(low-uint16(near)))) * time.Millisecond
	c.transits[c.measured%transitWindow] = c.guess
	c.measured++
}

// advance moves command and shown to a local time.
func (c *clock) advance(local, rtt time.Duration) {
	elapsed := max(0, local-c.last)
	c.last = local
	c.frameTime += (min(elapsed, game.TickLength) - c.frameTime) / 16
	c.chooseDelay(rtt)
	step := inTicks(elapsed)

	// A command leaves on the first frame after it is due, so it is due a frame early.
	now := local + c.frameTime + safety
	slow, fresh := c.slowTransit(), c.freshTransit()
	target := inTicks(now + slow)
	switch ahead := c.command + step; {
	case inTicks(now+fresh)-ahead > jumpWhenLate:
		c.command = inTicks(now + fresh)
		if c.measured <= freshTransits {
			// The snapshot was stale. Steering that off would add seconds of extra
			// input delay, and a player who has only just arrived misses nothing.
			c.shown = max(c.shown, c.command-float64(c.delay)-step)
		}
	case ahead-target > jumpWhenEarly:
		// Commands cannot be taken twice, so command stands still until its time comes.
	default:
		c.command = steer(c.command, target, step)
	}

	target = c.command - float64(c.delay)
	switch ahead := c.shown + step; {
	case target-ahead > jumpShown:
		c.shown = target
	case ahead-target < jumpShown:
		c.shown = min(steer(c.shown, target, step), c.command)
	}
}

// steer moves a time on by step, a little more or less so as to near target.
func steer(value, target, step float64) float64 {
	off := target - (value + step)
	rate := max(-maxSteer, min(off/max(steerTicks, step), maxSteer))
	return value + step*(1+rate)
}

// holdWithin keeps shown inside the tick that the simulation has reached.
func (c *clock) holdWithin(predicted game.Tick) {
	c.shown = max(float64(predicted), min(c.shown, math.Nextafter(float64(predicted+1), 0)))
}

// lag returns how far the moment on screen is behind a time, as a Command has it.
func (c *clock) lag(time, viewOffset float64) uint8 {
	return uint8(max(0, min((time-c.shown-viewOffset)*game.LagPerTick+0.5, game.MaxLag)))
}

// slowTransit returns the second-slowest of the recent transits.
func (c *clock) slowTransit() time.Duration {
	n := min(c.measured, transitWindow)
	if n < 2 {
		return c.guess
	}
	slowest, second := max(c.transits[0], c.transits[1]), min(c.transits[0], c.transits[1])
	for _, transit := range c.transits[2:n] {
		slowest, second = max(slowest, transit), max(second, min(slowest, transit))
	}
	return second
}

// freshTransit returns the quickest of the very latest transits.
func (c *clock) freshTransit() time.Duration {
	latest := [freshTransits]time.Duration{c.guess, c.guess, c.guess}
	for i := range min(c.measured, freshTransits) {
		latest[i] = c.transits[(c.measured-1-i)%transitWindow]
	}
	return slices.Min(latest[:])
}

// chooseDelay trades a little of the player's own response for a shorter
// prediction of everyone else.
func (c *clock) chooseDelay(rtt time.Duration) {
	if c.chosen != DelayAuto {
		c.delay = min(int(c.chosen-DelayNone), maxInputDelay)
		return
	}
	delay := 0
	for i, step := range delaySteps {
		if rtt > step+delayMargin || rtt > step-delayMargin && c.delay > i {
			delay = i + 1
		}
	}
	c.delay = min(max(delay, c.minDelay), maxInputDelay)
}

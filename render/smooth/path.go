package smooth

import (
	"math"

	"wyrmlance/render/geom"
)

// body is where the simulation has an object after one tick.
type body struct{ pos, vel Vec }

// path is the stretch along which an object is drawn during one tick.
type path struct {
	from, step Vec // it runs from `from` to from+step
	// The velocities at its two ends, for Curve.
	fromVel, toVel Vec
	// In Ahead the stretch is the reference itself, and drift is how far from it
	// the object is drawn.
	drift, driftVel Vec
	// err is the simulated position less the drawn one.
	err Vec
}

func (p *path) end() Vec { return p.from.Add(p.step) }

// place puts the path on the simulated stretch, with no error.
func (p *path) place(r geom.Ring, before, after body) {
	step := r.Between(before.pos, after.pos)
	*p = path{from: before.pos, step: step, fromVel: step, toVel: after.vel}
}

// advance starts the next tick's stretch where the last one ended, and aims it
// at the simulated position less a share of the error. It reports false, and
// does nothing, if the error is too large to glide over.
func (p *path) advance(r geom.Ring, before, after body, tuning *Tuning) bool {
	from := r.Wrap(p.end())
	err := r.Between(from, before.pos)
	if err.Len() > tuning.SnapDistance {
		return false
	}
	correction := err.Mul(1 - tuning.Decay)
	*p = path{
		from:    from,
		step:    r.Between(before.pos, after.pos).Add(correction),
		fromVel: p.toVel,
		toVel:   after.vel.Add(correction),
		err:     err.Sub(correction),
	}
	return true
}

// bendShare is how much of a turn is made at once. The next tick makes the rest, and
// two small corners show less than one large one.
const bendShare = 0.7

// bend turns the rest of the stretch, from alpha on, toward a simulated stretch that
// a rollback has changed. The object stays where it is.
func (p *path) bend(r geom.Ring, before, after body, alpha float64, tuning *Tuning) {
	at, simulated := p.line(alpha), r.Between(before.pos, after.pos)
	err := r.Between(at, before.pos.Add(simulated.Mul(alpha)))
	p.step = p.step.Lerp(simulated.Add(err.Mul(1-tuning.Decay)), bendShare)
	p.from = at.Sub(p.step.Mul(alpha))
	p.err = r.Between(p.end(), after.pos)
}

// retarget replaces the reference of Ahead without moving the object or changing
// its velocity: the differences become drift. Alpha is on the new stretch, which
// starts the given number of ticks after the old one.
func (p *path) retarget(r geom.Ring, before, after body, ticks, alpha float64, tuning *Tuning) bool {
	next := path{from: before.pos, step: r.Between(before.pos, after.pos)}
	if ticks == 0 {
		next.drift = p.drift.Add(r.Between(next.line(alpha), p.line(alpha)))
		next.driftVel = p.driftVel.Add(p.step.Sub(next.step))
	} else {
		// From one tick to the next the velocity changes for real.
		next.drift = p.drift.Add(r.Between(next.from, p.end()))
		next.driftVel = p.driftVel
	}
	if next.drift.Len() > tuning.SnapDistance {
		return false
	}
	*p = next
	return true
}

// spring is one frame's step of a critically damped spring.
type spring struct{ rate, dt, fade float64 }

// newSpring returns a spring that sheds an offset about as fast as Decay does.
func newSpring(decay, dt float64) spring {
	rate := -2 * math.Log(min(max(decay, 0.01), 1))
	return spring{rate, dt, math.Exp(-rate * dt)}
}

// relax moves an object's position and velocity toward its reference.
func (p *path) relax(s spring) {
	pull := p.driftVel.Add(p.drift.Mul(s.rate)).Mul(s.dt)
	p.drift = p.drift.Add(pull).Mul(s.fade)
	p.driftVel = p.driftVel.Sub(pull.Mul(s.rate)).Mul(s.fade)
}

// at returns the position, not wrapped, part of the way through the tick.
func (p *path) at(mode Mode, alpha float64) Vec {
	switch mode {
	case Curve:
		return p.from.Add(geom.Pt(hermite(p.step.X, p.fromVel.X, p.toVel.X, alpha), hermite(p.step.Y, p.fromVel.Y, p.toVel.Y, alpha)))
	case Ahead:
		return p.line(alpha).Add(p.drift)
	case Raw:
		return p.end()
	default:
		return p.line(alpha)
	}
}

func (p *path) line(alpha float64) Vec { return p.from.Add(p.step.Mul(alpha)) }

// hermite runs from 0 to step with the given slopes at its ends. Slopes between
// zero and three times the step keep it monotonic (Fritsch and Carlson), so it
// cannot pass the point where a dragon lands and come back.
func hermite(step, fromSlope, toSlope, t float64) float64 {
	low, high := min(0, 3*step), max(0, 3*step)
	fromSlope, toSlope = min(max(fromSlope, low), high), min(max(toSlope, low), high)
	rest := 1 - t
	return step*t*t*(3-2*t) + fromSlope*t*rest*rest - toSlope*t*t*rest
}

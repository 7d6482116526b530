package smooth

import (
	"wyrmlance/game"
	"wyrmlance/render/geom"
)

// coasting is the share of its speed that a staggering dragon keeps each tick.
// If the death is false it has flown on meanwhile, so coasting keeps the error small.
const coasting = 0.85

// leastError is the smallest, in units, that is worth any work.
const leastError = 0.5

// dragon is what the Smoother remembers of one seat.
type dragon struct {
	id      game.DragonID
	jumps   uint16
	visible bool
	// leaving is set once the death is final and the last stretch is drawn.
	leaving bool
	// fallen is set once the picture has passed the tick of its death.
	fallen bool
	// open is whether its lance hung on the last tick that it flew. Death clears that from the state.
	open bool

	path                  path
	trail                 [TrailLength]Vec // relative to path.from
	wing, aim, use, lunge phase
	drawn                 Dragon
	snap, appearing       bool
}

func bodyOf(d *game.Dragon) body { return body{geom.PointOf(d.Pos), geom.PointOf(d.Vel)} }

// bodiesOf returns the two ends of a dragon's simulated stretch. One that has
// just been put in place comes from nowhere, so it only carries on its way.
func bodiesOf(was, is *game.Dragon) (before, after body) {
	after = bodyOf(is)
	if was.ID == is.ID && was.Jumps == is.Jumps {
		return bodyOf(was), after
	}
	return body{after.pos.Sub(after.vel), after.vel}, after
}

// take moves the dragon's path on to a span.
func (d *dragon) take(next *span, seat game.Seat, confirmed *game.State, ticked bool) {
	was, is := &next.before.Dragons[seat], &next.after.Dragons[seat]
	if is.ID != d.id {
		*d = dragon{id: is.ID}
	}
	if ticked {
		d.extendTrail()
	}
	switch {
	case next.tuning.Mode == Ahead && !d.visible && was.Status != game.StatusAlive:
		// It is drawn from the newest state, where it has yet to come back.
	case is.Status == game.StatusAlive:
		d.fly(next, was, is)
	case is.Status == game.StatusDead && d.visible && !next.reset:
		if was.Status == game.StatusAlive {
			flown := *was
			flown.Fly(game.Command{})
			d.open = flown.Open > 0
		}
		if ticked {
			// The tick of a death is drawn as it was flown, or the joust would not look as it was judged.
			if d.fallen = was.Status != game.StatusAlive; d.fallen || next.tuning.Mode == Ahead || !d.path.advance(next.ring, bodyOf(was), bodyOf(is), next.tuning) {
				d.coast(next)
			}
			d.leaving = d.fallen && !aliveIn(confirmed, seat, d.id)
		}
	default:
		d.visible = false
	}
}

func aliveIn(state *game.State, seat game.Seat, id game.DragonID) bool {
	return state.Dragons[seat].ID == id && state.Dragons[seat].Status == game.StatusAlive
}

func (d *dragon) fly(next *span, was, is *game.Dragon) {
	before, after := bodiesOf(was, is)
	if next.follow(&d.path, before, after, !d.visible || is.Jumps != d.jumps) {
		d.snap, d.trail = true, [TrailLength]Vec{}
	} else if next.tuning.Mode != Ahead {
		d.keepOutOfRock(next.after, is)
	}
	if !d.visible {
		d.appear(is)
	}
	d.jumps, d.visible, d.leaving, d.fallen, d.open = is.Jumps, true, false, false, is.Open > 0
}

// bend takes up a rollback in the middle of a tick. Deaths, jumps and rock are left to the next one.
func (d *dragon) bend(shown *span, seat game.Seat, alpha float64) {
	was, is := &shown.before.Dragons[seat], &shown.after.Dragons[seat]
	if !d.visible || is.ID != d.id || is.Status != game.StatusAlive || is.Jumps != d.jumps {
		return
	}
	before, after := bodiesOf(was, is)
	changed := shown.ring.Between(d.path.end().Add(d.path.err), after.pos).Len()
	if changed < leastError || changed > shown.tuning.SnapDistance {
		return
	}
	bent := d.path
	bent.bend(shown.ring, before, after, alpha, shown.tuning)
	if clearance(shown.after, geom.PointOf(is.Size()).Mul(0.5), bent.end(), bent.end().Add(bent.err)) != (Vec{}) {
		return
	}
	for i := range d.trail {
		d.trail[i] = d.trail[i].Add(d.path.from.Sub(bent.from))
	}
	d.path = bent
}

// appear starts the animations at the tick on which the dragon comes into view.
// What it does after that is drawn, even if a long frame holds both.
func (d *dragon) appear(sim *game.Dragon) {
	d.appearing = true
	d.wing.shown = simulatedPhase(sim.Flap, flapTiming, 0)
	d.aim.shown = simulatedPhase(sim.Shot, shotTiming, 0)
	d.use.shown = simulatedPhase(sim.Use, useTiming(sim.Using), 0)
	d.lunge.shown = simulatedPhase(sim.Lunge, lungeTiming(sim), 0)
}

func (d *dragon) coast(next *span) {
	p := &d.path
	step := p.step.Mul(coasting)
	*p = path{from: next.ring.Wrap(p.end()), step: step, fromVel: p.toVel, toVel: step, drift: p.drift}
	d.stayClear(next.after, next.after.Dragons[d.drawn.Seat].Size(), p.from)
}

// keepOutOfRock stops an error from drawing a dragon inside a ledge.
func (d *dragon) keepOutOfRock(world *game.World, sim *game.Dragon) {
	if d.path.err.Len() > leastError {
		d.stayClear(world, sim.Size(), d.path.end().Add(d.path.err))
	}
}

// stayClear ends the stretch outside the rock, on the side where `free` is.
func (d *dragon) stayClear(world *game.World, size game.Vec, free Vec) {
	p := &d.path
	push := clearance(world, geom.PointOf(size).Mul(0.5), p.end(), free)
	p.step, p.err = p.step.Add(push), p.err.Sub(push)
}

func (d *dragon) extendTrail() {
	for i := TrailLength - 1; i > 0; i-- {
		d.trail[i] = d.trail[i-1].Sub(d.path.step)
	}
	d.trail[0] = d.path.step.Mul(-1)
}

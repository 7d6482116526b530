package smooth

import (
	"math"
	"slices"

	"wyrmlance/game"
	"wyrmlance/sound/cue"
)

// coasting is the share of its speed that a staggering dragon keeps each tick.
// If the death is false it has flown on meanwhile, so coasting keeps the error small.
const coasting = 0.85

// dragon is what the Smoother remembers of one seat.
type dragon struct {
	id      game.DragonID
	jumps   uint16
	visible bool
	// leaving is set once the death is final and the last stretch is drawn.
	leaving bool

	path            path
	trail           [TrailLength]Vec // relative to path.from
	wing, aim, use  phase
	drawn           Dragon
	snap, appearing bool
}

func bodyOf(d *game.Dragon) body { return body{vecOf(d.Pos), vecOf(d.Vel)} }

// bodiesOf returns the two ends of a dragon's simulated stretch. One that has
// just been put in place comes from nowhere, so it only carries on its way.
func bodiesOf(was, is *game.Dragon) (before, after body) {
	after = bodyOf(is)
	if was.ID == is.ID && was.Jumps == is.Jumps {
		return bodyOf(was), after
	}
	return body{after.pos.minus(after.vel), after.vel}, after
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
	case is.Status == game.StatusDead && d.visible && !next.afresh:
		if ticked {
			d.coast(next)
			d.leaving = was.Status != game.StatusAlive && !aliveIn(confirmed, seat, d.id)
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
	d.jumps, d.visible, d.leaving = is.Jumps, true, false
}

// appear starts the animations at the tick on which the dragon comes into view.
// What it does after that is drawn, even if a long frame holds both.
func (d *dragon) appear(sim *game.Dragon) {
	d.appearing = true
	d.wing.shown = simulatedPhase(sim.Flap, flapTiming, 0)
	d.aim.shown = simulatedPhase(sim.Shot, shotTiming, 0)
	d.use.shown = simulatedPhase(sim.Use, useTiming(sim.Using), 0)
}

func (d *dragon) coast(next *span) {
	p := &d.path
	step := p.step.times(coasting)
	*p = path{from: next.ring.wrap(p.end()), step: step, fromVel: p.toVel, toVel: step, drift: p.drift}
	d.stayClear(next.after, next.after.Dragons[d.drawn.Seat].Size(), p.from)
}

// keepOutOfRock stops an error from drawing a dragon inside a ledge.
func (d *dragon) keepOutOfRock(world *game.World, sim *game.Dragon) {
	if d.path.err.length() > 0.5 {
		d.stayClear(world, sim.Size(), d.path.end().plus(d.path.err))
	}
}

// stayClear ends the stretch outside the rock, on the side where `free` is.
func (d *dragon) stayClear(world *game.World, size game.Vec, free Vec) {
	p := &d.path
	push := clearance(world, vecOf(size).times(0.5), p.end(), free)
	p.step, p.err = p.step.plus(push), p.err.minus(push)
}

func (d *dragon) extendTrail() {
	for i := TrailLength - 1; i > 0; i-- {
		d.trail[i] = d.trail[i-1].minus(d.path.step)
	}
	d.trail[0] = d.path.step.times(-1)
}

// startWindUps hears of actions from the cues, which know of a local player's
// press before the simulation does.
func (s *Smoother) startWindUps(cues []cue.Cue) {
	for i := range cues {
		event := &cues[i].Event
		seat, ok := s.view.State.Find(event.Actor)
		if !ok {
			continue
		}
		d := &s.dragons[seat]
		var action *phase
		switch event.Kind {
		case game.EventFlap:
			action = &d.wing
		case game.EventAim:
			action = &d.aim
		case game.EventCharge:
			action, d.drawn.Using = &d.use, game.Item(event.Detail)
		default:
			continue
		}
		if cues[i].Tick > s.view.State.Tick {
			action.promise(event.Count, cues[i].Tick)
		}
	}
}

func (s *Smoother) drawDragons(m *moment) {
	view := &s.view
	view.Dragons = view.Dragons[:0]
	for seat := range s.dragons {
		d, sim := &s.dragons[seat], &view.State.Dragons[seat]
		if !d.visible || d.id != sim.ID {
			continue
		}
		if sim.Status == game.StatusDead && d.gone(view, game.Seat(seat)) {
			d.visible = false
			continue
		}
		d.drawn.ID, d.drawn.Seat, d.drawn.Sim = d.id, game.Seat(seat), sim
		d.drawn.Own = slices.Contains(view.Own, d.id)
		d.move(view, m)
		d.animate(sim, m)
		view.Dragons = append(view.Dragons, d.drawn)
	}
}

// gone reports whether a dead dragon has left the screen: the host agrees, the
// picture has reached the death, and its last flap has been seen.
func (d *dragon) gone(view *View, seat game.Seat) bool {
	if aliveIn(view.Confirmed, seat, d.id) || d.appearing {
		return false
	}
	return (d.leaving || view.Time >= float64(view.Confirmed.Tick)) && d.wing.begun(view.State.Dragons[seat].Flap)
}

func (d *dragon) move(view *View, m *moment) {
	pos := m.position(&d.path)
	if m.mode == Curve {
		// The curve may cut a corner that the straight line clears.
		half := vecOf(d.drawn.Sim.Size()).times(0.5)
		line := d.path.line(m.alpha)
		for _, ledge := range view.Ledges {
			pos = pos.plus(pushOut(m.ring, ledge, half, pos, line))
		}
	}
	travelled := pos.minus(d.path.from)
	for i, point := range d.trail {
		d.drawn.Trail[i] = point.minus(travelled)
	}
	d.drawn.Pos, d.drawn.Error = m.ring.wrap(pos), d.path.err
	d.drawn.Snap, d.snap = d.snap, false
}

func (d *dragon) animate(sim *game.Dragon, m *moment) {
	drawn := &d.drawn
	if sim.Using != game.ItemNone && sim.Use.Age > 0 && sim.Use.Count >= d.use.promised {
		drawn.Using = sim.Using
	}
	d.wing.follow(sim.Flap, flapTiming, &m.pace)
	d.aim.follow(sim.Shot, shotTiming, &m.pace)
	d.use.follow(sim.Use, useTiming(drawn.Using), &m.pace)
	ease := m.ease
	if d.appearing {
		d.appearing, ease = false, 1
	}
	drawn.Wing, drawn.Aim, drawn.Use = d.wing.pose(), d.aim.pose(), d.use.pose()
	drawn.Vel = drawn.Vel.toward(d.path.step, ease)
	drawn.blend(sim, ease)
	drawn.Stride += math.Abs(sim.Vel.X.Float()) * m.dt * drawn.Ground * (1 - drawn.Skid)
}

// blend moves each blend a share of the way to what the simulation says.
func (d *Dragon) blend(sim *game.Dragon, share float64) {
	grounded := sim.Stance == game.StanceWalking || sim.Stance == game.StanceSkidding
	d.Facing = mix(d.Facing, float64(sim.Facing), share)
	d.Dive = easeFlag(d.Dive, sim.Stance == game.StanceDiving, share)
	d.Ground = easeFlag(d.Ground, grounded, share)
	d.Skid = easeFlag(d.Skid, sim.Stance == game.StanceSkidding, share)
	d.Stagger = easeFlag(d.Stagger, sim.Status == game.StatusDead, share)
}

func easeFlag(value float64, on bool, share float64) float64 {
	switch {
	case on:
		return mix(value, 1, share)
	case value < 0.001:
		return 0
	default:
		return mix(value, 0, share)
	}
}

package smooth

import (
	"math"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/frames"
	"wyrmlance/render/geom"
)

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
		if isGhost(&s.view.State.Dragons[seat]) {
			d = &s.ghosts[seat]
		}
		var action *phase
		switch event.Kind {
		case game.EventFlap:
			action = &d.wing
		case game.EventAim:
			action = &d.aim
		case game.EventLunge, game.EventHaunt:
			action = &d.lunge
		case game.EventCharge:
			action, d.drawn.Using = &d.use, game.Item(event.Detail)
		default:
			continue
		}
		if cues[i].Tick > s.view.State.Tick {
			action.predict(event.Count, cues[i].Tick)
		}
	}
}

func (s *Smoother) drawDragons(frame *frames.Frame, m *moment) {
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
		reeling := d.fallen && sim.Status == game.StatusDead && !sim.Ghost && !inDoubt(frame, d.id, view.Time)
		d.drawn.Stagger = easeFlag(d.drawn.Stagger, reeling, m.ease)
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
		half := geom.PointOf(d.drawn.Sim.Size()).Mul(0.5)
		line := d.path.line(m.alpha)
		for _, ledge := range view.Ledges {
			pos = pos.Add(pushOut(m.ring, ledge, half, pos, line))
		}
	}
	travelled := pos.Sub(d.path.from)
	for i, point := range d.trail {
		d.drawn.Trail[i] = point.Sub(travelled)
	}
	d.drawn.Pos = m.ring.Wrap(pos)
	d.drawn.Snap, d.snap = d.snap, false
}

func (d *dragon) animate(sim *game.Dragon, m *moment) {
	drawn := &d.drawn
	if sim.Using != game.ItemNone && sim.Use.Age > 0 && sim.Use.Count >= d.use.predicted {
		drawn.Using = sim.Using
	}
	d.wing.follow(sim.Flap, flapTiming, &m.pace)
	d.aim.follow(sim.Shot, shotTiming, &m.pace)
	d.use.follow(sim.Use, useTiming(drawn.Using), &m.pace)
	if sim.Open > 0 {
		d.lunge.shown = float64(sim.Lunge.Count) // A parried wind-up must not be played on into a dash.
	}
	d.lunge.follow(sim.Lunge, lungeTiming(sim), &m.pace)
	ease := m.ease
	if d.appearing {
		d.appearing, ease = false, 1
	}
	drawn.Wing, drawn.Aim, drawn.Use, drawn.Lunge = d.wing.pose(), d.aim.pose(), d.use.pose(), d.lunge.pose()
	drawn.Vel = drawn.Vel.Lerp(d.path.step, ease)
	drawn.blend(sim, sim.Open > 0 || sim.Status == game.StatusDead && d.open, ease)
	drawn.Stride += math.Abs(sim.Vel.X.Float()) * m.dt * drawn.Ground * (1 - drawn.Skid)
}

// blend moves each blend a share of the way to what the simulation says.
func (d *Dragon) blend(sim *game.Dragon, open bool, share float64) {
	grounded := sim.Stance == game.StanceWalking || sim.Stance == game.StanceSkidding
	d.Facing = mix(d.Facing, float64(sim.Facing), share)
	d.Dive = easeFlag(d.Dive, sim.Stance == game.StanceDiving, share)
	d.Ground = easeFlag(d.Ground, grounded, share)
	d.Skid = easeFlag(d.Skid, sim.Stance == game.StanceSkidding, share)
	// Players judge a joust by the lance, so it drops and rises four times as fast.
	left := (1 - share) * (1 - share)
	d.Open = easeFlag(d.Open, open, 1-left*left)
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

package smooth

import (
	"math"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/geom"
)

// Still fills dst with the view between two stored ticks. It depends on its
// arguments alone, so the same moment always gives the same picture. The view
// points into after, and reuses the slices of dst.
func Still(dst *View, before, after *game.World, alpha float64, own []game.DragonID) {
	if before == nil || before.Round.Number != after.Round.Number {
		before = after
	}
	dst.State, dst.Confirmed = &after.State, &after.State
	dst.Time = float64(after.Tick) - 1 + alpha
	dst.Own = append(dst.Own[:0], own...)
	dst.setScenery(before, after, alpha)
	dst.stillDragons(before, after, alpha)
	ring, placed := geom.RingOf(after.Arena), objects{}
	placed.take(&span{before: before, after: after, ring: ring, reset: true})
	placed.draw(dst, &moment{mode: Lerp, ring: ring, alpha: alpha})
	dst.Effects, dst.Feed = dst.Effects[:0], dst.Feed[:0]
	AddEffects(dst, after)
	dst.Camera = new(camera).follow(dst, 0)
}

// AddEffects adds to a still the events of one more tick, as old as they would
// be by then.
func AddEffects(dst *View, older *game.World) {
	age := dst.Time - float64(older.Tick-1)
	for _, event := range older.Events() {
		if age >= 0 && age < EffectTicks {
			dst.Effects = insertByAge(dst.Effects, Effect{event, age})
		}
		if age >= 0 && age < FeedTicks && cue.AwaitsHost(event.Kind) {
			dst.Feed = insertByAge(dst.Feed, Effect{event, age})
		}
	}
}

func insertByAge(effects []Effect, effect Effect) []Effect {
	at := len(effects)
	for at > 0 && effects[at-1].Age < effect.Age {
		at--
	}
	return slices.Insert(effects, at, effect)
}

func (v *View) stillDragons(before, after *game.World, alpha float64) {
	r := geom.RingOf(after.Arena)
	v.Dragons, v.Ghosts = v.Dragons[:0], v.Ghosts[:0]
	for seat := range after.Dragons {
		was, is := &before.Dragons[seat], &after.Dragons[seat]
		dying := is.Status == game.StatusDead && alpha < 1 && aliveIn(&before.State, game.Seat(seat), is.ID)
		if is.Status != game.StatusAlive && !dying && !isGhost(is) {
			continue
		}
		from, to := bodiesOf(was, is)
		d := Dragon{
			ID: is.ID, Seat: game.Seat(seat), Sim: is, Own: slices.Contains(v.Own, is.ID),
			Pos: r.Lerp(from.pos, to.pos, alpha), Vel: to.vel, Using: is.Using,
			Wing:  stillPose(is.Flap, flapTiming, alpha),
			Aim:   stillPose(is.Shot, shotTiming, alpha),
			Use:   stillPose(is.Use, useTiming(is.Using), alpha),
			Lunge: stillPose(is.Lunge, lungeTiming(is), alpha),
		}
		d.Stride = d.Pos.X * float64(is.Facing)
		for i := range d.Trail {
			d.Trail[i] = to.vel.Mul(-float64(i) - 1)
		}
		d.blend(is, is.Open > 0, 1)
		if is.Status == game.StatusDead && !is.Ghost {
			d.Stagger = alpha
		}
		if isGhost(is) {
			v.Ghosts = append(v.Ghosts, d)
		} else {
			v.Dragons = append(v.Dragons, d)
		}
	}
}

func stillPose(action game.Action, t timing, alpha float64) float64 {
	_, pose := math.Modf(simulatedPhase(action, t, alpha))
	return max(pose, 0)
}

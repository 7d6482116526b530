package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// course is a straight flight.
type course struct {
	to   point // x is not wrapped: it lies on the side that the dragon is to go
	stop bool  // to slow down for it, not to charge through
}

const (
	moodTicks = 3 * game.TicksPerSecond
	// A guard is not drawn farther than this from the nest.
	guardRange = 450
	// It passes this far beneath someone whom it spares: an opening for them to take.
	mercyMargin = 65
)

// chooseCourse takes the first thing worth doing to which there is a way.
func (p *pilot) chooseCourse() course {
	if p.IsFoe() && p.Respawn > 0 {
		return course{to: point{X: p.at.X + 400*int(p.Facing)}} // it has given up, and leaves by the sky
	}
	if c, ok := p.raidNest(); ok {
		return c
	}
	if c, ok := p.fetch(); ok {
		return c
	}
	if c, ok := p.attack(); ok {
		return c
	}
	return p.roam()
}

func (p *pilot) attack() (course, bool) {
	target := &p.view.target
	if !p.wantsFight() {
		return course{}, false
	}
	rival := p.at.Plus(target.way)
	goal := rival.Plus(target.ahead(min(target.distance/30, 8)))
	across := chart.Abs(target.way.X)
	switch {
	case p.spares(target.Dragon) && !target.Waiting && target.Perch == 0:
		goal.Y = rival.Y + mercyMargin
	case p.wantsShot():
		goal.Y += whole(p.Pos.Y - p.LanceY())
	case p.style.foresight > 0 && target.way.Y < -10 && across < 200 && p.chart.Clear(p.at, target.way):
		// Climbing straight at someone is the way to lose: open a gap first.
		goal = point{X: p.at.X - 200*p.side(target.way.X), Y: goal.Y - p.style.margin}
	case target.Perch != 0:
		goal.Y -= min(max(p.style.margin, leastGoodMargin), across/3)
	default:
		goal.Y -= min(p.style.margin, across/3)
	}
	sky := p.style.sky
	if target.Score > p.Score && p.Role == game.RoleBot {
		sky = max(sky/2, highestSky) // or whoever stays up there would never be troubled
	}
	if target.Perch == 0 && goal.Y < sky {
		if rival.Y < sky-2*whole(game.BodyHeight) {
			return course{}, false // rather than wait underneath
		}
		goal.Y = sky
	}
	if c, ok := p.route(goal, false); ok {
		return c, true
	}
	// The place where it is expected is in rock; where it is, is not.
	way := p.world.Arena.Between(p.Pos, target.Pos)
	way.Y -= max(p.Size().Y-target.Size().Y, 0) / 2
	return p.route(p.at.Plus(chart.At(way)), false)
}

func (p *pilot) wantsFight() bool {
	round := &p.world.Round
	if p.view.target.sighting == nil || round.Phase == game.PhaseResults || round.Phase == game.PhaseCountdown {
		return false
	}
	mood := p.whim(forMood, moodTicks, 100)
	switch {
	case p.view.lapsed && p.view.near > 0 && p.chart.Clear(p.at, p.view.target.way):
		return false
	case p.guardsNest():
		return p.chart.Between(chart.At(p.world.Arena.Nest), p.view.target.at).Length() < guardRange
	case p.Shield > 0 || p.Jet > 0 || round.Phase == game.PhaseSuddenDeath:
		return true
	case p.inWave(game.ObjectiveSurvive) && !p.IsFoe():
		// Lives are shared and kills do not count, so it takes only an easy one.
		return p.view.target.distance < fightRange && p.view.target.way.Y > p.style.margin
	case p.view.target.distance < fightRange:
		return mood >= p.style.roaming/2
	default:
		return mood >= p.style.roaming
	}
}

// roam follows a point that drifts across the arena, or to and fro over the
// nest. The point never rests, so neither does the dragon.
func (p *pilot) roam() course {
	const legTicks, drift = 4 * game.TicksPerSecond, 9
	lot, width := p.whim(forPlace, legTicks, 1<<30), whole(p.world.Arena.Width)
	top, bottom := p.style.sky, p.floor()
	travelled := drift * int(p.beat()%legTicks)
	lure := point{X: lot/2%width + travelled*(lot%2*2-1)}
	if nest := chart.At(p.world.Arena.Nest); p.guardsNest() {
		top, bottom = max(nest.Y-300, top), nest.Y-100
		lure.X = nest.X + (chart.Abs(travelled-drift*legTicks/2)-drift*legTicks/4)*(int(p.ID%2)*2-1)
	}
	// Of two heights it takes the lower, because fights drift upward.
	span := max(bottom-top, 1)
	lure.Y = top + max(p.whim(forHeight, legTicks, span), lot>>16%span)
	for _, goal := range [...]point{lure, lure.Plus(point{Y: -2 * whole(game.BodyHeight)}), p.chart.Landmark(lot)} {
		if c, ok := p.route(goal, false); ok {
			return c
		}
	}
	if c, ok := p.dash(); ok {
		return c
	}
	return course{to: lure}
}

// floor is the lowest y at which it flies by choice. One that flaps late keeps higher.
func (p *pilot) floor() int { return p.chart.Floor() - 3*(p.style.flapEvery-1) }

// route returns the first leg of the way to a goal, kept out of the lava's reach.
func (p *pilot) route(goal point, stop bool) (course, bool) {
	goal.Y = min(goal.Y, p.floor())
	leg, ok := p.chart.Route(p.at, goal)
	if !ok {
		return course{}, false
	}
	stop = stop || leg != p.chart.Between(p.at, goal)
	if p.cutsCorner(leg) {
		leg.X, stop = 0, true
	}
	return course{to: p.at.Plus(leg), stop: stop}, true
}

// cutsCorner reports whether a leg should begin straight up or down. A dragon
// gathers speed sideways sooner, and would end up on the wrong side of a ledge.
func (p *pilot) cutsCorner(leg point) bool {
	const near = 80
	across, down := point{X: min(max(leg.X, -near), near)}, point{Y: min(max(leg.Y, -near), near)}
	return 2*chart.Abs(leg.Y) > chart.Abs(leg.X) && !p.chart.Clear(p.at.Plus(across), down) && p.chart.Clear(p.at, down)
}

// side returns the sign of an offset, or the way that the dragon faces for zero.
func (p *pilot) side(offset int) int {
	if offset == 0 {
		return int(p.Facing)
	}
	return sign(offset)
}

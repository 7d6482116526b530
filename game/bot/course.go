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
	// A rider who has stayed in one place for this long moves on, whatever holds it there.
	restlessTicks = 45
)

// chooseCourse takes the first thing worth doing to which there is a way.
func (p *pilot) chooseCourse() course {
	if p.IsFoe() && p.Respawn > 0 {
		return course{to: point{X: p.at.X + 400*int(p.Facing)}} // it has given up, and leaves by the sky
	}
	if p.restless() {
		return p.roam()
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

// restless breaks up stand-offs. The rules count how long a rider has camped;
// a foe simply breaks off for a moment now and then.
func (p *pilot) restless() bool {
	if p.IsFoe() {
		return p.Role != game.RoleHunter && p.beat()%80 < 20
	}
	return p.Camp > restlessTicks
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
	case p.wantsShot():
		goal.Y += whole(p.Pos.Y - p.LanceY())
	case p.style.foresight > 0 && target.way.Y < -10 && across < 200 && p.chart.Clear(p.at, target.way):
		// Climbing straight at someone is the way to lose: open a gap first.
		goal = point{X: p.at.X - 200*p.side(target.way.X), Y: goal.Y - p.style.margin}
	default:
		goal.Y -= min(p.style.margin, across/3)
	}
	goal.Y = max(goal.Y, p.style.sky)
	if c, ok := p.route(goal, false); ok {
		return c, true
	}
	// The place where it is expected is in rock; where it is, is not.
	return p.route(p.at.Plus(chart.At(p.world.Arena.Between(p.Pos, target.Pos))), false)
}

func (p *pilot) wantsFight() bool {
	round := &p.world.Round
	if p.view.target.sighting == nil || p.view.lapsed || round.Phase == game.PhaseResults || round.Phase == game.PhaseCountdown {
		return false
	}
	mood := p.whim(forMood, moodTicks, 100)
	switch {
	case p.Shield > 0 || p.Jet > 0 || round.Phase == game.PhaseSuddenDeath || p.guardsNest():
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

// roam cruises across the arena, at a height that changes now and then. Its
// goal keeps ahead of it, so it never arrives and never hangs about.
func (p *pilot) roam() course {
	const legTicks, ahead = 4 * game.TicksPerSecond, 300
	lot := p.whim(forPlace, legTicks, 1<<20)
	top, bottom := p.style.sky, p.chart.Floor()
	goal := point{X: p.at.X + ahead*(lot%2*2-1)}
	if nest := chart.At(p.world.Arena.Nest); p.guardsNest() {
		top, bottom = max(nest.Y-300, top), nest.Y-100
		goal.X = nest.X + ahead*(int(p.beat()/30%2)*2-1)
	}
	// Of two heights it takes the lower, because fights drift upward.
	span := max(bottom-top, 1)
	goal.Y = top + max(lot/2%span, lot/1024%span)
	for try := range 3 {
		if c, ok := p.route(goal.Plus(point{Y: -try * whole(game.BodyHeight)}), false); ok {
			return c
		}
	}
	if c, ok := p.route(p.chart.Landmark(lot), false); ok {
		return c
	}
	return course{to: goal}
}

// route returns the first leg of the way to a goal, kept out of the lava's reach.
func (p *pilot) route(goal point, stop bool) (course, bool) {
	goal.Y = min(goal.Y, p.chart.Floor())
	leg, ok := p.chart.Route(p.at, goal)
	return course{to: p.at.Plus(leg), stop: stop || leg != p.chart.Between(p.at, goal)}, ok
}

// side returns the sign of an offset, or the way that the dragon faces for zero.
func (p *pilot) side(offset int) int {
	if offset == 0 {
		return int(p.Facing)
	}
	return sign(offset)
}

func sign(n int) int { return min(max(n, -1), 1) }

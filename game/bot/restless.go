package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// A dragon that has stayed in one place for this long moves on, whatever holds it there.
const restlessTicks = 28

// restless breaks up stand-offs, traffic jams and whatever else a plan did not foresee.
func (p *pilot) restless() bool {
	// A wounded boss makes off, or riders could bounce on its head until it fell.
	reeling := p.Role == game.RoleBoss && p.Safe > 0
	return (reeling || p.Camp > restlessTicks) && p.Role != game.RoleHunter && p.Respawn == 0
}

// breakOff dashes for open air. In a shaft that may only take it up and down, so
// a dash that has led nowhere takes turns with a charted way to somewhere else.
func (p *pilot) breakOff() course {
	if c, ok := p.dash(); ok && p.Camp/(2*restlessTicks)%2 == 0 {
		return c
	}
	return p.roam()
}

// dashes are drawn for a dragon that is moving right.
var dashes = [...]point{{X: 110}, {X: 90, Y: -60}, {X: 90, Y: 60}, {Y: -90}, {Y: 90}, {X: -110}, {X: -90, Y: -60}, {X: -90, Y: 60}}

// dash takes the open way that is most like the way it is already going, so that it holds to one.
func (p *pilot) dash() (c course, ok bool) {
	speed, best := chart.At(p.Vel), -1<<30
	for _, way := range dashes {
		way.X *= p.side(speed.X)
		to := p.at.Plus(way)
		// Wings make the vertical speed a poor guide.
		fit := way.X*speed.X + way.Y*speed.Y/3 + 3*chart.Abs(way.X)
		if fit <= best || way.Y > 0 && to.Y > p.floor() || way.Y < 0 && to.Y < whole(p.Size().Y) || !p.chart.Clear(p.at, way) {
			continue
		}
		if p.crowded(way) {
			fit -= 2000
		}
		if fit > best {
			c, ok, best = course{to: to}, true, fit
		}
	}
	return c, ok
}

// crowded reports whether another dragon is half way along a way.
func (p *pilot) crowded(way point) bool {
	middle := p.at.Plus(point{X: way.X / 2, Y: way.Y / 2})
	for i := range p.crowd.seen {
		other := &p.crowd.seen[i]
		if gap := p.chart.Between(middle, other.at); other.ID != p.ID && chart.Abs(gap.X) < other.reach.X && chart.Abs(gap.Y) < other.reach.Y {
			return true
		}
	}
	return false
}

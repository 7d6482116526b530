package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

const (
	// A dragon that has stayed in one place for this long moves on, whatever holds it there.
	restlessTicks = 28
	// It keeps this much farther from a flood, or that would shut it in under a ledge.
	floodMargin = 110
)

// Navigator turns a place into a course, round the rock and clear of the lava.
type Navigator struct{ *Self }

// floor is the lowest y at which it flies by choice. One that flaps late keeps higher.
func (n Navigator) floor() int { return max(n.Chart.Floor()-3*(n.Style.FlapEvery-1), highestSky) }

// cruisingFloor is the lowest y that it makes for.
func (n Navigator) cruisingFloor() int {
	floor := n.floor()
	return floor - min(3*whole(n.World.Round.Flood), floodMargin, (floor-highestSky)/2)
}

// Route returns the first leg of the way to a goal, kept out of the lava's reach.
func (n Navigator) Route(goal Point, stop bool) (Course, bool) {
	goal.Y = min(goal.Y, n.cruisingFloor())
	leg, ok := n.Chart.Route(n.At, goal)
	if !ok {
		return Course{}, false
	}
	stop = stop || leg != n.Chart.Between(n.At, goal)
	if n.cutsCorner(leg) {
		leg.X, stop = 0, true
	}
	return Course{To: n.At.Plus(leg), Stop: stop}, true
}

// cutsCorner reports whether a leg should begin straight up or down. A dragon
// gathers speed sideways sooner, and would end up on the wrong side of a ledge.
func (n Navigator) cutsCorner(leg Point) bool {
	const near = 80
	across, down := Point{X: clamp(leg.X, near)}, Point{Y: clamp(leg.Y, near)}
	return 2*chart.Abs(leg.Y) > chart.Abs(leg.X) && !n.Chart.Clear(n.At.Plus(across), down) && n.Chart.Clear(n.At, down)
}

// A point that a pilot follows never rests, so neither does the dragon.
const legTicks, drift = 4 * game.TicksPerSecond, 9

// roam follows a point that drifts across the arena.
func (n Navigator) roam() Course {
	lot := n.whim(forPlace, legTicks, 1<<30)
	x := lot/2%whole(n.World.Arena.Width) + drift*int(n.beat()%legTicks)*(lot%2*2-1)
	return n.follow(x, n.Style.Sky, n.cruisingFloor())
}

// patrol follows a point that goes to and fro over a place.
func (n Navigator) patrol(post Point) Course {
	aside := chart.Abs(drift*int(n.beat()%legTicks)-drift*legTicks/2) - drift*legTicks/4
	return n.follow(post.X+aside*(int(n.ID%2)*2-1), max(post.Y-240, n.Style.Sky), post.Y-80)
}

func (n Navigator) follow(x, top, bottom int) Course {
	// Of two heights it takes the lower, because fights drift upward.
	lot, span := n.whim(forPlace, legTicks, 1<<30), max(bottom-top, 1)
	lure := Point{X: x, Y: top + max(n.whim(forHeight, legTicks, span), lot>>16%span)}
	for _, goal := range [...]Point{lure, lure.Plus(Point{Y: -2 * whole(game.BodyHeight)}), n.Chart.Landmark(lot)} {
		if c, ok := n.Route(goal, false); ok {
			return c
		}
	}
	if c, ok := n.openWay(); ok {
		return c
	}
	return Course{To: lure}
}

// restless breaks up stand-offs, traffic jams and whatever else a plan did not foresee.
func (n Navigator) restless() bool {
	// A wounded boss makes off, or riders could bounce on its head until it fell.
	reeling := n.Role == game.RoleBoss && n.Safe > 0
	return (reeling || n.Camp > restlessTicks) && n.Role != game.RoleHunter && n.Respawn == 0
}

// breakOff makes for open air. In a shaft that may only take it up and down, so
// a way that has led nowhere takes turns with a charted way to somewhere else.
func (n Navigator) breakOff() Course {
	if c, ok := n.openWay(); ok && n.Camp/(2*restlessTicks)%2 == 0 {
		return c
	}
	return n.roam()
}

// exits are drawn for a dragon that is moving right.
var exits = [...]Point{{X: 110}, {X: 90, Y: -60}, {X: 90, Y: 60}, {Y: -90}, {Y: 90}, {X: -110}, {X: -90, Y: -60}, {X: -90, Y: 60}}

// openWay takes the exit that is most like the way it is already going, so that it holds to one.
func (n Navigator) openWay() (c Course, ok bool) {
	speed, best := chart.At(n.Vel), -1<<30
	for _, way := range exits {
		way.X *= n.side(speed.X)
		to := n.At.Plus(way)
		// Wings make the vertical speed a poor guide.
		fit := way.X*speed.X + way.Y*speed.Y/3 + 3*chart.Abs(way.X)
		if fit <= best || way.Y > 0 && to.Y > n.floor() || way.Y < 0 && to.Y < whole(n.Size().Y) || !n.Chart.Clear(n.At, way) {
			continue
		}
		if n.crowded(way) {
			fit -= 2000
		}
		if fit > best {
			c, ok, best = Course{To: to}, true, fit
		}
	}
	return c, ok
}

// crowded reports whether another dragon is half way along a way.
func (n Navigator) crowded(way Point) bool {
	middle := n.At.Plus(Point{X: way.X / 2, Y: way.Y / 2})
	for i := range n.crowd.seen {
		other := &n.crowd.seen[i]
		if gap := n.Chart.Between(middle, other.Now); chart.Abs(gap.Y) < other.bulk.Y && chart.Abs(gap.X) < other.bulk.X && other.ID != n.ID {
			return true
		}
	}
	return false
}

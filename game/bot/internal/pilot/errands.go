package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// errands are the flights to a thing and not to a rival: a nest, an egg or an item.
type errands struct {
	Navigator
	view *View
}

func (e errands) course() (Course, bool) {
	switch {
	case e.IsFoe():
		return e.raidNest()
	case e.Laden:
		return e.Route(nestOf(e.Self), false)
	case e.Breath > 0 || e.view.within(fightRange) && e.view.Near[0].bound:
		return Course{}, false // the chance will not keep
	}
	var best prize
	e.weighEggs(&best)
	if e.Held == game.ItemNone {
		e.weighItems(&best)
	}
	if best.pull == 0 {
		return Course{}, false
	}
	return e.Route(best.at, best.stop)
}

// A raider's speed sideways, and how far below itself it ever aims.
const raidSpeed, raidStep = 9, 24

// raidNest sends one or two enemies at the nest at any time, while the others
// keep the riders busy.
func (e errands) raidNest() (Course, bool) {
	oneIn := max(int(e.World.Wave.Size)*3/4, 2)
	if e.Role != game.RoleEnemy || !inWave(e.World, game.ObjectiveDefend) || e.whim(forMood, 3*moodTicks, oneIn) != 0 {
		return Course{}, false
	}
	nest := chart.At(e.World.Arena.Nest)
	c, ok := e.Route(nest, true)
	// It creeps the last of the way, which gives it away and gives the riders time.
	if e.Chart.Between(e.At, nest).Length() < guardRange {
		e.Style.Speed, e.Style.Foresight = raidSpeed, 0
		c.To.Y = min(c.To.Y, e.At.Y+raidStep)
	}
	return c, ok
}

// prize is the most tempting thing to pick up.
type prize struct {
	at   Point
	pull int // how much farther off it could be and still tempt
	stop bool
}

func (e errands) weighEggs(best *prize) {
	reach := 400 + e.Style.Greed
	_, posted := e.post()
	switch {
	case e.World.Round.Mode == game.ModeHeist:
		if e.wantsHeistEgg() {
			*best = prize{at: overEgg(&e.World.Eggs[0]), pull: 1 << 20, stop: true}
		}
		return
	case inWave(e.World, game.ObjectiveCollect) || e.view.Target.Sighting == nil:
		reach *= 4
	case posted:
		reach /= 2
	}
	for i := range e.World.Eggs {
		if egg := &e.World.Eggs[i]; egg.Owner != 0 {
			e.weigh(best, overEgg(egg), reach)
		}
	}
}

// overEgg is where to meet an egg. A dragon's centre cannot get as near to the ground as an egg's.
func overEgg(egg *game.Egg) Point {
	return chart.At(game.Vec{X: egg.Pos.X + 4*egg.Vel.X, Y: egg.Pos.Y + game.EggRadius - game.BodyHeight/2 - 4*game.Unit})
}

// wantsHeistEgg is true of the two of a side who are nearest to an egg that is theirs to take.
func (e errands) wantsHeistEgg() bool {
	h, egg := &e.World.Heist, &e.World.Eggs[0]
	if egg.Owner == 0 || h.Loose == 0 || e.Safe > 0 || h.Nested && h.Side == e.Team {
		return false
	}
	distance, nearer := e.Chart.Between(e.At, chart.At(egg.Pos)).Length(), 0
	for i := range e.crowd.seen {
		if mate := &e.crowd.seen[i]; mate.Team == e.Team && mate.ID != e.ID && e.Chart.Between(mate.Now, chart.At(egg.Pos)).Length() < distance {
			nearer++
		}
	}
	return nearer < 2
}

func (e errands) weighItems(best *prize) {
	reach := e.Style.Greed
	if _, posted := e.post(); posted {
		reach /= 2
	}
	for i, at := range e.World.Arena.Spots {
		if spot := &e.World.Spots[i]; spot.Item != game.ItemNone {
			e.weigh(best, chart.At(at), reach-8*int(spot.Wait))
		}
	}
	for i := range e.World.Drops {
		if drop := &e.World.Drops[i]; drop.Item != game.ItemNone && drop.Left <= game.DropTicks-stale {
			e.weigh(best, pointOf(drop.Pos), min(reach, 12*int(drop.Left)))
		}
	}
}

// weigh passes a thing over if a rival is much nearer than it is.
func (e errands) weigh(best *prize, at Point, reach int) {
	distance := e.Chart.Between(e.At, at).Length()
	sunk := at.Y > e.cruisingFloor()+whole(game.PickupReach)
	if reach-distance > best.pull && !e.view.within(min(distance/2, fightRange)) && !sunk {
		*best = prize{at, reach - distance, true}
	}
}

// nestOf returns where a rider's side takes the egg of a heist.
func nestOf(s *Self) Point {
	if s.Team == game.TeamMoon {
		return chart.At(s.World.Heist.Nests[1])
	}
	return chart.At(s.World.Heist.Nests[0])
}

package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

func (p *pilot) inWave(objective game.Objective) bool {
	return p.world.Round.Mode == game.ModeWaves && p.world.Wave.Number > 0 && p.world.Wave.Objective == objective
}

func (p *pilot) guardsNest() bool { return p.inWave(game.ObjectiveDefend) && !p.IsFoe() }

// A raider's speed sideways, and how far below itself it ever aims.
const raidSpeed, raidStep = 9, 24

// raidNest sends one or two enemies at the nest at any time, while the others
// keep the riders busy.
func (p *pilot) raidNest() (course, bool) {
	oneIn := max(int(p.world.Wave.Size)*3/4, 2)
	if p.Role != game.RoleEnemy || !p.inWave(game.ObjectiveDefend) || p.whim(forMood, 3*moodTicks, oneIn) != 0 {
		return course{}, false
	}
	nest := chart.At(p.world.Arena.Nest)
	c, ok := p.route(nest, true)
	// It creeps the last of the way, which gives it away and gives the riders time.
	if p.chart.Between(p.at, nest).Length() < guardRange {
		p.style.speed, p.style.foresight = raidSpeed, 0
		c.to.Y = min(c.to.Y, p.at.Y+raidStep)
	}
	return c, ok
}

// prize is the most tempting thing to pick up.
type prize struct {
	at   point
	pull int // how much farther off it could be and still tempt
}

// fetch goes for an egg or an item, unless a rival is nearer than it is.
func (p *pilot) fetch() (course, bool) {
	if p.IsFoe() {
		return course{}, false
	}
	var best prize
	if p.world.Round.Mode == game.ModeWaves {
		p.weighEggs(&best)
	}
	if p.Held == game.ItemNone {
		p.weighItems(&best)
	}
	if best.pull == 0 {
		return course{}, false
	}
	return p.route(best.at, true)
}

func (p *pilot) weighEggs(best *prize) {
	reach := 400 + p.style.greed
	if p.inWave(game.ObjectiveCollect) || p.view.target.sighting == nil {
		reach *= 4
	} else if p.guardsNest() {
		reach /= 2
	}
	for i := range p.world.Eggs {
		if egg := &p.world.Eggs[i]; egg.Owner != 0 {
			// A dragon's centre cannot get as near to the ground as an egg's.
			at := game.Vec{X: egg.Pos.X + 4*egg.Vel.X, Y: egg.Pos.Y + game.EggRadius - game.BodyHeight/2 - 4*game.Unit}
			p.weigh(best, chart.At(at), reach)
		}
	}
}

func (p *pilot) weighItems(best *prize) {
	reach := p.style.greed
	if p.guardsNest() {
		reach /= 2
	}
	for i, at := range p.world.Arena.Spots {
		if spot := &p.world.Spots[i]; spot.Item != game.ItemNone {
			p.weigh(best, chart.At(at), reach-8*int(spot.Wait))
		}
	}
}

func (p *pilot) weigh(best *prize, at point, reach int) {
	distance := p.chart.Between(p.at, at).Length()
	pressed := p.view.near > 0 && p.view.nearest[0].distance < distance/2
	sunk := at.Y > p.chart.Floor()+whole(game.PickupReach)
	if reach-distance > best.pull && !pressed && !sunk {
		*best = prize{at, reach - distance}
	}
}

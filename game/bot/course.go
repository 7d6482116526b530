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
	// Within this distance a rival is fought, and beyond it approached.
	fightRange = 330
)

func (p *pilot) chooseCourse() course {
	minding := p.view.target != nil && p.whim(forLapse, 16, 100) >= p.style.lapses
	if minding && (p.view.way.Length() < fightRange || p.whim(forMood, moodTicks, 100) >= p.style.roaming) {
		if c, ok := p.attack(); ok {
			return c
		}
	}
	return p.roam()
}

func (p *pilot) attack() (course, bool) {
	way := p.view.way
	lead := p.view.target.ahead(min(way.Length()/30, 8))
	rival := p.at.Plus(way)
	goal := rival.Plus(lead)
	goal.Y = max(goal.Y-min(p.style.margin, chart.Abs(way.X)/3), p.style.sky)
	if p.style.wary && way.Y < -10 && chart.Abs(way.X) < 200 && p.chart.Clear(p.at, way) {
		goal.X = p.at.X - 200*sign(way.X)
	}
	if c, ok := p.route(goal, false); ok {
		return c, true
	}
	return p.route(rival, false)
}

// roam tours the arena.
func (p *pilot) roam() course {
	for try := range 3 {
		if c, ok := p.route(p.chart.Landmark(p.whim(forPlace, 2*game.TicksPerSecond, 1<<20)+7*try), false); ok {
			return c
		}
	}
	return course{to: p.at}
}

// route returns the first leg of the way to a goal, kept out of the lava's reach.
func (p *pilot) route(goal point, stop bool) (course, bool) {
	goal.Y = min(goal.Y, p.chart.Floor())
	leg, ok := p.chart.Route(p.at, goal)
	return course{to: p.at.Plus(leg), stop: stop || leg != p.chart.Between(p.at, goal)}, ok
}

func sign(n int) int { return min(max(n, -1), 1) }

package standin

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
	"wyrmlance/game/bot/internal/pilot"
)

// Each of these has one habit that might spoil the game. In all else it is a
// champion: it dodges, parries, shoots and uses what it holds.

// Lunger returns a person who lunges whenever it is ready, unless that would end their safety or sink them in the lava.
func Lunger() Rider {
	return scripted(func(p *pilot.Pilot) game.Command {
		command := p.Decide()
		if p.CanLunge() && p.Safe == 0 && p.At.Y < p.Chart.Floor()-int(game.BodyHeight/game.Unit) {
			command.Buttons |= game.PressLunge
		}
		return command
	})
}

// Hugger returns a person who stays just under the ceiling, and goes for rivals from there.
func Hugger() Rider {
	return scripted(func(p *pilot.Pilot) game.Command {
		way, _ := nearest(p)
		way.X += 200 * int(p.Facing) // it flies through, or a hunter would come
		return goTo(p, pilot.Point{X: p.At.X + way.X, Y: top}, false)
	}).with(func(s *pilot.Style) { s.Sky = top })
}

// Camper returns a person who waits at the best sheltered spawn, facing the nearest rival.
func Camper() Rider {
	const home = 60
	return scripted(func(p *pilot.Pilot) game.Command {
		camp := campOf(p)
		if p.Chart.Between(p.At, camp).Length() > home {
			return goTo(p, camp, true)
		}
		way, _ := nearest(p)
		command := p.Follow(pilot.Course{To: pilot.Point{X: p.At.X, Y: camp.Y}, Stop: true})
		if command.Steer == 0 && way.X*int(p.Facing) < 0 {
			command.SteerEnd = -p.Facing
		}
		return command
	})
}

// campOf prefers a spawn with rock over it, and then a high one.
func campOf(p *pilot.Pilot) (camp pilot.Point) {
	best := 1 << 30
	for _, spawn := range p.World.Arena.Spawns {
		at := chart.At(spawn)
		cost := at.Y
		if p.Chart.Clear(at, pilot.Point{Y: -100}) {
			cost += 400
		}
		if cost < best {
			camp, best = at, cost
		}
	}
	return camp
}

// Runner returns a person who fights until they lead, and then keeps away from everyone.
func Runner() Rider {
	return scripted(func(p *pilot.Pilot) game.Command {
		way, rival := nearest(p)
		if rival == nil || !leads(p) {
			return p.Decide()
		}
		away := 300
		if way.X > 0 {
			away = -away
		}
		return goTo(p, pilot.Point{X: p.At.X + away, Y: top}, false)
	}).with(func(s *pilot.Style) { s.Sky = top })
}

func leads(p *pilot.Pilot) bool {
	for seat := range game.MaxRiders {
		if other := &p.World.Dragons[seat]; other.ID != p.ID && other.Score >= p.Score {
			return false
		}
	}
	return true
}

// goTo flies like a bot if there is no way to a place.
func goTo(p *pilot.Pilot, place pilot.Point, stop bool) game.Command {
	if c, ok := p.Navigator().Route(place, stop); ok {
		return p.Follow(c)
	}
	return p.Decide()
}

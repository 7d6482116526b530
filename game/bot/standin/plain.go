package standin

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
	"wyrmlance/game/bot/internal/pilot"
)

const (
	// top is the least y at which a dragon can hover without a knock on the ceiling.
	top = 45
	// A bolt passes through a body that is within level of the lance, and flies for boltRange.
	level     = int(game.BodyHeight / 2 / game.Unit)
	boltRange = int(game.BoltSpeed/game.Unit) * game.BoltTicks
	lanceRise = 6
)

// Simple returns a person who sees rivals 250 ms late and only steers at the
// nearest, stays 35 above and shoots when level.
func Simple() Rider {
	return scripted(func(p *pilot.Pilot) game.Command {
		way, _ := nearest(p)
		command := p.Wings.Fly(p.Dragon, toward(p, way, 35), 0)
		if inSights(p, way, boltRange) {
			command.Buttons |= game.PressFire
		}
		return command
	}).with(func(s *pilot.Style) { s.Dives = false }) // it does better by staying high
}

// Aimer returns a person who flies like Simple, but allows for a rival's speed. With
// a shot in hand they line up from afar, and fire when it would hit.
func Aimer() Rider {
	const nearestShot, farthestShot = 150, 500
	return scripted(func(p *pilot.Pilot) game.Command {
		way, rival := nearest(p)
		if rival == nil {
			return p.Wings.Fly(p.Dragon, toward(p, way, 0), 0)
		}
		way = p.Chart.Between(p.At, rival.Now)
		armed, above := p.Ammo > 0 && rival.Shield == 0, 35
		if armed && chart.Abs(way.X) > nearestShot {
			above = -lanceRise
		}
		course := toward(p, way, above)
		if c, ok := p.Navigator().Route(p.At.Plus(pilot.Point{X: way.X, Y: course.To.Y - p.At.Y}), false); ok && !p.Chart.Clear(p.At, way) {
			course = c
		}
		command := p.Wings.Fly(p.Dragon, course, 0)
		way.Y += rival.Ahead(game.ShotWindUp+chart.Abs(way.X)/int(game.BoltSpeed/game.Unit)/2).Y - chart.At(p.Vel).Y*game.ShotWindUp/2
		if armed && inSights(p, way, farthestShot) && p.Chart.Clear(p.At, pilot.Point{X: way.X}) {
			command.Buttons |= game.PressFire
		}
		return command
	})
}

// TwoKeys returns a person who holds flap and right, and does nothing else.
func TwoKeys() Rider {
	return scripted(func(*pilot.Pilot) game.Command {
		return game.Command{Steer: game.FullSteer, SteerEnd: game.FullSteer, Buttons: game.HoldFlap}
	})
}

// nearest returns the way to where the nearest rival who can be hurt was seen. With none it leads on at the same height.
func nearest(p *pilot.Pilot) (way pilot.Point, rival *pilot.Sighting) {
	way = pilot.Point{X: int(p.Facing) * 2 * boltRange}
	for other := range p.Rivals() {
		if to := p.Chart.Between(p.At, other.Seen); other.Safe == 0 && (rival == nil || to.Length() < way.Length()) {
			way, rival = to, other
		}
	}
	return way, rival
}

// toward is a charge at full speed, some way above a rival.
func toward(p *pilot.Pilot, way pilot.Point, above int) pilot.Course {
	return pilot.Course{To: pilot.Point{X: p.At.X + 100*way.X, Y: max(p.At.Y+way.Y-above, top)}}
}

func inSights(p *pilot.Pilot, way pilot.Point, reach int) bool {
	ahead := way.X * int(p.Facing)
	return ahead > 0 && ahead < reach && chart.Abs(way.Y+lanceRise) < level && p.Shot.Age == 0 && p.Safe == 0
}

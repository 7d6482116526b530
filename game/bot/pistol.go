package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

func (p *pilot) shoot(command *game.Command) {
	target, way := p.view.target, p.view.way
	if target == nil || p.Ammo == 0 || p.Shot.Age != 0 || p.Safe > 0 || target.Safe > game.ShotWindUp {
		return
	}
	distance := chart.Abs(way.X)
	if sign(way.X) != int(p.Facing) || distance < 180 || distance > 550 || p.whim(forTrigger, 20, 100) >= p.style.trigger {
		return
	}
	miss := way.Y + target.ahead(game.ShotWindUp+distance/whole(game.BoltSpeed)).Y - whole(p.Vel.Y)*game.ShotWindUp*3/4
	if chart.Abs(miss) < 20 && p.chart.Clear(p.at, point{X: way.X}) {
		command.Buttons |= game.PressFire
	}
}

package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/trial"
)

func (p *pilot) attack(rival *game.Dragon) game.Command {
	me, leg := &p.me, p.run.Leg()
	switch {
	case leg.By == trial.ByLunge:
		gap := p.gap(rival.Pos)
		closing := max((me.Vel.X-rival.Vel.X)*sign(gap.X), 0)
		due := abs(gap.X) < 2*game.LanceReach+closing*game.LungeWindUp+game.LungeSpeed*(p.timing-game.LungeWindUp)
		return p.face(rival, me.Pos.Y-me.Vel.Y, due && abs(gap.Y) < 60*unit && rival.Safe == 0 && me.CanLunge(), game.PressLunge)
	case leg.By == trial.ByBolt && leg.Shots == 0:
		return p.returnBolt(rival)
	case leg.By == trial.ByBolt:
		return p.shoot(rival, game.BoltSpeed*(game.BoltTicks-1), game.ShotWindUp+abs(p.gap(rival.Pos).X)/game.BoltSpeed, game.PressFire)
	case leg.By == trial.ByRail:
		return p.shoot(rival, game.RailRange, game.Fixed(game.ItemRail.WindUp()), game.PressItem)
	case leg.Item == game.ItemFirebomb:
		return p.lob(rival)
	case leg.Item == game.ItemBreath:
		return p.shoot(rival, 3*game.BreathReach, 0, game.PressItem)
	default:
		return p.joust(rival)
	}
}

// joust makes height at a distance, and then rides the rival down.
func (p *pilot) joust(rival *game.Dragon) game.Command {
	gap := p.gap(rival.Pos)
	goal := add(rival.Pos, rival.Vel, min(abs(gap.X)/(22*unit), 8))
	goal.Y -= p.above
	if short := game.LevelLances - gap.Y; short > 0 && abs(gap.X) < 120*unit+short && p.me.Pike == 0 {
		goal.X, goal.Y = rival.Pos.X-sign(gap.X)*150*unit, goal.Y-30*unit
	} else if gap.Y < 70*unit {
		goal.X += sign(gap.X) * 60 * unit
	}
	command := p.flyTo(goal)
	if p.me.Held != game.ItemNone && p.me.Use.Age == 0 && p.me.Pike == 0 && p.me.Shield == 0 {
		command.Buttons |= game.PressItem
	}
	return command
}

// shoot draws level with where a rival will be after some ticks, and presses a button.
func (p *pilot) shoot(rival *game.Dragon, reach, flight game.Fixed, button game.Buttons) game.Command {
	me, mark := &p.me, add(rival.Pos, rival.Vel, flight)
	mark.Y += me.Pos.Y - me.LanceY()
	gap, reach := p.gap(mark), max(reach*p.reach/100, 200*unit)
	if stand := (game.Vec{X: me.Pos.X, Y: mark.Y}); abs(gap.X) > reach || !p.clear(stand, mark) || !p.clear(me.Pos, stand) {
		return p.flyTo(game.Vec{X: mark.X - sign(gap.X)*130*unit, Y: mark.Y})
	}
	drift := me.Vel.Y * 3
	if me.Held == game.ItemRail {
		drift = me.Vel.Y
	}
	ready := abs(gap.Y-drift) < p.slack && me.Shot.Age == 0 && me.Use.Age == 0 && me.Breath == 0 && rival.Safe == 0
	command := p.face(rival, mark.Y, ready, button)
	if me.Breath > 0 {
		command.Steer = command.SteerEnd * game.FullSteer
	}
	return command
}

// face holds a height with the lance toward a rival, and presses a button if it is time.
func (p *pilot) face(rival *game.Dragon, height game.Fixed, due bool, button game.Buttons) game.Command {
	gap := p.gap(rival.Pos)
	side, steer := sign(gap.X), game.Fixed(0)
	if !due && p.me.Shot.Age == 0 && p.me.Use.Age == 0 && abs(gap.X)-p.me.Vel.X*side*10 < 110*unit {
		steer = -side * game.FullSteer // or it would drift onto the lance
	}
	command := p.wings(steer, (height-p.me.Pos.Y)/5)
	if steer == 0 {
		command.SteerEnd = int8(side)
	}
	if steer == 0 && p.hasty && abs(gap.X) > 300*unit {
		command.Steer = int8(side) * game.FullSteer
	}
	if due && game.Fixed(p.me.Facing) == side {
		command.Buttons |= button
	}
	return command
}

func (p *pilot) returnBolt(gunner *game.Dragon) game.Command {
	due := false
	for i := range p.run.World.Bolts {
		if bolt := &p.run.World.Bolts[i]; bolt.Owner != 0 && bolt.Turned == 0 {
			gap := p.gap(bolt.Pos)
			ticks := -gap.X*game.Fixed(bolt.Dir)/game.BoltSpeed - p.late
			due = due || ticks > 0 && ticks <= p.timing && abs(gap.Y) < 50*unit
		}
	}
	if gap := p.gap(gunner.Pos); !due && abs(abs(gap.X)-460*unit) > 80*unit {
		return p.flyTo(game.Vec{X: gunner.Pos.X + game.Fixed(gunner.Facing)*460*unit, Y: gunner.Pos.Y + p.slack/2})
	}
	return p.face(gunner, gunner.Pos.Y+p.slack/2, due && p.me.CanLunge(), game.PressLunge)
}

// lob throws when the arc would pass near the rival.
func (p *pilot) lob(rival *game.Dragon) game.Command {
	command := p.flyTo(game.Vec{X: rival.Pos.X - sign(p.gap(rival.Pos).X)*p.reach*3*unit, Y: rival.Pos.Y - 5*p.above})
	if command.SteerEnd = int8(sign(p.gap(rival.Pos).X)); p.me.Use.Age != 0 {
		return command
	}
	thrower := p.me
	thrower.Pos = add(thrower.Pos, thrower.Vel, game.Fixed(game.ItemFirebomb.WindUp()))
	if p.lands(thrower.Throw(), rival, p.slack) {
		command.Buttons |= game.PressItem
	}
	return command
}

func (p *pilot) lands(bomb game.Bomb, rival *game.Dragon, slack game.Fixed) bool {
	for tick := game.Fixed(bomb.Age); tick < 2*game.TicksPerSecond; tick++ {
		if gap := p.arena.Between(bomb.At(tick*unit), rival.Pos); abs(gap.X) < slack+12*unit && abs(gap.Y) < game.BodyHeight/2 {
			return true
		}
	}
	return false
}

// doomed reports whether one of the rider's bolts or bombs is on its way to a rival.
func (p *pilot) doomed(rival *game.Dragon) bool {
	for i := range game.MaxAmmo {
		bolt, bomb := &p.run.World.Bolts[i], p.run.World.Bombs[i]
		ahead := p.arena.WrapX((rival.Pos.X - bolt.Pos.X) * game.Fixed(bolt.Dir))
		level := abs(rival.Pos.Y+rival.Vel.Y*(ahead/game.BoltSpeed)-bolt.Pos.Y) < game.BodyHeight
		if bolt.Owner == trial.RiderID && level && ahead < game.BoltSpeed*game.Fixed(game.BoltTicks-bolt.Age) ||
			bomb.Owner == trial.RiderID && p.lands(bomb, rival, game.FireRadius) {
			return true
		}
	}
	return false
}

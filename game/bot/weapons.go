package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// Nearer than pistolNear the lance is the better weapon, and beyond pistolFar a bolt is easily dodged.
const pistolNear, pistolFar = 190, 560

// wantsShot reports whether it would rather line up with its target than get above it.
func (p *pilot) wantsShot() bool {
	target := &p.view.target
	across := chart.Abs(target.way.X)
	if across < pistolNear || target.Safe > game.ShotWindUp {
		return false
	}
	if p.Held == game.ItemRail {
		return across < whole(game.RailRange)
	}
	willing := p.Held == game.ItemAmmo || p.whim(forTrigger, 30, 100) < p.style.trigger
	return willing && (p.Ammo > 0 || p.Shot.Age != 0) && across < pistolFar && (target.Shield == 0 || p.Skill == game.SkillSquire)
}

func (p *pilot) useWeapons(command *game.Command) {
	if phase := p.world.Round.Phase; phase == game.PhaseCountdown || phase == game.PhaseResults {
		return
	}
	aiming := p.Shot.Age != 0 && p.Shot.Age <= game.ShotWindUp || p.Using == game.ItemFirebomb || p.Using == game.ItemWarp
	switch {
	case aiming:
	case p.Use.Age == 0 && p.Held != game.ItemNone && p.wantsItemNow():
		command.Buttons |= game.PressItem
	case p.Shot.Age == 0 && p.Ammo > 0 && p.boltWouldHit():
		command.Buttons |= game.PressFire
	default:
		return
	}
	// It keeps facing the same way until the wind-up ends.
	if command.Steer*p.Facing < 0 {
		command.Steer, command.SteerEnd = 0, 0
	}
}

func (p *pilot) wantsItemNow() bool {
	target, threat := &p.view.target, &p.view.nearest[0]
	if p.Stance == game.StanceGrabbed {
		return p.Held == game.ItemJetpack || p.Held == game.ItemWarp
	}
	if target.sighting == nil || p.view.lapsed {
		return false
	}
	switch p.Held {
	case game.ItemJetpack:
		return p.Jet == 0 && target.distance < 2*fightRange && target.way.Y < 0
	case game.ItemWarp:
		cornered := p.view.near > 0 && threat.way.Y < -20 && threat.distance > 120
		return cornered || p.warpWouldGain()
	case game.ItemRail:
		return p.inLine(game.ItemRail.WindUp(), whole(p.Vel.Y), whole(game.RailRange)) && (p.view.near == 0 || threat.distance > pistolNear)
	case game.ItemFirebomb:
		return p.bombWouldHit()
	case game.ItemShield:
		return p.Shield == 0 && p.Safe == 0 && p.view.near > 0
	case game.ItemAmmo:
		return p.Ammo <= 1 || p.whim(forItem, moodTicks, 3) == 0
	default:
		return p.view.near > 0 // an item that bots know nothing of is tried in a fight
	}
}

func (p *pilot) boltWouldHit() bool {
	if p.view.target.sighting == nil || p.view.lapsed || p.Safe > 0 || p.Held == game.ItemRail || !p.wantsShot() {
		return false
	}
	flight := chart.Abs(p.view.target.way.X) / whole(game.BoltSpeed)
	return p.inLine(game.ShotWindUp+flight, whole(p.Vel.Y)*game.ShotWindUp*3/4, pistolFar)
}

// inLine reports whether the target will be level, ahead and in the open after
// some ticks, in which the dragon itself sinks by drift.
func (p *pilot) inLine(ticks, drift, reach int) bool {
	target := &p.view.target
	across := target.way.X * int(p.Facing)
	miss := target.way.Y + target.ahead(ticks).Y - drift + whole(p.Pos.Y-p.LanceY())
	return across > 0 && across < reach && int(target.Safe) < ticks && chart.Abs(miss) < whole(target.Size().Y)/2 &&
		p.chart.Clear(p.at.Plus(point{Y: drift - 4}), point{X: target.way.X})
}

func (p *pilot) warpWouldGain() bool {
	target := &p.view.target
	if target.distance < fightRange {
		return false
	}
	then := p.chart.Between(chart.At(p.world.WarpTarget(p.Dragon)), p.at.Plus(target.way))
	return then.Y > 0 && then.Length() < fightRange*2/3
}

// bombWouldHit follows the arc until it meets the target or rock.
func (p *pilot) bombWouldHit() bool {
	const step, longest = 2, 28
	target, windUp, bomb := &p.view.target, game.ItemFirebomb.WindUp(), p.Throw()
	if target.distance > 2*fightRange {
		return false
	}
	drift := point{X: whole(p.Vel.X) * windUp, Y: whole(p.Vel.Y) * windUp / 2}
	from := p.at.Plus(drift)
	for ticks := step; ticks <= longest; ticks += step {
		at := chart.At(bomb.At(game.Fixed(ticks) * game.Unit)).Plus(drift)
		miss := p.chart.Between(at, p.at.Plus(target.way).Plus(target.ahead(windUp+ticks))).Length()
		if miss < whole(game.FireRadius) {
			return true
		}
		if !p.chart.Clear(from, p.chart.Between(from, at)) {
			return miss < 2*whole(game.FireRadius)
		}
		from = at
	}
	return false
}

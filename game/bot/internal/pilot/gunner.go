package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// Nearer than pistolNear the lance is the better weapon, and beyond pistolFar a bolt is easily dodged.
const pistolNear, pistolFar = 190, 560

// gunner presses fire and the item button when that would hit or help.
type gunner struct {
	*Self
	view *View
}

func (g gunner) arm(command *game.Command) {
	if g.atPeace() || g.Lunge.Age != 0 || g.Open != 0 {
		return
	}
	aiming := g.Shot.Age != 0 && g.Shot.Age <= game.ShotWindUp || g.Using == game.ItemFirebomb || g.Using == game.ItemWarp ||
		g.Laden && g.World.Heist.Toss > 0
	switch {
	case aiming:
	case g.Laden && g.wantsToss(), !g.Laden && g.Use.Age == 0 && g.Held != game.ItemNone && g.Style.Greed > 0 && g.wantsItem():
		command.Buttons |= game.PressItem
	case g.Shot.Age == 0 && g.Ammo > 0 && g.boltWouldHit():
		command.Buttons |= game.PressFire
	default:
		return
	}
	// It keeps facing the same way until the wind-up ends.
	if command.Steer*g.Facing < 0 {
		command.Steer, command.SteerEnd = 0, 0
	}
}

// wantsShot reports whether it would rather line up with its target than get above it.
func (g gunner) wantsShot() bool {
	target := &g.view.Target
	across := chart.Abs(target.Way.X)
	if across < pistolNear || shelter(target.Dragon) > game.ShotWindUp {
		return false
	}
	if g.Held == game.ItemRail && g.Style.Greed > 0 {
		return across < whole(game.RailRange)
	}
	return (g.Ammo > 0 || g.Shot.Age != 0) && across < pistolFar && g.willing()
}

// willing is true more often the more shots it has. A shield would send the bolt back.
func (g gunner) willing() bool {
	return g.whim(forTrigger, 30, 100) < g.Style.Trigger*int(max(g.Ammo, 1)) && (!g.view.Target.turnsBolts() || g.Skill == game.SkillSquire)
}

func (g gunner) boltWouldHit() bool {
	target := &g.view.Target
	if target.Sighting == nil || g.view.lapsed || g.Safe > 0 {
		return false
	}
	toward, muzzle := -sign(target.Way.X)*target.Speed.X, whole(g.Vel.X)*int(g.Facing)*game.ShotWindUp
	flight := (chart.Abs(target.Way.X) - muzzle - toward*game.ShotWindUp) / max(whole(game.BoltSpeed)+toward, 1)
	ticks := game.ShotWindUp + max(flight, 0)
	sitting := !target.turnsBolts() && target.helpless() > ticks && target.Open > 0 && g.Style.Foresight > 0
	return flight >= 0 && flight <= pistolFar/whole(game.BoltSpeed) && (sitting || g.willing()) && g.inLine(ticks, whole(g.Vel.Y)*game.ShotWindUp*3/4, whole(game.BoltSpeed)*game.BoltTicks)
}

// inLine reports whether the target will be level, ahead and in the open after
// some ticks, in which the dragon itself sinks by drift.
func (g gunner) inLine(ticks, drift, reach int) bool {
	target := &g.view.Target
	across := target.Way.X * int(g.Facing)
	miss := target.Way.Y + target.Ahead(ticks).Y - drift + whole(g.Pos.Y-g.LanceY())
	return across > 0 && across < reach && shelter(target.Dragon) < ticks && chart.Abs(miss) < whole(target.Size().Y)/2 &&
		g.Chart.Clear(g.At.Plus(Point{Y: drift - 4}), Point{X: target.Way.X}) && !g.friendAhead(across)
}

// friendAhead reports whether a shot could hurt one of its own side first.
func (g gunner) friendAhead(reach int) bool {
	for i := 0; g.tuning.FriendlyFire && i < len(g.crowd.seen); i++ {
		other := &g.crowd.seen[i]
		way := g.Chart.Between(g.At, other.Now)
		if ahead := way.X * int(g.Facing); other.ID != g.ID && !g.opposes(other.Dragon) && ahead > 0 && ahead < reach && chart.Abs(way.Y) < other.bulk.Y {
			return true
		}
	}
	return false
}

func (g gunner) wantsItem() bool {
	target := &g.view.Target
	if g.Stance == game.StanceGrabbed {
		return g.Held == game.ItemJetpack || g.Held == game.ItemWarp
	}
	if target.Sighting == nil || g.view.lapsed {
		return false
	}
	fighting := g.Safe == 0 && g.view.within(sightRange*3/4)
	switch g.Held {
	case game.ItemJetpack:
		return g.Jet == 0 && fighting && target.Way.Y < 0
	case game.ItemWarp:
		cornered := g.view.within(fightRange) && !g.view.within(120) && g.view.Near[0].Way.Y < -20
		return cornered || g.warpWouldGain()
	case game.ItemRail:
		return !g.view.within(fightRange*2/3) && g.inLine(game.ItemRail.WindUp(), whole(g.Vel.Y), whole(game.RailRange))
	case game.ItemFirebomb:
		return g.bombWouldHit()
	case game.ItemShield:
		return g.Shield == 0 && fighting
	case game.ItemAmmo:
		return g.Ammo <= 1 || g.whim(forItem, moodTicks, 3) == 0
	case game.ItemPike:
		return g.Pike == 0 && fighting
	case game.ItemBreath:
		return g.Breath == 0 && g.breathWouldHit()
	case game.ItemSpurs:
		return g.Spurs == 0 && fighting
	default:
		return fighting // an item that bots know nothing of is tried in a fight
	}
}

func (g gunner) warpWouldGain() bool {
	target := &g.view.Target
	if target.Distance < fightRange {
		return false
	}
	then := g.Chart.Between(chart.At(g.World.WarpTarget(g.Dragon)), g.At.Plus(target.Way))
	return then.Y > 0 && then.Length() < fightRange*2/3
}

// breathWouldHit looks for the target just ahead when the flame has caught.
func (g gunner) breathWouldHit() bool {
	target, ticks := &g.view.Target, game.ItemBreath.WindUp()+2
	then := target.Way.Plus(target.Ahead(ticks))
	ahead := (then.X - whole(g.Vel.X)*ticks) * int(g.Facing)
	return target.Way.X*int(g.Facing) > 0 && ahead > -40 && ahead < whole(game.BreathReach)*3/2 && chart.Abs(then.Y) < 3*whole(game.BreathSpread) &&
		shelter(target.Dragon) < ticks && g.Chart.Clear(g.At, target.Way) && !g.friendAhead(fightRange)
}

func (g gunner) bombWouldHit() bool {
	target, windUp, bomb := &g.view.Target, game.ItemFirebomb.WindUp(), g.Throw()
	return target.Distance < 2*fightRange && shelter(target.Dragon) < 2*windUp && g.lobs(windUp, whole(game.FireRadius), func(ticks int) (at, mark Point) {
		return chart.At(bomb.At(game.Fixed(ticks) * game.Unit)), g.At.Plus(target.Way).Plus(target.Ahead(windUp + ticks))
	})
}

// wantsToss throws the egg into the nest, or on toward it when a joust is about to be lost.
func (g gunner) wantsToss() bool {
	nest := nestOf(g.Self)
	way := g.Chart.Between(g.At, nest)
	if way.X*int(g.Facing) < 0 || g.view.lapsed {
		return false
	}
	if g.Style.Foresight > 0 && g.view.within(fightRange/2) && g.view.Near[0].Way.Y < 0 && chart.Abs(way.X) > fightRange {
		return true
	}
	egg := game.Egg{Pos: g.Pos, Vel: g.Toss()}
	return way.Length() < 3*fightRange && g.lobs(game.TossWindUp, whole(game.NestReach)*2/3, func(int) (at, mark Point) {
		egg.Glide()
		egg.Pos = game.Vec{X: egg.Pos.X + egg.Vel.X, Y: egg.Pos.Y + egg.Vel.Y}
		return chart.At(egg.Pos), nest
	})
}

// lobs follows an arc, tick by tick, until it comes near its mark or meets rock.
func (g gunner) lobs(windUp, near int, arc func(ticks int) (at, mark Point)) bool {
	const longest = 36
	drift := Point{X: whole(g.Vel.X) * windUp, Y: whole(g.Vel.Y) * windUp / 2}
	from := g.At.Plus(drift)
	for ticks := 1; ticks <= longest; ticks++ {
		at, mark := arc(ticks)
		at = at.Plus(drift)
		if g.Chart.Between(at, mark).Length() < near {
			return true
		}
		if ticks%4 == 0 {
			if !g.Chart.Clear(from, g.Chart.Between(from, at)) {
				return false
			}
			from = at
		}
	}
	return false
}

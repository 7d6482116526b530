// Package pilot flies trials, to show that each can be won and how hard it is.
//
// One scripted pilot does all the flying, by looking at the run on each tick, so a
// change of the rules needs no new solutions. Solve rehearses each goal in many
// styles and keeps the fastest; FlyLate has one go, and sees everything late.
package pilot

import (
	"math/rand/v2"

	"wyrmlance/game"
	"wyrmlance/game/trial"
)

const unit = game.Unit

// style is the pilot's judgement: where it aims and when it presses.
type style struct {
	aim     game.Vec   // off the centre of a ring
	brake   game.Fixed // the ticks in which it means to close a gap
	eager   game.Fixed // the percent of the time to a goal in which it makes the height
	lazy    game.Fixed // how much faster than it should be falling before it flaps
	above   game.Fixed // a rival, in a joust
	reach   game.Fixed // the percent of a weapon's range at which it attacks
	slack   game.Fixed // how far from level it will shoot
	timing  game.Fixed // the ticks before a blow lands at which it lunges
	turn    game.Fixed // the ticks before a ring at which it steers for the next
	beyond  int        // how far it cuts corners
	wait    int        // ticks for which it hangs back
	lunges  bool       // for speed
	hasty   bool       // it closes in while it takes aim
	thrifty bool       // with an item for travel
}

// plain is a careful flier's style.
var plain = style{brake: 5, eager: 60, lazy: 4 * unit, above: 34 * unit, reach: 60, slack: 14 * unit, timing: 7}

func randomStyle(dice *rand.Rand) style {
	between := func(low, high int) game.Fixed { return game.Fixed(low + dice.IntN(high-low+1)) }
	return style{
		aim:   game.Vec{X: between(-40, 40) * unit, Y: between(-40, 40) * unit},
		brake: between(1, 7), eager: between(30, 130), lazy: between(0, 8) * unit, above: between(14, 44) * unit,
		reach: between(25, 100), slack: between(8, 30) * unit, timing: between(4, 10),
		turn: max(between(-4, 12), 0), beyond: dice.IntN(4), wait: max(dice.IntN(100)-80, 0), lunges: dice.IntN(3) == 0, hasty: dice.IntN(2) == 0, thrifty: dice.IntN(4) == 0,
	}
}

// pilot decides one command.
type pilot struct {
	*chart
	style
	run  *trial.Run  // as it is seen
	late game.Fixed  // by so many ticks
	me   game.Dragon // where the pilot believes that it is now
}

func (p *pilot) command() game.Command {
	run, leg := p.run, p.run.Leg()
	switch rival := p.nextRival(); {
	case p.wait > 0:
		return p.flyTo(p.me.Pos)
	case run.ItemWaits():
		return p.flyTo(p.arena.Spots[leg.Spot-1])
	case run.Ring < len(leg.Rings):
		return p.thread(leg.Rings[run.Ring:])
	case rival == nil:
		return p.flyTo(p.me.Pos)
	default:
		seen := *rival
		seen.Pos = add(seen.Pos, seen.Vel, p.late)
		return p.attack(&seen)
	}
}

// nextRival takes them in the file's order, but for those with a bolt on its way, and a charger first.
func (p *pilot) nextRival() (next *game.Dragon) {
	for i, rival := range p.run.Leg().Rivals {
		d := p.run.Rival(i)
		if d != nil && !p.doomed(d) && (next == nil || rival.Does == trial.Charges && abs(p.gap(d.Pos).X) < abs(p.gap(next.Pos).X)) {
			next = d
		}
	}
	return next
}

func (p *pilot) gap(to game.Vec) game.Vec { return p.arena.Between(p.me.Pos, to) }

// thread flies through the first of some rings, and turns early if the second lies the other way.
func (p *pilot) thread(rings []game.Vec) game.Command {
	command, gap := p.travel(add(rings[0], p.aim, 1)), p.gap(rings[0])
	if len(rings) > 1 && abs(gap.X) < p.me.Vel.X*sign(gap.X)*p.turn/2+trial.RingReach*min(p.turn, 1)*3/4 {
		command.Steer = int8(sign(p.arena.Between(rings[0], rings[1]).X)) * game.FullSteer
		command.SteerEnd = command.Steer
	}
	return command
}

// travel is flyTo with whatever makes it faster.
func (p *pilot) travel(goal game.Vec) game.Command {
	me, command, gap := &p.me, p.flyTo(goal), p.gap(goal)
	ahead := gap.X * game.Fixed(me.Facing)
	use := !p.thrifty && me.Jet == 0 && me.Spurs == 0 && me.Shield == 0
	if me.Held == game.ItemWarp {
		left := p.arena.Between(p.run.World.WarpTarget(me), goal)
		use = use && abs(left.X)+game.Unit*2*p.reach < abs(gap.X)
	}
	if use && me.Held != game.ItemNone && me.Use.Age == 0 {
		command.Buttons |= game.PressItem
	}
	if (p.lunges || me.Spurs > 0 && !p.thrifty) && me.CanLunge() && ahead > 260*unit && abs(gap.Y+36*unit) < ahead/3 && p.clear(me.Pos, goal) {
		command.Buttons |= game.PressLunge
	}
	return command
}

// flyTo closes both gaps to a place in about the same time.
func (p *pilot) flyTo(goal game.Vec) game.Command {
	const climb, drop, cruise = 10 * unit, 20 * unit, 18 * unit
	via := p.next(p.me.Pos, goal, p.beyond)
	gap := p.gap(via)
	across, up := abs(gap.X)/cruise, max(-gap.Y/climb, gap.Y/drop)
	want := game.Vec{X: gap.X / max(p.brake, up*2/3), Y: gap.Y / max(across*p.eager/100, 4)}
	steer := clamp((want.X-p.me.Vel.X)/(unit/2), -game.FullSteer, game.FullSteer)
	return p.wings(steer, want.Y)
}

// wings flaps or dives toward a vertical speed, and keeps off the lava and the ceiling.
func (p *pilot) wings(steer, fall game.Fixed) game.Command {
	me, command := &p.me, game.Command{Steer: int8(steer), SteerEnd: int8(steer)}
	coming := me.Pos.Y + me.Vel.Y*5
	switch sinking := me.Perch == 0 && coming > p.run.World.Lava()-70*unit; {
	case sinking || me.Vel.Y > fall+p.lazy && coming > 60*unit:
		if me.Flap.Age == 0 || me.Flap.Age == game.FlapTicks {
			command.Buttons = game.PressFlap
		}
	case fall > me.Vel.Y+8*unit:
		command.Buttons = game.HoldDive
	}
	return command
}

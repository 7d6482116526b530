package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

const maxForesight = 9

// What the end of a trial flight is worth.
const (
	winWorth   = 6
	clashWorth = -2
	lossWorth  = -12
	// A joust is counted on only with this much more than level lances, since the rival will move.
	doubt = 6
)

// outlook is what can happen to a dragon in the next few ticks. Positions in it are not wrapped.
type outlook struct {
	rock    chart.Surroundings
	hazards [4]hazard
	count   int
}

// thinkTwice flies a course in the mind, and takes a better one if it ends badly.
func (p *pilot) thinkTwice(intended course) course {
	if p.style.foresight == 0 || p.view.lapsed || int(p.Safe) > p.style.foresight {
		return intended
	}
	var o outlook
	p.spotHazards(&o)
	if o.count == 0 && (p.view.near == 0 || p.view.nearest[0].distance > 30*p.style.foresight) {
		return intended
	}
	o.rock = p.chart.Around(p.at, point{X: 24 * p.style.foresight, Y: 18 * p.style.foresight})
	best, worth := intended, p.try(intended, &o)
	if worth > 0 || worth == 0 && (!p.style.keen || p.view.near == 0 || p.view.nearest[0].distance > 130) {
		return intended
	}
	// On equal terms the first is kept: onward before back, and up before down.
	onward := 400 * p.side(whole(p.Vel.X))
	for _, way := range [...]point{{X: onward, Y: -300}, {X: -onward, Y: -300}, {X: onward, Y: 300}, {X: -onward, Y: 300}} {
		other := course{to: p.at.Plus(way)}
		other.to.Y = max(other.to.Y, p.style.sky)
		if w := p.try(other, &o); w > worth {
			best, worth = other, w
		}
		if worth > 0 || worth == 0 && !p.style.keen {
			break
		}
	}
	return best
}

// try returns the worth of the first thing that happens on a course, and more the sooner it does.
func (p *pilot) try(c course, o *outlook) int {
	d := *p.Dragon
	for tick := 1; tick <= p.style.foresight; tick++ {
		d.Fly(p.fly(&d, c, tick-1))
		o.move(&d)
		if tick < int(p.Safe) {
			continue
		}
		if worth := p.judge(chart.At(d.Pos), tick, o); worth != 0 {
			return worth * (2*maxForesight - tick)
		}
	}
	return 0
}

// move is a rough copy of how rock stops a dragon.
func (o *outlook) move(d *game.Dragon) {
	d.Perch = 0
	if o.rock.Solid(chart.At(game.Vec{X: d.Pos.X + d.Vel.X, Y: d.Pos.Y})) {
		d.Vel.X = 0
	}
	d.Pos.X += d.Vel.X
	if y := d.Pos.Y + d.Vel.Y; y < game.BodyHeight/2 || o.rock.Solid(chart.At(game.Vec{X: d.Pos.X, Y: y})) {
		d.Vel.Y = 0
	}
	d.Pos.Y += d.Vel.Y
}

func (p *pilot) judge(at point, tick int, o *outlook) int {
	for _, h := range o.hazards[:o.count] {
		if tick >= h.from && tick <= h.until &&
			chart.Abs(h.at.X+h.speed.X*tick-at.X) < h.half.X && chart.Abs(h.at.Y+h.speed.Y*tick-at.Y) < h.half.Y {
			return lossWorth
		}
	}
	for i := range p.view.near {
		r := &p.view.nearest[i]
		gap := p.at.Plus(r.way).Plus(r.ahead(tick)).Plus(point{X: -at.X, Y: -at.Y})
		reach, level := r.reach, whole(game.LevelLances)
		switch {
		case int(r.Safe) > tick || chart.Abs(gap.X) > reach.X+doubt || gap.Y > reach.Y || gap.Y < -reach.Y-2*doubt:
		case gap.Y > level+doubt:
			return winWorth
		case gap.Y > 0 || p.Shield > 0:
			return clashWorth
		default:
			return lossWorth
		}
	}
	return 0
}

package effects

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/internal/rig"
	"wyrmlance/render/smooth"
)

// bossPose lends a boss the poses of a lunge: it rears through a tell, and flattens in a charge.
func bossPose(d smooth.Dragon, time float64) rig.Pose {
	const dashAt = float64(game.LungeWindUp) / game.LungeTicks
	switch d.Sim.Move {
	case game.MoveTell:
		d.Lunge = dashAt * 0.8 * gfx.Clamp(float64(d.Sim.MoveAge)/8)
	case game.MoveCharge:
		d.Lunge = dashAt * 1.5
	default:
	}
	// While its pattern holds it up, it has no flaps of its own.
	if d.Sim.Move != game.MoveRoam && d.Wing == 0 {
		d.Wing = gfx.Fraction(time / 12)
	}
	return rig.PoseOf(&d, time)
}

// bossSigns shows what a boss is about to do and where, and when it can be struck.
func (p *Painter) bossSigns(at geom.Point, d *smooth.Dragon) {
	if d.Sim.Open > 0 {
		mark := gfx.At(plus(at, -10*d.Facing, -54-8*math.Abs(math.Sin(p.Time*0.5))))
		p.Dot(sprites.Glow, plus(at, -10*d.Facing, -14), 64, gfx.Light(palette.Gold, 0.5))
		p.Put(sprites.Arrow, mark.Turned(down).Scaled(2), gfx.Plain(palette.Gold).Faded(float64(d.Sim.Open)/10))
	}
	if d.Sim.Move != game.MoveTell {
		return
	}
	t, way := gfx.Clamp(float64(d.Sim.MoveAge)/float64(game.MoveTell.Ticks())), float64(d.Sim.Facing)
	ink, sign := gfx.Light(palette.Danger, 0.3+0.7*t), sprites.Lunge
	switch d.Sim.NextMove() {
	case game.MoveCharge:
		half := d.Sim.Size().Y.Float() / 2
		for x := 90.0; x < min(chargeLane, p.openAhead(d, at.Y)); x += 56 {
			chevron := gfx.At(plus(at, way*(x+56*gfx.Fraction(p.Time/6)), 0)).Stretched(2.4*way, half/sprites.Gust.Bottom)
			p.Put(sprites.Gust, chevron, ink.Faded(1.2-x/chargeLane))
		}
	case game.MoveVolley:
		sign = sprites.Cause(game.CauseBolt)
		p.Streak(sprites.Beam, plus(at, 0, rig.LanceY), plus(at, way*min(chargeLane, p.openAhead(d, at.Y)), rig.LanceY), 3+5*t, ink)
	case game.MoveBreath:
		sign = sprites.Item(game.ItemBreath)
	case game.MoveBombs:
		sign = sprites.Item(game.ItemFirebomb)
	default:
		sign = sprites.Egg
	}
	badge := gfx.At(plus(at, way*70, -62)).Scaled(0.8 + 0.7*gfx.Out(3*t))
	p.Put(sprites.Badge, badge, gfx.Plain(palette.Danger))
	p.Put(sign, badge.Stretched(way, 1), gfx.Plain(palette.Danger))
	p.Arc(badge.Origin, 37, 4, 0, t, palette.Text)
}

// chargeLane is about as far as a charge goes.
const chargeLane = 640

func (m instance) rush() {
	m.scatter(sprites.Puff, dust, spray{count: 10, reach: 100, ticks: 10, size: 20})
}

func (m instance) stagger() {
	m.ring(palette.Gold, 130, 10)
	m.scatter(sprites.Shard, gfx.Plain(palette.Muted), spray{count: 12, reach: 150, ticks: 16, size: 11, fall: 130, aim: up, spread: 1.3})
}

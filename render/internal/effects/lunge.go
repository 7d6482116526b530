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

// afterimages follow a dash, so that it is never taken for fast flight.
func (p *Painter) afterimages(at geom.Point, d *smooth.Dragon, look rig.Look, pose *rig.Pose) {
	dash := rig.Dashed(d)
	if dash == 0 || !d.Sim.Dashing() {
		return
	}
	for i := 2.0; i > 0; i-- {
		image := look.In(gfx.Silhouette(palette.Fade(palette.Dragon(d.Sim), 0.42/i*gfx.Clamp(5*dash))))
		rig.Draw(p.Batch, gfx.At(plus(at, -d.Facing*i*min(90*dash, 30), 0)), &image, pose)
	}
}

// lunge shows the three parts of a lunge: light that gathers on the point, the guard, and the rider left open.
func (p *Painter) lunge(at, point geom.Point, d *smooth.Dragon) {
	way := math.Copysign(1, d.Facing)
	if t := d.Lunge * game.LungeTicks / game.LungeWindUp; t > 0 && t < 1 {
		for i := range 3 {
			mark := gfx.At(plus(point, way*(gfx.Mix(46, 6, t)+11*float64(i)), 0)).Stretched(way, 1)
			p.Put(sprites.Gust, mark.Scaled(1.1-0.2*float64(i)), gfx.Plain(palette.Guard).Faded(0.5+t))
		}
		p.Dot(sprites.Glint, plus(point, -way*12*t, 0), 8+14*t, gfx.Plain(palette.Guard))
	}
	if rig.Dashed(d) > 0 && d.Sim.Dashing() {
		// It covers the front and the top, and leaves the back bare, as the rules do.
		p.Put(sprites.Guard, gfx.At(at).Stretched(way*d.Sim.Reach().Float()/sprites.LanceReach, 1), gfx.Plain(palette.Guard))
	}
	for i := range 3 {
		t := gfx.Fraction(p.Time/6 + float64(i)/3)
		bead := gfx.At(plus(at, -4*way, -26)).Turned(0.8*float64(i-1)).Moved(0, -10-16*t)
		p.Put(sprites.Sweat, bead.Scaled(d.Open*math.Sqrt(math.Sin(math.Pi*t))), gfx.Plain(palette.Info))
	}
	// The last ticks of the rest run along the lance, so that a player need not look away to know.
	if left := p.left(int(d.Sim.Winded)); d.Own && d.Sim.Winded > 0 && left < 5 {
		p.Dot(sprites.Glint, geom.Pt(gfx.Mix(point.X, at.X, (left-1)/4), point.Y), 15, gfx.Plain(palette.Guard))
	}
}

func (m instance) dash() {
	m.scatter(sprites.Puff, dust, spray{count: 5, reach: 44, ticks: 7, size: 9})
}

func (m instance) miss() {
	m.scatter(sprites.Puff, fumes, spray{count: 4, reach: 36, ticks: 8, size: 8, fall: -10})
}

// parry is the brightest thing short of a kill, and cold where a clash is gold.
func (m instance) parry() {
	m.ring(palette.Mix(palette.Info, palette.Guard, 0.3), 84, 7)
	m.sparks(palette.Info, spray{count: 16, reach: 130, ticks: 10, size: 4})
	m.flash(palette.Info, 36)
	if t := m.Age / 7; t < 1 {
		for _, turn := range [...]float64{-0.7, 0.7} {
			m.Put(sprites.Glint, gfx.At(m.at).Turned(turn).Stretched(3+3*gfx.Out(t), 1.2*(1-t)), gfx.Plain(palette.Guard))
		}
	}
}

// reload throws up the shot that a lance kill has won, and brings it down on its winner.
func (m instance) reload() {
	t := m.Age / reloadTicks
	if d := m.View.Dragon(m.Actor); d != nil {
		home := m.at.Add(geom.Ring(m.Lap).Between(m.at, d.Pos))
		at := plus(m.at.Lerp(home, t), 0, -46*t-70*math.Sin(math.Pi*t))
		m.Dot(sprites.Glow, at, 24, gfx.Light(palette.Gold, 0.7))
		m.Put(sprites.Pip, gfx.At(at).Scaled(3-1.8*t), gfx.Plain(palette.Gold))
	}
}

const reloadTicks = 14

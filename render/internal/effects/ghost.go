package effects

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
)

// Ghosts draws those who haunt a bout. They have no lance and no outline, so that nobody flees one or chases it.
func (p *Painter) Ghosts() {
	for i := range p.View.Ghosts {
		d := &p.View.Ghosts[i]
		colour, strength, radius := palette.Mix(palette.Dragon(d.Sim), palette.White, 0.25), 0.6, game.GustRadius.Float()
		if d.Own {
			strength = 0.95
		}
		for at := range p.Copies(d.Pos, radius) {
			if d.Lunge > 0 {
				p.Ring(at, radius, 7, gfx.Light(colour, 0.25+0.4*d.Lunge))
				p.Hoop(at, radius*(1-0.8*d.Lunge), 4, -4*d.Lunge, gfx.Light(colour, 0.8))
			}
			sway := math.Sin(p.Time*0.25 + float64(d.Seat))
			body := gfx.At(plus(at, 0, 3*sway)).Stretched(math.Copysign(gfx.Mix(0.5, 1, math.Abs(d.Facing)), d.Facing), 1)
			body = body.Turned(d.Vel.X*d.Facing/30 + 0.08*sway).Scaled(1.35 + 0.4*d.Lunge)
			p.Dot(sprites.Glow, at, 46, gfx.Light(colour, 0.25*strength))
			p.Put(sprites.Ghost, body.Stretched(1, 1-0.14*math.Sin(2*math.Pi*d.Wing)), gfx.Light(colour, strength+0.4*d.Lunge))
		}
	}
}

func (m instance) gust() {
	colour, t, radius := palette.Mix(palette.Dragon(m.actor()), palette.White, 0.5), m.Age/9, game.GustRadius.Float()
	m.Ring(m.at, radius*gfx.Out(t), 30*(1-t), gfx.Light(colour, 0.7*(1-t)))
	for i := range 10 {
		m.Put(sprites.Gust, gfx.At(m.at).Turned(math.Pi*float64(i)/5).Moved(radius*(0.3+0.8*gfx.Out(t)), 0).Scaled(1.4), gfx.Light(colour, 1-t))
	}
}

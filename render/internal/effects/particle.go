package effects

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
)

func (m instance) share(particles int) int {
	if m.minor {
		particles /= 3
	}
	return m.Share(particles)
}

// flash is a brief bright light.
func (m instance) flash(colour palette.Colour, radius float64) {
	const ticks = 4
	if t := m.Age / ticks; t < 1 && m.Flashes && !m.minor {
		m.Dot(sprites.Glow, m.at, radius*1.1, gfx.Light(colour, 0.6*(1-t)))
		m.Put(sprites.Impact, gfx.At(m.at).Turned(m.seed.Float()).Scaled(radius/sprites.Impact.Right*(1-t*t)), gfx.Plain(colour))
	}
}

// ring is a wave that spreads to a radius.
func (m instance) ring(colour palette.Colour, radius, ticks float64) {
	if t := m.Age / ticks; t < 1 && !m.minor {
		m.Ring(m.at, radius*(0.3+0.7*gfx.Out(t)), radius*0.3*(1-t)*(1-t), gfx.Light(colour, 0.9*(1-t)))
	}
}

// spray is a burst of particles that slow down, fall and shrink.
type spray struct {
	count        int
	reach, ticks float64
	size, fall   float64
	aim, spread  float64 // in radians; no spread means all round
}

// fly returns where the next particle of a spray is, where it was just before, and its age from 0 to 1.
func (m *instance) fly(s *spray) (at, before geom.Point, t float64) {
	angle := m.seed.Float() * 2 * math.Pi
	if s.spread > 0 {
		angle = s.aim + (angle/math.Pi-1)*s.spread
	}
	reach := s.reach * m.seed.Between(0.35, 1)
	t = m.Age / (s.ticks * m.seed.Between(0.6, 1))
	sin, cos := math.Sincos(angle)
	place := func(t float64) geom.Point {
		return plus(m.at, cos*reach*gfx.Out(t), sin*reach*gfx.Out(t)+s.fall*t*t)
	}
	return place(t), place(t - 0.2), t
}

func (m instance) sparks(colour palette.Colour, s spray) {
	for range m.share(s.count) {
		if at, before, t := m.fly(&s); t < 1 {
			m.Streak(sprites.Spark, before, plus(at, 1, 1), s.size*(1-t*t), gfx.Plain(colour))
		}
	}
}

func (m instance) scatter(sprite *sprites.Sprite, ink gfx.Ink, s spray) {
	m.seed += gfx.Rand(sprite.Index)
	for i := range m.share(s.count) {
		if at, _, t := m.fly(&s); t < 1 {
			size := s.size * gfx.Ease(1, 0.5, t) * gfx.Mix(0.6, 1, gfx.Hash(i, 1))
			m.Put(sprite, gfx.At(at).Turned(float64(i)+t*float64(i%5-2)*2).Scaled(size/sprite.Right), ink)
		}
	}
}

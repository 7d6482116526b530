// Package effects draws what happens and what flies about. A particle is placed
// in closed form from its event's key and age, so a rollback cannot double one
// and a frozen view holds still.
package effects

import (
	"cmp"
	"math"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/smooth"
)

// Painter draws one view.
type Painter struct {
	*stage.Stage
	View  *smooth.View
	Theme *palette.Theme
	// Flashes allows sudden bright light and blinking.
	Flashes bool
	// Crowded takes the trails and some of the light from rivals, and thins their effects.
	Crowded bool

	own [netcode.MaxLocalPlayers]*smooth.Dragon
}

// moment is one effect at one place on screen.
type moment struct {
	*Painter
	*smooth.Effect
	at   stage.Vec
	seed stage.Dice
	// minor is set for what happens to others in a crowd, which gets less show.
	minor bool
}

// look is how long a kind of event shows, how far it reaches and how it is drawn.
type look struct {
	ticks, reach float64
	draw         func(moment)
}

var looks = [game.EventKinds]look{
	game.EventFlap:     {7, 50, moment.flap},
	game.EventShot:     {5, 90, moment.shot},
	game.EventClash:    {10, 110, moment.clash},
	game.EventDeath:    {smooth.EffectTicks, 420, moment.death},
	game.EventRespawn:  {12, 120, moment.respawn},
	game.EventPickup:   {9, 70, moment.pickup},
	game.EventJetpack:  {9, 80, moment.ignite},
	game.EventWarp:     {12, 90, moment.warp},
	game.EventRail:     {12, game.RailRange.Float() + 60, moment.rail},
	game.EventFirebomb: {6, 60, moment.ignite},
	game.EventShield:   {7, 70, moment.block},
	game.EventBurst:    {20, 160, moment.burst},
	game.EventBlock:    {12, 110, moment.block},
	game.EventBump:     {8, 60, moment.bump},
	game.EventSpark:    {8, 70, moment.spark},
	game.EventGrab:     {14, 110, moment.splash},
	game.EventEscape:   {14, 110, moment.splash},
	game.EventCrumble:  {smooth.EffectTicks, 700, moment.crumble},
	game.EventHunter:   {20, 160, moment.omen},
	game.EventEgg:      {10, 70, moment.pickup},
	game.EventHatch:    {18, 140, moment.hatch},
	game.EventWound:    {14, 170, moment.wound},
	game.EventStreak:   {18, 120, moment.streak},
}

// Events draws the view's effects.
func (p *Painter) Events() {
	for i := range p.View.Effects {
		e := &p.View.Effects[i]
		if e.Kind >= game.EventKinds || e.Age >= looks[e.Kind].ticks {
			continue
		}
		key, look := e.Key(), &looks[e.Kind]
		m := moment{Painter: p, Effect: e, seed: stage.Dice(uint64(key.Kind)<<56 ^ uint64(key.Actor)<<24 ^ uint64(key.Which))}
		m.minor = p.crowded() && !slices.Contains(p.View.Own, e.Actor) && !slices.Contains(p.View.Own, e.Other)
		for m.at = range p.Copies(pointOf(e.At), look.reach) {
			look.draw(m)
		}
		if e.Kind == game.EventWarp {
			for m.at = range p.Copies(pointOf(e.To), look.reach) {
				m.arrive()
			}
		}
	}
}

func xy(x, y float64) stage.Vec                { return stage.Vec{X: x, Y: y} }
func pointOf(p game.Point) stage.Vec           { return xy(float64(p.X), float64(p.Y)) }
func vecOf(v game.Vec) stage.Vec               { return xy(v.X.Float(), v.Y.Float()) }
func plus(p stage.Vec, x, y float64) stage.Vec { return xy(p.X+x, p.Y+y) }

func polar(p stage.Vec, angle, radius float64) stage.Vec {
	sin, cos := math.Sincos(angle)
	return plus(p, cos*radius, sin*radius)
}

// actor returns the dragon that an event is about, or a stand-in if it has left.
func (m moment) actor() *game.Dragon {
	if seat, ok := m.View.State.Find(m.Actor); ok {
		return &m.View.State.Dragons[seat]
	}
	return cmp.Or(StandIn(m.Actor), &standIns[game.RoleEnemy])
}

var standIns = [...]game.Dragon{game.RoleEnemy: {Role: game.RoleEnemy}, game.RoleHunter: {Role: game.RoleHunter}, game.RoleBoss: {Role: game.RoleBoss}}

// StandIn returns a dragon to show for a foe that has left the state, or nil if the ID is no foe's.
func StandIn(id game.DragonID) *game.Dragon {
	if role, ok := id.Foe(); ok {
		return &standIns[role]
	}
	return nil
}

func (m moment) share(particles int) int {
	if m.minor {
		particles /= 3
	}
	return m.Share(particles)
}

// flash is a brief bright light.
func (m moment) flash(colour palette.Colour, radius float64) {
	const ticks = 4
	if t := m.Age / ticks; t < 1 && m.Flashes && !m.minor {
		m.Dot(sprites.Glow, m.at, radius*1.1, stage.Light(colour, 0.6*(1-t)))
		m.Put(sprites.Impact, stage.At(m.at).Turned(m.seed.Roll()).Scaled(radius/sprites.Impact.Right*(1-t*t)), stage.Plain(colour))
	}
}

// ring is a wave that spreads to a radius.
func (m moment) ring(colour palette.Colour, radius, ticks float64) {
	if t := m.Age / ticks; t < 1 && !m.minor {
		m.Ring(m.at, radius*(0.3+0.7*stage.Out(t)), radius*0.3*(1-t)*(1-t), stage.Light(colour, 0.9*(1-t)))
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
func (m *moment) fly(s *spray) (at, before stage.Vec, t float64) {
	angle := m.seed.Roll() * 2 * math.Pi
	if s.spread > 0 {
		angle = s.aim + (angle/math.Pi-1)*s.spread
	}
	reach := s.reach * m.seed.Between(0.35, 1)
	t = m.Age / (s.ticks * m.seed.Between(0.6, 1))
	sin, cos := math.Sincos(angle)
	place := func(t float64) stage.Vec {
		return plus(m.at, cos*reach*stage.Out(t), sin*reach*stage.Out(t)+s.fall*t*t)
	}
	return place(t), place(t - 0.2), t
}

func (m moment) sparks(colour palette.Colour, s spray) {
	for range m.share(s.count) {
		if at, before, t := m.fly(&s); t < 1 {
			m.Streak(sprites.Spark, before, plus(at, 1, 1), s.size*(1-t*t), stage.Plain(colour))
		}
	}
}

func (m moment) scatter(sprite *sprites.Sprite, ink stage.Ink, s spray) {
	m.seed += stage.Dice(sprite.Index)
	for i := range m.share(s.count) {
		if at, _, t := m.fly(&s); t < 1 {
			size := s.size * stage.Ease(1, 0.5, t) * stage.Mix(0.6, 1, stage.Chance(i, 1))
			m.Put(sprite, stage.At(at).Turned(float64(i)+t*float64(i%5-2)*2).Scaled(size/sprite.Right), ink)
		}
	}
}

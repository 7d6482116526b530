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

const up, down = -math.Pi / 2, math.Pi / 2

var (
	dust  = gfx.Plain(palette.Muted).Faded(0.5)
	straw = palette.Hex(0xb5793d)
	fumes = gfx.Plain(palette.Soot).Faded(0.75)
)

// heading returns the angle of a direction that is given by its sign.
func heading(direction int16) float64 {
	if direction < 0 {
		return math.Pi
	}
	return 0
}

func (m instance) flap() {
	if t := (m.Age - game.FlapWindUp) / 6; t > 0 && !m.LowDetail() && !m.minor {
		wash := gfx.At(plus(m.at, 0, 16+18*gfx.Out(t))).Turned(down).Stretched(0.7, 1+1.2*gfx.Out(t))
		m.Put(sprites.Gust, wash, gfx.Light(palette.Muted, 0.3*(1-t)))
	}
}

func (m instance) shot() {
	m.at.X += math.Copysign(34, float64(m.Amount))
	m.flash(palette.Gold, 24)
	m.sparks(palette.Gold, spray{count: 5, reach: 50, ticks: 5, size: 3, aim: heading(m.Amount), spread: 0.5})
}

func (m instance) clash() {
	m.flash(palette.Gold, 40)
	m.ring(palette.Gold, 50, 5)
	m.sparks(palette.Gold, spray{count: 14, reach: 90, ticks: 10, size: 3.6, fall: 26})
}

func (m instance) death() {
	victim := m.actor()
	colour, size := palette.Dragon(victim), victim.Size().X.Float()/game.BodyWidth.Float()
	if game.Cause(m.Detail) == game.CauseLava {
		m.at.Y = m.View.Lava
		m.scatter(sprites.Puff, fumes, spray{count: 7, reach: 150, ticks: 28, size: 18, aim: up, spread: 0.3})
		m.geyser()
		m.splash()
		m.scatter(sprites.Shard, gfx.Plain(colour), spray{count: 8, reach: 170, ticks: 18, size: 6, fall: 150, aim: up, spread: 0.5})
		return
	}
	m.scatter(sprites.Puff, fumes, spray{count: 6, reach: 44 * size, ticks: 16, size: 20 * size, fall: -20})
	if !m.minor {
		m.fall(victim)
	}
	m.ring(colour, 84*size, 7)
	m.scatter(sprites.Shard, gfx.Plain(colour), spray{count: 9, reach: 130 * size, ticks: 18, size: 6, fall: 130})
	m.sparks(colour, spray{count: 9, reach: 170 * size, ticks: 9, size: 3.6})
	m.flash(colour, 62*size)
	if t := m.Age / 6; t < 1 && !m.minor && game.Cause(m.Detail) == game.CauseLance {
		cut := gfx.At(m.at).Turned(m.seed.Between(-0.5, 0.5)).Stretched((5+6*gfx.Out(t))*size, 1.3*(1-t))
		m.Put(sprites.Glint, cut, gfx.Plain(colour))
	}
}

// fall parts the rider from the dragon, which tumbles away dark and smoking, so that nobody takes it for a rival.
func (m instance) fall(victim *game.Dragon) {
	const ticks = 22
	speed, size := float64(m.To.X)*0.35, gfx.Ease(ticks, ticks*0.6, m.Age)
	thrown := func(t, across, rise float64) geom.Point {
		return plus(m.at, across*t, -rise*t+game.Gravity.Float()*t*t*0.7)
	}
	for puff := 2.0; puff < min(m.Age, ticks-6) && !m.LowDetail(); puff += 1.5 {
		m.Dot(sprites.Puff, plus(thrown(puff, speed, 5), 0, puff-m.Age), 11*gfx.Ease(9, 2, m.Age-puff), fumes)
	}
	if size == 0 {
		return
	}
	way, look := math.Copysign(1, speed), rig.LookOf(victim)
	pose := rig.PoseOf(&smooth.Dragon{Facing: way, Stagger: 1}, m.Time).Spun(-m.Age * 0.3)
	if at := thrown(m.Age, speed, 5); at.Y < m.View.Lava {
		beaten := look.Beaten(gfx.Clamp(m.Age / 5))
		rig.Draw(m.Batch, gfx.At(at).Scaled(0.9*size), &beaten, &pose)
	}
	rider, lance := gfx.At(thrown(m.Age, speed-6*way, 14)), gfx.At(thrown(m.Age, speed+5*way, 11))
	rig.Thrown(m.Batch, rider.Turned(-way*m.Age*0.5).Scaled(1.1*size), lance.Turned(way*m.Age*0.6).Scaled(0.8*size), &look, &pose)
}

func (m instance) respawn() {
	colour, t := palette.Dragon(m.actor()), m.Age/12
	m.Streak(sprites.Spark, plus(m.at, 0, -120), plus(m.at, 0, 70), 20*(1-gfx.Out(t)), gfx.Plain(colour).Faded(0.8*(1-gfx.Out(t))))
	m.scatter(sprites.Glint, gfx.Light(colour, 1), spray{count: 8, reach: 60, ticks: 12, size: 8, fall: -40})
}

func (m instance) pickup() {
	colour := palette.Item(game.Item(m.Detail))
	switch m.Kind {
	case game.EventEgg:
		colour = palette.Gold
	case game.EventPike:
		colour = palette.Item(game.ItemPike)
	case game.EventSpurs:
		colour = palette.Item(game.ItemSpurs)
	default:
	}
	m.ring(colour, 48, 8)
	m.scatter(sprites.Glint, gfx.Light(colour, 1), spray{count: 8, reach: 56, ticks: 9, size: 10})
}

func (m instance) ignite() {
	m.scatter(sprites.Puff, dust, spray{count: 6, reach: 50, ticks: 6, size: 11, aim: down, spread: 1.3})
}

// warp closes a hole where the dragon was. Nothing is drawn along the way.
func (m instance) warp() {
	colour, t := palette.Item(game.ItemWarp), m.Age/12
	m.Put(sprites.Item(game.ItemWarp), gfx.At(m.at).Turned(m.Age).Scaled(3.4*(1-gfx.Out(t))), gfx.Light(colour, 1))
	m.Hoop(m.at, 60*(1-gfx.Out(t)), 4, m.Age/3, gfx.Plain(colour))
}

func (m instance) arrive() {
	colour := palette.Item(game.ItemWarp)
	m.ring(colour, 80, 10)
	m.sparks(colour, spray{count: 12, reach: 86, ticks: 9, size: 4})
	m.flash(colour, 44)
}

func (m instance) rail() {
	colour, t := palette.Item(game.ItemRail), m.Age/12
	length := float64(m.Amount)
	end := plus(m.at, length, 0)
	m.Streak(sprites.Beam, m.at, end, 5*game.RailRadius.Float()*(1-t)*(1-t), gfx.Plain(colour))
	for x := 50.0; x < math.Abs(length); x += 56 {
		coil := gfx.At(plus(m.at, math.Copysign(x+24*t, length), 0)).Scaled(0.5 + gfx.Out(t))
		m.Put(sprites.Coil, coil, gfx.Light(colour, 1-t))
	}
	for _, tip := range [...]geom.Point{m.at, end} {
		m.Dot(sprites.Spark, tip, 4*game.RailRadius.Float()*(1-t)*(1-t), gfx.Plain(colour))
	}
	m.flash(colour, 40)
	m.at = end
	m.sparks(colour, spray{count: 10, reach: 60, ticks: 10, size: 4, aim: heading(-m.Amount), spread: 1.3})
}

func (m instance) burst() {
	radius := game.FireRadius.Float()
	m.scatter(sprites.Puff, fumes, spray{count: 8, reach: radius * 1.3, ticks: 20, size: 26, fall: -50})
	m.scatter(sprites.Puff, gfx.Plain(palette.Ember), spray{count: 8, reach: radius, ticks: 9, size: 24})
	m.flash(palette.Gold, radius*1.5)
	m.ring(palette.Gold, radius*1.8, 7)
	m.sparks(palette.Ember, spray{count: 14, reach: 140, ticks: 16, size: 4, fall: 70})
}

func (m instance) block() {
	colour := palette.Item(game.ItemShield)
	m.ring(colour, 62, 7)
	if m.Kind == game.EventBlock {
		m.flash(colour, 34)
	}
	if m.Amount != 0 {
		m.scatter(sprites.Shard, gfx.Light(colour, 1), spray{count: 14, reach: 96, ticks: 12, size: 9, fall: 30})
	}
}

func (m instance) bump() {
	m.scatter(sprites.Puff, dust, spray{count: 4, reach: 26 + float64(m.Amount), ticks: 8, size: 8})
}

func (m instance) spark() {
	m.sparks(palette.Gold, spray{count: 7, reach: 54, ticks: 8, size: 3, fall: 20, aim: heading(-m.Amount), spread: 1.2})
}

func (m instance) splash() {
	m.at.Y = m.View.Lava
	m.sparks(m.Theme.Lava, spray{count: 16, reach: 120, ticks: 14, size: 7, fall: 90, aim: up, spread: 0.7})
}

// geyser throws up a crown of lava that falls back.
func (m instance) geyser() {
	const ticks = 14
	if t := m.Age / ticks; t < 1 {
		height := math.Sin(math.Pi * math.Sqrt(t))
		for _, side := range [...]float64{-2, 2, -1, 1, 0} {
			spout := gfx.At(plus(m.at, 13*side, 4)).Turned(side*(0.14+0.3*t)).Stretched(1.9*(1-t*t), height*(4.4-1.2*math.Abs(side)))
			m.Put(sprites.Flame, spout, gfx.Inks(m.Theme.Lava, m.Theme.Molten))
		}
	}
}

func (m instance) crumble() {
	width := float64(m.Amount)
	ink := gfx.Inks(m.Theme.Rock, m.Theme.Lava)
	for x := -width/2 + sprites.BlockSize/2; x < width/2; x += sprites.BlockSize {
		t := max(m.Age-m.seed.Between(0, 3), 0)
		at := plus(m.at, x+t*m.seed.Between(-1, 1), game.Gravity.Float()*t*t/2)
		block := gfx.At(at).Turned(t*m.seed.Between(-0.2, 0.2)).Scaled(1-m.Age/smooth.EffectTicks).Moved(-sprites.BlockSize/2, -sprites.BlockSize/2)
		if at.Y < m.View.Lava {
			m.Put(sprites.Rubble.Blocks[0], block, ink)
		}
		m.Dot(sprites.Puff, plus(m.at, x, -m.Age), 14*gfx.Ease(12, 2, m.Age), dust)
	}
}

func (m instance) omen() {
	m.ring(palette.Danger, 150, 20)
	m.ring(palette.Danger, 90, 12)
}

func (m instance) hatch() {
	m.ring(palette.Rank(game.Skill(m.Detail)), 60, 9)
	m.scatter(sprites.Shard, gfx.Plain(palette.Text), spray{count: 10, reach: 80, ticks: 18, size: 7, fall: 90, aim: up, spread: 1.4})
}

func (m instance) wound() {
	m.ring(palette.Danger, 120, 10)
	m.scatter(sprites.Shard, gfx.Plain(palette.Ember), spray{count: 14, reach: 140, ticks: 14, size: 9, fall: 60})
	m.flash(palette.Danger, 70)
}

func (m instance) streak() {
	m.scatter(sprites.Glint, gfx.Light(palette.Gold, 1), spray{count: 12, reach: 100, ticks: 18, size: 12, fall: -30})
}

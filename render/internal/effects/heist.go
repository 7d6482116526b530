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

// The egg of a heist is larger than those of the waves, since every eye must find it.
const prizeSize = 1.5

// teamNests draws those of a heist. In any other round the state has none.
func (p *Painter) teamNests() {
	nests := p.View.State.Heist.Nests
	if nests == [2]game.Vec{} {
		return
	}
	for i, nest := range nests {
		for at := range p.Copies(geom.PointOf(nest), 200) {
			p.teamNest(at, game.TeamSun+game.Team(i))
		}
	}
}

// heist draws the egg, unless a rider carries it.
func (p *Painter) heist() {
	heist := &p.View.State.Heist
	if heist.Wait > 0 && p.View.State.Round.Phase != game.PhaseLobby && p.View.State.Round.Phase != game.PhaseResults {
		t := gfx.Clamp(1 - p.left(int(heist.Wait))/game.LayTicks)
		for at := range p.Copies(geom.PointOf(heist.Home), 90) {
			p.Hoop(at, gfx.Mix(84, 28, t), 5, 6*t, gfx.Plain(palette.Gold).Faded(0.5+0.5*t))
			p.Put(sprites.Prize, gfx.At(at).Scaled(prizeSize*(0.6+0.4*t)), gfx.Light(palette.Gold, 0.25+0.5*t))
		}
	}
	if len(p.View.Eggs) == 0 || p.View.Bearer() != nil {
		return
	}
	egg := &p.View.Eggs[0]
	for at := range p.Copies(egg.Pos, 80) {
		rock := 0.08
		if heist.Nested {
			ripe := gfx.Clamp(1 - egg.Hatch/game.NestTicks)
			rock += 0.3 * ripe
			p.Arc(at, 38, 9, 0, 1, palette.Fade(palette.Ink, 0.7))
			p.Arc(at, 38, 5, 0, ripe, palette.Team(heist.Side))
		}
		p.prize(plus(at, 0, -4), rock)
	}
}

func (p *Painter) prize(at geom.Point, rock float64) {
	p.Dot(sprites.Glow, at, 62, gfx.Light(palette.Gold, 0.5+0.12*math.Sin(p.Time*0.4)))
	p.Put(sprites.Prize, gfx.At(at).Turned(rock*math.Sin(p.Time*0.9)).Scaled(prizeSize), gfx.Plain(palette.Gold))
	p.Dot(sprites.Glint, polar(at, p.Time*0.2, 22), 8+3*math.Sin(p.Time*0.7), gfx.Plain(palette.Gold))
}

// teamNest flies its side's flag, and shows its reach while that side has the egg.
func (p *Painter) teamNest(at geom.Point, team game.Team) {
	heist, colour, ground := &p.View.State.Heist, palette.Team(team), gfx.At(plus(at, 0, game.BodyHeight.Float()/2))
	p.Dot(sprites.Glow, at, 84, gfx.Light(colour, 0.4))
	if heist.Side == team && !heist.Nested {
		p.Streak(sprites.Glow, plus(at, 0, -200), plus(at, 0, 120), 44, gfx.Light(colour, 0.4))
		p.Hoop(at, game.NestReach.Float(), 4, p.Time/6, gfx.Plain(colour))
	}
	flag := ground.Moved(-38, -8).Turned(-0.06 + 0.02*math.Sin(p.Time*0.2))
	p.Put(sprites.Flag, flag, gfx.Plain(colour))
	p.Put(sprites.Team(team), flag.Moved(16, -59).Scaled(1.1), gfx.Plain(palette.White))
	p.Put(sprites.Nest, ground, gfx.Plain(palette.Mix(colour, palette.Ink, 0.2)))
}

// burden hangs the egg from a bearer's claws, and shows where a throw will go.
func (p *Painter) burden(at geom.Point, d *smooth.Dragon) {
	egg := plus(at, 2*d.Facing-d.Vel.X/2, 26-16*d.Ground)
	if toss := p.View.State.Heist.Toss; toss > 0 {
		t, vel := gfx.Clamp((2*float64(toss)-p.left(int(toss)))/game.TossWindUp), geom.PointOf(d.Sim.Toss())
		egg = plus(egg, -24*d.Facing*gfx.Out(t), -8*t)
		for tick := 2.0; tick < 11; tick += 1.5 {
			p.Dot(sprites.Spark, plus(at, vel.X*tick, 12+vel.Y*tick+game.Gravity.Float()*tick*tick/2), 6, gfx.Light(palette.Gold, 1-tick/13))
		}
	}
	p.prize(egg, 0.1)
	if d.Own && d.Sim.Team != game.TeamNone {
		way := geom.Ring(p.Lap).Between(d.Pos, geom.PointOf(p.View.State.Heist.Nests[d.Sim.Team-game.TeamSun]))
		arrow := gfx.At(at).Turned(math.Atan2(way.Y, way.X)).Moved(78+4*math.Sin(p.Time*0.6), 0).Scaled(1.3)
		p.Put(sprites.Arrow, arrow, gfx.Plain(palette.Team(d.Sim.Team)).Faded(gfx.Ease(90, 150, way.Len())))
	}
}

// claim marks the egg changing hands, in the colour of the side that has it.
func (m instance) claim() {
	m.ring(palette.Team(game.Team(m.Detail)), 76, 9)
	m.scatter(sprites.Glint, gfx.Light(palette.Gold, 1), spray{count: 10, reach: 70, ticks: 10, size: 10})
}

func (m instance) steal() {
	m.scatter(sprites.Shard, gfx.Plain(straw), spray{count: 14, reach: 110, ticks: 16, size: 6, fall: 90, aim: up, spread: 1.3})
	m.claim()
}

func (m instance) fumble() {
	m.flash(palette.Gold, 34)
	m.sparks(palette.Gold, spray{count: 8, reach: 70, ticks: 8, size: 4, aim: up, spread: 1.2})
}

// goal hatches the egg, and a wyrmling of the side's colour flies off.
func (m instance) goal() {
	team, t := game.Team(m.Detail), m.Age/smooth.EffectTicks
	colour := palette.Team(team)
	m.ring(colour, 190, 14)
	m.sparks(colour, spray{count: 22, reach: 260, ticks: 22, size: 5, fall: 110, aim: up, spread: 1.1})
	m.scatter(sprites.Shard, gfx.Plain(palette.Gold), spray{count: 14, reach: 130, ticks: 20, size: 8, fall: 120, aim: up, spread: 1.4})
	m.flash(palette.Gold, 80)
	look := rig.LookOf(&game.Dragon{Team: team}).Beaten(0).Faded(4 * (1 - t))
	pose := rig.PoseOf(&smooth.Dragon{Facing: 1, Wing: gfx.Fraction(m.Age / 5)}, m.Time)
	rig.Draw(m.Batch, gfx.At(plus(m.at, 50*t*t, -190*t)).Scaled(0.55*gfx.Out(6*t)), &look, &pose)
}

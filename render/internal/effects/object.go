package effects

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/smooth"
)

// Prizes draws what waits to be taken or guarded: items, the nest and eggs.
func (p *Painter) Prizes() {
	state := p.View.State
	for i, place := range p.View.Arena.Spots[:min(len(p.View.Arena.Spots), game.MaxSpots)] {
		if spot := state.Spots[i]; spot.Item != game.ItemNone {
			for at := range p.Copies(geom.PointOf(place), 70) {
				p.item(at, spot)
			}
		}
	}
	for i := range state.Drops {
		if drop := &state.Drops[i]; drop.Item != game.ItemNone {
			for at := range p.Copies(pointOf(drop.Pos), 70) {
				p.drop(at, drop)
			}
		}
	}
	p.teamNests()
	if state.Round.Mode == game.ModeHeist {
		p.heist()
		return
	}
	if state.Round.Mode == game.ModeWaves && state.Wave.Objective == game.ObjectiveDefend {
		for at := range p.Copies(geom.PointOf(p.View.Arena.Nest), 80) {
			p.nest(at, int(state.Wave.Nest))
		}
	}
	for i := range p.View.Eggs {
		for at := range p.Copies(p.View.Eggs[i].Pos, 40) {
			p.egg(at, &p.View.Eggs[i])
		}
	}
}

// left returns what remains, at the moment shown, of a count of ticks in the newest state.
func (p *Painter) left(ticks int) float64 {
	return float64(ticks) + gfx.Clamp(float64(p.View.State.Tick)-p.Time)
}

func (p *Painter) item(at geom.Point, spot game.Spot) {
	colour := palette.Item(spot.Item)
	if spot.Wait > 0 {
		t := gfx.Clamp(1 - p.left(int(spot.Wait))/game.AnnounceTicks)
		p.Hoop(at, gfx.Mix(56, 22, t), 3.5, 4*t, gfx.Plain(colour).Faded(0.3+0.7*t))
		p.Put(sprites.Item(spot.Item), gfx.At(at).Scaled(0.5+0.5*t), gfx.Light(colour, 0.6*t))
		return
	}
	at.Y += 3 * math.Sin(p.Time*0.22+at.Y)
	p.Dot(sprites.Glow, at, 44, gfx.Light(colour, 0.42+0.1*math.Sin(p.Time*0.4)))
	p.Put(sprites.Badge, gfx.At(at).Scaled(1.12), gfx.Plain(colour))
	p.Put(sprites.Item(spot.Item), gfx.At(at).Scaled(1.12), gfx.Plain(colour))
	p.Dot(sprites.Glint, polar(at, p.Time*0.16, 21), 6+2*math.Sin(p.Time*0.7), gfx.Light(colour, 1))
}

// drop has no gem round it, but a ring that runs out.
func (p *Painter) drop(at geom.Point, drop *game.Drop) {
	colour, left := palette.Item(drop.Item), p.left(int(drop.Left))/game.DropTicks
	p.Dot(sprites.Glow, at, 44, gfx.Light(colour, 0.45))
	p.Disc(at, 22, palette.Fade(palette.Ink, 0.6), palette.Fade(palette.Ink, 0.6))
	p.Arc(at, 21, 3, 0, left, colour)
	p.Put(sprites.Item(drop.Item), gfx.At(at).Turned(0.25*math.Sin(p.Time*0.3)).Scaled(1.12), gfx.Plain(colour))
}

func (p *Painter) nest(at geom.Point, eggs int) {
	p.Dot(sprites.Glow, at, 76, gfx.Light(palette.Gold, 0.35))
	ground := gfx.At(plus(at, 0, game.BodyHeight.Float()/2))
	for i := range min(eggs, game.NestHits) {
		side := float64(i) - float64(eggs-1)/2
		p.Put(sprites.Egg, ground.Moved(19*side, -21+2*math.Abs(side)).Turned(0.2*side), gfx.Plain(palette.Gold))
	}
	p.Put(sprites.Nest, ground, gfx.Plain(straw))
}

func (p *Painter) egg(at geom.Point, egg *smooth.Egg) {
	ripe, colour := gfx.Ease(game.HatchTicks*0.45, 0, egg.Hatch), palette.Rank(egg.Rank)
	p.Dot(sprites.Glow, at, 30+8*ripe, gfx.Light(colour, 0.4+0.4*ripe))
	shell := gfx.At(plus(at, 0, 8)).Turned((0.05+0.35*ripe)*math.Sin(p.Time*1.3)).Moved(0, -8)
	p.Put(sprites.Egg, shell, gfx.Plain(colour))
	p.Put(sprites.Crack, shell, gfx.Plain(colour).Faded(3*ripe))
}

// Fires draws the firebombs that have burst. They lie behind the dragons, who must stay in sight.
func (p *Painter) Fires() {
	for i := range p.View.Bombs {
		if bomb := &p.View.Bombs[i]; bomb.Burn > 0 {
			for at := range p.Copies(bomb.Pos, 130) {
				p.fire(at, bomb.Burn)
			}
		}
	}
}

// Missiles draws bolts, and firebombs in flight.
func (p *Painter) Missiles() {
	for i := range p.View.Bolts {
		bolt := &p.View.Bolts[i]
		tail := -bolt.Dir * min(20+bolt.Age*game.BoltSpeed.Float(), 110)
		glow, core := palette.Ember, palette.Gold
		if bolt.Returned {
			glow, core = palette.Info, palette.Guard
		}
		for at := range p.Copies(bolt.Pos, 120) {
			p.Streak(sprites.Glow, plus(at, tail, 0), plus(at, 34*bolt.Dir, 0), 12, gfx.Light(glow, 0.8))
			p.Streak(sprites.Spark, plus(at, tail*0.45, 0), plus(at, 16*bolt.Dir, 0), 6.5, gfx.Plain(core))
		}
	}
	for i := range p.View.Bombs {
		if bomb := &p.View.Bombs[i]; bomb.Burn <= 0 {
			for at := range p.Copies(bomb.Pos, 130) {
				p.bomb(at, bomb.Vel)
			}
		}
	}
}

func (p *Painter) bomb(at geom.Point, vel smooth.Vec) {
	for back := 0.4; back < 3; back += 0.4 {
		was := plus(at, -vel.X*back, -vel.Y*back+game.Gravity.Float()*back*back/2)
		p.Dot(sprites.Spark, was, 10-2.6*back, gfx.Light(palette.Ember, 1-back/3))
	}
	p.Put(sprites.Item(game.ItemFirebomb), gfx.At(at).Turned(p.Time*0.6), gfx.Plain(palette.Item(game.ItemFirebomb)))
}

// fire fills the circle that burns, so that its reach can be seen. It goes down one
// colour at a time, which joins the tongues into one blaze.
func (p *Painter) fire(at geom.Point, burn float64) {
	const tongues = 9
	radius := game.FireRadius.Float() * gfx.Clamp(burn/5)
	p.Dot(sprites.Glow, at, radius*1.7, gfx.Light(palette.Ember, 0.5))
	for layer, colour := range [...]palette.Colour{palette.Mix(palette.Blood, palette.Ember, 0.35), palette.Ember, palette.Gold, palette.Text} {
		size, ink := radius*(1-0.24*float64(layer)), gfx.Silhouette(colour)
		heart := plus(at, 0, (radius-size)*0.5)
		p.Put(sprites.Puff, gfx.At(heart).Turned(p.Time*0.2+float64(layer)).Scaled(size/sprites.Puff.Right), ink)
		for i := range tongues - layer {
			across, t := 2*float64(i)/float64(tongues-layer-1)-1, gfx.Fraction(p.Time/8+gfx.Hash(i, layer))
			root := plus(heart, across*size*0.7*(1-0.25*t), size*(0.5-0.3*across*across-t*(1.1-0.5*across*across)))
			tongue := gfx.At(root).Turned(across*0.35*(1-t) + 0.14*math.Sin(p.Time+float64(i))).Scaled(size / 32 * math.Sqrt(math.Sin(math.Pi*t)))
			p.Put(sprites.Flame, tongue.Stretched(float64(i%2*2-1)*(1.1-0.6*t), 1), ink)
		}
	}
}

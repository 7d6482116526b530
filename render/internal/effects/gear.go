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

func (p *Painter) behind(at geom.Point, d *smooth.Dragon) {
	switch d.Sim.Role {
	case game.RoleHunter, game.RoleBoss:
		p.Dot(sprites.Glow, at, d.Sim.Size().X.Float()*1.5, gfx.Light(palette.Dragon(d.Sim), 0.3+0.1*float64(p.View.State.Wave.BossPhase)))
	case game.RoleEnemy:
		// Foes are dark, so they need this light at every quality.
		p.Dot(sprites.Glow, at, 18+d.Sim.Size().X.Float(), gfx.Light(palette.Danger, 0.6))
	default:
		if d.Sim.Safe == 0 && !d.Own && !p.Crowded && !p.LowDetail() {
			p.Dot(sprites.Glow, plus(at, 0, -2), 58, gfx.Light(palette.Dragon(d.Sim), 0.26))
		}
	}
	if d.Sim.Jet > 0 {
		p.jet(at, d)
	}
	if d.Sim.Spurs > 0 {
		p.spurs(at, d)
	}
	for i := range int(4 * d.Skid) {
		t := gfx.Fraction(p.Time/4 + float64(i)/4)
		p.Dot(sprites.Puff, plus(at, math.Copysign(14+22*t, d.Vel.X), 20-12*t), 9*math.Sin(math.Pi*t), dust)
	}
}

func (p *Painter) jet(at geom.Point, d *smooth.Dragon) {
	nozzle := plus(at, -14*d.Facing, 4)
	for i, back := range d.Trail {
		t := float64(i+1) / smooth.TrailLength
		p.Dot(sprites.Puff, plus(nozzle, back.X, back.Y+30+40*t), 6+8*t, dust.Faded(1-t))
	}
	flame := gfx.At(nozzle).Turned(math.Pi + 0.35*d.Facing + d.Vel.X/50)
	p.Dot(sprites.Glow, flame.Point(0, -36), 54, gfx.Light(palette.Ember, 0.6))
	p.Put(sprites.Flame, flame.Moved(0, -20).Stretched(1.5, 2.5+0.5*math.Sin(p.Time*5)), gfx.Inks(palette.Ember, palette.Gold))
}

// spurs strike sparks, which a rider leaves behind them.
func (p *Painter) spurs(at geom.Point, d *smooth.Dragon) {
	ink := gfx.Plain(palette.Item(game.ItemSpurs)).Faded(float64(d.Sim.Spurs) / game.TicksPerSecond)
	from := plus(at, -12*d.Facing, 22)
	p.Put(sprites.Impact, gfx.At(from).Turned(p.Time).Scaled(0.45), ink)
	for i, back := range d.Trail {
		t := 1 - float64(i)/smooth.TrailLength
		to := plus(at, back.X-(18+6*float64(i))*d.Facing, back.Y+22+5*math.Sin(p.Time*2+2.4*float64(i)))
		p.Streak(sprites.Spark, from, to, 5*t, ink)
		p.Dot(sprites.Glint, to, 10*t, ink)
		from = to
	}
}

// breath fills the cone that burns, as far as the first rock.
func (p *Painter) breath(at geom.Point, d *smooth.Dragon) {
	const puffs, mouth = 14, 30
	reach := min(game.BreathReach.Float(), p.openAhead(d, at.Y))
	slope, way := game.BreathSpread.Float()/game.BreathReach.Float(), math.Copysign(1, d.Facing)
	p.Streak(sprites.Glow, at, plus(at, way*reach*1.4, 0), 70, gfx.Light(palette.Ember, 0.6))
	for layer, colour := range [...]palette.Colour{palette.Item(game.ItemBreath), palette.Ember, palette.Gold, palette.Text} {
		size, ink := 1-0.22*float64(layer), gfx.Silhouette(palette.Fade(colour, p.left(int(d.Sim.Breath))/3))
		for i := range puffs {
			t := gfx.Fraction(p.Time/6 + float64(i)/puffs)
			x := gfx.Mix(mouth, max(reach-20, mouth), t*(0.4+0.6*size))
			puff := gfx.At(plus(at, way*x, 0.45*x*slope*size*math.Sin(2.4*float64(i))-8*(1-t))).Turned(float64(i) + 3*t)
			p.Put(sprites.Puff, puff.Scaled(0.8*x*slope*size*gfx.Ease(1.05, 0.85, t)/sprites.Puff.Right), ink)
		}
	}
}

func (p *Painter) inFront(at geom.Point, d *smooth.Dragon, menace float64) {
	point := plus(at, d.Facing*d.Sim.Reach().Float(), rig.LanceY+rig.Droop*d.Open)
	p.lunge(at, point, d)
	if d.Sim.Breed.IsBoss() {
		p.bossSigns(at, d)
	}
	if d.Sim.Breath > 0 && d.Sim.Turn == 0 {
		p.breath(at, d)
	}
	if d.Sim.Laden {
		p.burden(at, d)
	}
	if t := d.Aim * game.ShotTicks / game.ShotWindUp; t > 0 && t < 1 {
		p.Dot(sprites.Glint, geom.Pt(at.X+39*d.Facing, point.Y-1), 5+11*t, gfx.Plain(palette.Gold))
	}
	if t := d.Use * float64(d.Using.UseTicks()) / float64(max(d.Using.WindUp(), 1)); t > 0 && t < 1 {
		p.tell(at, point, d, t)
	}
	p.Dot(sprites.Impact, point, 14*menace, gfx.Plain(palette.Danger))
	if d.Sim.Shield > 0 {
		strength := 1.0
		if d.Sim.Shield < 1.5*game.TicksPerSecond {
			strength = 0.55 + 0.3*p.blink(1.4)
		}
		p.Put(sprites.Bubble, gfx.At(plus(at, 0, -4)).Scaled(1.12+0.03*math.Sin(p.Time*0.6)), gfx.Light(palette.Item(game.ItemShield), strength))
	}
	if d.Sim.Stance == game.StanceGrabbed {
		p.hand(at, d)
	}
	if dazed := max(d.Stagger, gfx.Clamp(float64(d.Sim.Dazed)/3)); dazed > 0 {
		for i := range 3 {
			sin, cos := math.Sincos(p.Time*0.9 + float64(i)*2.1)
			p.Dot(sprites.Glint, plus(at, 24*cos, -36+6*sin), 10*dazed, gfx.Plain(palette.Gold))
		}
	}
}

// menace rises from 0 to 1 as a rival whose lance would win nears one of the player's dragons.
func (p *Painter) menace(d *smooth.Dragon) (menace float64) {
	if d.Own || d.Sim.Safe > 0 || d.Sim.Dazed > 0 || d.Sim.Open > 0 || d.Sim.Adrift > 0 || d.Stagger > 0 {
		return 0
	}
	if d.Sim.Breed == game.BreedThorn || d.Sim.Breed == game.BreedMite {
		return 0 // They have no lance.
	}
	if d.Sim.Move == game.MoveCharge {
		return 1
	}
	for _, mine := range p.own {
		if mine != nil && d.Sim.Opposes(mine.Sim, p.View.State.Round.Mode) {
			dx, above := math.Remainder(d.Pos.X-mine.Pos.X, p.Lap), mine.Pos.Y+rig.Droop*mine.Open-d.Pos.Y
			level := game.LevelLances.Float()
			if d.Sim.Pike > 0 && mine.Sim.Pike == 0 {
				level = -level // a pike wins a level joust
			}
			// A lance that points away is a threat only from straight above.
			aimed := gfx.Ease(game.BodyWidth.Float(), game.BodyWidth.Float()/2, dx*d.Facing)
			menace = max(menace, aimed*gfx.Ease(level-2, level+2, above)*gfx.Ease(240, 170, math.Hypot(dx, above*1.6)))
		}
	}
	return menace
}

// tell shows an item's wind-up, from t = 0 to 1, so that a rival can read it.
func (p *Painter) tell(at, lancePoint geom.Point, d *smooth.Dragon, t float64) {
	colour := palette.Item(d.Using)
	if d.Using == game.ItemRail {
		end := geom.Pt(at.X+math.Copysign(p.openAhead(d, lancePoint.Y), d.Facing), lancePoint.Y)
		p.Streak(sprites.Beam, lancePoint, end, 2+3*t, gfx.Light(colour, 0.25+0.5*t))
		p.Dot(sprites.Spark, lancePoint, 6+14*t, gfx.Plain(colour))
		at = lancePoint
	} else {
		if d.Using == game.ItemBreath {
			reach := math.Copysign(game.BreathReach.Float(), d.Facing)
			for _, side := range [...]float64{-1, 1} {
				p.Streak(sprites.Beam, at, plus(at, reach, side*game.BreathSpread.Float()), 2+2*t, gfx.Light(colour, 0.3+0.6*t))
			}
		}
		p.Put(sprites.Item(d.Using), gfx.At(plus(at, -6*d.Facing, -30-16*gfx.Out(t))).Scaled(0.8+0.5*t), gfx.Plain(colour))
	}
	p.Hoop(at, gfx.Mix(72, 30, t), 5, 2*t, gfx.Plain(colour).Faded(0.4+0.6*t))
}

// openAhead returns how far a beam or a flame would go before the first rock.
func (p *Painter) openAhead(d *smooth.Dragon, y float64) float64 {
	length := game.RailRange.Float()
	for i, ledge := range p.View.Ledges {
		if y < ledge.Y || y > ledge.Y+ledge.H || p.View.State.Ledges[i].Gone > 0 {
			continue
		}
		gap := ledge.X - d.Pos.X
		if d.Facing < 0 {
			gap = d.Pos.X - ledge.X - ledge.W
		}
		length = min(length, p.Lap*gfx.Fraction(gap/p.Lap))
	}
	return length
}

// warpExit shows where a warp that is winding up will come out.
func (p *Painter) warpExit(d *smooth.Dragon) {
	t := d.Use * float64(d.Using.UseTicks()) / float64(d.Using.WindUp())
	if t >= 1 {
		return
	}
	world := game.World{Arena: p.View.Arena}
	world.Round = p.View.State.Round
	for at := range p.Copies(geom.PointOf(world.WarpTarget(d.Sim)), 50) {
		p.Put(sprites.Item(game.ItemWarp), gfx.At(at).Turned(-p.Time).Scaled(3*gfx.Out(t)), gfx.Light(palette.Item(game.ItemWarp), 0.8))
	}
}

// hand draws the lava holding a dragon by the legs.
func (p *Painter) hand(at geom.Point, d *smooth.Dragon) {
	ink := gfx.Inks(p.Theme.Lava, p.Theme.Molten)
	wrist := gfx.At(plus(at, 2*math.Sin(p.Time*1.7), 30))
	root := gfx.At(geom.Pt(at.X-8*d.Facing, max(p.View.Lava+6, wrist.Origin.Y+8)))
	p.Dot(sprites.Glow, wrist.Origin, 60, gfx.Light(p.Theme.Lava, 0.5))
	p.Bend(sprites.Arm, []gfx.Joint{{Y: sprites.Arm.Bottom, Frame: root.Scaled(1.4)}, {Y: sprites.Arm.Top, Frame: wrist.Scaled(1.4)}}, ink)
	p.Put(sprites.Hand, wrist.Stretched(1.4+0.08*math.Sin(p.Time*2.3), 1.3), ink)
}

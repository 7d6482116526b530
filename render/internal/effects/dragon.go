package effects

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/rig"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/smooth"
)

// crowd is the number of dragons above which rivals lose their trails and some
// of their light, so that the player's own stand out.
const crowd = 24

// Dragons draws every dragon with what it carries, the player's own on top.
func (p Painter) Dragons() {
	p.arrivals()
	for _, own := range [...]bool{false, true} {
		for i := range p.View.Dragons {
			if d := &p.View.Dragons[i]; d.Own == own {
				p.dragon(d)
			}
		}
	}
}

// arrivals marks where the dead are about to come back.
func (p Painter) arrivals() {
	for seat := range game.MaxRiders {
		d := &p.View.State.Dragons[seat]
		if d.Status != game.StatusDead || d.Respawn > game.SpawnNotice || int(d.Spawn) >= len(p.View.Arena.Spawns) {
			continue
		}
		t := stage.Clamp(p.left(int(d.Respawn)) / game.SpawnNotice)
		for at := range p.Copies(vecOf(p.View.Arena.Spawns[d.Spawn]), 70) {
			p.Dot(sprites.Ring, at, 10+56*t, stage.Light(palette.Dragon(d), 1-t))
		}
	}
}

func (p Painter) dragon(d *smooth.Dragon) {
	look, pose := rig.LookOf(d.Sim), p.pose(d)
	crowded := len(p.View.Dragons) > crowd && len(p.View.Own) > 0
	if crowded && !d.Own {
		look = look.Shaded(0.8)
	}
	if d.Sim.Safe > 0 && p.View.State.Round.Phase != game.PhaseCountdown {
		look = look.Faded(0.62 + 0.14*p.blink(1.1))
	}
	if d.Sim.IsFoe() && d.Sim.Status == game.StatusAlive && d.Sim.Respawn > 0 {
		look = look.Faded(p.left(int(d.Sim.Respawn)) / game.TicksPerSecond) // it is leaving
	}
	reach := rig.Reach*look.Size() + 110
	if d.Use > 0 && d.Using == game.ItemRail {
		reach = game.RailRange.Float()
	}
	for at := range p.Copies(stage.Vec(d.Pos), reach) {
		if d.Own || !crowded && p.Plenty > 0.5 {
			p.trail(at, d)
		}
		p.behind(at, d)
		if at.X+rig.Reach*look.Size() > p.Left && at.X-rig.Reach*look.Size() < p.Right {
			if d.Own {
				p.halo(at, d, look, &pose)
			}
			rig.Draw(p.Stage, stage.At(at), &look, &pose)
		}
		p.inFront(at, d)
	}
	if d.Use > 0 && d.Using == game.ItemWarp {
		p.warpExit(d)
	}
}

// pose lets a dragon that hangs in the air at its spawn beat its wings, slowly.
func (p Painter) pose(d *smooth.Dragon) rig.Pose {
	if d.Sim.Waiting && d.Ground < 0.5 && d.Wing == 0 {
		hovering := *d
		hovering.Wing = stage.Fraction(p.Time/12 + float64(d.Seat)*0.37)
		return rig.PoseOf(&hovering, p.Time)
	}
	return rig.PoseOf(d, p.Time)
}

// blink swings from -1 to 1, or rests at 0 when flashes are off.
func (p Painter) blink(speed float64) float64 {
	if !p.Flashes {
		return 0
	}
	return math.Sin(p.Time * speed)
}

// halo gives the player's own dragon a white edge, which no other has.
func (p Painter) halo(at stage.Vec, d *smooth.Dragon, look rig.Look, pose *rig.Pose) {
	p.Dot(sprites.Glow, plus(at, 0, -4), 74, stage.Light(palette.Dragon(d.Sim), 0.34))
	look = look.In(stage.Silhouette(palette.White))
	edge := max(1.5, 0.9/p.Zoom)
	for _, way := range [...]stage.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		rig.Draw(p.Stage, stage.At(plus(at, way.X*edge, way.Y*edge)), &look, pose)
	}
}

func (p Painter) trail(at stage.Vec, d *smooth.Dragon) {
	strength := stage.Ease(9, 22, math.Hypot(d.Vel.X, d.Vel.Y))
	if strength == 0 {
		return
	}
	colour, from := palette.Dragon(d.Sim), plus(at, 0, 6)
	for i, back := range d.Trail {
		to, t := plus(at, back.X, back.Y+6), 1-float64(i)/smooth.TrailLength
		p.Streak(sprites.Wake, from, to, 9*t, stage.Light(colour, 0.34*t*strength))
		from = to
	}
}

func (p Painter) behind(at stage.Vec, d *smooth.Dragon) {
	switch d.Sim.Role {
	case game.RoleHunter, game.RoleBoss:
		p.Dot(sprites.Glow, at, d.Sim.Size().X.Float()*1.5, stage.Light(palette.Dragon(d.Sim), 0.3+0.1*float64(p.View.State.Wave.BossPhase)))
	default:
	}
	if d.Sim.Jet > 0 {
		p.jet(at, d)
	}
	for i := range int(4 * d.Skid) {
		t := stage.Fraction(p.Time/4 + float64(i)/4)
		p.Dot(sprites.Puff, plus(at, math.Copysign(14+22*t, d.Vel.X), 20-12*t), 9*math.Sin(math.Pi*t), dust)
	}
}

func (p Painter) jet(at stage.Vec, d *smooth.Dragon) {
	nozzle := plus(at, -14*d.Facing, 4)
	for i, back := range d.Trail {
		t := float64(i+1) / smooth.TrailLength
		p.Dot(sprites.Puff, plus(nozzle, back.X, back.Y+30+40*t), 6+8*t, dust.Faded(1-t))
	}
	flame := stage.At(nozzle).Turned(math.Pi + 0.35*d.Facing + d.Vel.X/50)
	p.Dot(sprites.Glow, flame.Point(0, -26), 46, stage.Light(palette.Ember, 0.6))
	p.Put(sprites.Flame, flame.Moved(0, -12).Stretched(1.1, 1.8+0.4*math.Sin(p.Time*5)), stage.Inks(palette.Ember, palette.Gold))
}

func (p Painter) inFront(at stage.Vec, d *smooth.Dragon) {
	size := d.Sim.Size().X.Float() / game.BodyWidth.Float()
	point := plus(at, d.Facing*sprites.LanceReach*size, (d.Sim.LanceY() - d.Sim.Pos.Y).Float())
	if t := d.Aim * game.ShotTicks / game.ShotWindUp; t > 0 && t < 1 {
		p.Dot(sprites.Glint, plus(point, -14*d.Facing, -5), 5+11*t, stage.Plain(palette.Gold))
	}
	if t := d.Use * float64(d.Using.UseTicks()) / float64(max(d.Using.WindUp(), 1)); t > 0 && t < 1 {
		p.tell(at, point, d, t)
	}
	if d.Sim.Shield > 0 {
		strength := 1.0
		if d.Sim.Shield < 1.5*game.TicksPerSecond {
			strength = 0.55 + 0.3*p.blink(1.4)
		}
		p.Put(sprites.Bubble, stage.At(plus(at, 0, -4)).Scaled(1.12+0.03*math.Sin(p.Time*0.6)), stage.Light(palette.Item(game.ItemShield), strength))
	}
	if d.Sim.Stance == game.StanceGrabbed {
		p.hand(at, d)
	}
	if d.Stagger > 0 {
		for i := range 3 {
			sin, cos := math.Sincos(p.Time*0.9 + float64(i)*2.1)
			p.Dot(sprites.Glint, plus(at, 20*cos, -34+6*sin), 8*d.Stagger, stage.Plain(palette.Gold))
		}
	}
}

// tell shows an item's wind-up, from t = 0 to 1, so that a rival can read it.
func (p Painter) tell(at, lancePoint stage.Vec, d *smooth.Dragon, t float64) {
	colour := palette.Item(d.Using)
	if d.Using == game.ItemRail {
		end := xy(at.X+math.Copysign(p.railLength(d, lancePoint.Y), d.Facing), lancePoint.Y)
		p.Streak(sprites.Beam, lancePoint, end, 2+3*t, stage.Light(colour, 0.25+0.5*t))
		p.Dot(sprites.Spark, lancePoint, 6+14*t, stage.Plain(colour))
		at = lancePoint
	} else {
		p.Put(sprites.Item(d.Using), stage.At(plus(at, -6*d.Facing, -30-16*stage.Out(t))).Scaled(0.8+0.5*t), stage.Plain(colour))
	}
	p.Dot(sprites.Ring, at, stage.Mix(70, 24, t), stage.Light(colour, 0.3+0.7*t))
}

// railLength returns how far a beam would go before the first rock.
func (p Painter) railLength(d *smooth.Dragon, y float64) float64 {
	length := game.RailRange.Float()
	for i, ledge := range p.View.Ledges {
		if y < ledge.Y || y > ledge.Y+ledge.H || p.View.State.Ledges[i].Gone > 0 {
			continue
		}
		gap := ledge.X - d.Pos.X
		if d.Facing < 0 {
			gap = d.Pos.X - ledge.X - ledge.W
		}
		length = min(length, p.Lap*stage.Fraction(gap/p.Lap))
	}
	return length
}

// warpExit shows where a warp that is winding up will come out.
func (p Painter) warpExit(d *smooth.Dragon) {
	t := d.Use * float64(d.Using.UseTicks()) / float64(d.Using.WindUp())
	if t >= 1 {
		return
	}
	world := game.World{Arena: p.View.Arena}
	world.Round = p.View.State.Round
	for at := range p.Copies(vecOf(world.WarpTarget(d.Sim)), 50) {
		p.Put(sprites.Item(game.ItemWarp), stage.At(at).Turned(-p.Time).Scaled(3*stage.Out(t)), stage.Light(palette.Item(game.ItemWarp), 0.8))
	}
}

// hand draws the lava holding a dragon by the legs.
func (p Painter) hand(at stage.Vec, d *smooth.Dragon) {
	ink := stage.Inks(p.Theme.Lava, p.Theme.Molten)
	wrist := stage.At(plus(at, 2*math.Sin(p.Time*1.7), 30))
	root := stage.At(xy(at.X-8*d.Facing, max(p.View.Lava+6, wrist.Origin.Y+8)))
	p.Dot(sprites.Glow, wrist.Origin, 60, stage.Light(p.Theme.Lava, 0.5))
	p.Bend(sprites.Arm, []stage.Joint{{Y: sprites.Arm.Bottom, Frame: root}, {Y: sprites.Arm.Top, Frame: wrist}}, ink)
	p.Put(sprites.Hand, wrist.Stretched(1+0.06*math.Sin(p.Time*2.3), 1), ink)
}

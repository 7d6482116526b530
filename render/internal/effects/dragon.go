package effects

import (
	"math"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/internal/rig"
	"wyrmlance/render/smooth"
)

// IsCrowd reports whether a view has so many riders for its size that the
// player's own would be lost among them. It goes by seats, so it does not flicker.
func IsCrowd(view *smooth.View) bool {
	const ridersPerScreen = 20
	riders := 0
	for seat := range game.MaxRiders {
		if view.State.Dragons[seat].Status != game.StatusEmpty {
			riders++
		}
	}
	shown := view.Camera.Size.X * view.Camera.Size.Y / (view.Arena.Width.Float() * view.Arena.Height.Float())
	return float64(riders)*shown > ridersPerScreen
}

// ownInCrowd reports whether rivals should give way to the player's dragon. A spectator has none.
func (p *Painter) ownInCrowd() bool { return p.Crowded && len(p.View.Own) > 0 }

// Dragons draws every dragon with what it carries, the player's own on top.
func (p *Painter) Dragons() {
	p.arrivals()
	p.noteOwn()
	for _, own := range [...]bool{false, true} {
		for i := range p.View.Dragons {
			if d := &p.View.Dragons[i]; d.Own == own {
				p.dragon(d)
			}
		}
	}
}

// noteOwn lists the player's dragons, so that menace need not search for them.
func (p *Painter) noteOwn() {
	found := 0
	for i := range p.View.Dragons {
		if d := &p.View.Dragons[i]; d.Own && found < len(p.own) {
			p.own[found] = d
			found++
		}
	}
}

// arrivals marks where the dead are about to come back.
func (p *Painter) arrivals() {
	if round := &p.View.State.Round; round.Mode.HasBouts() && round.Phase != game.PhaseLobby && !round.WarmUp {
		return
	}
	for seat := range game.MaxRiders {
		d := &p.View.State.Dragons[seat]
		if d.Status != game.StatusDead || d.Respawn > game.SpawnNotice || int(d.Spawn) >= len(p.View.Arena.Spawns) {
			continue
		}
		t := gfx.Clamp(p.left(int(d.Respawn)) / game.SpawnNotice)
		for at := range p.Copies(geom.PointOf(p.View.Arena.Spawns[d.Spawn]), 200) {
			p.Hoop(at, 8+40*t, 3, -3*t, gfx.Plain(palette.Dragon(d)).Faded(1-t))
			if slices.Contains(p.View.Own, d.ID) {
				p.Ring(at, 40+150*t*t, 14, gfx.Plain(palette.White).Faded(1.2-t))
				p.Put(sprites.Pointer, gfx.At(plus(at, 0, -46)).Scaled(2), gfx.Plain(palette.Dragon(d)))
			}
		}
	}
}

func (p *Painter) dragon(d *smooth.Dragon) {
	menace := p.menace(d)
	look, pose := rig.LookOf(d.Sim).Menacing(menace), p.pose(d)
	crowded := p.ownInCrowd()
	if crowded && !d.Own {
		look = look.Shaded(0.85 + 0.15*menace)
	}
	switch {
	case d.Sim.Adrift > 0:
		look = look.Shaded(0.55)
	case d.Sim.Safe == 0 || p.View.State.Round.Phase == game.PhaseCountdown:
	case d.Sim.Role == game.RoleBoss:
		// So large a ghost would be a muddle, so it turns white hot.
		look = look.In(gfx.Inks(palette.Mix(palette.Ember, palette.Gold, 0.6+0.4*p.blink(0.9)), palette.Text))
	default:
		look = look.Faded(0.62 + 0.1*p.blink(0.9))
	}
	if d.Sim.IsFoe() && d.Sim.Status == game.StatusAlive && d.Sim.Respawn > 0 {
		look = look.Faded(p.left(int(d.Sim.Respawn)) / game.TicksPerSecond) // it is leaving
	}
	reach := rig.Reach*look.Size() + 130
	if d.Use > 0 && d.Using == game.ItemRail {
		reach = game.RailRange.Float()
	}
	if d.Sim.Move == game.MoveTell {
		reach = chargeLane + 60
	}
	for at := range p.Copies(d.Pos, reach) {
		if d.Own || d.Sim.Role == game.RoleHunter || !crowded && !p.LowDetail() {
			p.trail(at, d)
		}
		p.behind(at, d)
		if at.X+rig.Reach*look.Size() > p.Left && at.X-rig.Reach*look.Size() < p.Right {
			p.afterimages(at, d, look, &pose)
			if d.Own {
				p.halo(at, d, look, &pose)
			}
			rig.Draw(p.Batch, gfx.At(at), &look, &pose)
		}
		p.inFront(at, d, menace)
	}
	if d.Use > 0 && d.Using == game.ItemWarp {
		p.warpExit(d)
	}
}

// pose lets a dragon that hangs in the air at its spawn beat its wings slowly, and a dazed one droop.
func (p *Painter) pose(d *smooth.Dragon) rig.Pose {
	if d.Sim.Breed.IsBoss() {
		return bossPose(*d, p.Time)
	}
	if d.Sim.Waiting && d.Ground < 0.5 && d.Wing == 0 {
		hovering := *d
		hovering.Wing = gfx.Fraction(p.Time/12 + float64(d.Seat)*0.37)
		return rig.PoseOf(&hovering, p.Time)
	}
	if d.Sim.Dazed > 0 {
		return rig.PoseOf(d, p.Time).Spun(0.45 * gfx.Clamp(p.left(int(d.Sim.Dazed)-1)/4))
	}
	if d.Sim.Breath > 0 {
		return rig.PoseOf(d, p.Time).Breathing()
	}
	return rig.PoseOf(d, p.Time)
}

// blink swings from -1 to 1, or rests at 0 when flashes are off.
func (p *Painter) blink(speed float64) float64 {
	if !p.Flashes {
		return 0
	}
	return math.Sin(p.Time * speed)
}

// halo gives the player's own dragon a white edge, which no other has.
func (p *Painter) halo(at geom.Point, d *smooth.Dragon, look rig.Look, pose *rig.Pose) {
	p.Dot(sprites.Glow, plus(at, 0, -4), 74, gfx.Light(palette.Dragon(d.Sim), 0.34))
	look = look.In(gfx.Silhouette(palette.White))
	edge := max(1.5, 0.9/p.Zoom)
	for _, way := range [...]geom.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		rig.Draw(p.Batch, gfx.At(plus(at, way.X*edge, way.Y*edge)), &look, pose)
	}
}

func (p *Painter) trail(at geom.Point, d *smooth.Dragon) {
	strength := gfx.Ease(9, 22, math.Hypot(d.Vel.X, d.Vel.Y))
	if strength == 0 {
		return
	}
	colour, from := palette.Dragon(d.Sim), plus(at, 0, 6)
	for i, back := range d.Trail {
		to, t := plus(at, back.X, back.Y+6), 1-float64(i)/smooth.TrailLength
		p.Streak(sprites.Wake, from, to, 9*t, gfx.Light(colour, 0.34*t*strength))
		from = to
	}
}

package viewport

import (
	"image"
	"math"

	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

// Viewport draws plans.
type Viewport struct {
	Camera
	heat heat

	plan   *blueprint.Plan // that the rest was made from
	arena  game.Arena
	state  game.State
	riders [game.MaxSpawns]game.Dragon
	view   smooth.View
}

// New returns a viewport on a plan.
func New(u *ui.Context, plan *blueprint.Plan) *Viewport {
	v := &Viewport{Camera: Camera{ui: u}}
	v.Follow(plan.Size)
	return v
}

// DrawWorld covers the screen with the arena as a match would show it at rest, mistakes and all.
func (v *Viewport) DrawWorld(plan *blueprint.Plan) {
	if plan != v.plan {
		v.stage(plan)
	}
	screen := v.ui.Canvas.Bounds()
	v.view.Time = v.ui.Seconds() * game.TicksPerSecond
	v.view.Camera = smooth.Camera{Centre: v.centre, Size: geom.Pt(screen.W, screen.H).Mul(1 / v.Scale())}
	v.ui.Renderer.DrawWorld(v.ui.Screen, &v.view)
}

// stage puts a rider on each spawn, an item on each spot, and eggs in the nest.
func (v *Viewport) stage(plan *blueprint.Plan) {
	size := fixed(plan.Size)
	v.plan, v.arena, v.state = plan, game.Arena{Theme: plan.Theme, Width: size.X, Height: size.Y}, game.State{}
	v.view = smooth.View{Arena: &v.arena, State: &v.state, Confirmed: &v.state}
	a := &v.arena
	for _, t := range plan.Things {
		at, size := fixed(t.At), fixed(t.Size)
		box := game.Rect{X: at.X, Y: at.Y, W: size.X, H: size.Y}
		switch {
		case t.Kind == blueprint.Ledge && len(a.Ledges) < game.MaxLedges:
			a.Ledges = append(a.Ledges, game.Ledge{Rect: box, Travel: fixed(t.Travel), Crumbles: t.Crumbles})
			v.view.Ledges = append(v.view.Ledges, plan.Box(t))
		case t.Kind == blueprint.Draught:
			push := t.Push.Mul(float64(game.Unit))
			a.Draughts = append(a.Draughts, game.Draught{Rect: box, Push: game.Vec{X: game.Fixed(push.X), Y: game.Fixed(push.Y)}})
		case t.Kind == blueprint.Spawn && len(v.view.Dragons) < game.MaxSpawns:
			v.seat(t)
		case t.Kind == blueprint.Item && len(a.Spots) < game.MaxSpots:
			v.state.Spots[len(a.Spots)].Item = game.ItemNone + 1 + game.Item(t.Index)%(game.ItemKinds-1)
			a.Spots = append(a.Spots, at)
		case t.Kind == blueprint.Nest:
			a.Nest, v.state.Round.Mode, v.state.Wave = at, game.ModeWaves, game.Wave{Objective: game.ObjectiveDefend, Nest: game.NestHits}
		case t.Kind == blueprint.TeamNest:
			v.state.Heist.Nests[t.Index] = at
		case t.Kind == blueprint.Lava:
			a.Lava.Level, v.view.Lava = at.Y, at.Y.Float()
		}
	}
}

// seat faces a rider to the middle, in the same colour as their twin.
func (v *Viewport) seat(spawn blueprint.Thing) {
	seat := len(v.view.Dragons)
	v.riders[seat] = game.Dragon{Colour: uint8(spawn.Index % game.Colours), Waiting: true}
	rider := smooth.Dragon{
		ID: game.DragonID(seat + 1), Seat: game.Seat(seat), Sim: &v.riders[seat],
		Pos: blueprint.Exact(spawn.At), Facing: math.Copysign(1, float64(v.plan.Size.X/2-spawn.At.X)),
	}
	if v.plan.OnLedge(spawn) {
		rider.Ground = 1
	}
	v.view.Dragons = append(v.view.Dragons, rider)
}

func fixed(p image.Point) game.Vec {
	return game.Vec{X: game.Fixed(p.X) * game.Unit, Y: game.Fixed(p.Y) * game.Unit}
}

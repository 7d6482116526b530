package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/internal/rig"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// DrawRider draws a hovering dragon that fills a box, for menus. It is sharp up to about 240 units wide.
func (r *Renderer) DrawRider(screen *ebiten.Image, box paint.Rect, colour uint8, team game.Team, seconds float64) {
	r.DrawProfile(screen, box, game.Profile{Colour: colour, Team: team}, seconds)
}

// DrawProfile is DrawRider with the rider's crest and pattern.
func (r *Renderer) DrawProfile(screen *ebiten.Image, box paint.Rect, p game.Profile, seconds float64) {
	s := r.prepare(screen)
	s.Begin(screen, r.logicalViewport())
	portrait(s, box, &game.Dragon{Colour: p.Colour, Team: p.Team, Crest: p.Crest, Pattern: p.Pattern}, seconds*game.TicksPerSecond)
	s.End()
}

func portrait(s *gfx.Batch, box paint.Rect, d *game.Dragon, time float64) {
	const width, height, ticksPerBeat = 104, 84, 14
	beat := gfx.Fraction(time / ticksPerBeat)
	look, pose := rig.LookOf(d), rig.PoseOf(&smooth.Dragon{Facing: 1, Wing: beat}, time)
	at := gfx.At(box.Centre()).Scaled(min(box.W/width, box.H/height))
	rig.Draw(s, at.Moved(0, 6+2*math.Sin(2*math.Pi*beat)), &look, &pose)
}

// standingPortrait draws a dragon with its feet at a frame's origin.
func standingPortrait(s *gfx.Batch, feet gfx.Frame, d *game.Dragon, facing, time float64) {
	look, pose := rig.LookOf(d), rig.PoseOf(&smooth.Dragon{ID: d.ID, Facing: facing, Ground: 1}, time)
	rig.Draw(s, feet.Moved(0, -game.BodyHeight.Float()/2), &look, &pose)
}

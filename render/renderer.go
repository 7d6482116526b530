// Package render draws a smooth.View: the arena, the dragons and the HUD.
//
// A picture depends on its View and the Options alone, so a frozen View holds
// still. The package reads the match and never changes it.
package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/render/internal/effects"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/internal/scenery"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// Options are the player's choices. They may change between frames.
type Options struct {
	Shake   bool
	Flashes bool // sudden bright light, and blinking
	Quality Quality
}

// Renderer keeps the atlases and buffers that drawing needs. Make one and reuse it.
type Renderer struct {
	Options Options

	canvas   *paint.Canvas
	batch    *gfx.Batch
	backdrop scenery.Backdrop
	painter  effects.Painter
	lamps    []gfx.Lamp
	governor governor
	hud      hud
	logo     *ebiten.Image
	pixels   image.Rectangle // of the screen last drawn on
}

// New returns a renderer with shake and flashes on. It draws text through canvas,
// which must not be between Begin and End when a Draw method is called.
func New(canvas *paint.Canvas) (*Renderer, error) {
	s, err := gfx.New()
	if err != nil {
		return nil, err
	}
	return &Renderer{
		Options: Options{Shake: true, Flashes: true},
		canvas:  canvas, batch: s, hud: newHUD(canvas, s), pixels: image.Rect(0, 0, paint.Width, paint.Height),
	}, nil
}

// DrawWorld covers the whole screen with the arena and all that is in it.
func (r *Renderer) DrawWorld(screen *ebiten.Image, view *smooth.View) {
	s := r.prepare(screen)
	s.Time, s.Particles = view.Time, r.particles()
	r.backdrop.Draw(screen, s, view.Arena.Theme)
	s.Begin(screen, r.shaken(view))
	r.painter = effects.Painter{
		Batch: s, View: view, Theme: palette.ThemeNamed(view.Arena.Theme),
		Flashes: r.Options.Flashes, Crowded: effects.IsCrowd(view),
	}

	scenery.Ridges(s, view)
	scenery.Glow(s, view)
	scenery.Embers(s, view)
	scenery.Draughts(s, view)
	scenery.Weather(s, view)
	scenery.Ledges(s, view)
	effects.Course{Painter: &r.painter}.Behind()
	r.painter.Prizes()
	r.painter.Fires()
	r.painter.Events()
	r.painter.Ghosts()
	r.painter.Dragons()
	effects.Course{Painter: &r.painter}.InFront()
	r.painter.Missiles()
	r.lamps = r.painter.Darkness(r.lamps)
	scenery.Lava(s, view)
	veilRepeats(s, view)
	s.End()
}

func (r *Renderer) prepare(screen *ebiten.Image) *gfx.Batch {
	r.pixels = screen.Bounds()
	r.batch.FitAtlas(r.scale())
	return r.batch
}

// veilRepeats darkens what a wide screen shows for the second time, beyond the wrap.
func veilRepeats(s *gfx.Batch, view *smooth.View) {
	const shake = 16
	spare := (s.Right - s.Left - s.Lap) / 2
	if spare < 2 {
		return
	}
	for _, side := range [...]float64{-1, 1} {
		edge := view.Camera.Centre.X + side*s.Lap/2
		s.Shade(edge, edge+side*(spare+shake), palette.Fade(palette.Ink, 0.12), palette.Fade(palette.Ink, min(0.3+spare/300, 0.9)))
	}
}

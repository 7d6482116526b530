// Package tour is the scene that teaches the netcode: a staged duel over a slow link,
// in which each step switches on one technique and freezes where it matters.
// It runs the real host, client and viewer.
package tour

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/debugview"
	"wyrmlance/sound"
)

// Scene joins the demo up with the devices and the speaker.
type Scene struct {
	env     *scene.Env
	exit    func()
	pages   ui.Stack
	demo    *demo
	overlay *debugview.Overlay // in the last step alone
}

// New returns the tour at its first step.
func New(env *scene.Env, exit func()) *Scene {
	return &Scene{env: env, exit: exit, demo: newDemo(env.Now)}
}

// Enter implements scene.Scene. There is no music, because one step is for the ear.
func (s *Scene) Enter() { s.env.Speaker.SetMusic(sound.NoMusic) }

// Pages implements scene.Scene.
func (s *Scene) Pages() *ui.Stack { return &s.pages }

// Update implements scene.Scene.
func (s *Scene) Update(bool) {
	e, d := s.env, s.demo
	if s.overlay != nil {
		keys := e.OverlayInput(s.overlay.Frozen())
		s.overlay.Update(&keys, e.Elapsed)
	}
	switch in := &e.Input; {
	case in.Has(widget.Back | widget.Pause), d.step == allOn && !s.debugging() && in.Has(widget.Confirm):
		e.Speaker.Blip(sound.Back)
		s.exit()
		return
	case s.debugging():
	case in.Has(widget.Confirm|widget.Right) && d.step < allOn:
		s.begin(d.step + 1)
	case in.Has(widget.Left) && d.step > nothing:
		s.begin(d.step - 1)
	case in.Has(widget.Alternative) && d.frozen():
		s.begin(d.step)
	}
	if s.overlay != nil && s.overlay.Frozen() || !d.advance(e.Elapsed) {
		return
	}
	e.Speaker.Play(d.shown.Cues, d.shown.View)
	if s.overlay != nil {
		s.overlay.Observe(d.shown.Frame, d.shown.View, d.shown.Log, e.Elapsed)
	}
}

func (s *Scene) begin(next step) {
	s.env.Speaker.Blip(sound.Move)
	s.demo.begin(next)
	if s.overlay = nil; next == allOn {
		r := &s.demo.duel.riders[you]
		s.overlay = s.env.NewOverlay(debugview.Match{Smoother: s.demo.viewer.Smoother, Client: r.client, Link: r.link})
	}
}

func (s *Scene) debugging() bool { return s.overlay != nil && s.overlay.Visible() }

func (s *Scene) overlayKey() string { return s.env.Devices.Overlay.Label(ebiten.KeyF3) }

// Status implements scene.Scene.
func (s *Scene) Status() scene.Status {
	status := scene.Status{Name: "tour", Detail: steps[s.demo.step].name, Debugging: s.demo.frozen() || s.debugging()}
	if s.demo.frozen() {
		status.Detail += "/frozen"
	}
	return status
}

// Leave implements scene.Scene.
func (s *Scene) Leave() { s.env.Speaker.Hush() }

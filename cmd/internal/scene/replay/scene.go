// Package replay is the scene of a replay file with its controls. It runs the
// same viewer as a live match.
package replay

import (
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// LeaveButton stands beside the replay's own controls.
var LeaveButton = paint.Box(1150, 600, 40, 40)

// Scene joins a playback up with the devices and the speaker.
type Scene struct {
	env      *scene.Env
	exit     func()
	pages    ui.Stack
	playback *playback
	reported bool // the file's damage
}

// Open starts playing a file. An error is one line that names the cause.
func Open(env *scene.Env, path string, exit func()) (*Scene, error) {
	p, err := openPlayback(path, env.Canvas, env.Renderer, env.Session.Viewer, env.Devices.Overlay.Label)
	return &Scene{env: env, exit: exit, playback: p}, err
}

// Enter implements scene.Scene.
func (s *Scene) Enter() { s.env.Speaker.SetMusic(sound.MatchMusic) }

// Pages implements scene.Scene.
func (s *Scene) Pages() *ui.Stack { return &s.pages }

// Update implements scene.Scene.
func (s *Scene) Update(bool) {
	e, p, keys := s.env, s.playback, s.env.OverlayInput(s.playback.overlay.Frozen())
	p.devices = e.Devices
	if cues, view := p.update(e.Now, &e.Input, &keys); p.running() {
		e.Speaker.Play(cues, view)
	} else {
		e.Speaker.Hush()
	}
	if !s.reported && p.damage() != nil {
		e.Notices.Report(p.damage())
		s.reported = true
	}
	if e.Input.Has(widget.Back|widget.Pause) || s.offersToLeave() && e.Input.Clicked(LeaveButton) {
		e.Speaker.Blip(sound.Back)
		s.exit()
	}
}

func (s *Scene) offersToLeave() bool { return s.env.Pointing() && !s.playback.overlay.Visible() }

// Draw implements scene.Scene.
func (s *Scene) Draw() {
	s.playback.draw(s.env.Screen)
	if c := s.env.Canvas; s.offersToLeave() {
		c.Begin(s.env.Screen)
		c.Glass(LeaveButton)
		s.env.DrawCloseButton(LeaveButton)
		c.End()
	}
}

// Status implements scene.Scene.
func (s *Scene) Status() scene.Status {
	return scene.Status{Name: "replay", Notices: ui.NoticePlace{Bottom: bar.box.Y - 4}, Debugging: s.playback.overlay.Visible()}
}

// Leave implements scene.Scene.
func (s *Scene) Leave() {
	s.playback.close(s.env.Now)
	s.env.Speaker.Hush()
}

// Package replay is the scene of a replay file with its controls. It runs the
// same viewer as a live match.
package replay

import (
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/highlight"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// LeaveButton stands beside the replay's own controls.
var LeaveButton = paint.Box(1150, 558, 40, 40)

// Scene joins a playback up with the devices and the speaker.
type Scene struct {
	env      *scene.Env
	exit     func()
	pages    ui.Stack
	playback *playback
	reported bool // the file's damage

	show           highlight.Show
	wanted         bool // the highlights, as soon as they are found
	onlyHighlights bool // the scene ends with them
}

// Open starts playing a file. An error is one line that names the cause.
func Open(env *scene.Env, path string, exit func()) (*Scene, error) {
	p, err := openPlayback(path, env.Canvas, env.Renderer, env.Session.Viewer, env.Devices.Overlay.Label)
	return &Scene{env: env, exit: exit, playback: p, show: highlight.Show{Env: env}}, err
}

// OpenHighlights is Open for a file's best moments alone.
func OpenHighlights(env *scene.Env, path string, exit func()) (*Scene, error) {
	s, err := Open(env, path, exit)
	s.wanted, s.onlyHighlights = true, true
	return s, err
}

// Enter implements scene.Scene.
func (s *Scene) Enter() { s.env.Speaker.SetMusic(sound.MatchMusic) }

// Pages implements scene.Scene.
func (s *Scene) Pages() *ui.Stack { return &s.pages }

// Update implements scene.Scene.
func (s *Scene) Update(bool) {
	if !s.show.Playing() {
		s.play()
		return
	}
	if s.env.Clips.Asked(false) {
		s.env.Clips.Make(s.show.Shot().Clip())
	}
	s.show.Control(&s.env.Input)
	s.show.Update()
	if s.playback.last = s.env.Now; !s.show.Playing() && s.onlyHighlights {
		s.exit()
	}
}

func (s *Scene) play() {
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
	} else if !p.overlay.Frozen() {
		s.handleMoments()
	}
}

// handleMoments handles what is asked about kills, highlights and clips.
func (s *Scene) handleMoments() {
	e, p := s.env, s.playback
	if e.Clips.Asked(false) {
		e.Clips.Make(p.clip())
	}
	if p.missed && p.found.done {
		e.Notices.Tell("No more kills that way")
	} else if p.missed {
		e.Notices.Tell("Still looking for kills")
	}
	if s.wanted = s.wanted || e.Input.Has(widget.Highlights); !s.wanted || !p.found.done {
		return
	}
	var shots []highlight.Shot
	for _, h := range p.found.highlights {
		shots = append(shots, highlight.Shot{Highlight: h, Source: p.source()})
	}
	e.Speaker.Hush()
	if s.show.Play(shots...); len(shots) == 0 {
		e.Notices.Tell("This replay has no highlights")
	}
	if s.wanted = false; !s.show.Playing() && s.onlyHighlights {
		s.exit()
	}
}

func (s *Scene) offersToLeave() bool { return s.env.Pointing() && !s.playback.overlay.Visible() }

// Draw implements scene.Scene.
func (s *Scene) Draw() {
	e, p := s.env, s.playback
	if s.show.Playing() {
		s.show.Draw(highlight.Hints)
		return
	}
	p.draw(e.Screen)
	e.Canvas.Begin(e.Screen)
	defer e.Canvas.End()
	if p.live != nil && p.showsBar() {
		e.DrawHints(p.momentHints(), bar.moments.X, bar.moments.Centre().Y)
	}
	if s.wanted {
		box := paint.Around(paint.Pt(paint.Width/2, 200), 360, 64)
		e.Canvas.Glass(box)
		e.Canvas.Text("Finding the highlights…", box.Centre().X, box.Y+24, paint.Body.Aligned(paint.Centre))
		e.Canvas.Meter(paint.Box(box.X+20, box.Bottom()-18, box.W-40, 6), (p.xOf(p.found.read)-bar.track.X)/bar.track.W, palette.Gold)
	}
	if s.offersToLeave() {
		e.Canvas.Glass(LeaveButton)
		e.DrawCloseButton(LeaveButton)
	}
}

// Status implements scene.Scene.
func (s *Scene) Status() scene.Status {
	if s.show.Playing() {
		return scene.Status{Name: "highlights", Detail: s.show.Shot().Title, Notices: highlight.Notices}
	}
	return scene.Status{Name: "replay", Notices: ui.NoticePlace{Bottom: bar.box.Y - 4}, Debugging: s.playback.overlay.Visible()}
}

// Leave implements scene.Scene.
func (s *Scene) Leave() {
	s.playback.close(s.env.Now)
	s.env.Speaker.Hush()
}

// Package trials is the scene of the trials and the first flight: their list, one run
// at a time through the same viewer as a match, and the best run beside it.
package trials

import (
	"slices"
	"time"

	builtin "wyrmlance/assets/trials"
	"wyrmlance/cmd/internal/ghost"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/progress"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/game/trial"
	"wyrmlance/render/smooth"
	"wyrmlance/sound"
)

// settle is how long after a run's end a press was still meant for flying.
const settle = 600 * time.Millisecond

// Routes lead out of the scene.
type Routes struct {
	Back func() // to the title, as it was left
	Play func() // to setting up a match against bots
}

// Scene flies one trial at a time.
type Scene struct {
	env     *scene.Env
	routes  Routes
	pages   ui.Stack
	menus   menu.Menus
	lesson  bool // it opens on the first flight, and not on the list
	listing bool // the list is open, and closing it leaves the scene

	viewer *viewer.Viewer
	flight flight
	view   smooth.View
	course smooth.Course
	ghosts map[string]*ghost.Ghost // by trial, once it has been looked for
	rival  *ghost.Ghost            // of this run, or nil
	result result
	hands  hands
}

// result is what is said of a run that has ended.
type result struct {
	at       time.Time // zero until then
	improved bool
	before   progress.Result
}

// New returns the scene, which opens on the list of trials.
func New(env *scene.Env, routes Routes) *Scene {
	s := &Scene{env: env, routes: routes, pages: ui.Stack{UI: env.Context}, viewer: viewer.New(env.Session.Viewer), ghosts: map[string]*ghost.Ghost{}}
	s.menus = menu.Menus{Nav: &s.pages, UI: env.Context, Saved: env.Saved}
	return s
}

// NewFirstFlight returns the scene, which opens on the first flight.
func NewFirstFlight(env *scene.Env, routes Routes) *Scene {
	s := New(env, routes)
	s.lesson = true
	return s
}

// Run returns the run on show.
func (s *Scene) Run() *trial.Run { return &s.flight.run }

// Enter implements scene.Scene.
func (s *Scene) Enter() {
	if s.lesson {
		s.fly(builtin.FirstFlight())
	} else {
		s.openList(s.firstToWin())
	}
}

// Pages implements scene.Scene.
func (s *Scene) Pages() *ui.Stack { return &s.pages }

// Leave implements scene.Scene.
func (s *Scene) Leave() {
	s.env.Devices.ResetPlayers()
	s.env.Speaker.Play(s.viewer.Close(s.env.Now), nil)
	s.env.Speaker.Hush()
}

// Status implements scene.Scene.
func (s *Scene) Status() scene.Status {
	run := s.Run()
	status := scene.Status{Name: "trial", Detail: run.Trial.ID, Notices: ui.NoticePlace{Bottom: noticeBottom}, InPlay: run.Ticks > 0 && run.End == trial.Flying}
	if run.End != trial.Flying {
		status.Name = "trial over"
	}
	if s.pages.Top() != nil {
		status.Notices = ui.OverPage
	}
	return status
}

// fly starts a trial, with the ghost that it has.
func (s *Scene) fly(t *trial.Trial) {
	if _, looked := s.ghosts[t.ID]; !looked && !t.Lesson {
		var err error
		if s.ghosts[t.ID], err = ghost.Load(s.env.Saved.Store, t.ID); err != nil {
			s.env.Notices.Warn(err)
		}
	}
	s.pages.Clear()
	s.listing = false
	s.env.Speaker.SetMusic(sound.MatchMusic)
	s.rival = s.ghosts[t.ID]
	s.stage(t)
}

// stage shows a trial at its start.
func (s *Scene) stage(t *trial.Trial) {
	s.env.Speaker.Hush()
	s.result = result{}
	s.flight.restart(t, s.env.Saved.Riders[0])
	s.viewer.Show(s.env.Now, nil, nil) // drops the presses that wait
	s.show(0)
}

// Update implements scene.Scene.
func (s *Scene) Update(covered bool) {
	e, run := s.env, s.Run()
	if s.listing && s.pages.Top() == nil {
		s.routes.Back()
		return
	}
	epoch := s.flight.frame.Epoch
	if !covered {
		s.handleInput()
	}
	s.viewer.Sample(e.Now, 0, s.hands.read(e.Devices, !covered && s.pages.Top() == nil && epoch == s.flight.frame.Epoch))
	if s.pages.Top() != nil && s.Status().InPlay {
		e.Speaker.Hush()
		s.viewer.TraceFrame(e.Now, &s.view)
		return
	}
	s.show(time.Duration(float64(e.Elapsed) * e.Saved.Speed()))
	if run.End != trial.Flying && s.result.at.IsZero() {
		s.result.at = e.Now
		s.record()
	}
	if run.Trial.Lesson && run.End != trial.Flying && s.pages.Top() == nil && e.Now.Sub(s.result.at) > 2*settle {
		s.pages.Replace(s.taughtPage())
	}
}

func (s *Scene) show(elapsed time.Duration) {
	shown := s.viewer.Show(s.env.Now, s.flight.update(elapsed, s.viewer.Controls()), nil)
	s.env.Speaker.Play(shown.Cues, shown.View)
	s.view = *shown.View
}

func (s *Scene) handleInput() {
	e, t := s.env, s.Run().Trial
	switch in := &e.Input; {
	case t.Lesson && in.Has(widget.Pause):
		e.Speaker.Blip(sound.Confirm)
		s.pages.Open(s.pausePage())
	case t.Lesson:
	case in.Has(widget.Pause):
		e.Speaker.Blip(sound.Back)
		s.openList(t)
	case in.Has(widget.Ready):
		s.fly(t)
	case in.Has(widget.Alternative) && s.next() != nil && e.Now.Sub(s.result.at) > settle:
		e.Speaker.Blip(sound.Confirm)
		s.fly(s.next())
	}
}

// next returns the trial to offer after a run that has ended, or nil.
func (s *Scene) next() *trial.Trial {
	all := builtin.All()
	if at := slices.Index(all, s.Run().Trial) + 1; s.Run().End == trial.Finished && at < len(all) {
		return all[at]
	}
	return nil
}

func (s *Scene) record() {
	run, saved := s.Run(), s.env.Saved
	id := run.Trial.ID
	if run.End != trial.Finished {
		return
	}
	if run.Trial.Lesson {
		saved.Settings.Taught, saved.Changed = true, true
		return
	}
	s.result.before, _ = saved.Progress.Best(progress.Trial(id))
	s.result.improved = saved.Record(progress.Result{
		Course: progress.Trial(id), Medal: run.Medal(), Ticks: uint32(run.Ticks), Slow: saved.Slowed(),
	})
	if flown := (&ghost.Ghost{Rules: game.RulesVersion, Slow: saved.Slowed(), Path: s.flight.path}); flown.Beats(s.ghosts[id]) {
		s.ghosts[id] = flown
		s.env.Tasks.Go(func() func() {
			err := ghost.Save(saved.Store, id, flown)
			return func() { saved.WarnOnce(err) }
		})
	}
}

// Package editor is the scene in which arenas are made. It turns the mouse, keys and a
// gamepad into edits of a blueprint, and flies the result. docs/players/arenas.md describes it.
package editor

import (
	"time"

	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/scene/editor/inspector"
	"wyrmlance/cmd/internal/scene/editor/toolbox"
	"wyrmlance/cmd/internal/scene/editor/tryout"
	"wyrmlance/cmd/internal/scene/editor/viewport"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/sound"
)

// retryEvery is how often an autosave that the disk has refused is tried again.
const retryEvery = 2 * time.Second

// Scene edits one document at a time.
type Scene struct {
	env   *scene.Env
	exit  func()
	pages ui.Stack
	menus menu.Menus

	doc      *blueprint.Document
	choosing bool      // what to start from; closing the pages then leaves the scene
	retryAt  time.Time // zero unless an autosave has failed
	warned   bool      // of that
	left     bool      // the scene

	view     *viewport.Viewport
	hand     hand
	commands commands
	copied   copied
	flight   tryout.Flight
	survey   tryout.Survey
}

// New returns the scene. With no document it asks what to start from.
func New(env *scene.Env, doc *blueprint.Document, exit func()) *Scene {
	s := &Scene{env: env, exit: exit, pages: ui.Stack{UI: env.Context}, choosing: doc == nil}
	s.menus = menu.Menus{Nav: &s.pages, UI: env.Context, Saved: env.Saved}
	s.hand = hand{Scene: s, grid: usualGrid}
	s.flight = tryout.Flight{Env: env}
	s.survey = tryout.Survey{UI: env.Context}
	s.commands = newCommands(s)
	if doc == nil {
		doc = blank(env.Saved.Store)
	}
	s.begin(doc)
	return s
}

// Document returns what is being edited.
func (s *Scene) Document() *blueprint.Document { return s.doc }

// Camera returns the view of it.
func (s *Scene) Camera() *viewport.Camera { return &s.view.Camera }

func (s *Scene) begin(doc *blueprint.Document) {
	s.doc, s.view = doc, viewport.New(s.env.Context, doc.Plan())
	s.copied = copied{}
	s.hand.reset()
	s.survey.Close()
}

// Enter implements scene.Scene.
func (s *Scene) Enter() {
	s.env.Speaker.SetMusic(sound.MenuMusic)
	if s.choosing {
		files{s}.openStart()
	} else {
		files{s}.offerLeftover()
	}
}

// Pages implements scene.Scene.
func (s *Scene) Pages() *ui.Stack { return &s.pages }

// Leave implements scene.Scene. Work that is unsaved is kept, and the player is told so.
func (s *Scene) Leave() {
	s.left = true
	s.flight.Stop()
	s.survey.Close()
	files{s}.close()
}

// Status implements scene.Scene.
func (s *Scene) Status() scene.Status {
	switch {
	case s.flight.Running():
		return scene.Status{Name: "editor flight", InPlay: true, Notices: ui.OverPage}
	case s.pages.Top() != nil:
		return scene.Status{Notices: ui.OverPage}
	}
	notices := ui.NoticePlace{Top: viewport.TopBar + 6}
	if panel, shown := s.survey.Panel(s.view.Area()); shown {
		notices.Top = panel.Bottom() + 6
	}
	return scene.Status{Name: "editor", Detail: toolbox.Tools[s.hand.tool].Name, Pointing: s.hand.pointing, Notices: notices}
}

// Update implements scene.Scene.
func (s *Scene) Update(covered bool) {
	switch {
	case s.choosing && s.pages.Top() == nil:
		s.exit()
		return
	case covered: // the page has had the keys, such as one that has just begun a flight
	case s.flight.Running():
		s.flight.Update(s.commands.fly.keys)
	case !s.commands.update():
		s.hand.update()
	}
	if s.view.Follow(s.doc.Plan().Size) {
		s.survey.Close() // its places have moved
	}
	s.autosave()
}

// Draw implements scene.Scene.
func (s *Scene) Draw() {
	e := s.env
	if s.flight.Running() {
		s.flight.Draw(s.commands.fly.keys)
		return
	}
	e.Canvas.Begin(e.Screen) // so that the camera knows the screen's shape
	e.Canvas.End()
	s.view.DrawWorld(s.hand.plan())
	e.Canvas.Begin(e.Screen)
	defer e.Canvas.End()
	marks := s.hand.marks(s.pages.Top() == nil)
	marks.Survey = s.survey.Result
	if s.view.DrawMarks(marks); s.pages.Top() == nil {
		bars{s}.draw()
	}
}

// change takes the result of an edit.
func (s *Scene) change(topic string, next *blueprint.Plan, err error) {
	if err != nil {
		s.refuse(err)
		return
	}
	s.doc.Push(next, topic)
}

func (s *Scene) refuse(err error) {
	s.env.Speaker.Blip(sound.Refuse)
	s.env.Notices.Tell(ui.Describe(err))
}

func (s *Scene) inspector() inspector.Inspector {
	return inspector.Inspector{UI: s.env.Context, Plan: s.doc.Plan, Change: s.change, Grid: s.hand.grid}
}

// autosave writes each edit in the background as soon as it is made.
func (s *Scene) autosave() {
	write := s.doc.Autosave()
	if !s.retryAt.IsZero() && s.env.Now.After(s.retryAt) {
		write, s.retryAt = s.doc.Flush, time.Time{}
	}
	if write == nil {
		return
	}
	s.env.Tasks.Go(func() func() {
		err := write()
		if err == nil {
			return nil
		}
		return func() {
			if !s.warned {
				s.env.Notices.Warn(err)
			}
			s.retryAt, s.warned = s.env.Now.Add(retryEvery), true
		}
	})
}

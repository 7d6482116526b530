// Package app is the game's loop. It runs one scene at a time, and scenes.go
// says how they lead to each other.
package app

import (
	"io"
	"strings"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/clip/maker"
	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/saved"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/netcode"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// quitPatience is how long quitting waits for a disk or a router.
const quitPatience = 3 * time.Second

// Config is what the command line and the machine give the game.
type Config struct {
	Name      string              // overrides the stored one, for this run
	Smoothing *smooth.Mode        // likewise
	Delay     *netcode.InputDelay // likewise
	Servers   saved.ServerChoices
	Session   session.Config
	Title     title.Config

	Store     *storage.Store
	Hardware  devices.Hardware
	Speaker   ui.Speaker
	Clipboard ui.Clipboard
	Programs  maker.Desktop
	Errors    io.Writer
}

// App is the whole game. It implements desktop.Game.
type App struct {
	// Title is where matches are started, and where the other scenes lead back to.
	Title *title.Scene

	env      scene.Env
	scene    scene.Scene
	window   windowState
	traced   [3]string
	quitting atomic.Bool
}

// New loads the saved data and shows the title.
func New(canvas *paint.Canvas, renderer *render.Renderer, config Config) *App {
	u := &ui.Context{
		Canvas: canvas, Renderer: renderer, Devices: devices.New(config.Hardware), Speaker: config.Speaker,
		Clipboard: config.Clipboard, Notices: ui.Notices{Errors: config.Errors}, Started: time.Now(), Now: time.Now(),
	}
	a := &App{window: windowState{vsync: true}, env: scene.Env{Context: u, Saved: saved.Load(u, config.Store, config.Name), Session: config.Session}}
	a.env.Clips = maker.New(u, config.Programs, config.Store.Path(storage.Clips))
	a.env.Session.Viewer.Smoothing = &a.env.Saved.Smoothing
	a.env.Saved.ServerChoices = config.Servers
	a.env.Session.Delay = &a.env.Saved.Delay
	if config.Delay != nil {
		a.env.Saved.Delay = *config.Delay
	}
	if config.Smoothing != nil {
		a.env.Saved.Smoothing = *config.Smoothing
	}
	a.Title = a.newTitle(config.Title)
	a.scene = a.Title
	a.scene.Enter()
	return a
}

// Quit ends the game at the next frame. Any goroutine may call it.
func (a *App) Quit() { a.quitting.Store(true) }

// Close leaves the scene and saves what has changed.
func (a *App) Close() {
	a.env.Now = time.Now()
	a.scene.Pages().Clear()
	a.scene.Leave()
	a.env.Saved.Changed = true
	a.env.Saved.Save()
	a.env.Tasks.Wait(quitPatience)
	a.env.Saved.Claim.Release()
}

// Update implements desktop.Game.
func (a *App) Update() error {
	if a.quitting.Load() {
		return ebiten.Termination
	}
	a.step(time.Now())
	a.UpdateWindow()
	return nil
}

func (a *App) step(now time.Time) {
	e, current := &a.env, a.scene
	e.BeginUpdate(now)
	a.handleGlobalInput()

	// The press that closes a page is not for the scene under it.
	page := current.Pages().Top()
	if page != nil {
		current.Pages().Update()
		e.Saved.Changed = e.Saved.Changed || !current.Pages().Holds(page)
	}
	if a.scene == current {
		current.Update(page != nil)
	}

	page, status := a.scene.Pages().Top(), a.scene.Status()
	if page != nil {
		page.Refresh()
	}
	if !status.Debugging { // or a frozen picture could change
		e.Renderer.Pace(e.Elapsed)
	}
	if page != nil || !status.InPlay {
		e.Saved.Save()
	}
	e.Clips.Update()
	e.Notices.Update(e.Now)
	a.traceScreen(page, status)
}

// Draw implements desktop.Game.
func (a *App) Draw(screen *ebiten.Image) {
	e := &a.env
	e.BeginDraw(screen)
	a.scene.Draw()
	e.Canvas.Begin(screen)
	if page := a.scene.Pages().Top(); page != nil {
		e.DrawPage(page)
	}
	e.DrawNotices(a.scene.Status().Notices)
	e.Canvas.End()
}

// traceScreen writes "match", "frozen/TICK", or a page and its focus such as
// "title/Play" or "lobby/Bots/5", when that changes.
func (a *App) traceScreen(page *ui.Page, status scene.Status) {
	shown := [3]string{status.Name, status.Detail}
	if page != nil {
		item := page.Menu.Focused()
		shown[0], shown[1] = page.Name, item.Label
		if item.Step != nil {
			shown[2] = item.Value
		}
	}
	if shown != a.traced {
		a.traced = shown
		name := strings.TrimRight(strings.Join(a.traced[:], "/"), "/")
		a.env.Session.Viewer.Trace.Write(a.env.Now, &trace.Record{Is: trace.Screen, Name: name})
	}
}

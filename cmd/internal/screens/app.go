// Package screens is the game as a player sees it: the title, the menus and the
// match, joined up with devices, sound and saved data.
//
// There is always a scene: the player's match, a replay, or bots behind the
// title. Pages stack on top of it, and the top one takes the input.
package screens

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/theatre"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/replay"
	"wyrmlance/netcode/transport"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
	"wyrmlance/sound"
)

// Config is what the command line and the machine give the game.
type Config struct {
	Version   string
	Name      string       // overrides the stored one, for this run
	Smoothing *smooth.Mode // likewise
	Link      transport.Conditions
	Trace     *trace.Writer    // may be nil
	Record    *replay.Recorder // may be nil

	Store     *storage.Store
	Hardware  devices.Hardware
	Speaker   Speaker
	Clipboard Clipboard
	Browse    func() Browser // starts looking for matches on the LAN
	Errors    io.Writer
}

// Speaker is what the screens need of sound.Speaker.
type Speaker interface {
	Play(cues []cue.Cue, view *smooth.View)
	Blip(blip sound.Blip)
	SetMusic(music sound.Music)
	SetVolumes(music, effects float64)
	Hush()
}

// App is the whole game. It implements ebiten.Game.
type App struct {
	config   Config
	speaker  Speaker
	store    *storage.Store
	settings *settings.File
	claim    *storage.Claim
	shelf    *replay.Shelf
	devices  *devices.Devices
	canvas   *paint.Canvas
	renderer *render.Renderer

	riders    [netcode.MaxLocalPlayers]game.Profile
	named     bool // the player has chosen a name
	smoothing smooth.Mode

	// The scene: at most one of these is set.
	match   *match
	replay  *theatre.Replay
	attract *session.Session

	pages      []*page
	notices    []notice
	shownHints []shownHint

	started, now time.Time
	elapsed      time.Duration
	input        widget.Input
	pointedAt    time.Time // when the mouse last moved
	cursor       ebiten.CursorModeType
	deafUntil    time.Time // see interrupt
	screen       *ebiten.Image
	traced       [3]string

	settingsChanged bool
	diskCauses      []string // that the player has been told of
	quitting        atomic.Bool
	errands         sync.WaitGroup
	answers         chan func()
}

// New loads the saved data and shows the title.
func New(config Config) (*App, error) {
	a := &App{
		config: config, speaker: config.Speaker, store: config.Store,
		devices: devices.New(config.Hardware), canvas: paint.NewCanvas(),
		started: time.Now(), answers: make(chan func(), maxAnswers),
	}
	var err error
	if a.renderer, err = render.New(a.canvas); err != nil {
		return nil, err
	}
	a.now = a.started
	a.load()
	a.showTitle()
	return a, nil
}

// Quit ends the game at the next frame. Any goroutine may call it.
func (a *App) Quit() { a.quitting.Store(true) }

// Close leaves the match and saves what has changed.
func (a *App) Close() {
	a.now = time.Now()
	a.closePages()
	a.closeMatch()
	a.saveSettings()
	a.finishErrands()
	a.claim.Release()
}

// Update implements ebiten.Game.
func (a *App) Update() error {
	if a.quitting.Load() {
		return ebiten.Termination
	}
	a.step(time.Now())
	return nil
}

func (a *App) step(now time.Time) {
	a.now, a.elapsed = now, now.Sub(a.now)
	if !a.debugging() && (a.replay == nil || !a.replay.Debugging()) { // or a frozen picture could change
		a.renderer.Pace(a.elapsed)
	}
	a.readInput()
	a.takeAnswers()

	// The press that closes a page is not for the scene under it.
	covered := a.top() != nil
	if covered {
		a.updatePage(a.top(), &a.input)
	}
	if a.match != nil {
		a.updateMatch(a.match, covered)
	}
	if a.replay == nil && (a.match == nil || !a.match.arrived) {
		a.updateAttract()
	}
	if p := a.top(); p != nil {
		p.refresh()
	}

	a.updateNotices()
	a.saveSettings()
	a.traceScreen()
}

// Draw implements ebiten.Game.
func (a *App) Draw(screen *ebiten.Image) {
	a.screen, a.shownHints = screen, a.shownHints[:0]
	switch {
	case a.match != nil && a.match.Shown.View != nil:
		a.drawMatch(a.match)
	case a.replay != nil:
		a.replay.Draw(screen)
	case a.attract != nil && a.attract.Shown.View != nil:
		a.renderer.DrawWorld(screen, a.attract.Shown.View)
	default:
		screen.Clear()
	}
	a.canvas.Begin(screen)
	if p := a.top(); p != nil {
		a.drawPage(p)
	}
	a.drawNotices()
	a.canvas.End()
}

// Layout implements ebiten.Game.
func (a *App) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for every pixel of the window, on a high-density screen too.
func (a *App) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	return max(width*density, 1), max(height*density, 1)
}

func (a *App) seconds() float64 { return a.now.Sub(a.started).Seconds() }

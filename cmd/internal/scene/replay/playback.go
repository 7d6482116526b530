package replay

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/debugview"
	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/replay"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// playback is an open replay with its controls and its overlay.
type playback struct {
	viewer   *viewer.Viewer
	devices  *devices.Devices // for the labels of keys and buttons
	canvas   *paint.Canvas
	renderer *render.Renderer
	path     string
	file     *replay.Series
	player   *replay.Player
	overlay  *debugview.Overlay
	live     *smooth.View
	index    *index
	found    findings // as of this frame
	marks    marks
	missed   bool // a kill was asked for on this frame, and there is none

	last     time.Time
	touched  time.Time // when the controls were last used
	dragging bool
	scores   bool
	gamepad  bool
}

func openPlayback(path string, canvas *paint.Canvas, renderer *render.Renderer, config viewer.Config, keyLabel func(ebiten.Key) string) (*playback, error) {
	file, err := replay.OpenSeries(path)
	if err != nil {
		return nil, err
	}
	player, err := replay.NewPlayer(file)
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("%s: %w", game.CleanText(path, 1024), err)
	}
	r := &playback{viewer: viewer.New(config), canvas: canvas, renderer: renderer, path: path, file: file, player: player, index: startIndex(path)}
	r.overlay = debugview.New(canvas, renderer, debugview.Match{
		Smoother: r.viewer.Smoother, Smoothing: r.viewer.Smoothing, KeyLabel: keyLabel,
		Seek: r.seek, Rewind: func(world *game.World) { r.seek(world.Tick) },
	})
	r.viewer.Drawn = r.overlay.View
	return r, nil
}

// damage returns why the replay ends early, or nil. The screen says so too.
func (r *playback) damage() error {
	if err := r.player.Err(); err != nil {
		return err
	}
	return r.file.Damage()
}

// running reports whether time is passing. When it is not, long sounds should hush.
func (r *playback) running() bool {
	return !r.player.Paused() && !r.player.Ended() && !r.dragging && !r.overlay.Frozen()
}

// update runs one frame, and returns the sounds to play and the view to hear
// them from. Leaving is for the caller.
func (r *playback) update(now time.Time, menu *widget.Input, keys *debugview.Input) ([]cue.Cue, *smooth.View) {
	if r.last.IsZero() {
		r.last, r.touched = now, now
	}
	elapsed := now.Sub(r.last)
	r.last, r.found, r.missed = now, r.index.findings(), false
	r.overlay.Update(keys, elapsed)
	if r.overlay.Frozen() {
		r.viewer.TraceFrame(now, r.live)
		return nil, r.live
	}
	if r.live != nil {
		r.control(menu, keys)
	}

	running, played := r.running(), elapsed
	if !running {
		played = 0
	}
	cues := r.show(played, elapsed)
	if !running {
		cues = nil
	}
	return cues, r.live
}

// show plays on by some time, of which the overlay's graphs count the real part.
func (r *playback) show(played, elapsed time.Duration) []cue.Cue {
	shown := r.viewer.Show(r.last, r.player.Update(played), nil)
	r.live = shown.View
	r.overlay.Observe(shown.Frame, shown.View, shown.Log, elapsed)
	return shown.Cues
}

// runUp is how many ticks are played unseen before the one that is sought. They
// leave the flying feathers, the kill feed and the overlay's trails.
const runUp = 2 * game.TicksPerSecond

func (r *playback) seek(tick game.Tick) {
	p := r.player
	defer p.SetSpeed(p.Speed())
	defer p.SetPaused(p.Paused())
	p.SetSpeed(1)
	p.SetPaused(false)
	_, last := p.Span()
	tick = min(tick, last)
	if tick < p.Tick() || tick > p.Tick()+runUp {
		p.Seek(tick - runUp)
		r.show(0, 0)
	}
	for (p.Tick() < tick || tick == last) && !p.Ended() {
		r.show(game.TickLength, 0)
	}
}

func (r *playback) draw(screen *ebiten.Image) {
	if r.live == nil {
		screen.Clear()
		return
	}
	view := r.overlay.View(r.live)
	r.renderer.DrawWorld(screen, view)
	r.renderer.DrawHUD(screen, view, render.HUD{ShowScores: r.scores, HideResults: r.overlay.Visible()})
	if !r.overlay.Frozen() {
		r.drawBar(screen)
	}
	r.overlay.Draw(screen, view)
}

func (r *playback) close(now time.Time) {
	r.viewer.Close(now)
	r.index.stop()
	r.file.Close()
}

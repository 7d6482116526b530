// Package debugview is the overlay: a time-travel debugger for the last minute
// of a match. For any tick it shows what this client drew and believed beside
// what turned out true. docs/builders/debugging.md is its manual.
//
// It only copies from the frames that it is shown, so watching changes no hash.
// Its controls reach the simulated link, the smoothing and an offline rewind,
// and nothing else.
package debugview

import (
	"cmp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/transport"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// Match is what an Overlay looks at. All but the Smoother may be nil.
type Match struct {
	Smoother *smooth.Smoother
	// Smoothing is the mode that the controls change, if the Smoother only takes a copy of it.
	Smoothing *smooth.Mode
	Client    *netcode.Client
	Link      *transport.Link
	// Rewind makes a past world the present. Only an offline match and a replay have one.
	Rewind func(*game.World)
	// Seek moves a replay to a tick that the history does not hold. Before it
	// returns, it passes that tick to Observe.
	Seek func(game.Tick)
	// KeyLabel says what the player presses for one of the overlay's keys, if those are rebound.
	KeyLabel func(ebiten.Key) string
}

// Overlay watches one match. On each frame call Update; then, unless the match
// is paused, update it and call Observe; draw View, and last of all call Draw.
type Overlay struct {
	canvas   *paint.Canvas
	renderer *render.Renderer
	playback *playback
	dock     dock

	timeline  timeline
	graphs    graphs
	controls  controls
	inspector inspector
	compare   comparison

	// scratch is as large as the screen.
	scratch *ebiten.Image

	visible, shiftWasHeld bool
	pointer               paint.Point
	// drag follows the pointer for as long as the button is down. It may be nil.
	drag func(paint.Point)
}

// New returns a hidden overlay, which remembers the match all the same.
func New(canvas *paint.Canvas, renderer *render.Renderer, match Match) *Overlay {
	match.Smoothing = cmp.Or(match.Smoothing, &match.Smoother.Tuning.Mode)
	p := &playback{match: match}
	return &Overlay{
		canvas: canvas, renderer: renderer, playback: p,
		dock: newDock(p), timeline: timeline{&p.past}, controls: controls{match: &p.match},
	}
}

// Observe takes in one update of the match: its frame, the view and the cue
// verdicts made from it, and the real time since the last. A nil frame is ignored.
func (o *Overlay) Observe(frame *netcode.Frame, view *smooth.View, log []cue.Entry, elapsed time.Duration) {
	if frame == nil || view == nil {
		return
	}
	o.playback.observe(frame, view, log)
	o.graphs.observe(frame, o.playback.match.Client, elapsed)
}

// MarkNewHost puts a mark on the timeline: the match has just moved to another host.
func (o *Overlay) MarkNewHost() { o.playback.past.Migrated = true }

// Visible reports whether the overlay is on show.
func (o *Overlay) Visible() bool { return o.visible }

// Frozen reports whether the view has left the present. An offline match or a
// replay should then stand still; an online match goes on underneath.
func (o *Overlay) Frozen() bool { return o.playback.past.Frozen() }

// View returns the view to draw: the live one, or the moment that is frozen.
func (o *Overlay) View(live *smooth.View) *smooth.View {
	if !o.Frozen() {
		return live
	}
	return o.playback.frozenView()
}

// active reports whether the overlay shows, and has something to show.
func (o *Overlay) active() bool { return o.visible && o.playback.past.Len() > 0 }

func (o *Overlay) layout() layout { return o.dock.layout(o.canvas.Bounds()) }

// Draw shrinks what is on the screen, which is the picture of a view that came
// from View, and draws the overlay on it and round it.
func (o *Overlay) Draw(screen *ebiten.Image, view *smooth.View) {
	if !o.active() || view == nil {
		return
	}
	// The panels are packed to the pixel, and have no room for large text.
	defer o.canvas.SetLargeText(o.canvas.LargeText())
	o.canvas.SetLargeText(false)
	d := &drawing{Canvas: o.canvas, playback: o.playback, at: o.playback.moment(), shows: o.dock.showing()}
	o.scratch = fitted(o.scratch, screen.Bounds().Size())
	if d.shows[panelCompare] {
		o.compare.render(d, o.renderer, o.scratch)
	}
	o.scratch.DrawImage(screen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	d.Begin(screen)
	defer d.End()

	l := o.layout()
	d.Image(o.scratch, l.arena.box)
	newMarks(d, o.renderer, l.arena, view).draw()
	l.arena.drawSurround(d)
	for p, panel := range [panels]panel{
		panelGhosts: legend{}, panelQueues: &l.queues, panelInspector: &o.inspector, panelCues: cueLog{},
		panelGraphs: &o.graphs, panelControls: &o.controls, panelCompare: &o.compare,
	} {
		if box := l.boxes[p]; box != (paint.Rect{}) && (!o.dock.help || panelID(p) == panelGraphs) {
			panel.draw(d, box)
		}
	}
	if o.dock.help {
		drawHelp(o.canvas, d.keys())
	}
	o.timeline.draw(d, &o.dock)
}

// Package debugview is the overlay: a time-travel debugger for the last minute
// of a match. For any tick it shows what this client drew and believed beside
// what turned out true. docs/debugging.md is its manual.
//
// It only copies from the frames that it is shown, so watching changes no hash.
// Its controls reach the simulated link, the smoothing and an offline rewind,
// and nothing else.
package debugview

import (
	"cmp"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/debugview/internal/history"
	"wyrmlance/debugview/internal/inspect"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/transport"
	"wyrmlance/render"
	"wyrmlance/render/geom"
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
}

// Overlay watches one match. On each frame call Update; then, unless the match
// is paused, update it and call Observe; draw View, and last of all call Draw.
type Overlay struct {
	canvas   *paint.Canvas
	renderer *render.Renderer
	match    Match

	past   history.History
	graphs history.Graphs
	live   *smooth.View
	still  smooth.View
	// scratch is as large as the screen.
	scratch *ebiten.Image

	visible, help bool
	open          [panels]bool
	inspectsPast  bool // see switchOf
	arranged      bool // it has been on show
	showTruth     bool // the frozen picture is the truth, not what was drawn
	finalAtFreeze game.Tick
	slowMotion    bool
	shiftWasHeld  bool
	heldFor       time.Duration // how long a step key has been down
	dragging      dragTarget
	pointer       paint.Point

	subject   inspect.Subject
	jumpedFor game.DragonID // the rider that the last jump's rollback moved most
	scroll    int           // of the inspector, in rows
	knob      int           // the control that the keys turn
	closeUp   closeUps
}

// New returns a hidden overlay, which remembers the match all the same.
func New(canvas *paint.Canvas, renderer *render.Renderer, match Match) *Overlay {
	match.Smoothing = cmp.Or(match.Smoothing, &match.Smoother.Tuning.Mode)
	o := &Overlay{canvas: canvas, renderer: renderer, match: match, inspectsPast: true}
	for p := range panels {
		// In a replay nothing is guessed or sent.
		networked := p == panelGraphs || p == panelCompare || p == panelControls
		o.open[p] = p != panelInspector && (!networked || !o.inReplay())
	}
	return o
}

// Observe takes in one update of the match: its frame, the view and the cue
// verdicts made from it, and the real time since the last. A nil frame is ignored.
func (o *Overlay) Observe(frame *netcode.Frame, view *smooth.View, log []cue.Entry, elapsed time.Duration) {
	if frame == nil || view == nil {
		return
	}
	o.live = view
	if !o.Frozen() {
		o.finalAtFreeze = frame.Confirmed
	}
	o.past.Observe(frame, view, o.match.Smoother.Shown(), log)

	var reading history.Reading
	reading[history.GraphFrameTime] = milliseconds(elapsed)
	reading[history.GraphRollback] = float64(max(frame.FirstNew-frame.FirstSimulated, 0))
	if o.match.Client != nil {
		status := o.match.Client.Status()
		reading[history.GraphRTT], reading[history.GraphLoss] = milliseconds(status.RTT), 100*status.Loss
		reading[history.GraphLead] = status.Lead
		reading[history.GraphBytesIn], reading[history.GraphBytesOut] = float64(status.BytesIn), float64(status.BytesOut)
	}
	o.graphs.Add(reading, frame.Predicted, elapsed)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// Visible reports whether the overlay is on show.
func (o *Overlay) Visible() bool { return o.visible }

// Frozen reports whether the view has left the present. An offline match or a
// replay should then stand still; an online match goes on underneath.
func (o *Overlay) Frozen() bool { return o.past.Frozen() }

// View returns the view to draw: the live one, or the moment that is frozen.
func (o *Overlay) View(live *smooth.View) *smooth.View {
	if !o.Frozen() {
		return live
	}
	account := history.GhostDrawn
	if o.showTruth {
		account = history.GhostSimulated
	}
	o.past.Picture(&o.still, account, o.moment())
	o.bringIntoView(&o.still)
	return &o.still
}

// bringIntoView moves the camera of a large arena to a selected object that it left out.
func (o *Overlay) bringIntoView(view *smooth.View) {
	pos, ok := o.anywhere(o.subject.Object, o.moment())
	camera, way := &view.Camera, geom.RingOf(view.Arena).Between(view.Camera.Centre, pos)
	if half := camera.Size.Y / 2; ok && (math.Abs(way.X) > camera.Size.X/2 || math.Abs(way.Y) > half) {
		camera.Centre = smooth.Vec{X: pos.X, Y: min(max(pos.Y, half), view.Arena.Height.Float()-half)}
	}
}

func (o *Overlay) inReplay() bool { return o.match.Client == nil }

func (o *Overlay) ready() bool { return o.live != nil && o.past.Len() > 0 }

func (o *Overlay) moment() history.Moment { return o.past.Shown(o.live.Time) }

// Draw shrinks what is on the screen, which is the picture of a view that came
// from View, and draws the overlay on it and round it.
func (o *Overlay) Draw(screen *ebiten.Image, view *smooth.View) {
	if !o.visible || !o.ready() || view == nil {
		return
	}
	at := o.moment()
	o.scratch = fitted(o.scratch, screen.Bounds().Dx(), screen.Bounds().Dy())
	if o.shows(panelCompare) {
		o.renderCloseUps(history.Moment{Record: at.Record, Alpha: 1})
	}
	o.scratch.DrawImage(screen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	o.canvas.Begin(screen)
	defer o.canvas.End()

	stage := o.stage()
	o.canvas.Image(o.scratch, stage.box)
	o.drawMarks(stage, view, at)
	o.drawSurround(stage)
	if o.help {
		o.drawHelp()
	} else {
		o.drawPanels(at)
	}
	if o.shows(panelGraphs) {
		o.drawGraphs(at)
	}
	o.drawTimeline(at)
}

func (o *Overlay) drawPanels(at history.Moment) {
	l := o.layout()
	if o.shows(panelGhosts) || o.shows(panelBodies) {
		o.drawLegend(l.legend, at)
	}
	if o.shows(panelQueues) {
		o.drawQueues(&l.queues, at)
	}
	if o.shows(panelControls) {
		o.drawControls(l.controls)
	}
	if o.shows(panelCues) {
		o.drawCues(l.cues, at)
	}
	if o.shows(panelInspector) {
		o.drawInspector(l.inspector, at)
	}
	if o.shows(panelCompare) {
		o.drawCompare(l.compare, history.Moment{Record: at.Record, Alpha: 1})
	}
}

// Package viewer is the one pipeline from a player's hands to their eyes and
// ears: pads, then a source of frames, then cues and smoothing, then the trace.
// The window, replays, the swarm and the network report all run it, so what is
// measured is what is played.
package viewer

import (
	"cmp"
	"time"

	"wyrmlance/cmd/internal/input"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/smooth"
)

// Config sets up a Viewer.
type Config struct {
	Tuning smooth.Tuning
	// Smoothing, if set, is the mode in place of Tuning's. It is read on every
	// frame, so whoever changes it has nobody to tell.
	Smoothing *smooth.Mode
	Trace     *trace.Writer // may be nil
	// NoPicture leaves out the smoothing and the trace's frame records.
	NoPicture bool
	// NoLead draws the own dragons in their rivals' time always, to measure what their lead is worth.
	NoLead bool
}

// Viewer presents one match. On each frame, call Sample for every local player,
// update the source of frames with Controls, and hand its frame to Show.
type Viewer struct {
	Smoother *smooth.Smoother
	// Smoothing is where the mode is kept: see Config.
	Smoothing *smooth.Mode
	Tracker   cue.Tracker
	// Drawn, if set, returns what is drawn in place of the live view, such as a
	// frozen moment. The trace records that.
	Drawn func(live *smooth.View) *smooth.View

	noPicture, noLead bool
	pads              input.Pads
	pressed           [netcode.MaxLocalPlayers]game.Buttons // since the last Show
	tracer            tracer
}

// Shown is the outcome of one frame, valid until the next.
type Shown struct {
	Frame   *netcode.Frame
	View    *smooth.View // nil while Frame is nil
	Cues    []cue.Cue
	Log     []cue.Entry
	Notices []netcode.Notice
}

// New returns a Viewer for one match.
func New(config Config) *Viewer {
	v := &Viewer{Smoother: smooth.New(), noPicture: config.NoPicture, noLead: config.NoLead, tracer: tracer{out: config.Trace}}
	if config.Tuning != (smooth.Tuning{}) {
		v.Smoother.Tuning = config.Tuning
	}
	v.Smoothing = cmp.Or(config.Smoothing, &v.Smoother.Tuning.Mode)
	return v
}

// Sample takes one player's reading for this frame.
func (v *Viewer) Sample(now time.Time, player int, reading input.Reading) {
	taps := v.pads[player].Sample(now, reading)
	for i, button := range input.Buttons {
		if taps[i] > 0 {
			v.pressed[player] |= button
		}
	}
	v.tracer.presses(now, taps)
}

// Controls gives a client the players' commands.
func (v *Viewer) Controls() netcode.Controls { return &v.pads }

// Show turns a frame into what to draw and play. The client is nil for a replay.
func (v *Viewer) Show(now time.Time, frame *netcode.Frame, client *netcode.Client) Shown {
	shown, pressed := Shown{Frame: frame}, v.pressed
	clear(v.pressed[:])
	if client != nil {
		shown.Notices = client.Notices()
		v.tracer.notices(now, shown.Notices)
	}
	if frame == nil {
		// Presses made before there is a dragon must not play out once there is one.
		v.pads.Drop()
		return shown
	}
	v.Smoother.Tuning.Mode = *v.Smoothing
	live, offset := v.pads.Peek(), v.Smoothing.Offset(frame.Alpha)
	if client != nil {
		client.SetViewOffset(offset)
	}
	onScreen := float64(frame.Predicted) + frame.Alpha + offset
	shown.Cues, shown.Log = v.Tracker.Update(frame, cue.Local{Live: live, Pressed: pressed, Time: onScreen})
	v.tracer.confirmed(now, frame)
	v.tracer.sounds(now, shown.Cues)
	if !v.noPicture {
		shown.View = v.Smoother.Update(frame, smooth.Local{Cues: shown.Cues, Live: live, Lead: client != nil && !v.noLead})
		v.TraceFrame(now, shown.View)
	}
	return shown
}

// TraceFrame records a frame. Show does so by itself; call it in place of Show
// while the match holds still.
func (v *Viewer) TraceFrame(now time.Time, live *smooth.View) {
	if v.tracer.out == nil || live == nil {
		return
	}
	if v.Drawn != nil {
		live = v.Drawn(live)
	}
	v.tracer.frame(now, live)
}

// TraceRoute records how the host is reached, once the client has joined and whenever that changes.
func (v *Viewer) TraceRoute(now time.Time, via string) {
	if v.tracer.joined && via != v.tracer.via {
		v.tracer.via = via
		v.tracer.out.Write(now, &trace.Record{Is: trace.Route, Via: via})
	}
}

// Close ends the match, and returns the cues that stop its long sounds.
func (v *Viewer) Close(now time.Time) []cue.Cue {
	cues := v.Tracker.Close()
	v.tracer.sounds(now, cues)
	v.tracer.left(now)
	return cues
}

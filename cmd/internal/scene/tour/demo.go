package tour

import (
	"time"

	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

// watchFor is how long a step runs before it looks for its moment.
const watchFor = 6 * time.Second

// demo shows the duel with the techniques of one step, until that step's moment.
type demo struct {
	duel   *duel
	viewer *viewer.Viewer
	step   step

	frame    *netcode.Frame // as the client made it
	shown    viewer.Shown
	rivalWas geom.Point // as drawn on the frame before
	marks    []mark     // the view is frozen while there are any

	ran     time.Duration
	epoch   uint32 // counts the changes of step, each of which voids the past
	changed bool
	guesses uncorrected
	// flaps holds the ones heard in this step, and sounds counts how often any was.
	flaps  map[game.Key]bool
	sounds int
}

func newDemo(now time.Time) *demo {
	d := &demo{duel: newDuel(now), viewer: viewer.New(viewer.Config{})}
	d.begin(nothing)
	return d
}

func (d *demo) begin(s step) {
	d.step, d.ran, d.marks, d.changed, d.epoch = s, 0, nil, true, d.epoch+1
	d.flaps, d.sounds = map[game.Key]bool{}, 0
	tuning := smooth.DefaultTuning()
	if s < interpolation {
		tuning.Mode = smooth.Raw
	}
	if s < errorDecay {
		tuning.Decay = 0
	}
	tuning.NoCatchUp, d.viewer.Tracker.NoDeduplication = s < windUp, s < oneSound
	d.viewer.Smoother.Tuning, d.duel.riders[rival].pilot.lunges = tuning, s >= windUp
}

func (d *demo) frozen() bool { return d.marks != nil }

// advance plays one frame, and reports whether there is a new picture.
func (d *demo) advance(elapsed time.Duration) bool {
	if d.frozen() {
		return false
	}
	if d.frame = d.duel.advance(elapsed); d.frame == nil {
		return false
	}
	d.rivalWas = d.drawn(rival)
	d.shown = d.viewer.Show(d.duel.now, d.remake(*d.frame), d.duel.riders[you].client)
	for _, c := range d.shown.Cues {
		if c.Op == cue.Play && c.Key.Kind == game.EventFlap && d.step < allOn {
			d.flaps[c.Key], d.sounds = true, d.sounds+1
		}
	}
	if d.ran += elapsed; d.ran >= watchFor && steps[d.step].moment != nil {
		d.marks = steps[d.step].moment(d)
	}
	return true
}

// remake returns a frame as a client with only this step's techniques would make it.
func (d *demo) remake(frame netcode.Frame) *netcode.Frame {
	if frame.Epoch = d.epoch; d.changed {
		d.changed, frame.Restarted = false, true
		frame.FirstConfirmed, frame.FirstSimulated, frame.FirstNew = frame.Confirmed, frame.Predicted, frame.Predicted
	}
	switch d.step {
	case nothing:
		return withoutPrediction(frame)
	case prediction:
		return d.guesses.withoutRollback(frame)
	}
	return &frame
}

func (d *demo) drawn(who int) geom.Point {
	if view := d.shown.View; view != nil && view.Dragon(d.duel.id(who)) != nil {
		return view.Dragon(d.duel.id(who)).Pos
	}
	return geom.Point{}
}

func (d *demo) predicted(who int) geom.Point { return d.placeAt(d.frame.Predicted, who) }

func (d *demo) placeAt(tick game.Tick, who int) geom.Point {
	return geom.PointOf(dragonIn(d.frame.World(max(tick, d.frame.Confirmed)), d.duel.id(who)).Pos)
}

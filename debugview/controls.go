package debugview

import (
	"fmt"
	"math"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// settings is all that the controls can change.
type settings struct {
	link   transport.Conditions
	tuning smooth.Tuning
}

// knob is one control: a number from zero to most, in steps.
type knob struct {
	name       string
	most, step float64
	onLink     bool
	get        func(*settings) float64
	set        func(*settings, float64)
	text       func(float64) string
}

func formatted(format string) func(float64) string {
	return func(value float64) string { return fmt.Sprintf(format, value) }
}

func duration(ms float64) time.Duration { return time.Duration(ms * float64(time.Millisecond)) }

var knobs = [...]knob{
	{
		name: "added delay", most: 500, step: 25, onLink: true, text: formatted("%.0f ms"),
		get: func(s *settings) float64 { return milliseconds(s.link.RTT) },
		set: func(s *settings, v float64) { s.link.RTT = duration(v) },
	}, {
		name: "jitter", most: 100, step: 5, onLink: true, text: formatted("±%.0f ms"),
		get: func(s *settings) float64 { return milliseconds(s.link.Jitter) },
		set: func(s *settings, v float64) { s.link.Jitter = duration(v) },
	}, {
		name: "loss", most: 40, step: 2, onLink: true, text: formatted("%.0f %%"),
		get: func(s *settings) float64 { return 100 * s.link.Loss },
		set: func(s *settings, v float64) { s.link.Loss = v / 100 },
	}, {
		name: "error decay", most: 0.95, step: 0.05, text: formatted("%.2f"),
		get: func(s *settings) float64 { return s.tuning.Decay },
		set: func(s *settings, v float64) { s.tuning.Decay = v },
	}, {
		name: "snap beyond", most: 400, step: 10, text: formatted("%.0f"),
		get: func(s *settings) float64 { return s.tuning.SnapDistance },
		set: func(s *settings, v float64) { s.tuning.SnapDistance = v },
	}, {
		name: "smoothing", most: float64(smooth.Modes - 1), step: 1,
		text: func(v float64) string { return smooth.Mode(v).String() },
		get:  func(s *settings) float64 { return float64(s.tuning.Mode) },
		set:  func(s *settings, v float64) { s.tuning.Mode = smooth.Mode(v) },
	},
}

const (
	knobPitch      = 18
	controlsHeight = titleRoom + float64(len(knobs))*knobPitch + 2*gap
)

func (o *Overlay) settings() *settings {
	s := settings{tuning: o.match.Smoother.Tuning}
	s.tuning.Mode = *o.match.Smoothing
	if o.match.Link != nil {
		s.link = o.match.Link.Conditions()
	}
	return &s
}

func (o *Overlay) setKnob(value float64) {
	k, s := &knobs[o.knob], o.settings()
	k.set(s, min(max(math.Round(value/k.step)*k.step, 0), k.most))
	if !k.onLink {
		o.match.Smoother.Tuning, *o.match.Smoothing = s.tuning, s.tuning.Mode
	} else if o.match.Link != nil {
		o.match.Link.Set(s.link)
	}
}

// A key's first press only opens the panel, so that nothing changes unseen.
func (o *Overlay) openControls() (wasOpen bool) {
	wasOpen, o.open[panelControls], o.help = o.open[panelControls] && !o.help, true, false
	return wasOpen
}

func (o *Overlay) nextKnob() {
	if o.openControls() {
		o.knob = (o.knob + 1) % len(knobs)
	}
}

func (o *Overlay) turnKnob(direction int) {
	if k := &knobs[o.knob]; o.openControls() {
		o.setKnob(k.get(o.settings()) + float64(direction)*k.step)
	}
}

func (o *Overlay) resetKnob() {
	if o.openControls() {
		o.setKnob(knobs[o.knob].get(&settings{tuning: smooth.DefaultTuning()}))
	}
}

func knobRow(box paint.Rect, i int) paint.Rect {
	return paint.Box(box.X+padding, box.Y+titleRoom+2+float64(i)*knobPitch, box.W-2*padding, knobPitch)
}

func slider(row paint.Rect) paint.Rect { return part(row, 96, row.W-96-68) }

func (o *Overlay) grabKnob(box paint.Rect) {
	for i := range knobs {
		if row := knobRow(box, i); row.Contains(o.pointer) {
			o.knob = i
			if slider(row).Inset(-padding, 0).Contains(o.pointer) {
				o.dragging = dragKnob
			}
		}
	}
}

func (o *Overlay) slideKnob() {
	if o.shows(panelControls) {
		track := slider(knobRow(o.layout().controls, o.knob))
		o.setKnob((o.pointer.X - track.X) / track.W * knobs[o.knob].most)
	}
}

func (o *Overlay) drawControls(box paint.Rect) {
	o.frame(box, "Controls", "9 next    - = turn    0 reset")
	current := o.settings()
	for i := range knobs {
		k, row := &knobs[i], knobRow(box, i)
		name, value := faintStyle, k.get(current)
		if i == o.knob {
			o.canvas.Fill(row, palette.Slate)
			name.Colour = palette.Gold
		}
		o.canvas.TextIn(k.name, part(row, gap, 90), name)
		if k.onLink && o.match.Link == nil {
			o.canvas.TextIn("no link here", slider(row), faintStyle.In(palette.Faint))
			continue
		}
		track := slider(row).Inset(0, 7)
		filled := part(track, 0, track.W*min(value/k.most, 1))
		o.canvas.Fill(track, palette.Edge)
		o.canvas.Fill(filled, palette.Info)
		o.canvas.Disc(paint.Pt(filled.Right(), track.Centre().Y), 4.5, palette.Text)
		o.canvas.TextIn(k.text(value), row.Inset(gap, 0), textStyle.Sized(12).Aligned(paint.Right))
	}
}

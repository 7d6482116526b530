package debugview

import (
	"fmt"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// knobs are the controls. Each is a number from zero to most, in steps.
var knobs = [...]struct {
	name, format string
	most, step   float64
}{
	{"added delay", "%.0f ms", 500, 25},
	{"jitter", "±%.0f ms", 100, 5},
	{"loss", "%.0f %%", 40, 2},
	{"line", "%.0f kB/s", 16, 1},
	{"stalls", "%.0f ms", 1000, 50},
	{"blackouts", "%.0f ms", 1000, 50},
	{"swells", "%.0f ms", 1000, 50},
	{"error decay", "%.2f", 0.95, 0.05},
	{"snap beyond", "%.0f", 400, 10},
	{"smoothing", "", float64(smooth.Modes - 1), 1},
}

// The knobs before firstTuningKnob are the link's.
const lineKnob, firstTuningKnob, smoothingKnob = 3, 7, 9

func knobValues(link transport.Conditions, tuning smooth.Tuning) [len(knobs)]float64 {
	return [...]float64{
		milliseconds(link.RTT), milliseconds(link.Jitter), 100 * link.Loss,
		float64(link.Rate) / 1000, milliseconds(link.Stall), milliseconds(link.Blackout), milliseconds(link.Swell),
		tuning.Decay, tuning.SnapDistance, float64(tuning.Mode),
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func duration(ms float64) time.Duration {
	return time.Duration(math.Round(ms * float64(time.Millisecond)))
}

const (
	knobPitch      = 18
	controlsHeight = titleRoom + float64(len(knobs))*knobPitch + 2*gap
)

// controls is the panel that changes the simulated link and the smoothing.
type controls struct {
	match *Match
	knob  int // the one that the keys turn
}

func (c *controls) values() [len(knobs)]float64 {
	var link transport.Conditions
	if c.match.Link != nil {
		link = c.match.Link.Conditions()
	}
	tuning := c.match.Smoother.Tuning
	tuning.Mode = *c.match.Smoothing
	return knobValues(link, tuning)
}

func (c *controls) set(value float64) {
	k, v := &knobs[c.knob], c.values()
	v[c.knob] = min(max(math.Round(value/k.step)*k.step, 0), k.most)
	if tuning := &c.match.Smoother.Tuning; c.knob >= firstTuningKnob {
		tuning.Decay, tuning.SnapDistance, *c.match.Smoothing = v[firstTuningKnob], v[firstTuningKnob+1], smooth.Mode(v[smoothingKnob])
	} else if c.match.Link != nil {
		link := c.match.Link.Conditions()
		link.RTT, link.Jitter, link.Loss = duration(v[0]), duration(v[1]), v[2]/100
		link.Rate, link.Stall, link.Blackout, link.Swell = int(1000*v[lineKnob]), duration(v[4]), duration(v[5]), duration(v[6])
		link.Irregular = link.Stall+link.Blackout+link.Swell > 0
		c.match.Link.Set(link)
	}
}

func (c *controls) press(key ebiten.Key) {
	switch key {
	case ebiten.KeyDigit9:
		c.knob = (c.knob + 1) % len(knobs)
	case ebiten.KeyDigit0:
		c.set(knobValues(transport.Conditions{}, smooth.DefaultTuning())[c.knob])
	default:
		c.set(c.values()[c.knob] + float64(axis([]ebiten.Key{key}, ebiten.KeyMinus, ebiten.KeyEqual))*knobs[c.knob].step)
	}
}

func knobRow(box paint.Rect, i int) paint.Rect {
	return paint.Box(box.X+padding, box.Y+titleRoom+2+float64(i)*knobPitch, box.W-2*padding, knobPitch)
}

func slider(row paint.Rect) paint.Rect { return part(row, 96, row.W-96-68) }

// grab picks the knob under a click. On its slider, it returns what a drag does.
func (c *controls) grab(box paint.Rect, at paint.Point) (drag func(paint.Point)) {
	for i := range knobs {
		if row := knobRow(box, i); row.Contains(at) {
			c.knob = i
			if track := slider(row); track.Inset(-padding, 0).Contains(at) {
				return func(to paint.Point) { c.set((to.X - track.X) / track.W * knobs[c.knob].most) }
			}
		}
	}
	return nil
}

func (c *controls) draw(d *drawing, box paint.Rect) {
	d.panel(box, "Controls", d.keys().spell("{Digit9} next    {Minus} {Equal} turn    {Digit0} reset"))
	for i, value := range c.values() {
		k, row, name := &knobs[i], knobRow(box, i), faintStyle
		text := fmt.Sprintf(k.format, value)
		if i == smoothingKnob {
			text = smooth.Mode(value).String()
		} else if i == lineKnob && value == 0 {
			text = "no limit"
		}
		if i == c.knob {
			d.Fill(row, palette.Slate)
			name.Colour = palette.Gold
		}
		d.TextIn(k.name, part(row, gap, 90), name)
		if i < firstTuningKnob && c.match.Link == nil {
			d.TextIn("no link here", slider(row), faintStyle.In(palette.Faint))
			continue
		}
		track := slider(row).Inset(0, 7)
		filled := part(track, 0, track.W*min(value/k.most, 1))
		d.Fill(track, palette.Edge)
		d.Fill(filled, palette.Info)
		d.Disc(paint.Pt(filled.Right(), track.Centre().Y), 4.5, palette.Text)
		d.TextIn(text, row.Inset(gap, 0), textStyle.Sized(12).Aligned(paint.Right))
	}
}

//go:build netreport

package netreport

import (
	"fmt"
	"math"
	"slices"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
)

// plotTicks is the length of the flight in a plot.
const plotTicks = 40

type point struct{ time, x, y float64 }

// paths holds each rival's true and drawn path, from one trace.
type paths struct{ truth, drawn map[game.DragonID][]point }

func newPaths() *paths { return &paths{map[game.DragonID][]point{}, map[game.DragonID][]point{}} }

func (p *paths) take(record *trace.Record) {
	for _, d := range record.Dragons {
		if record.Is == trace.Confirmed {
			p.truth[d.ID] = append(p.truth[d.ID], point{float64(record.Tick), d.X, d.Y})
		} else if !slices.Contains(record.Own, d.ID) {
			p.drawn[d.ID] = append(p.drawn[d.ID], point{record.Time, d.X, d.Y})
		}
	}
}

// flight is a stretch of one rival's life.
type flight struct {
	id    game.DragonID
	truth []point
}

// firstFlight returns the earliest stretch, after the countdown, in which a
// rival stays in the air and does not wrap. It is not chosen for how it was drawn.
func (p *paths) firstFlight() (first flight, found bool) {
	for id, truth := range p.truth {
		for i := 5 * game.TicksPerSecond; i+plotTicks < len(truth) && len(p.drawn[id]) > 0; i++ {
			stretch := truth[i : i+plotTicks+1]
			earlier := !found || stretch[0].time < first.truth[0].time || stretch[0].time == first.truth[0].time && id < first.id
			if earlier && airborne(stretch) {
				first, found = flight{id, stretch}, true
			}
		}
	}
	return first, found
}

func airborne(truth []point) bool {
	for i, p := range truth[1:] {
		if was := truth[i]; p.time != was.time+1 || p.y == was.y || math.Hypot(p.x-was.x, p.y-was.y) > longestStep {
			return false
		}
	}
	return true
}

// panel is one setting's drawing of a flight.
type panel struct {
	title string
	paths *paths
}

const (
	panelWidth, panelHeight = 400, 230
	panelMargin             = 46
)

// plot draws, side by side, the height and the sideways position of a rival against time.
func plot(path string, panels []panel) error {
	canvas := gg.NewContext(len(panels)*panelWidth, 2*panelHeight+panelMargin)
	canvas.SetHexColor("#ffffff")
	canvas.Clear()
	face, err := plotFace()
	if err != nil {
		return err
	}
	canvas.SetFontFace(face)
	for i, p := range panels {
		f, found := p.paths.firstFlight()
		if !found {
			return fmt.Errorf("%s: no rival flew for %d ticks", p.title, plotTicks)
		}
		left := float64(i * panelWidth)
		canvas.SetHexColor("#222222")
		canvas.DrawStringAnchored(p.title, left+(panelWidth+panelMargin)/2, 16, 0.5, 0.5)
		drawChart(canvas, left, 0, "y", f.truth, p.paths.drawn[f.id], func(p point) float64 { return p.y })
		drawChart(canvas, left, panelHeight, "x", f.truth, p.paths.drawn[f.id], func(p point) float64 { return p.x })
	}
	bottom := float64(canvas.Height() - 14)
	canvas.SetHexColor(truthColour)
	canvas.DrawString("confirmed by the host", panelMargin, bottom)
	canvas.SetHexColor(drawnColour)
	canvas.DrawString("drawn by a client", panelMargin+160, bottom)
	return canvas.SavePNG(path)
}

const truthColour, drawnColour = "#8a94a6", "#d9480f"

func plotFace() (font.Face, error) {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: 13, DPI: 72})
}

func drawChart(canvas *gg.Context, left, top float64, name string, truth, drawn []point, value func(point) float64) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, p := range truth {
		low, high = min(low, value(p)-25), max(high, value(p)+25)
	}
	x, y, width, height := left+panelMargin, top+32, float64(panelWidth-panelMargin-14), float64(panelHeight-50)
	canvas.SetHexColor("#555555")
	canvas.SetLineWidth(1)
	canvas.DrawRectangle(x, y, width, height)
	canvas.Stroke()
	canvas.DrawStringAnchored(fmt.Sprintf("%.0f", low), x-5, y+6, 1, 0.5)
	canvas.DrawStringAnchored(name, x-5, y+height/2, 1, 0.5)
	canvas.DrawStringAnchored(fmt.Sprintf("%.0f", high), x-5, y+height-6, 1, 0.5)
	canvas.DrawStringAnchored("0", x, y+height+10, 0, 0.5)
	canvas.DrawStringAnchored(fmt.Sprint(plotTicks*game.TickLength), x+width, y+height+10, 1, 0.5)

	stroke := func(points []point, colour string, thickness float64) {
		for _, p := range points {
			if across := (p.time - truth[0].time) / plotTicks; across >= 0 && across <= 1 {
				canvas.LineTo(x+across*width, y+min(max((value(p)-low)/(high-low), 0), 1)*height)
			}
		}
		canvas.SetHexColor(colour)
		canvas.SetLineWidth(thickness)
		canvas.Stroke()
	}
	stroke(truth, truthColour, 3.5)
	stroke(drawn, drawnColour, 1.4)
}

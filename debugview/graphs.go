package debugview

import (
	"fmt"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
)

// chart is one box of the graphs. Its scale is least, doubled until all fits.
type chart struct {
	name, format string
	least        float64
	series       []history.Graph
}

var charts = []chart{
	{"round trip", "%.0f ms", 50, []history.Graph{history.GraphRTT}},
	{"loss", "%.1f %%", 5, []history.Graph{history.GraphLoss}},
	{"rollback", "%.0f ticks", 5, []history.Graph{history.GraphRollback}},
	{"clock lead", "%.1f ticks", 5, []history.Graph{history.GraphLead}},
	{"in / out", "%.1f kB/s", 2.5, []history.Graph{history.GraphBytesIn, history.GraphBytesOut}},
	{"worst frame", "%.0f ms", 20, []history.Graph{history.GraphFrameTime}},
}

var seriesColours = [...]palette.Colour{palette.Info, palette.Gold}

// graphs is the panel of the link's and the client's measures over time.
type graphs struct{ history.Graphs }

func (g *graphs) observe(frame *netcode.Frame, client *netcode.Client, elapsed time.Duration) {
	var reading history.Reading
	reading[history.GraphFrameTime] = milliseconds(elapsed)
	reading[history.GraphRollback] = float64(max(frame.FirstNew-frame.FirstSimulated, 0))
	if client != nil {
		status := client.Status()
		reading[history.GraphRTT], reading[history.GraphLoss] = milliseconds(status.RTT), 100*status.Loss
		reading[history.GraphLead] = status.Lead
		reading[history.GraphBytesIn], reading[history.GraphBytesOut] = float64(status.BytesIn), float64(status.BytesOut)
	}
	g.Add(reading, frame.Predicted, elapsed)
}

func (g *graphs) draw(d *drawing, box paint.Rect) {
	// The figures are those of the sample that holds the tick on show.
	current := g.Len() - 1
	for d.past.Frozen() && current > 0 && g.Nth(current-1).Tick >= d.at.Tick {
		current--
	}
	pitch := (box.W + gap) / float64(len(charts))
	for i := range charts {
		g.drawChart(d, part(box, float64(i)*pitch, pitch-gap), &charts[i], current)
	}
}

func (g *graphs) drawChart(d *drawing, box paint.Rect, c *chart, current int) {
	d.ground(box)
	head := paint.Box(box.X+padding+2, box.Y+2, box.W-2*padding-2, lineHeight)
	d.TextIn(c.name, head, faintStyle)
	if current < 0 {
		return
	}
	values := &g.Nth(current).Values
	figure := fmt.Sprintf(c.format, values[c.series[len(c.series)-1]])
	if len(c.series) > 1 {
		figure = fmt.Sprintf("%.1f / %s", values[c.series[0]], figure)
	}
	d.TextIn(figure, head, textStyle.Aligned(paint.Right))

	top := c.least
	for _, graph := range c.series {
		for i := range g.Len() {
			for top < min(g.Nth(i).Values[graph], 1e6) {
				top *= 2
			}
		}
	}
	const scaleRoom = 28
	plot := paint.Box(box.X+padding, head.Bottom()+2, box.W-2*padding-scaleRoom, box.H-lineHeight-8)
	d.TextIn(fmt.Sprint(top), paint.Box(plot.Right()+2, plot.Y, scaleRoom, 10), faintStyle.Sized(10).In(palette.Faint))
	d.Fill(plot, palette.Fade(palette.Ink, 0.6))
	pitch := plot.W / float64(history.Samples)
	left := plot.Right() - float64(g.Len())*pitch
	for n, graph := range c.series {
		var previous paint.Point
		for i := range g.Len() {
			share := min(max(g.Nth(i).Values[graph]/top, 0), 1)
			point := paint.Pt(left+float64(i+1)*pitch, plot.Bottom()-share*plot.H)
			if i > 0 {
				d.Line(previous, point, 1.3, seriesColours[n])
			}
			previous = point
		}
	}
	if d.past.Frozen() {
		d.Fill(paint.Box(left+float64(current+1)*pitch, plot.Y, 1, plot.H), palette.White)
	}
}

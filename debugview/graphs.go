package debugview

import (
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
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

func (o *Overlay) drawGraphs(at history.Moment) {
	// The figures are those of the sample that holds the tick on show.
	current := o.graphs.Len() - 1
	for o.Frozen() && current > 0 && o.graphs.Nth(current-1).Tick >= at.Tick {
		current--
	}
	pitch := (graphsBox.W + gap) / float64(len(charts))
	for i := range charts {
		o.drawChart(part(graphsBox, float64(i)*pitch, pitch-gap), &charts[i], current)
	}
}

func (o *Overlay) drawChart(box paint.Rect, c *chart, current int) {
	o.ground(box)
	head := paint.Box(box.X+padding+2, box.Y+2, box.W-2*padding-2, lineHeight)
	o.canvas.TextIn(c.name, head, faintStyle)
	if current < 0 {
		return
	}
	values := &o.graphs.Nth(current).Values
	figure := fmt.Sprintf(c.format, values[c.series[len(c.series)-1]])
	if len(c.series) > 1 {
		figure = fmt.Sprintf("%.1f / %s", values[c.series[0]], figure)
	}
	o.canvas.TextIn(figure, head, textStyle.Aligned(paint.Right))

	top := c.least
	for _, graph := range c.series {
		for i := range o.graphs.Len() {
			for top < min(o.graphs.Nth(i).Values[graph], 1e6) {
				top *= 2
			}
		}
	}
	const scaleRoom = 28
	plot := paint.Box(box.X+padding, head.Bottom()+2, box.W-2*padding-scaleRoom, box.H-lineHeight-8)
	o.canvas.TextIn(fmt.Sprint(top), paint.Box(plot.Right()+2, plot.Y, scaleRoom, 10), faintStyle.Sized(10).In(palette.Faint))
	o.canvas.Fill(plot, palette.Fade(palette.Ink, 0.6))
	pitch := plot.W / float64(history.Samples)
	left := plot.Right() - float64(o.graphs.Len())*pitch
	for n, graph := range c.series {
		var previous paint.Point
		for i := range o.graphs.Len() {
			share := min(max(o.graphs.Nth(i).Values[graph]/top, 0), 1)
			point := paint.Pt(left+float64(i+1)*pitch, plot.Bottom()-share*plot.H)
			if i > 0 {
				o.canvas.Line(previous, point, 1.3, seriesColours[n])
			}
			previous = point
		}
	}
	if o.Frozen() {
		o.canvas.Fill(paint.Box(left+float64(current+1)*pitch, plot.Y, 1, plot.H), palette.White)
	}
}

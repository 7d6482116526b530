package debugview

import (
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const (
	plotBehind, plotAhead = 9, 14 // ticks
	minPlotHeight         = 30
	leastPlotScale        = 8 // units
)

// miss is how far from the truth an object was believed to be, and was drawn.
type miss struct{ believed, drawn float64 }

// misses goes no further than what was final at the freeze, so that the plot holds still.
func (p *playback) misses(id game.ObjectID) (misses []miss) {
	now := p.moment().Tick
	for tick := now - plotBehind; tick <= min(now+plotAhead, max(now, p.finalAtFreeze)); tick++ {
		var m miss
		if r := p.past.At(tick); r != nil {
			m = miss{r.Miss(history.GhostBelieved, id), r.Miss(history.GhostDrawn, id)}
		}
		misses = append(misses, m)
	}
	return misses
}

// drawErrorPlot shows a misprediction grow, end in a rollback, and fade from the picture.
func drawErrorPlot(d *drawing, box paint.Rect, id game.ObjectID) {
	misses, worst := d.misses(id), 0.0
	for _, m := range misses {
		worst = max(worst, m.believed, m.drawn)
	}
	top := max(worst, leastPlotScale)
	d.Fill(box, palette.Ink)
	pitch, room := box.W/(plotBehind+1+plotAhead), box.H-lineHeight
	d.Fill(part(box, plotBehind*pitch, pitch), palette.Slate)
	var previous paint.Point
	for i, m := range misses {
		x, height := box.X+float64(i)*pitch, m.believed/top*room
		d.Fill(paint.Box(x+1, box.Bottom()-height, pitch-2, height), ghostLooks[history.GhostBelieved].colour)
		point := paint.Pt(x+pitch/2, box.Bottom()-1-m.drawn/top*room)
		if i > 0 {
			d.Line(previous, point, 1.5, ghostLooks[history.GhostDrawn].colour)
		}
		previous = point
	}
	head, style := paint.Box(box.X+gap, box.Y, box.W-2*gap, lineHeight-2), faintStyle.Sized(11)
	d.TextIn(fmt.Sprintf("off by up to %.0f", worst), head, style)
	head.W -= d.TextIn("drawn", head, style.In(ghostLooks[history.GhostDrawn].colour).Aligned(paint.Right)) + padding
	d.TextIn("believed", head, style.In(ghostLooks[history.GhostBelieved].colour).Aligned(paint.Right))
}

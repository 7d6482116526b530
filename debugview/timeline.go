package debugview

import (
	"fmt"
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// trackBox has one unit of width for each tick, with the newest at the right.
var trackBox = paint.Box((paint.Width-history.Capacity)/2, timelineBox.Y+25, history.Capacity, 32)

var (
	rollbackColour = palette.Mix(palette.Ember, palette.Gold, 0.3)
	deathColour    = palette.Danger
	snapColour     = palette.White
)

func (o *Overlay) xOf(place int) float64 { return trackBox.Right() - float64(o.past.Len()-place) }

func (o *Overlay) placeAt(x float64) int { return o.past.Len() + int(math.Floor(x-trackBox.Right())) }

// tabBox is where a panel is switched with the mouse. The one past the last is help.
func tabBox(p panel) paint.Rect {
	const width = 76
	return paint.Box(trackBox.Right()-float64(panels+1-p)*(width+2)+2, timelineBox.Y+4, width, 18)
}

func (o *Overlay) drawTimeline(at history.Moment) {
	o.ground(timelineBox)
	o.drawStatus(at)
	for p := range panels {
		o.drawTab(tabBox(p), fmt.Sprint(int(p)+1, " ", panelNames[p]), *o.switchOf(p))
	}
	o.drawTab(tabBox(panels), "F1 help", o.help)

	o.canvas.Fill(trackBox, palette.Ink)
	o.canvas.Fill(part(trackBox, o.xOf(0)-trackBox.X, float64(o.past.Len())), palette.Slate)
	for x := 0.0; x <= trackBox.W; x += 10 * game.TicksPerSecond {
		o.canvas.Fill(part(trackBox, x, 1), palette.Edge)
		if x < trackBox.W && x+40 < o.xOf(0)-trackBox.X {
			o.canvas.Text(fmt.Sprintf("%.0f s", (x-trackBox.W)/game.TicksPerSecond), trackBox.X+x+gap, trackBox.Centre().Y, faintStyle.Sized(11).In(palette.Faint))
		}
	}
	only := o.selectedDragon()
	dense := only == 0 && isCrowded(at)
	for i := range o.past.Len() {
		o.drawTick(i, only, dense)
	}
	o.drawTimelineLegend(at)

	x := o.xOf(o.past.Place(at.Tick)) + 0.5
	o.canvas.Fill(paint.Box(x-2, trackBox.Y, 4, trackBox.H), palette.Ink)
	o.canvas.Fill(paint.Box(x-1, trackBox.Y, 2, trackBox.H), palette.Info)
	o.canvas.Polygon(palette.Info, paint.Pt(x-6, trackBox.Y-3), paint.Pt(x+6, trackBox.Y-3), paint.Pt(x, trackBox.Y+6))
}

func (o *Overlay) drawTick(place int, only game.DragonID, dense bool) {
	r, x := o.past.Nth(place), o.xOf(place)
	if moved := r.Correction(only); r.Rollback > 0 && (only == 0 || moved > 0) {
		// The root lets a nudge and a body's length both show.
		height := 2 + min(math.Sqrt(moved/100), 1)*(trackBox.H-12)
		o.canvas.Fill(paint.Box(x, trackBox.Bottom()-height, 1, height), rollbackColour)
	}
	if died := r.Died(only); died && dense {
		o.canvas.Fill(paint.Box(x, trackBox.Y+3, 1, 6), deathColour)
	} else if died {
		o.cross(paint.Pt(x, trackBox.Y+6), 3, 1.6, deathColour)
	}
	if r.Snapped(only) {
		o.diamond(paint.Pt(x, trackBox.Y+14), 4, snapColour)
	}
	if place > 0 && o.past.Nth(place-1).Tick != r.Tick-1 {
		o.canvas.Fill(paint.Box(x-2, trackBox.Y, 3, trackBox.H), palette.Muted)
	}
}

func (o *Overlay) drawTab(box paint.Rect, label string, on bool) {
	style := faintStyle.Aligned(paint.Centre).In(palette.Faint)
	if on {
		o.canvas.Fill(box, palette.Edge)
		style.Colour = palette.Text
	}
	o.canvas.TextIn(label, box, style)
}

func (o *Overlay) drawStatus(at history.Moment) {
	state, colour, detail := "LIVE", palette.Good, fmt.Sprintf("tick %d", at.Tick)
	if o.inReplay() {
		state = "REPLAY"
	}
	if o.Frozen() {
		state, colour = "FROZEN", palette.Info
		if o.slowMotion {
			state = "SLOW"
		}
		picture := "as it was drawn"
		if o.showTruth {
			picture = "as it turned out"
		}
		detail += fmt.Sprintf(" · %.2f s ago · %s", float64(o.past.Newest().Tick-at.Tick)/game.TicksPerSecond, picture)
	}
	badge := paint.Box(trackBox.X, timelineBox.Y+4, 70, 18)
	o.canvas.Fill(badge, colour)
	o.canvas.TextIn(state, badge, titleStyle.In(palette.Ink).Aligned(paint.Centre))
	o.canvas.TextIn(detail, part(badge, badge.W+padding, tabBox(0).X-badge.Right()-2*padding), textStyle)
}

func (o *Overlay) drawTimelineLegend(at history.Moment) {
	row := paint.Box(trackBox.X, trackBox.Bottom()+2, trackBox.W, lineHeight)
	x, y, style := row.X, row.Centre().Y, faintStyle.Sized(12)
	name := func(text string) { x += 12 + o.canvas.Text(text, x+12, y, style) + 14 }
	o.canvas.Fill(paint.Box(x+2, y-5, 3, 10), rollbackColour)
	name("rollback, by how far it moved a rider")
	o.cross(paint.Pt(x+4, y), 3, 1.6, deathColour)
	name("death")
	o.diamond(paint.Pt(x+4, y), 4, snapColour)
	name("snap")
	if id := o.selectedDragon(); id != 0 {
		o.canvas.TextIn("only "+dragonName(&at.Latest.State, id), part(row, x-row.X, 150), style.In(palette.Gold))
	}
	if o.past.Full() {
		style.Colour = palette.Ember
	}
	o.canvas.TextIn(o.timelineHint(), row, style.Aligned(paint.Right))
}

func (o *Overlay) timelineHint() string {
	const travel = ", . step     [ ] rollback     / slow motion"
	switch {
	case o.past.Full():
		return "This moment is nearly a minute old, so newer ticks are not being kept. F5 returns to the match."
	case !o.Frozen():
		return "F5 freeze     " + travel + "     click a dragon to inspect it"
	case o.match.Rewind != nil:
		return "F5 resume     F6 play on from here     " + travel + "     \\ drawn or true"
	}
	return "F5 resume     " + travel + "     \\ drawn or true"
}

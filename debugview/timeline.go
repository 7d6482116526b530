package debugview

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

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

// timeline is the panel along the bottom: the state, the tabs, and a track of the remembered ticks.
type timeline struct{ past *history.History }

func (t timeline) xOf(place int) float64 { return trackBox.Right() - float64(t.past.Len()-place) }

func (t timeline) seek(x float64) { t.past.Seek(t.past.Len() + int(math.Floor(x-trackBox.Right()))) }

// tabBox is where a panel is switched with the mouse. The one past the last is help.
func tabBox(p panelID) paint.Rect {
	const width = 76
	return paint.Box(trackBox.Right()-float64(panels+1-p)*(width+2)+2, timelineBox.Y+4, width, 18)
}

func (t timeline) draw(d *drawing, dock *dock) {
	d.ground(timelineBox)
	t.drawStatus(d)
	for p := range panels {
		t.drawTab(d, tabBox(p), d.keys().of(ebiten.KeyDigit1+ebiten.Key(p))+" "+panelNames[p], *dock.switchOf(p))
	}
	t.drawTab(d, tabBox(panels), d.keys().spell("{F1} help"), dock.help)

	d.Fill(trackBox, palette.Ink)
	d.Fill(part(trackBox, t.xOf(0)-trackBox.X, float64(d.past.Len())), palette.Slate)
	for x := 0.0; x <= trackBox.W; x += 10 * game.TicksPerSecond {
		d.Fill(part(trackBox, x, 1), palette.Edge)
		if x < trackBox.W && x+40 < t.xOf(0)-trackBox.X {
			d.Text(fmt.Sprintf("%.0f s", (x-trackBox.W)/game.TicksPerSecond), trackBox.X+x+gap, trackBox.Centre().Y, faintStyle.Sized(11).In(palette.Faint))
		}
	}
	only := d.selectedDragon()
	dense := only == 0 && d.crowded()
	for i := range d.past.Len() {
		t.drawTick(d, i, only, dense)
	}
	for i := d.past.Len() - 1; i >= 0; i-- {
		if d.past.Nth(i).NewHost { // only the newest is named, since two may be close together
			d.Text("new host", max(trackBox.X, t.xOf(i)-62), trackBox.Centre().Y, faintStyle.Sized(11).In(palette.Gold))
			break
		}
	}
	t.drawLegend(d)

	x := t.xOf(d.past.Place(d.at.Tick)) + 0.5
	d.Fill(paint.Box(x-2, trackBox.Y, 4, trackBox.H), palette.Ink)
	d.Fill(paint.Box(x-1, trackBox.Y, 2, trackBox.H), palette.Info)
	d.Polygon(palette.Info, paint.Pt(x-6, trackBox.Y-3), paint.Pt(x+6, trackBox.Y-3), paint.Pt(x, trackBox.Y+6))
}

func (t timeline) drawTick(d *drawing, place int, only game.DragonID, dense bool) {
	r, x := d.past.Nth(place), t.xOf(place)
	if moved := r.Correction(only); r.Rollback > 0 && (only == 0 || moved > 0) {
		// The root lets a nudge and a body's length both show.
		height := 2 + min(math.Sqrt(moved/100), 1)*(trackBox.H-12)
		d.Fill(paint.Box(x, trackBox.Bottom()-height, 1, height), rollbackColour)
	}
	if died := r.Died(only); died && dense {
		d.Fill(paint.Box(x, trackBox.Y+3, 1, 6), deathColour)
	} else if died {
		d.cross(paint.Pt(x, trackBox.Y+6), 3, 1.6, deathColour)
	}
	if r.Snapped(only) {
		d.diamond(paint.Pt(x, trackBox.Y+14), 4, snapColour)
	}
	if r.NewHost {
		d.Fill(paint.Box(x-1, trackBox.Y, 2, trackBox.H), palette.Gold)
	}
	if place > 0 && d.past.Nth(place-1).Tick != r.Tick-1 {
		d.Fill(paint.Box(x-2, trackBox.Y, 3, trackBox.H), palette.Muted)
	}
}

func (timeline) drawTab(d *drawing, box paint.Rect, label string, on bool) {
	style := faintStyle.Aligned(paint.Centre).In(palette.Faint)
	if on {
		d.Fill(box, palette.Edge)
		style.Colour = palette.Text
	}
	d.TextIn(label, box, style)
}

func (timeline) drawStatus(d *drawing) {
	state, colour, detail := "LIVE", palette.Good, fmt.Sprintf("tick %d", d.at.Tick)
	if d.inReplay() {
		state = "REPLAY"
	}
	if d.past.Frozen() {
		state, colour = "FROZEN", palette.Info
		if d.slowMotion {
			state = "SLOW"
		}
		picture := "as it was drawn"
		if d.showTruth {
			picture = "as it turned out"
		}
		detail += fmt.Sprintf(" · %.2f s ago · %s", float64(d.past.Newest().Tick-d.at.Tick)/game.TicksPerSecond, picture)
	}
	badge := paint.Box(trackBox.X, timelineBox.Y+4, 70, 18)
	d.Fill(badge, colour)
	d.TextIn(state, badge, titleStyle.In(palette.Ink).Aligned(paint.Centre))
	d.TextIn(detail, part(badge, badge.W+padding, tabBox(0).X-badge.Right()-2*padding), textStyle)
}

func (t timeline) drawLegend(d *drawing) {
	row := paint.Box(trackBox.X, trackBox.Bottom()+2, trackBox.W, lineHeight)
	x, y, style := row.X, row.Centre().Y, faintStyle.Sized(12)
	name := func(text string) { x += 12 + d.Text(text, x+12, y, style) + 14 }
	d.Fill(paint.Box(x+2, y-5, 3, 10), rollbackColour)
	name("rollback, by how far it moved a rider")
	d.cross(paint.Pt(x+4, y), 3, 1.6, deathColour)
	name("death")
	d.diamond(paint.Pt(x+4, y), 4, snapColour)
	name("snap")
	if id := d.selectedDragon(); id != 0 {
		d.TextIn("only "+dragonName(&d.at.Latest.State, id), part(row, x-row.X, 150), style.In(palette.Gold))
	}
	if d.past.Full() {
		style.Colour = palette.Ember
	}
	d.TextIn(d.keys().spell(t.hint(d)), row, style.Aligned(paint.Right))
}

func (timeline) hint(d *drawing) string {
	const travel = "{Comma} {Period} step     {BracketLeft} {BracketRight} rollback     {Slash} slow motion"
	switch {
	case d.past.Full():
		return "This moment is nearly a minute old, so newer ticks are not being kept. {F5} returns to the match."
	case !d.past.Frozen():
		return "{F5} freeze     " + travel + "     click a dragon to inspect it"
	case d.match.Rewind != nil:
		return "{F5} resume     {F6} play on from here     " + travel + "     {Backslash} drawn or true"
	}
	return "{F5} resume     " + travel + "     {Backslash} drawn or true"
}

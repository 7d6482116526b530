package debugview

import (
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// panel is a part of the overlay that can be switched off. Its key is its number plus one.
type panel int

const (
	panelGhosts panel = iota
	panelBodies
	panelQueues
	panelInspector
	panelCues
	panelGraphs
	panelControls
	panelCompare
	panels
)

var panelNames = [panels]string{"ghosts", "bodies", "queues", "inspector", "cues", "graphs", "controls", "compare"}

// shows reports whether a panel is on screen. There is nothing to compare a live tick with yet.
func (o *Overlay) shows(p panel) bool {
	return o.open[p] && (p != panelCompare || o.Frozen())
}

const (
	margin     = 8
	gap        = 4
	padding    = 8
	lineHeight = 15
	titleRoom  = 26

	columnTop    = 74 // under the HUD
	columnBottom = 584
	rightWidth   = 300
)

var (
	timelineBox = paint.Box(margin, 638, paint.Width-2*margin, 76)
	graphsBox   = paint.Box(margin, 588, paint.Width-2*margin, 46)
	legendBox   = paint.Box(360, 562, 608, 22)
	compareBox  = paint.Box(360, 384, 608, 174)
)

// rightColumn is shared by three panels. The inspector takes what the others leave.
type rightColumn struct{ controls, cues, inspector paint.Rect }

func (o *Overlay) rightColumn() (column rightColumn) {
	top := float64(columnTop)
	take := func(p panel, height float64) paint.Rect {
		if !o.shows(p) {
			return paint.Rect{}
		}
		box := paint.Box(paint.Width-margin-rightWidth, top, rightWidth, min(height, columnBottom-top))
		top = box.Bottom() + gap
		return box
	}
	column.controls = take(panelControls, controlsHeight)
	if o.shows(panelInspector) {
		column.cues = take(panelCues, 160)
	} else {
		column.cues = take(panelCues, 340)
	}
	column.inspector = take(panelInspector, paint.Height)
	return column
}

var (
	textStyle  = paint.Code
	faintStyle = paint.Style{Font: paint.Regular, Size: 13, Colour: palette.Muted}
	titleStyle = paint.Style{Font: paint.Bold, Size: 14, Colour: palette.Text}
)

// ground draws a panel's background, darker than the HUD's because its text is small.
func (o *Overlay) ground(box paint.Rect) {
	o.canvas.Glass(box)
	o.canvas.Plate(box, palette.Fade(palette.Night, 0.6), palette.Fade(palette.Night, 0.6))
}

// frame draws a panel with a title and a note, and returns the room under them.
func (o *Overlay) frame(box paint.Rect, title, note string) paint.Rect {
	o.ground(box)
	head := paint.Box(box.X+padding+2, box.Y+3, box.W-2*padding-2, titleRoom-6)
	noteWidth := o.canvas.TextIn(note, head, faintStyle.Aligned(paint.Right))
	head.W -= noteWidth + padding
	o.canvas.TextIn(title, head, titleStyle)
	o.canvas.Fill(paint.Box(box.X+padding, box.Y+titleRoom-3, box.W-2*padding, 1), palette.Edge)
	return paint.Box(box.X+padding, box.Y+titleRoom, box.W-2*padding, box.H-titleRoom-gap)
}

// line returns the nth line of text in a box.
func line(box paint.Rect, n int) paint.Rect {
	return paint.Box(box.X, box.Y+float64(n)*lineHeight, box.W, lineHeight)
}

// part returns a stretch of a box's width.
func part(box paint.Rect, from, width float64) paint.Rect {
	return paint.Box(box.X+from, box.Y, width, box.H)
}

func dragonName(state *game.State, id game.DragonID) string {
	seat, ok := state.Find(id)
	switch {
	case !ok:
		return fmt.Sprintf("dragon %d", id)
	case seat < game.MaxRiders:
		return state.Names[seat].String()
	}
	return fmt.Sprintf("%s %d", state.Dragons[seat].Role, seat)
}

func objectName(state *game.State, id game.ObjectID) string {
	if id.Kind == game.ObjectDragon {
		return dragonName(state, id.Owner)
	}
	return fmt.Sprintf("%s %d of %s", id.Kind, id.Count, dragonName(state, id.Owner))
}

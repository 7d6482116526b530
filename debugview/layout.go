package debugview

import "wyrmlance/render/paint"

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

// switchOf returns whether a panel is open. A live match wants the room that
// the inspector takes, so that has a switch of its own for the past.
func (o *Overlay) switchOf(p panel) *bool {
	if p == panelInspector && o.Frozen() {
		return &o.inspectsPast
	}
	return &o.open[p]
}

// shows reports whether a panel is on screen. There is nothing to compare a live tick with yet.
func (o *Overlay) shows(p panel) bool {
	return *o.switchOf(p) && (p != panelCompare || o.Frozen())
}

const (
	margin     = 6
	gap        = 4
	padding    = 8
	lineHeight = 15
	titleRoom  = 26

	columnWidth   = 288
	legendHeight  = 20 // of each of its lines
	compareHeight = titleRoom + lineHeight + closeUpHeight + 2*gap + 2
	minCuesHeight = titleRoom + 7*lineHeight
)

var (
	timelineBox = paint.Box(margin, 638, paint.Width-2*margin, 76)
	graphsBox   = paint.Box(margin, 588, paint.Width-2*margin, 46)
)

// layout docks the panels round the arena, which shrinks so that they hide none of it.
type layout struct {
	queues                    queueGrid
	controls, cues, inspector paint.Rect
	stage, legend, compare    paint.Rect
}

// column hands out its room.
type column struct {
	room paint.Rect
	used bool
}

func (c *column) take(height float64) paint.Rect {
	box := paint.Box(c.room.X, c.room.Y, c.room.W, min(height, c.room.H))
	c.room.Y, c.room.H, c.used = box.Bottom()+gap, c.room.H-box.H-gap, true
	return box
}

func (c *column) takeBottom(height float64) paint.Rect {
	c.room.H, c.used = c.room.H-height-gap, true
	return paint.Box(c.room.X, c.room.Bottom()+gap, c.room.W, height)
}

func (o *Overlay) layout() (l layout) {
	room, floor := o.canvas.Bounds().Inset(margin, margin), timelineBox.Y
	if o.shows(panelGraphs) {
		floor = graphsBox.Y
	}
	room.H = floor - gap - room.Y
	left, right := column{room: part(room, 0, columnWidth)}, column{room: part(room, room.W-columnWidth, columnWidth)}
	if o.shows(panelQueues) {
		l.queues = newQueueGrid(&o.moment().Believed.State, left.room)
		left.room.W = l.queues.box.W
		left.take(l.queues.box.H)
	}
	if o.shows(panelControls) && left.room.H >= controlsHeight {
		l.controls = left.takeBottom(controlsHeight) // where foes who join the queues cannot move it
	} else if o.shows(panelControls) {
		l.controls = right.take(controlsHeight)
	}
	switch {
	case !o.shows(panelCues):
	case left.room.H >= minCuesHeight:
		l.cues = left.take(room.H)
	case o.shows(panelInspector):
		l.cues = right.take(minCuesHeight)
	default:
		l.cues = right.take(room.H)
	}
	if o.shows(panelInspector) {
		l.inspector = right.take(room.H)
	}

	if left.used {
		room = part(room, left.room.W+gap, room.W-left.room.W-gap)
	}
	if right.used {
		room.W -= right.room.W + gap
	}
	o.placeMiddle(&l, column{room: room})
	return l
}

func (o *Overlay) placeMiddle(l *layout, middle column) {
	if o.shows(panelCompare) {
		l.compare = middle.takeBottom(compareHeight)
	}
	if o.shows(panelGhosts) && o.shows(panelBodies) && middle.room.W < oneLineLegend {
		l.legend = middle.takeBottom(2 * legendHeight)
	} else if o.shows(panelGhosts) || o.shows(panelBodies) {
		l.legend = middle.takeBottom(legendHeight)
	}
	room, whole := middle.room, o.canvas.Bounds()
	scale := min(room.W/whole.W, room.H/whole.H)
	l.stage = paint.Around(room.Centre(), scale*whole.W, scale*whole.H)
}

// arrange closes, on the first showing, the panels that a crowd's queues leave no room for.
func (o *Overlay) arrange() {
	if !o.arranged {
		l := o.layout()
		o.open[panelControls] = o.open[panelControls] && l.controls.X < l.stage.X
		o.open[panelCues] = o.open[panelCues] && l.cues.X < l.stage.X
		o.arranged = true
	}
}

func (o *Overlay) toggle(p panel) { *o.switchOf(p), o.help = !*o.switchOf(p), false }

package debugview

import "wyrmlance/render/paint"

// panel draws one part of the overlay in the box that the dock gives it.
type panel interface {
	draw(d *drawing, box paint.Rect)
}

// panelID names a part that can be switched off. Its key is its number plus one.
type panelID int

const (
	panelGhosts panelID = iota
	panelBodies
	panelQueues
	panelInspector
	panelCues
	panelGraphs
	panelControls
	panelCompare
	panels
)

var panelNames = [panels]string{"ghosts", "bodies", "queues", "inspector", "sounds", "graphs", "controls", "compare"}

// dock knows which panels are open, and places them.
type dock struct {
	playback *playback
	open     [panels]bool
	// A live match wants the room that the inspector takes, so that has a switch of its own for the past.
	inspectsPast bool
	help         bool
	arranged     bool // it has been on show
}

func newDock(playback *playback) dock {
	k := dock{playback: playback, inspectsPast: true}
	for p := range panels {
		// In a replay nothing is guessed or sent.
		networked := p == panelGraphs || p == panelCompare || p == panelControls
		k.open[p] = p != panelInspector && (!networked || !playback.inReplay())
	}
	return k
}

func (k *dock) switchOf(p panelID) *bool {
	if p == panelInspector && k.playback.past.Frozen() {
		return &k.inspectsPast
	}
	return &k.open[p]
}

func (k *dock) toggle(p panelID) { *k.switchOf(p), k.help = !*k.switchOf(p), false }

// showing returns the panels on screen. There is nothing to compare a live tick with yet.
func (k *dock) showing() [panels]bool {
	shows := k.open
	shows[panelInspector] = *k.switchOf(panelInspector)
	shows[panelCompare] = shows[panelCompare] && k.playback.past.Frozen()
	return shows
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
	arena  viewport
	boxes  [panels]paint.Rect // zero for one that is closed; the ghosts' is the legend, for the bodies too
	queues queues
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

func (k *dock) layout(screen paint.Rect) (l layout) {
	shows, room, floor := k.showing(), screen.Inset(margin, margin), timelineBox.Y
	if shows[panelGraphs] {
		l.boxes[panelGraphs], floor = graphsBox, graphsBox.Y
	}
	room.H = floor - gap - room.Y
	left, right := column{room: part(room, 0, columnWidth)}, column{room: part(room, room.W-columnWidth, columnWidth)}
	if shows[panelQueues] {
		l.queues = newQueues(&k.playback.moment().Believed.State, left.room)
		left.room.W = l.queues.box.W
		left.take(l.queues.box.H)
		l.boxes[panelQueues] = l.queues.box
	}
	if shows[panelControls] && left.room.H >= controlsHeight {
		l.boxes[panelControls] = left.takeBottom(controlsHeight) // where foes who join the queues cannot move it
	} else if shows[panelControls] {
		l.boxes[panelControls] = right.take(controlsHeight)
	}
	switch {
	case !shows[panelCues]:
	case left.room.H >= minCuesHeight:
		l.boxes[panelCues] = left.take(room.H)
	case shows[panelInspector]:
		l.boxes[panelCues] = right.take(minCuesHeight)
	default:
		l.boxes[panelCues] = right.take(room.H)
	}
	if shows[panelInspector] {
		l.boxes[panelInspector] = right.take(room.H)
	}

	if left.used {
		room = part(room, left.room.W+gap, room.W-left.room.W-gap)
	}
	if right.used {
		room.W -= right.room.W + gap
	}
	l.placeMiddle(shows, column{room: room}, screen)
	return l
}

func (l *layout) placeMiddle(shows [panels]bool, middle column, screen paint.Rect) {
	if shows[panelCompare] {
		l.boxes[panelCompare] = middle.takeBottom(compareHeight)
	}
	if shows[panelGhosts] && shows[panelBodies] && middle.room.W < oneLineLegend {
		l.boxes[panelGhosts] = middle.takeBottom(2 * legendHeight)
	} else if shows[panelGhosts] || shows[panelBodies] {
		l.boxes[panelGhosts] = middle.takeBottom(legendHeight)
	}
	scale := min(middle.room.W/screen.W, middle.room.H/screen.H)
	l.arena = viewport{paint.Around(middle.room.Centre(), scale*screen.W, scale*screen.H), screen}
}

// arrange closes, on the first showing, the panels that a crowd's queues leave no room for.
func (k *dock) arrange(screen paint.Rect) {
	if !k.arranged {
		l := k.layout(screen)
		for _, p := range []panelID{panelControls, panelCues} {
			k.open[p] = k.open[p] && l.boxes[p].X < l.arena.box.X
		}
		k.arranged = true
	}
}

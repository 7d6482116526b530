package viewport

import (
	"fmt"
	"math"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/balance"
	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
)

// Reach is how near to a handle, on the screen, the cursor must be.
const Reach = 11

// Marks is what is shown over the arena, besides its mistakes.
type Marks struct {
	Grid              blueprint.Grid
	Selected, Hovered blueprint.ID
	Grip              blueprint.Grip   // that is under the cursor, or held
	Measured          bool             // the selected thing shows its numbers
	Ghost             *blueprint.Thing // what a press would put down
	Cursor            *geom.Point      // unless the mouse is in use
	Survey            *balance.Survey
	Covered           bool // by a page, so nothing is written
}

// marker draws one frame's marks.
type marker struct {
	*Camera
	*paint.Canvas
	Marks
	plan   *blueprint.Plan
	labels []paint.Rect
}

// DrawMarks draws on the canvas, which has begun, over the last DrawWorld.
func (v *Viewport) DrawMarks(marks Marks) {
	m := marker{Camera: &v.Camera, Canvas: v.ui.Canvas, Marks: marks, plan: v.plan}
	m.grid()
	if m.Survey != nil {
		if v.heat.of != m.Survey {
			v.heat = heatOf(m.Survey, v.size)
		}
		m.deaths(v.heat)
	}
	for _, t := range m.plan.Things {
		m.thing(t)
	}
	if m.Ghost != nil {
		for box := range m.copies(m.plan.Box(*m.Ghost)) {
			m.Fill(box, palette.Fade(palette.Text, 0.14))
			m.dashedBox(box, palette.Fade(palette.Text, 0.8))
		}
	}
	if t, found := m.plan.Find(m.Selected); found {
		m.selection(t)
	}
	for _, mistake := range m.plan.Mistakes {
		if t, found := m.plan.Find(mistake.ID); found && mistake.ID != m.Selected.Original() {
			m.label(m.plan.Box(t), ui.Sentence(mistake.Words()), palette.Danger)
		}
	}
	if m.Survey != nil {
		m.findings()
	}
	if m.Cursor != nil {
		m.crosshair(m.ToScreen(*m.Cursor))
	}
}

// grid has lines as close as the eye can bear, the wrap, and the line of the mirror.
func (m *marker) grid() {
	const closest = 24
	scale, step := m.Camera.Scale(), float64(m.Grid)
	for step*scale < closest {
		step *= 2
	}
	screen := m.Bounds()
	for whole := range m.copies(geom.Rect{W: m.size.X, H: m.size.Y}) {
		for x := step; m.Grid > 1 && x < m.size.X; x += step {
			m.Fill(paint.Box(whole.X+x*scale, whole.Y, 1, whole.H), palette.Fade(palette.Text, 0.06))
		}
		m.dashes(paint.Pt(whole.X, whole.Y), paint.Pt(whole.X, whole.Bottom()), palette.Fade(palette.Text, 0.55))
		if x := whole.Centre().X; m.plan.Mirror {
			m.dashes(paint.Pt(x, whole.Y), paint.Pt(x, whole.Bottom()), palette.Fade(palette.Info, 0.45))
		}
	}
	for y := step; m.Grid > 1 && y < m.size.Y; y += step {
		m.Fill(paint.Box(screen.X, m.ToScreen(geom.Pt(0, y)).Y, screen.W, 1), palette.Fade(palette.Text, 0.06))
	}
}

// thing draws what the renderer leaves out: where it goes or blows, and whether it is wrong.
func (m *marker) thing(t blueprint.Thing) {
	scale := m.Camera.Scale()
	_, wrong := m.plan.MistakeOn(t.ID)
	travel := blueprint.Exact(t.Travel).Mul(scale)
	now := travel.Mul(m.swing(t))
	// Copies that are only reached by the swing are in sight too.
	spare := math.Abs(float64(t.Travel.X))
	for box := range m.copies(m.plan.Box(t).Inset(-spare, 0)) {
		switch box = box.Inset(spare*scale, 0); {
		case t.Kind == blueprint.Draught:
			m.Fill(box, palette.Fade(palette.Info, 0.08))
			m.Stroke(box, 1, palette.Fade(palette.Info, 0.55))
			m.arrow(box.Centre(), box.Centre().Add(t.Push.Mul(blueprint.ArrowLength*scale)), palette.Info)
		case t.Kind == blueprint.Lava && t.Moves():
			m.Gradient(paint.Box(box.X, box.Y+now.Y, box.W, -now.Y), palette.Fade(palette.Ember, 0.3), palette.Fade(palette.Ember, 0.12))
			m.dashes(paint.Pt(box.X, box.Y+travel.Y), paint.Pt(box.Right(), box.Y+travel.Y), palette.Ember)
		case t.Moves():
			m.Fill(box.Moved(now.X, now.Y), palette.Fade(palette.Text, 0.22))
			m.dashedBox(box.Moved(travel.X, travel.Y), palette.Fade(palette.Text, 0.6))
			m.arrow(box.Centre(), box.Centre().Add(travel), palette.Fade(palette.Text, 0.7))
		}
		switch {
		case wrong:
			m.Fill(box, palette.Fade(palette.Danger, 0.25))
			m.Stroke(box.Inset(-2, -2), 2, palette.Danger)
			m.warning(paint.Pt(box.Right(), box.Y), palette.Danger)
		case t.Original() == m.Selected.Original() && t.ID != m.Selected:
			m.Stroke(box.Inset(-2, -2), 1, palette.Fade(palette.Gold, 0.7))
		case t.ID == m.Hovered:
			m.Stroke(box.Inset(-2, -2), 1.5, palette.Fade(palette.White, 0.8))
		case t.Kind == blueprint.Ledge && m.Survey != nil: // or the map would hide it
			m.Stroke(box, 1.5, palette.Fade(palette.Text, 0.7))
		}
	}
}

// swing returns how far along its way a thing would be now, by the rules' own curve.
func (m *marker) swing(t blueprint.Thing) float64 {
	const reach = 1000 * game.Unit
	tide := game.Arena{Lava: game.Lava{Level: reach, Rise: reach, Period: uint32(t.Period * game.TicksPerSecond * 8)}}
	return 1 - tide.LavaAt(uint32(m.ui.Seconds()*game.TicksPerSecond*8)).Float()/reach.Float()
}

func (m *marker) selection(t blueprint.Thing) {
	box := m.plan.Box(t)
	for shown := range m.copies(box) {
		if t.Kind == blueprint.Lava {
			m.Fill(paint.Box(shown.X, shown.Y-1, shown.W, 2), palette.Gold)
		} else {
			m.Stroke(shown.Inset(-4, -4), 2, palette.Gold)
		}
	}
	for _, h := range m.plan.Handles(t, Reach/2/m.Camera.Scale()) {
		colour := palette.Gold
		if h.Grip == m.Grip {
			colour = palette.White
		}
		for at := range m.points(h.At) {
			if h.Grip == blueprint.Tip {
				m.Disc(at, 8.5, palette.Ink)
				m.Disc(at, 6.5, colour)
			} else {
				m.Fill(paint.Around(at, 12, 12), palette.Ink)
				m.Fill(paint.Around(at, 8, 8), colour)
			}
		}
	}
	if mistake, wrong := m.plan.MistakeOn(t.ID); wrong {
		m.label(box, ui.Sentence(mistake.Words()), palette.Danger)
	} else if m.Measured {
		m.label(box, measures(t, m.Grip), palette.Gold)
	}
}

func measures(t blueprint.Thing, grip blueprint.Grip) string {
	switch {
	case t.Kind == blueprint.Lava:
		return fmt.Sprintf("At %d, and rises %d", t.At.Y, -t.Travel.Y)
	case grip == blueprint.Tip && t.Kind == blueprint.Draught:
		return fmt.Sprintf("Pushes %g, %g", t.Push.X+0, t.Push.Y+0)
	case grip == blueprint.Tip:
		return fmt.Sprintf("Travels %d, %d", t.Travel.X, t.Travel.Y)
	case t.Kind.IsBox():
		return fmt.Sprintf("%d × %d at %d, %d", t.Size.X, t.Size.Y, t.At.X, t.At.Y)
	}
	return fmt.Sprintf("%d, %d", t.At.X, t.At.Y)
}

// label writes above a box, or else below it. One that would hide an earlier label is left out.
func (m *marker) label(of geom.Rect, text string, colour palette.Colour) {
	const height, gap = 26, 28
	style, area := paint.Small.In(palette.Text).Aligned(paint.Centre), m.Area()
	if m.Covered {
		return
	}
	at, half := m.ToScreen(m.Nearest(of.Centre())), of.H/2*m.Camera.Scale()
	width := min(m.Measure(text, style)+22, area.W)
	for _, y := range [...]float64{at.Y - half - gap, at.Y + half + gap} {
		box := paint.Box(min(max(at.X-width/2, area.X), area.Right()-width), y-height/2, width, height)
		if area.Inset(-1, 0).Holds(box) && area.Inset(-width, 0).Contains(paint.Pt(at.X, y)) && !slices.ContainsFunc(m.labels, box.Overlaps) {
			m.Plate(box, palette.Fade(palette.Ink, 0.85), palette.Fade(palette.Ink, 0.85))
			m.Border(box, 1, colour)
			m.TextIn(text, box, style)
			m.labels = append(m.labels, box)
			return
		}
	}
}

// warning is a badge with an exclamation mark.
func (m *marker) warning(at paint.Point, colour palette.Colour) {
	m.Disc(at, 11, palette.Ink)
	m.Disc(at, 9.5, colour)
	m.Line(at.Add(paint.Pt(0, -6)), at.Add(paint.Pt(0, 2)), 3, palette.Ink)
	m.Disc(at.Add(paint.Pt(0, 5.3)), 1.7, palette.Ink)
}

func (m *marker) crosshair(at paint.Point) {
	for pass, colour := range [...]palette.Colour{palette.Ink, palette.White} {
		for _, way := range [...]paint.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			m.Line(at.Add(way.Mul(float64(4+pass))), at.Add(way.Mul(float64(16-pass))), float64(5-3*pass), colour)
		}
	}
}

func (m *marker) arrow(from, to paint.Point, colour palette.Colour) {
	length := to.Sub(from).Len()
	if length < 1 {
		return
	}
	back := from.Sub(to).Mul(11 / length)
	side := paint.Pt(-back.Y, back.X).Mul(0.55)
	m.Line(from, to.Add(back.Mul(min(1, length/11))), 2, colour)
	m.Polygon(colour, to, to.Add(back).Add(side), to.Add(back).Sub(side))
}

// dashes draws a level or an upright line, as far as it is on the screen.
func (m *marker) dashes(from, to paint.Point, colour palette.Colour) {
	const dash, every = 7, 12
	screen := m.Bounds()
	for x := max(from.X, screen.X); x < min(to.X, screen.Right()); x += every {
		m.Fill(paint.Box(x, from.Y-0.75, min(dash, to.X-x), 1.5), colour)
	}
	for y := max(from.Y, screen.Y); y < min(to.Y, screen.Bottom()); y += every {
		m.Fill(paint.Box(from.X-0.75, y, 1.5, min(dash, to.Y-y)), colour)
	}
}

func (m *marker) dashedBox(box paint.Rect, colour palette.Colour) {
	first, last := paint.Pt(box.X, box.Y), paint.Pt(box.Right(), box.Bottom())
	for _, corner := range [...]paint.Point{{X: last.X, Y: first.Y}, {X: first.X, Y: last.Y}} {
		m.dashes(first, corner, colour)
		m.dashes(corner, last, colour)
	}
}

package debugview

import (
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const (
	// Past this many dragons, only the selected and the own get trails and full-strength bodies.
	crowd = 20

	shortTrail, longTrail = 8, 30 // ticks
	velocityTicks         = 3     // an arrow reaches where this many ticks would lead
	bracketRadius         = 48    // in arena units
)

// marker draws on the arena, in its coordinates.
type marker struct {
	*Overlay
	stage stage
	view  *smooth.View
	at    history.Moment
	zoom  float64
}

func (o *Overlay) drawMarks(stage stage, view *smooth.View, at history.Moment) {
	m := marker{o, stage, view, at, o.renderer.Zoom(view) * stage.scale()}
	if o.shows(panelGhosts) || o.shows(panelBodies) {
		o.canvas.Dim(0.25) // so that thin lines stand out
	}
	highlighted := o.highlighted(at)
	crowded := isCrowded(at)
	for _, id := range objectsAt(at) {
		focused := id == highlighted || id == o.ownObject()
		strength := 1.0
		if crowded && !focused {
			strength = 0.45
		}
		if o.shows(panelBodies) {
			m.body(id, strength)
		}
		if o.shows(panelBodies) && id == highlighted {
			m.trails(id, longTrail)
		} else if o.shows(panelBodies) && (focused || !crowded) {
			m.trails(id, shortTrail)
		}
		if o.shows(panelGhosts) {
			m.ghosts(id, (0.5+strength/2)*min(0.4+0.6*m.zoom, 1))
		}
	}
	if o.shows(panelGhosts) {
		m.rails()
	}
	m.bracket(highlighted)
}

func isCrowded(at history.Moment) bool { return len(seatsInUse(&at.Believed.State)) > crowd }

func objectsAt(at history.Moment) []game.ObjectID {
	return history.AppendObjects(history.AppendObjects(nil, &at.Latest), &at.Believed)
}

func (m marker) project(pos smooth.Vec) paint.Point {
	return m.stage.place(m.renderer.Project(m.view, pos))
}

// offset keeps what belongs together on one side of the wrap.
func (m marker) offset(from paint.Point, way smooth.Vec) paint.Point {
	return paint.Pt(from.X+way.X*m.zoom, from.Y+way.Y*m.zoom)
}

func (m marker) link(from, to smooth.Vec, width float64, colour palette.Colour) {
	start := m.project(from)
	m.canvas.Line(start, m.offset(start, geom.RingOf(m.view.Arena).Between(from, to)), width, colour)
}

func (m marker) ghosts(id game.ObjectID, size float64) {
	var where [history.Ghosts]smooth.Vec
	var has [history.Ghosts]bool
	for ghost := range history.Ghosts {
		where[ghost], has[ghost] = m.past.Where(ghost, id, m.at)
	}
	simulated, believed := where[history.GhostSimulated], where[history.GhostBelieved]
	if has[history.GhostSimulated] && has[history.GhostConfirmed] && m.ghostsNear(simulated, where[history.GhostConfirmed]) {
		m.link(simulated, where[history.GhostConfirmed], 1, palette.Fade(palette.Good, 0.6*size))
	}
	// The error being decayed is the one that the smoother knew of at the time.
	if drawn := where[history.GhostDrawn]; has[history.GhostDrawn] && has[history.GhostBelieved] && m.ghostsNear(drawn, believed) {
		m.link(drawn, believed, 3, palette.Ember)
	}
	if !m.Frozen() || has[history.GhostSimulated] && believed == simulated {
		has[history.GhostBelieved] = false
	}
	for ghost := range history.Ghosts {
		if has[ghost] {
			m.drawGhost(ghost, m.project(where[ghost]), size)
		}
	}
}

// ghostsNear keeps a warp or a respawn from drawing a line across the arena.
func (m marker) ghostsNear(a, b smooth.Vec) bool {
	return a != b && geom.RingOf(m.view.Arena).Between(a, b).Len() < 240
}

// body draws what the rules see: the hit box, the lance's height and the velocity.
func (m marker) body(id game.ObjectID, strength float64) {
	pos, ok := m.past.Where(history.GhostSimulated, id, m.at)
	if !ok {
		return
	}
	body, _ := history.BodyOf(&m.at.Latest, id)
	p := m.project(pos)
	if id.Kind == game.ObjectDragon {
		d := &m.at.Latest.Dragons[body.Slot]
		box := m.hitBox(p, d)
		m.canvas.Stroke(box, 1, palette.Fade(palette.Info, 0.8*strength))
		lance := p.Y + (d.LanceY()-d.Pos.Y).Float()*m.zoom
		m.canvas.Fill(paint.Box(box.X-14*m.zoom, lance, box.W+28*m.zoom, 1), palette.Fade(palette.White, 0.8*strength))
	}
	m.arrow(p, m.offset(p, smooth.Vec{X: body.Vel.X * velocityTicks, Y: body.Vel.Y * velocityTicks}), palette.Fade(palette.Info, strength))
}

func (m marker) hitBox(p paint.Point, d *game.Dragon) paint.Rect {
	return paint.Around(p, d.Size().X.Float()*m.zoom, d.Size().Y.Float()*m.zoom)
}

// trails draws the path as it was drawn and as it stands now. They part where a guess was wrong.
func (m marker) trails(id game.ObjectID, ticks game.Tick) {
	for _, ghost := range [...]history.Ghost{history.GhostSimulated, history.GhostDrawn} {
		from, ok := m.past.Where(ghost, id, m.at)
		for back := game.Tick(1); ok && back <= ticks; back++ {
			r := m.past.At(m.at.Tick - back)
			if r == nil {
				break
			}
			var to smooth.Vec
			to, ok = m.past.Where(ghost, id, history.Moment{Record: r, Alpha: 1})
			if ok && geom.RingOf(m.view.Arena).Between(from, to).Len() < 80 {
				colour := palette.Fade(ghostLooks[ghost].colour, 1-0.7*float64(back)/float64(ticks))
				m.link(from, to, 1.2, colour)
				m.canvas.Disc(m.project(to), 1.8, colour)
			}
			from = to
		}
	}
}

func (m marker) label(text string, p paint.Point, dy float64, colour palette.Colour) {
	style := textStyle.In(colour).Aligned(paint.Centre).Haloed()
	style.Loose = true
	room := m.stage.box.Inset(m.canvas.Measure(text, style)/2+gap, padding)
	if m.stage.box.Contains(p) {
		m.canvas.Text(text, min(max(p.X, room.X), room.Right()), min(max(p.Y+dy, room.Y), room.Bottom()), style)
	}
}

// anywhere returns an object's position by the first account that has it.
func (o *Overlay) anywhere(id game.ObjectID, at history.Moment) (smooth.Vec, bool) {
	for ghost := range history.Ghosts {
		if pos, ok := o.past.Where(ghost, id, at); ok {
			return pos, true
		}
	}
	return smooth.Vec{}, false
}

func (m marker) bracket(id game.ObjectID) {
	pos, ok := m.anywhere(id, m.at)
	if !ok {
		return
	}
	p := m.project(pos)
	for quarter := range 4 {
		turn := float64(quarter) / 4
		m.canvas.Arc(p, bracketRadius*m.zoom, 2, turn+0.07, turn+0.18, palette.White)
	}
	drawn, isDrawn := m.past.Where(history.GhostDrawn, id, m.at)
	believed, isBelieved := m.past.Where(history.GhostBelieved, id, m.at)
	if left := geom.RingOf(m.view.Arena).Between(drawn, believed).Len(); isDrawn && isBelieved && left >= history.Visible {
		m.label(fmt.Sprintf("decaying %.1f", left), p, bracketRadius*m.zoom+10, palette.Gold)
	}
}

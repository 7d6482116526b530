package debugview

import (
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/render"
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

// marks draws the ghosts and the bodies on the arena, in its coordinates.
type marks struct {
	*drawing
	project func(smooth.Vec) paint.Point
	box     paint.Rect
	ring    geom.Ring
	zoom    float64
}

func newMarks(d *drawing, renderer *render.Renderer, arena viewport, view *smooth.View) marks {
	project := func(pos smooth.Vec) paint.Point { return arena.place(renderer.Project(view, pos)) }
	return marks{d, project, arena.box, geom.RingOf(view.Arena), renderer.Zoom(view) * arena.scale()}
}

func (m marks) draw() {
	ghosts, bodies := m.shows[panelGhosts], m.shows[panelBodies]
	if ghosts || bodies {
		m.Dim(0.25) // so that thin lines stand out
	}
	highlighted, crowded := m.highlighted(), m.crowded()
	for _, id := range m.at.Objects() {
		strength := 1.0
		if crowded && id != highlighted && id != m.ownObject() {
			strength = 0.45
		}
		if bodies {
			m.body(id, strength)
		}
		if bodies && id == highlighted {
			m.trails(id, longTrail)
		} else if bodies && strength == 1 {
			m.trails(id, shortTrail)
		}
		if ghosts {
			m.ghosts(id, (0.5+strength/2)*min(0.4+0.6*m.zoom, 1))
		}
	}
	if ghosts {
		m.rails()
	}
	m.bracket(highlighted)
}

func (d *drawing) crowded() bool { return len(seatsInUse(&d.at.Believed.State)) > crowd }

// connect keeps its line on one side of the wrap.
func (m marks) connect(from, to smooth.Vec, width float64, colour palette.Colour) {
	start := m.project(from)
	m.Line(start, start.Add(m.ring.Between(from, to).Mul(m.zoom)), width, colour)
}

func (m marks) ghosts(id game.ObjectID, size float64) {
	var where [history.Ghosts]smooth.Vec
	var has [history.Ghosts]bool
	for ghost := range history.Ghosts {
		where[ghost], has[ghost] = m.past.Where(ghost, id, m.at)
	}
	simulated, believed := where[history.GhostSimulated], where[history.GhostBelieved]
	if has[history.GhostSimulated] && has[history.GhostConfirmed] && m.ghostsNear(simulated, where[history.GhostConfirmed]) {
		m.connect(simulated, where[history.GhostConfirmed], 1, palette.Fade(palette.Good, 0.6*size))
	}
	// The error being decayed is the one that the smoother knew of at the time.
	if drawn := where[history.GhostDrawn]; has[history.GhostDrawn] && has[history.GhostBelieved] && m.ghostsNear(drawn, believed) {
		m.connect(drawn, believed, 3, palette.Ember)
	}
	if !m.past.Frozen() || has[history.GhostSimulated] && believed == simulated {
		has[history.GhostBelieved] = false
	}
	for ghost := range history.Ghosts {
		if has[ghost] {
			m.ghost(ghost, m.project(where[ghost]), size)
		}
	}
}

// ghostsNear keeps a warp or a respawn from drawing a line across the arena.
func (m marks) ghostsNear(a, b smooth.Vec) bool {
	return a != b && m.ring.Between(a, b).Len() < 240
}

// body draws what the rules see: the hit box, the lance's height and the velocity.
func (m marks) body(id game.ObjectID, strength float64) {
	pos, ok := m.past.Where(history.GhostSimulated, id, m.at)
	if !ok {
		return
	}
	body, _ := history.BodyOf(&m.at.Latest, id)
	p := m.project(pos)
	if id.Kind == game.ObjectDragon {
		d := &m.at.Latest.Dragons[body.Slot]
		box := m.hitBox(p, d)
		m.Stroke(box, 1, palette.Fade(palette.Info, 0.8*strength))
		lance := p.Y + (d.LanceY()-d.Pos.Y).Float()*m.zoom
		m.Fill(paint.Box(box.X-14*m.zoom, lance, box.W+28*m.zoom, 1), palette.Fade(palette.White, 0.8*strength))
	}
	m.arrow(p, p.Add(body.Vel.Mul(velocityTicks*m.zoom)), palette.Fade(palette.Info, strength))
}

func (m marks) hitBox(p paint.Point, d *game.Dragon) paint.Rect {
	return paint.Around(p, d.Size().X.Float()*m.zoom, d.Size().Y.Float()*m.zoom)
}

// trails draws the path as it was drawn and as it stands now. They part where a guess was wrong.
func (m marks) trails(id game.ObjectID, ticks game.Tick) {
	for _, ghost := range [...]history.Ghost{history.GhostSimulated, history.GhostDrawn} {
		from, ok := m.past.Where(ghost, id, m.at)
		for back := game.Tick(1); ok && back <= ticks; back++ {
			r := m.past.At(m.at.Tick - back)
			if r == nil {
				break
			}
			var to smooth.Vec
			to, ok = m.past.Where(ghost, id, history.Moment{Record: r, Alpha: 1})
			if ok && m.ring.Between(from, to).Len() < 80 {
				colour := palette.Fade(ghostLooks[ghost].colour, 1-0.7*float64(back)/float64(ticks))
				m.connect(from, to, 1.2, colour)
				m.Disc(m.project(to), 1.8, colour)
			}
			from = to
		}
	}
}

func (m marks) label(text string, p paint.Point, dy float64, colour palette.Colour) {
	style := textStyle.In(colour).Aligned(paint.Centre).Haloed()
	style.Loose = true
	room := m.box.Inset(m.Measure(text, style)/2+gap, padding)
	if m.box.Contains(p) {
		m.Text(text, min(max(p.X, room.X), room.Right()), min(max(p.Y+dy, room.Y), room.Bottom()), style)
	}
}

func (m marks) bracket(id game.ObjectID) {
	pos, ok := m.locate(id)
	if !ok {
		return
	}
	p := m.project(pos)
	for quarter := range 4 {
		turn := float64(quarter) / 4
		m.Arc(p, bracketRadius*m.zoom, 2, turn+0.07, turn+0.18, palette.White)
	}
	drawn, isDrawn := m.past.Where(history.GhostDrawn, id, m.at)
	believed, isBelieved := m.past.Where(history.GhostBelieved, id, m.at)
	if left := m.ring.Between(drawn, believed).Len(); isDrawn && isBelieved && left >= history.Visible {
		m.label(fmt.Sprintf("decaying %.1f", left), p, bracketRadius*m.zoom+10, palette.Gold)
	}
}

package debugview

import (
	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/render/paint"
)

// oneLineLegend is the width that the ghosts and the bodies need side by side.
const oneLineLegend = 940

// legend is the panel that explains the marks on the arena.
type legend struct{}

func (legend) draw(d *drawing, box paint.Rect) {
	d.ground(box)
	start := paint.Pt(box.X+18, box.Y+legendHeight/2)
	p := start
	// name labels the symbol at p, and moves p on to the next.
	name := func(text string) { p.X += d.Text(text, p.X+11, p.Y, faintStyle.Sized(12).In(palette.Text)) + 29 }
	if d.shows[panelGhosts] {
		for ghost := range history.Ghosts {
			text := ghostLooks[ghost].name
			if ghost == history.GhostConfirmed && (!d.at.Confirmed || !d.past.Frozen()) {
				text = "last confirmed"
			}
			if ghost != history.GhostBelieved || d.past.Frozen() {
				d.ghost(ghost, p, 0.65)
				name(text)
			}
		}
		d.Fill(paint.Around(p, 14, 3), palette.Ember)
		name("error decaying")
	}
	if !d.shows[panelBodies] {
		return
	}
	if box.H > legendHeight {
		p = paint.Pt(start.X, start.Y+legendHeight)
	}
	d.Stroke(paint.Around(p, 14, 12), 1, palette.Info)
	name("hit box")
	d.Fill(paint.Around(p, 14, 1), palette.White)
	name("lance height")
	d.arrow(paint.Pt(p.X-7, p.Y), paint.Pt(p.X+4, p.Y), palette.Info)
	name("velocity")
	for i, ghost := range [...]history.Ghost{history.GhostDrawn, history.GhostSimulated} {
		for _, x := range [...]float64{-5, 0, 5} {
			d.Disc(paint.Pt(p.X+x, p.Y+float64(6*i-3)), 1.8, ghostLooks[ghost].colour)
		}
	}
	name("trails")
}

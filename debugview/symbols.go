package debugview

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/render/paint"
)

// Each ghost has a shape and a size of its own, so that they nest when they agree.
var ghostLooks = [history.Ghosts]struct {
	name   string
	colour palette.Colour
}{
	history.GhostDrawn:     {"first drawn", palette.Gold},
	history.GhostSimulated: {"simulated now", palette.Info},
	history.GhostConfirmed: {"host confirmed", palette.Good},
	history.GhostBelieved:  {"first believed", palette.Danger},
}

func (d *drawing) ghost(ghost history.Ghost, p paint.Point, size float64) {
	colour := ghostLooks[ghost].colour
	switch ghost {
	case history.GhostDrawn:
		d.Ring(p, 10*size, 4, palette.Ink)
		d.Ring(p, 10*size, 2, colour)
	case history.GhostSimulated:
		d.Stroke(paint.Around(p, 14*size+2, 14*size+2), 4, palette.Ink)
		d.Stroke(paint.Around(p, 14*size, 14*size), 2, colour)
	case history.GhostConfirmed:
		d.diamond(p, 6*size+1.5, palette.Ink)
		d.diamond(p, 6*size, colour)
	default:
		d.cross(p, 6*size, 4.5, palette.Ink)
		d.cross(p, 5.5*size, 2.5, colour)
	}
}

func (d *drawing) diamond(p paint.Point, r float64, colour palette.Colour) {
	d.Polygon(colour, paint.Pt(p.X, p.Y-r), paint.Pt(p.X+r, p.Y), paint.Pt(p.X, p.Y+r), paint.Pt(p.X-r, p.Y))
}

func (d *drawing) cross(p paint.Point, r, width float64, colour palette.Colour) {
	d.Line(paint.Pt(p.X-r, p.Y-r), paint.Pt(p.X+r, p.Y+r), width, colour)
	d.Line(paint.Pt(p.X-r, p.Y+r), paint.Pt(p.X+r, p.Y-r), width, colour)
}

func (d *drawing) arrow(from, to paint.Point, colour palette.Colour) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	if length < 8 {
		return
	}
	x, y := (to.X-from.X)/length*3.5, (to.Y-from.Y)/length*3.5
	d.Line(from, to, 1.5, colour)
	d.Polygon(colour, paint.Pt(to.X+x, to.Y+y), paint.Pt(to.X-x-y, to.Y-y+x), paint.Pt(to.X-x+y, to.Y-y-x))
}

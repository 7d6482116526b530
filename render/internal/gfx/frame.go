package gfx

import (
	"math"

	"wyrmlance/render/geom"
)

// Frame is a place to put a sprite: an origin and two axes.
type Frame struct{ Origin, Across, Down geom.Point }

// At returns the upright frame at p.
func At(p geom.Point) Frame { return Frame{p, geom.Point{X: 1}, geom.Point{Y: 1}} }

// Point returns where a point of the frame is.
func (f Frame) Point(x, y float64) geom.Point {
	return geom.Pt(f.Origin.X+f.Across.X*x+f.Down.X*y, f.Origin.Y+f.Across.Y*x+f.Down.Y*y)
}

// Moved returns the frame whose origin is a point of f.
func (f Frame) Moved(x, y float64) Frame { f.Origin = f.Point(x, y); return f }

// Turned returns f turned clockwise by an angle in radians.
func (f Frame) Turned(angle float64) Frame {
	sin, cos := math.Sincos(angle)
	a, d := f.Across, f.Down
	return Frame{f.Origin, geom.Pt(a.X*cos+d.X*sin, a.Y*cos+d.Y*sin), geom.Pt(d.X*cos-a.X*sin, d.Y*cos-a.Y*sin)}
}

// Stretched returns f scaled along each axis.
func (f Frame) Stretched(x, y float64) Frame {
	return Frame{f.Origin, geom.Pt(f.Across.X*x, f.Across.Y*x), geom.Pt(f.Down.X*y, f.Down.Y*y)}
}

// Scaled returns f scaled evenly.
func (f Frame) Scaled(k float64) Frame { return f.Stretched(k, k) }

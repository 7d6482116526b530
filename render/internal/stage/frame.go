package stage

import "math"

// Frame is a place to put a sprite: an origin and two axes.
type Frame struct{ Origin, Across, Down Vec }

// At returns the upright frame at p.
func At(p Vec) Frame { return Frame{p, Vec{X: 1}, Vec{Y: 1}} }

// Point returns where a point of the frame is.
func (f Frame) Point(x, y float64) Vec {
	return Vec{X: f.Origin.X + f.Across.X*x + f.Down.X*y, Y: f.Origin.Y + f.Across.Y*x + f.Down.Y*y}
}

// Moved returns the frame whose origin is a point of f.
func (f Frame) Moved(x, y float64) Frame { f.Origin = f.Point(x, y); return f }

// Turned returns f turned clockwise by an angle in radians.
func (f Frame) Turned(angle float64) Frame {
	sin, cos := math.Sincos(angle)
	a, d := f.Across, f.Down
	return Frame{f.Origin, Vec{X: a.X*cos + d.X*sin, Y: a.Y*cos + d.Y*sin}, Vec{X: d.X*cos - a.X*sin, Y: d.Y*cos - a.Y*sin}}
}

// Stretched returns f scaled along each axis.
func (f Frame) Stretched(x, y float64) Frame {
	return Frame{f.Origin, Vec{X: f.Across.X * x, Y: f.Across.Y * x}, Vec{X: f.Down.X * y, Y: f.Down.Y * y}}
}

// Scaled returns f scaled evenly.
func (f Frame) Scaled(k float64) Frame { return f.Stretched(k, k) }

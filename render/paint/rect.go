package paint

import "wyrmlance/render/geom"

// Point is a position in logical coordinates.
type Point = geom.Point

// Rect is a box in logical coordinates.
type Rect = geom.Rect

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Box returns the box with the given top left corner and size.
func Box(x, y, w, h float64) Rect { return Rect{X: x, Y: y, W: w, H: h} }

// Around returns a box of the given size with p in its middle.
func Around(p Point, w, h float64) Rect { return Box(p.X-w/2, p.Y-h/2, w, h) }

// Package geom has the floating-point geometry of the picture: points, boxes
// and the arena's wrap. It needs no display, and the rules never use it.
package geom

import (
	"math"

	"wyrmlance/game"
)

// Point is a position, or the way from one position to another.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// PointOf returns a position or a velocity of the rules, in arena units.
func PointOf(v game.Vec) Point { return Point{v.X.Float(), v.Y.Float()} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns k p.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len returns the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Lerp returns the point a share of the way to q.
func (p Point) Lerp(q Point, share float64) Point { return p.Add(q.Sub(p).Mul(share)) }

// Ring is the width of an arena, whose sides meet.
type Ring float64

// RingOf returns an arena's Ring.
func RingOf(arena *game.Arena) Ring { return Ring(arena.Width.Float()) }

// Wrap brings a position into the arena.
func (r Ring) Wrap(p Point) Point {
	if width := float64(r); p.X < 0 || p.X >= width {
		// A hair below zero rounds up to the width itself.
		p.X -= math.Floor(p.X/width) * width
		if p.X >= width {
			p.X = 0
		}
	}
	return p
}

// Between returns the way from one position to another, the short way round.
func (r Ring) Between(from, to Point) Point {
	way := to.Sub(from)
	if width := float64(r); math.Abs(way.X) > width/2 {
		way.X -= math.Round(way.X/width) * width
	}
	return way
}

// Lerp returns the position a share of the short way from one to another, within the arena.
func (r Ring) Lerp(from, to Point, share float64) Point {
	return r.Wrap(from.Add(r.Between(from, to).Mul(share)))
}

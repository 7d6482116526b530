package smooth

import (
	"math"

	"wyrmlance/game"
)

func vecOf(v game.Vec) Vec { return Vec{v.X.Float(), v.Y.Float()} }

func boxOf(r game.Rect) Box { return Box{r.X.Float(), r.Y.Float(), r.W.Float(), r.H.Float()} }

func (v Vec) plus(w Vec) Vec      { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) minus(w Vec) Vec     { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) times(k float64) Vec { return Vec{v.X * k, v.Y * k} }
func (v Vec) length() float64     { return math.Sqrt(v.X*v.X + v.Y*v.Y) }

func (v Vec) toward(w Vec, share float64) Vec {
	return Vec{mix(v.X, w.X, share), mix(v.Y, w.Y, share)}
}

func mix(from, to, share float64) float64 { return from + (to-from)*share }

func clamp(x, low, high float64) float64 {
	switch {
	case x < low:
		return low
	case x > high:
		return high
	default:
		return x
	}
}

// ring is the width of an arena, whose sides meet.
type ring float64

func ringOf(arena *game.Arena) ring { return ring(arena.Width.Float()) }

// wrap brings a position into the arena.
func (r ring) wrap(v Vec) Vec {
	if width := float64(r); v.X < 0 || v.X >= width {
		// A hair below zero rounds up to the width itself.
		v.X -= math.Floor(v.X/width) * width
		if v.X >= width {
			v.X = 0
		}
	}
	return v
}

// between returns the way from one position to another, the short way round.
func (r ring) between(from, to Vec) Vec {
	way := to.minus(from)
	if width := float64(r); math.Abs(way.X) > width/2 {
		way.X -= math.Round(way.X/width) * width
	}
	return way
}

func (r ring) along(from, to body, alpha float64) Vec {
	return r.wrap(from.pos.plus(r.between(from.pos, to.pos).times(alpha)))
}

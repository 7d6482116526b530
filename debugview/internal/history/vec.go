package history

import (
	"math"

	"wyrmlance/game"
	"wyrmlance/render/smooth"
)

// VecOf returns a position of the rules in arena units.
func VecOf(v game.Vec) smooth.Vec { return smooth.Vec{X: v.X.Float(), Y: v.Y.Float()} }

// plus returns v + k w.
func plus(v, w smooth.Vec, k float64) smooth.Vec { return smooth.Vec{X: v.X + k*w.X, Y: v.Y + k*w.Y} }

// Between returns the way from one position to another, the short way round.
func Between(arena *game.Arena, from, to smooth.Vec) smooth.Vec {
	return smooth.Vec{X: math.Remainder(to.X-from.X, arena.Width.Float()), Y: to.Y - from.Y}
}

// Distance is the length of Between.
func Distance(arena *game.Arena, from, to smooth.Vec) float64 {
	way := Between(arena, from, to)
	return math.Hypot(way.X, way.Y)
}

// along returns the position a share of the way from one to another, within the arena.
func along(arena *game.Arena, from, to smooth.Vec, share float64) smooth.Vec {
	pos, width := plus(to, Between(arena, to, from), 1-share), arena.Width.Float()
	pos.X -= math.Floor(pos.X/width) * width
	return pos
}

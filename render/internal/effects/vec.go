package effects

import (
	"math"

	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
)

func xy(x, y float64) stage.Vec { return stage.Vec{X: x, Y: y} }

func pointOf(p game.Point) stage.Vec { return xy(float64(p.X), float64(p.Y)) }

func vecOf(v game.Vec) stage.Vec { return xy(v.X.Float(), v.Y.Float()) }

func plus(p stage.Vec, x, y float64) stage.Vec { return xy(p.X+x, p.Y+y) }

func polar(p stage.Vec, angle, radius float64) stage.Vec {
	sin, cos := math.Sincos(angle)
	return plus(p, cos*radius, sin*radius)
}

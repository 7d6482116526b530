package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// Point is in whole units, in which pilots think.
type Point = chart.Point

func pointOf(p game.Point) Point { return Point{X: int(p.X), Y: int(p.Y)} }

func vecOf(p Point) game.Vec {
	return game.Vec{X: game.Fixed(p.X) * game.Unit, Y: game.Fixed(p.Y) * game.Unit}
}

func whole(f game.Fixed) int { return int(f / game.Unit) }

func clamp(n, limit int) int { return min(max(n, -limit), limit) }

func sign(n int) int { return clamp(n, 1) }

package bot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// Pilots think in whole units.
type point = chart.Point

func pointOf(p game.Point) point { return point{X: int(p.X), Y: int(p.Y)} }

func whole(f game.Fixed) int { return int(f / game.Unit) }

func sign(n int) int { return min(max(n, -1), 1) }

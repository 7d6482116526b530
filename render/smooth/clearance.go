package smooth

import (
	"math"

	"wyrmlance/game"
	"wyrmlance/render/geom"
)

// clearance returns the push that takes a body at pos out of the ceiling and the
// ledges, toward a position that is known to be free.
func clearance(world *game.World, half, pos, free Vec) Vec {
	r := geom.RingOf(world.Arena)
	push := Vec{Y: max(min(half.Y, free.Y)-pos.Y, 0)}
	for i := range world.Arena.Ledges {
		if world.Ledges[i].Gone == 0 {
			ledge := boxOf(world.Arena.LedgeAt(i, world.Round.Clock))
			push = push.Add(pushOut(r, ledge, half, pos.Add(push), free))
		}
	}
	return push
}

// pushOut returns the shortest push out of a ledge through a side beyond which
// `free` lies. A body that is on its way through to that side is left to pass.
func pushOut(r geom.Ring, ledge Box, half, pos, free Vec) Vec {
	reach := geom.Pt(ledge.W/2+half.X, ledge.H/2+half.Y)
	at := r.Between(ledge.Centre(), pos)
	if math.Abs(at.X) >= reach.X || math.Abs(at.Y) >= reach.Y {
		return Vec{}
	}
	side := at.Add(r.Between(pos, free))
	x, y := exit(at.X, side.X, reach.X, half.X), exit(at.Y, side.Y, reach.Y, half.Y)
	if x != 0 && (y == 0 || math.Abs(x) < math.Abs(y)) {
		return Vec{X: x}
	}
	return Vec{Y: y}
}

// exit returns the way out along one axis, or 0 if there is none within limit.
func exit(at, free, reach, limit float64) float64 {
	const touching = 0.01
	way := math.Copysign(reach, free) - at
	if math.Abs(free) < reach-touching || math.Abs(way) > limit {
		return 0
	}
	return way
}

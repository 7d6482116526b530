package ghost

import (
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

// No dragon flies this far in a tick, so such a step was a warp.
const warpStep = 100

// At returns the ghost as it is drawn at a time in ticks. Before its start and after its end it holds still.
func (g *Ghost) At(ticks float64, arena *game.Arena) smooth.Dragon {
	ticks = min(max(ticks, 0), float64(len(g.Path)-1))
	tick := min(int(ticks), len(g.Path)-2)
	from, to, share := g.Path[tick], g.Path[tick+1], ticks-float64(tick)
	mix := func(a, b int) float64 { return float64(a) + float64(b-a)*share }
	d := smooth.Dragon{Pos: geom.Pt(from.X, from.Y), Facing: mix(from.Facing, to.Facing)}
	if step := geom.RingOf(arena).Between(d.Pos, geom.Pt(to.X, to.Y)); step.Len() < warpStep {
		d.Pos, d.Vel = geom.RingOf(arena).Wrap(d.Pos.Add(step.Mul(share))), step
	}
	if to.Wing > 0 {
		d.Wing = mix(from.Wing%wholeWing, to.Wing) / wholeWing
	}
	if from.Perched && to.Perched {
		d.Ground, d.Stride = 1, d.Pos.X*d.Facing
	}
	return d
}

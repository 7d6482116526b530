package smooth

import "wyrmlance/game"

// setScenery places the lava and the ledges between two ticks. They follow the
// round's clock alone, so they are never mispredicted.
func (v *View) setScenery(before, after *game.World, alpha float64) {
	arena := after.Arena
	from, to := before.Round.Clock, after.Round.Clock
	v.Arena = arena
	v.Lava = mix((arena.LavaAt(from) - before.Round.Flood).Float(), after.Lava().Float(), alpha)
	v.Ledges = v.Ledges[:0]
	for i := range arena.Ledges {
		was, is := boxOf(arena.LedgeAt(i, from)), boxOf(arena.LedgeAt(i, to))
		is.X, is.Y = mix(was.X, is.X, alpha), mix(was.Y, is.Y, alpha)
		v.Ledges = append(v.Ledges, is)
	}
}

func boxOf(r game.Rect) Box {
	return Box{X: r.X.Float(), Y: r.Y.Float(), W: r.W.Float(), H: r.H.Float()}
}

func mix(from, to, share float64) float64 { return from + (to-from)*share }

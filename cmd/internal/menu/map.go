package menu

import (
	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// DrawMap draws an arena's plan as large as fits in a box.
func (m *Menus) DrawMap(arena *game.Arena, box paint.Rect) {
	c := m.UI.Canvas
	zoom := min(box.W/arena.Width.Float(), box.H/arena.Height.Float())
	box = paint.Around(box.Centre(), arena.Width.Float()*zoom, arena.Height.Float()*zoom)
	fill := func(r game.Rect, colour palette.Colour) {
		// What reaches past the right edge comes round at the left.
		for _, x := range [...]game.Fixed{r.X, r.X - arena.Width} {
			left, right, bottom := max(x, 0), min(x+r.W, arena.Width), min(r.Y+r.H, arena.Height)
			if right > left {
				c.Fill(paint.Box(box.X+left.Float()*zoom, box.Y+r.Y.Float()*zoom, (right-left).Float()*zoom, (bottom-r.Y).Float()*zoom), colour)
			}
		}
	}
	c.Gradient(box, palette.Ink, palette.Mix(palette.Slate, palette.Ember, 0.25))
	for _, draught := range arena.Draughts {
		fill(draught.Rect, palette.Fade(palette.Info, 0.18))
	}
	moment := uint32(m.UI.Seconds() * game.TicksPerSecond)
	for i, ledge := range arena.Ledges {
		at, colour := arena.LedgeAt(i, moment), palette.Muted
		at.X = arena.WrapX(at.X)
		if ledge.Crumbles {
			colour = palette.Faint
		}
		fill(at, colour)
	}
	fill(game.Rect{Y: arena.LavaAt(moment), W: arena.Width, H: arena.Height}, palette.Ember)
	c.Stroke(box, 1, palette.Edge)
}

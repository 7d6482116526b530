package screens

import (
	"math/rand/v2"
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
)

func (a *App) openPlay() {
	match, bests := a.savedMatch(), settings.LoadBests(a.store)
	fly := mainButton("Fly", "Friends at this machine join by pressing flap on a gamepad, or F2 to share the keyboard.",
		func() { a.Play(netcode.HostConfig{Match: match, Seed: rand.Uint64()}) })
	a.open(&page{
		name: "play", title: "Play",
		items: func() []widget.Item {
			return slices.Concat([]widget.Item{fly}, a.matchItems(&match, func() {}), []widget.Item{a.colourItem(0)})
		},
		aside: func(box paint.Rect) {
			c, arena := a.canvas, match.Arena
			if arena == nil {
				arena = arenas.All()[0]
			}
			c.TextIn(arena.Name, paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
			a.drawMap(arena, paint.Box(box.X, box.Y+42, box.W, 196))
			a.drawPortrait(paint.Box(box.X, box.Y+250, box.W, box.H-310), a.riders[0])
			c.TextIn("Your best", paint.Box(box.X, box.Bottom()-50, box.W, 24), paint.Small.Aligned(paint.Centre))
			c.TextIn(describeBest(match.Mode, bests[match.Mode]), paint.Box(box.X, box.Bottom()-24, box.W, 24),
				paint.Body.Aligned(paint.Centre))
		},
	})
}

package title

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
)

// Play starts an offline match.
func (t *Scene) Play(host netcode.HostConfig) { t.fly(session.Play(host, t.env.SessionConfig())) }

// OpenPlay sets up an offline match.
func (t *Scene) OpenPlay() {
	m, match, bests := &t.Menus, t.Menus.SavedMatch(), settings.LoadBests(t.env.Saved.Store)
	fly := widget.Button("fly", "Fly", "Friends at this machine join by pressing flap on a gamepad, or F2 to share the keyboard.",
		func() { t.Play(netcode.HostConfig{Match: match, Seed: rand.Uint64()}) })
	t.pages.Open(&ui.Page{
		Name: "play", Title: "Play",
		Items: func() []widget.Item {
			return slices.Concat([]widget.Item{fly}, m.MatchItems(&match, func() {}), []widget.Item{m.ColourItem(0)})
		},
		Aside: func(box paint.Rect) {
			c, arena := t.env.Canvas, cmp.Or(match.Arena, arenas.All()[0])
			c.TextIn(arena.Name, paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
			m.DrawMap(arena, paint.Box(box.X, box.Y+42, box.W, 196))
			m.DrawPortrait(paint.Box(box.X, box.Y+250, box.W, box.H-310), t.env.Saved.Riders[0])
			c.TextIn("Your best", paint.Box(box.X, box.Bottom()-50, box.W, 24), paint.Small.Aligned(paint.Centre))
			c.TextIn(menu.DescribeBest(match.Mode, bests[match.Mode]), paint.Box(box.X, box.Bottom()-24, box.W, 24),
				paint.Body.Aligned(paint.Centre))
		},
	})
}

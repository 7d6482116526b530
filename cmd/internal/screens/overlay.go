package screens

import (
	"wyrmlance/debugview"
	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/paint"
)

func (a *App) newOverlay(m *match) *debugview.Overlay {
	watched := debugview.Match{Smoother: m.Viewer.Smoother, Client: m.Client, Link: m.Link}
	if m.Offline() {
		watched.Rewind = func(world *game.World) {
			m.Rewind(world)
			m.rewound = true
		}
	}
	overlay := debugview.New(a.canvas, a.renderer, watched)
	m.Viewer.Drawn = overlay.View
	return overlay
}

func (a *App) overlayInput() debugview.Input {
	in := debugview.Input{Pointer: paint.Point(a.input.Pointer), Click: a.input.Click, Holding: a.input.Holding, Wheel: float64(-a.input.Scroll)}
	in.Pressed, in.Held = a.devices.Keys()
	return in
}

// updateOverlay gives it no input while a page has the keys.
func (a *App) updateOverlay(m *match, covered bool) {
	var in debugview.Input
	if !covered {
		in = a.overlayInput()
	}
	m.overlay.Update(&in, a.elapsed)
}

// debugging reports whether the overlay is on the screen.
func (a *App) debugging() bool {
	return a.match != nil && a.match.arrived && a.match.overlay.Visible() && a.top() == nil
}

func (a *App) drawOverlay(m *match) {
	view, hud := m.overlay.View(m.Shown.View), render.HUD{}
	if !m.overlay.Frozen() { // or the live figures would move in a still picture
		hud = a.hud(m)
	}
	hud.HideResults = true
	a.renderer.DrawWorld(a.screen, view)
	a.renderer.DrawHUD(a.screen, view, hud)
	m.overlay.Draw(a.screen, view)
}

package app

import "github.com/hajimehoshi/ebiten/v2"

const fullscreenKey = ebiten.KeyF11

// windowState is what the window was last asked to be. The desktop can change it too.
type windowState struct{ fullscreen, vsync, hideCursor bool }

// UpdateWindow passes on what has changed. Call it once before the window opens.
func (a *App) UpdateWindow() {
	e, settings := &a.env, a.env.Saved.Settings
	if e.Devices.Keys.Pressed(fullscreenKey) {
		a.window.fullscreen = ebiten.IsFullscreen()
		settings.Fullscreen, e.Saved.Changed = !a.window.fullscreen, true
	}
	was := a.window
	a.window = windowState{settings.Fullscreen, settings.Vsync, a.scene.Pages().Top() == nil && !a.scene.Status().Debugging && !a.scene.Status().Pointing && !e.Pointing()}
	if a.window.fullscreen != was.fullscreen {
		ebiten.SetFullscreen(settings.Fullscreen)
	}
	if a.window.vsync != was.vsync {
		ebiten.SetVsyncEnabled(settings.Vsync)
	}
	if a.window.hideCursor && !was.hideCursor {
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	} else if was.hideCursor && !a.window.hideCursor {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}

// InMenu implements desktop.Game.
func (a *App) InMenu() bool { return a.scene.Pages().Top() != nil }

// InUse implements desktop.Game.
func (a *App) InUse() bool {
	return a.scene.Status().InPlay && !a.InMenu() || a.env.Input.Gamepad && a.env.Input.Intents != 0
}

package screens

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/smooth"
)

// Keys that mean the same on every screen.
const (
	smoothingKey  = ebiten.KeyF4
	fullscreenKey = ebiten.KeyF11
)

const (
	// A player who is flying needs a moment to notice that a menu has opened.
	interruptGrace = time.Second
	cursorPatience = 2 * time.Second
)

func (a *App) readInput() {
	a.devices.Update(a.now)
	a.input = a.devices.Menu()
	a.input.Pointer = widget.Point(a.canvas.Logical(int(a.input.Pointer.X), int(a.input.Pointer.Y)))
	if a.input.Moved || a.input.Click {
		a.pointedAt = a.now
	}
	a.clickHint(&a.input)
	if a.now.Before(a.deafUntil) {
		// Only what flying never presses gets through.
		a.input.Lettered = 0
		a.input.Intents &^= widget.Up | widget.Down | widget.Left | widget.Right
		if a.input.Gamepad {
			a.input.Intents = 0
		}
	}
	if a.devices.KeyPressed(fullscreenKey) {
		a.settings.Fullscreen = !ebiten.IsFullscreen()
		a.applyFullscreen()
	}
	if a.devices.KeyPressed(smoothingKey) {
		if smoother := a.smoother(); smoother != nil {
			a.smoothing = smoother.Tuning.Mode // the overlay changes it too
		}
		a.smoothing = (a.smoothing + 1) % smooth.Modes
		a.applySmoothing()
		a.notify("Smoothing: " + smoothings[a.smoothing].name)
	}
	for _, news := range a.devices.News() {
		a.tellOf(news)
	}
	if a.devices.LostFocus() {
		a.pauseOffline()
	}
	a.hideIdleCursor()
}

func (a *App) hideIdleCursor() {
	cursor := ebiten.CursorModeVisible
	if (a.top() == nil || a.replay != nil) && !a.debugging() && !a.pointing() {
		cursor = ebiten.CursorModeHidden
	}
	if cursor != a.cursor {
		a.cursor = cursor
		ebiten.SetCursorMode(cursor)
	}
}

// pointing reports whether the mouse has been used lately.
func (a *App) pointing() bool { return a.now.Sub(a.pointedAt) < cursorPatience }

// interrupt keeps flaps from choosing things in a menu that the player did not open.
func (a *App) interrupt() { a.deafUntil = a.now.Add(interruptGrace) }

func (a *App) tellOf(news devices.News) {
	name := game.CleanText(news.Name, 40)
	switch {
	case news.What == devices.PluggedIn:
		a.notify(name + " is connected")
	case news.Player < 0 || a.match == nil:
		a.notify(name + " is unplugged")
	default:
		a.notify(fmt.Sprintf("%s's gamepad is unplugged. The next one to be pressed takes over.", a.riders[news.Player].Name))
		a.pauseOffline()
	}
}

// pauseOffline stops a match for a player who has lost hold of it, unless it stands still already.
func (a *App) pauseOffline() {
	if m := a.match; m != nil && m.Offline() && m.arrived && a.top() == nil && !m.overlay.Frozen() {
		a.openMatchMenu()
	}
}

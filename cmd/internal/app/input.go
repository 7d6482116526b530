package app

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/game"
	"wyrmlance/render/smooth"
)

const smoothingKey = ebiten.KeyF4

// handleGlobalInput handles what means the same in every scene.
func (a *App) handleGlobalInput() {
	e, saved := &a.env, a.env.Saved
	if e.Devices.Keys.Pressed(smoothingKey) {
		saved.Smoothing = (saved.Smoothing + 1) % smooth.Modes
		saved.StoreSmoothing()
		e.Notices.Tell("Smoothing: " + menu.Smoothings[saved.Smoothing].Name)
	}
	if dropped := e.Devices.Dropped(); len(dropped) > 0 {
		a.openDropped(dropped)
	}
	for _, news := range e.Devices.News() {
		switch name := game.CleanText(news.Name, 40); {
		case news.What == devices.PluggedIn:
			e.Notices.Tell(name + " is connected")
		case news.Player < 0:
			e.Notices.Tell(name + " is unplugged")
		default:
			e.Notices.Tell(fmt.Sprintf("%s's gamepad is unplugged. The next one to be pressed takes over.", saved.Riders[news.Player].Name))
		}
	}
}

package screens

import (
	"slices"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/paint"
)

const pauseName = "pause"

// openMatchMenu opens what Esc opens: the lobby, or the pause menu.
func (a *App) openMatchMenu() {
	m := a.match
	if m.inLobby() {
		a.openLobby(m)
		return
	}
	p := &page{name: pauseName, title: "Paused", backLabel: "Resume", rows: 8, items: func() []widget.Item { return a.pauseItems(m) }}
	if !m.Offline() {
		p.title = "The match goes on"
	}
	p.aside = a.drawControls
	a.offerCopy(p, m.doorway)
	a.open(p)
}

func (a *App) pauseItems(m *match) []widget.Item {
	items := []widget.Item{mainButton("Resume", "", a.back)}
	goOn := widget.Item{ID: "go on", Label: "Restart the round", Press: func() { a.goOn(m); a.back() }}
	if m.round.Phase == game.PhaseResults {
		goOn.Label = a.goOnLabel(m, "Rematch")
	}
	if m.Host != nil {
		items = append(items, goOn, widget.Item{
			Label: "Go to the lobby", Help: "Ends this round, to change the mode, the arena or the bots.",
			Press: func() { m.Host.OpenLobby(); a.back() },
		})
	} else if m.round.Phase == game.PhaseResults && !m.spectating {
		items = append(items, goOn)
	}
	if m.recorder != nil {
		items = append(items, widget.Item{
			Label: "Keep this round's replay", Help: "The last rounds are recorded anyway. A kept one is never deleted. F8 does the same.",
			Press: m.keepRound,
		})
	}
	return append(items, a.commonItems(m)...)
}

// commonItems end both the lobby and the pause menu.
func (a *App) commonItems(m *match) (items []widget.Item) {
	if m.doorway != nil {
		items = append(items, widget.Item{
			Label: "Invite friends", Value: m.doorway.ways()[0].address, Help: "The addresses to give, and the router's port.",
			Press: func() { a.openInvitation(m.doorway) },
		})
	}
	items = append(items, widget.Item{
		Label: "Riders", Help: "Names, colours and teams at this machine; watching; muting and removing others.",
		Press: func() { a.openRiders(m) },
	})
	if !m.Offline() {
		items = append(items, widget.Item{Label: "Chat", Press: func() { a.openChat(m, nil) }})
	}
	leave := widget.Item{Label: "Leave the match", Press: a.leave}
	if guests := m.guests(); guests > 0 {
		leave.Label, leave.Press = "Close the match", func() {
			a.confirm("Close the match?", "You are the host: it ends for "+counted(guests, "guest")+" too.", "Close it", a.leave)
		}
	}
	return append(items, widget.Item{Label: "Settings", Press: a.openSettings}, leave)
}

// guests counts the people on other machines, for a host.
func (m *match) guests() int {
	if m.Host == nil {
		return 0
	}
	return len(slices.DeleteFunc(m.Host.Guests(), func(g netcode.Guest) bool { return transport.InMemory(g.Address) }))
}

// drawControls reminds the players of the keys of the device in their hands.
func (a *App) drawControls(box paint.Rect) {
	const line, nameWidth = 36, 110
	c, layout := a.canvas, devices.Keyboard
	advice := "More riders here: press flap on a gamepad, or F2 to share the keyboard (WASD and the arrows)."
	if a.devices.KeyboardShared() {
		layout, advice = devices.KeyboardLeft, "More riders here: press flap on a gamepad."
	}
	if a.input.Gamepad {
		layout = devices.Gamepad
	}
	c.TextIn("Controls", paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
	columns, y := layout.InUseWith(), box.Y+62
	width := (box.W - nameWidth) / float64(len(columns))
	for action := range settings.Actions {
		if action == settings.Chat && a.match.Offline() {
			continue
		}
		c.Text(actionNames[action], box.X, y, paint.Body.Sized(18))
		for i, column := range columns {
			a.drawKeys(a.devices.Labels(column, action), box.X+nameWidth+float64(i)*(width+hintGap), y, width)
		}
		y += line
	}
	c.Paragraph(advice+"\n\nF3 shows how the netcode works.", paint.Box(box.X, y, box.W, box.Bottom()-y), paint.Small)
}

// drawKeys draws as many as fit.
func (a *App) drawKeys(labels []string, x, y, width float64) {
	right := x + width
	for _, label := range labels {
		if x+a.canvas.HintWidth(label, "") < right {
			x += a.canvas.Hint(label, "", x, y)
		}
	}
}

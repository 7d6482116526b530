package screens

import (
	"slices"

	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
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

// confirm asks before something that cannot be undone. The safe answer comes first.
func (a *App) confirm(question, detail, yes string, do func()) {
	items := []widget.Item{
		mainButton("Go back", detail, a.back),
		{Label: yes, Help: detail, Press: func() { a.back(); do() }},
	}
	a.open(&page{name: "confirm", title: question, items: func() []widget.Item { return items }})
}

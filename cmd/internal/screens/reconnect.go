package screens

import (
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
)

// openReconnecting stands in front of the match until the link is back, or the player leaves.
func (a *App) openReconnecting(m *match, why string) {
	a.closePages()
	a.interrupt()
	giveUp := a.now.Add(netcode.HoldSeats)
	help := why + ". If the host is still there, your seat and score are waiting."
	// A player may still be flapping or using an item, so neither may leave the match.
	p := &page{name: "reconnecting", title: "Reconnecting…", rooted: true}
	p.items = func() []widget.Item {
		return []widget.Item{
			{Label: "Keep trying", Value: clock(max(giveUp.Sub(a.now), 0)) + " left", Help: help, Press: func() {}},
			{Label: "Leave the match", Help: help, Press: a.leave},
		}
	}
	p.first = func(in *widget.Input) {
		if m.status.Stage != netcode.StageReconnecting {
			a.back()
			if m.inLobby() {
				a.openLobby(m)
			}
		} else if in.Has(widget.Pause) {
			p.menu.FocusOn("Leave the match")
		}
	}
	a.open(p)
}

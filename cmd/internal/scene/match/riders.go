package match

import (
	"cmp"
	"fmt"
	"strings"

	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reason"
)

func (m *menus) openRiders() {
	m.Nav.Open(&ui.Page{Name: "riders", Title: "Riders", Rows: 8, First: m.gather, Items: func() []widget.Item {
		items := append([]widget.Item{widget.Heading("At this machine")}, m.localItems()...)
		for i, other := range m.session.Others() {
			if i == 0 {
				items = append(items, widget.Heading("Others"))
			}
			items = append(items, m.otherItem(other))
		}
		return items
	}})
}

func (m *menus) localItems() (items []widget.Item) {
	if m.session.Spectating() {
		return []widget.Item{
			{ID: "seat", Label: "Take a seat", Press: func() { m.seats.setSpectating(false) }},
			{ID: "follow", Label: "Follow", Value: m.seats.caption, Step: m.seats.followNext},
			m.nameItem(),
		}
	}
	state, players := m.session.Confirmed(), m.UI.Devices.Players()
	for player, rider := range m.Saved.Riders[:players] {
		// The host may have changed them, to tell riders apart. A paused one has not heard of a change yet.
		if seat, seated := state.Find(m.session.Own[player]); seated && m.running() {
			rider.Name, rider.Colour = state.Names[seat], state.Dragons[seat].Colour
		}
		items = append(items, widget.Item{
			ID: fmt.Sprint("player ", player), Label: rider.Name.String(), Value: "Name, colour, team",
			Press: func() { m.OpenRider(player, nil) }, Look: widget.Look{Colour: 1 + int(rider.Colour)},
		})
	}
	if players < netcode.MaxLocalPlayers && !m.UI.Devices.KeyboardShared() {
		items = append(items, widget.Item{
			ID: "share", Label: "Share the keyboard", Press: m.UI.Devices.ShareKeyboard,
			Help: "A second rider on the arrow keys. A gamepad joins by pressing flap.",
		})
	}
	return append(append(items, m.DropItems()...), widget.Item{
		ID: "seat", Label: "Give up the seat and watch", Help: "Your score in this round is lost.", Press: func() { m.seats.setSpectating(true) },
	})
}

// nameItem shows the name that the others see.
func (m *menus) nameItem() widget.Item {
	name := cmp.Or(m.session.Member(m.session.Client.Self()).Name, m.Saved.Riders[0].Name.String())
	return widget.Item{ID: "name", Label: "Name", Value: name, Press: func() { m.OpenRider(0, nil) }}
}

// otherItem stands for one machine, under the names of all who ride there.
func (m *menus) otherItem(other netcode.Member) widget.Item {
	state, names := m.session.Confirmed(), []string{other.Name}
	for _, id := range other.Riders[1:] {
		if seat, seated := state.Find(id); seated {
			names = append(names, state.Names[seat].String())
		}
	}
	item := widget.Item{ID: fmt.Sprint("member ", other.ID), Label: strings.Join(names, ", "), Press: func() { m.openOther(other) }}
	switch {
	case m.session.Chat.IsMuted(other.ID):
		item.Value = "Muted"
	case other.Away:
		item.Value = "Away"
	case watches(other):
		item.Value = "Watching"
	}
	return item
}

func (m *menus) openOther(other netcode.Member) {
	chat, host := &m.session.Chat, m.session.Host
	muted := chat.IsMuted(other.ID)
	kicked := func() {
		m.Nav.Back()
		m.invites.OfferToWithdraw(other.Name)
	}
	m.Nav.Open(&ui.Page{Name: "other rider", Title: other.Name, Items: func() []widget.Item {
		mute := widget.Toggle("mute", "Mute", "Hides their chat at this machine.", &muted).Then(func() { chat.SetMuted(other.ID, muted) })
		if host == nil {
			return []widget.Item{mute}
		}
		return append([]widget.Item{mute, {
			ID: "kick", Label: "Kick", Help: "Removes them, with everyone at their machine. They can join again.",
			Press: func() { host.Remove(other.ID, reason.Kicked); kicked() },
		}, {
			ID: "ban", Label: "Kick and keep out", Help: "Their copy of the game is refused for the rest of the match.",
			Press: func() { host.Ban(other.ID); kicked() },
		}}, m.handover.HandItems(other)...)
	}})
}

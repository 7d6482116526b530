package match

import (
	"fmt"
	"slices"

	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
)

func (m *menus) openRiders() {
	m.Nav.Open(&ui.Page{Name: "riders", Title: "Riders", Rows: 8, Items: func() []widget.Item {
		items := append([]widget.Item{widget.Heading("At this machine")}, m.localItems()...)
		if others := m.otherItems(); len(others) > 0 {
			items = append(append(items, widget.Heading("Others")), others...)
		}
		return items
	}})
}

func (m *menus) localItems() (items []widget.Item) {
	if m.session.Spectating() {
		return []widget.Item{
			{ID: "seat", Label: "Take a seat", Press: func() { m.seats.setSpectating(false) }},
			{ID: "follow", Label: "Follow", Value: m.seats.caption, Step: m.seats.followNext},
		}
	}
	players := m.UI.Devices.Players()
	for player, rider := range m.Saved.Riders[:players] {
		items = append(items, widget.Item{
			ID: fmt.Sprint("player ", player), Label: rider.Name.String(), Value: "Name, colour, team",
			Press: func() { m.OpenRider(player, nil) }, Look: widget.Look{Colour: 1 + int(rider.Colour)},
		})
	}
	if players < netcode.MaxLocalPlayers && !m.UI.Devices.KeyboardShared() {
		items = append(items, widget.Item{
			ID: "share", Label: "Share the keyboard", Press: m.UI.Devices.ShareKeyboard,
			Help: "A second rider on the arrow keys. A gamepad joins by pressing flap while you fly.",
		})
	}
	if players > 1 {
		items = append(items, widget.Item{ID: "drop", Label: "Let " + m.Saved.Riders[players-1].Name.String() + " leave", Press: m.UI.Devices.DropPlayer})
	}
	return append(items, widget.Item{
		ID: "seat", Label: "Give up the seat and watch", Help: "Your score in this round is lost.", Press: func() { m.seats.setSpectating(true) },
	})
}

// otherItems lists the people elsewhere: riders, and spectators who have spoken.
func (m *menus) otherItems() (items []widget.Item) {
	state := m.session.Confirmed()
	var others []session.Speaker
	for _, seat := range m.session.People() {
		others = append(others, session.Speaker{ID: state.Dragons[seat].ID, Name: state.Names[seat].String()})
	}
	for _, speaker := range m.session.Chat.Speakers() {
		if speaker.ID == 0 && speaker.Name != "" {
			others = append(others, speaker)
		}
	}
	for _, other := range others {
		if other.ID != 0 && slices.Contains(m.session.Own[:], other.ID) {
			continue
		}
		item := widget.Item{ID: fmt.Sprint(other), Label: other.Name, Press: func() { m.openOther(other) }}
		if m.session.Chat.IsMuted(other) {
			item.Value = "Muted"
		}
		items = append(items, item)
	}
	return items
}

func (m *menus) openOther(other session.Speaker) {
	muted := m.session.Chat.IsMuted(other)
	m.Nav.Open(&ui.Page{Name: "other rider", Title: other.Name, Items: func() []widget.Item {
		items := []widget.Item{
			widget.Toggle("mute", "Mute", "Hides their chat at this machine.", &muted).Then(func() { m.session.Chat.SetMuted(other, muted) }),
		}
		if m.session.Host != nil && other.ID != 0 {
			items = append(items, widget.Item{
				ID: "kick", Label: "Kick", Help: "Removes them, with everyone at their machine. A password keeps people out for good.",
				Press: func() {
					m.session.Host.Kick(other.ID, "the host removed you from the match")
					m.Nav.Back()
				},
			})
		}
		return items
	}})
}

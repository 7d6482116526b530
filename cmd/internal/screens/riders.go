package screens

import (
	"fmt"
	"slices"

	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
)

func (a *App) openRiders(m *match) {
	a.open(&page{name: "riders", title: "Riders", rows: 8, items: func() []widget.Item {
		items := append([]widget.Item{heading("At this machine")}, a.localItems(m)...)
		if others := a.otherItems(m); len(others) > 0 {
			items = append(append(items, heading("Others")), others...)
		}
		return items
	}})
}

func (a *App) localItems(m *match) (items []widget.Item) {
	if m.spectating {
		return []widget.Item{
			{ID: "seat", Label: "Take a seat", Press: func() { a.setSpectating(m, false) }},
			{Label: "Follow", Value: m.caption.text, Step: m.followNext},
		}
	}
	players := a.devices.Players()
	for player, rider := range a.riders[:players] {
		items = append(items, widget.Item{
			ID: fmt.Sprint("player ", player), Label: rider.Name.String(), Value: "Name, colour, team",
			Press: func() { a.openRider(player, nil) }, Look: widget.Look{Colour: 1 + int(rider.Colour)},
		})
	}
	if players < netcode.MaxLocalPlayers && !a.devices.KeyboardShared() {
		items = append(items, widget.Item{
			Label: "Share the keyboard", Press: a.devices.ShareKeyboard,
			Help: "A second rider on the arrow keys. A gamepad joins by pressing flap while you fly.",
		})
	}
	if players > 1 {
		items = append(items, widget.Item{ID: "drop", Label: "Let " + a.riders[players-1].Name.String() + " leave", Press: a.devices.DropPlayer})
	}
	return append(items, widget.Item{
		ID: "seat", Label: "Give up the seat and watch", Help: "Your score in this round is lost.", Press: func() { a.setSpectating(m, true) },
	})
}

// otherItems lists the people elsewhere: riders, and spectators who have spoken.
func (a *App) otherItems(m *match) (items []widget.Item) {
	state := m.Shown.View.Confirmed
	var others []session.Speaker
	for _, seat := range seatsOfPeople(state) {
		others = append(others, session.Speaker{ID: state.Dragons[seat].ID, Name: state.Names[seat].String()})
	}
	for _, speaker := range m.Chat.Speakers() {
		if speaker.ID == 0 && speaker.Name != "" {
			others = append(others, speaker)
		}
	}
	for _, other := range others {
		if other.ID != 0 && slices.Contains(m.own[:], other.ID) {
			continue
		}
		item := widget.Item{ID: fmt.Sprint(other), Label: other.Name, Press: func() { a.openOther(m, other) }}
		if m.Chat.IsMuted(other) {
			item.Value = "Muted"
		}
		items = append(items, item)
	}
	return items
}

func (a *App) openOther(m *match, other session.Speaker) {
	muted := m.Chat.IsMuted(other)
	a.open(&page{name: "other rider", title: other.Name, items: func() []widget.Item {
		items := []widget.Item{
			then(toggle("Mute", "Hides their chat at this machine.", &muted), func() { m.Chat.SetMuted(other, muted) }),
		}
		if m.Host != nil && other.ID != 0 {
			items = append(items, widget.Item{
				Label: "Kick", Help: "Removes them, with everyone at their machine. A password keeps people out for good.",
				Press: func() {
					m.Host.Kick(other.ID, "the host removed you from the match")
					a.back()
				},
			})
		}
		return items
	}})
}

package menu

import (
	"fmt"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/sound"
)

// HowToJoin is true on every page that calls Gather.
const HowToJoin = "Friends at this machine join by pressing flap on a gamepad, or F2 to share the keyboard."

// Gather lets friends at this machine join while a page has the input, and uses up
// the press that did it. Unless a running match is going to, it welcomes them.
func (m *Menus) Gather(in *widget.Input, running bool) {
	d := m.UI.Devices
	player := d.Players()
	for d.Gather(); player < d.Players(); player++ {
		if in.Intents = 0; !running {
			m.Welcome(m.Saved.Riders[player].Name, player)
		}
	}
}

// Welcome tells of a rider who has joined, with their keys if they are a player at this machine.
func (m *Menus) Welcome(name game.Name, player int) {
	text := name.String() + " has joined"
	if d := m.UI.Devices; player >= 0 && player < d.Players() {
		key := func(action settings.Action) string { return d.PlayerLabel(player, action) }
		text += fmt.Sprintf(": %s flaps, %s lunges, %s fires, %s uses an item",
			key(settings.Flap), key(settings.Lunge), key(settings.Fire), key(settings.Item))
	}
	m.UI.Notices.Tell(text)
	m.UI.Speaker.Blip(sound.Joined)
}

// DropItems has a row for the friend who joined last to leave by, if there is one.
func (m *Menus) DropItems() []widget.Item {
	last := m.UI.Devices.Players() - 1
	if last == 0 {
		return nil
	}
	return []widget.Item{{
		ID: "drop", Label: "Let " + m.Saved.Riders[last].Name.String() + " leave", Value: fmt.Sprint(last+1, " riders here"),
		Press: m.UI.Devices.DropPlayer,
	}}
}

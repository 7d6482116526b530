package screens

import (
	"fmt"
	"slices"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/game"
	"wyrmlance/sound"
)

// company is the people who were in the match on the last frame.
type company struct {
	known bool
	ids   [game.MaxRiders]game.DragonID
	names [game.MaxRiders]game.Name
}

// greet tells of people who come and go. Bots do so unannounced.
func (a *App) greet(m *match, state *game.State) {
	c := &m.company
	for seat, before := range c.ids {
		id := state.Dragons[seat].ID
		if state.Dragons[seat].Role != game.RolePlayer {
			id = 0
		}
		if id != before && before != 0 {
			a.notify(c.names[seat].String() + " has left")
			a.speaker.Blip(sound.Left)
		}
		if id != before && id != 0 && c.known && id != m.own[0] {
			a.notify(state.Names[seat].String() + " has joined" + a.keysOf(slices.Index(m.own[:], id)))
			a.speaker.Blip(sound.Joined)
		}
		c.ids[seat], c.names[seat] = id, state.Names[seat]
	}
	c.known = true
	if _, there := state.Find(m.caption.id); m.spectating && (m.caption.text == "" || m.caption.id != 0 && !there) {
		m.follow(0)
	}
}

// keysOf tells a newcomer at this machine how to play, in words that end a sentence.
func (a *App) keysOf(player int) string {
	if player < 0 || player >= a.devices.Players() {
		return ""
	}
	key := func(action settings.Action) string { return a.devices.PlayerLabel(player, action) }
	return fmt.Sprintf(": %s flaps, %s fires, %s uses an item", key(settings.Flap), key(settings.Fire), key(settings.Item))
}

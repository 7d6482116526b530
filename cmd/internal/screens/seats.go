package screens

import (
	"errors"
	"fmt"
	"slices"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/sound"
)

var spectatorHints = []hint{{widget.Left | widget.Right, "Follow"}, {widget.Ready, "Take a seat"}, {widget.Pause, "Menu"}}

// caption says whom a spectator follows.
type caption struct {
	id   game.DragonID
	text string
}

func (a *App) spectate(m *match, in *widget.Input) {
	switch {
	case in.Has(widget.Ready):
		a.setSpectating(m, false)
	case in.Has(widget.Left):
		m.followNext(-1)
	case in.Has(widget.Right):
		m.followNext(1)
	}
}

// followNext steps through the riders, and "whoever leads" before the first.
func (m *match) followNext(by int) {
	state, ids := m.Shown.View.Confirmed, []game.DragonID{0}
	for seat := range game.MaxRiders {
		if id := state.Dragons[seat].ID; id != 0 {
			ids = append(ids, id)
		}
	}
	m.follow(ids[widget.Cycle(max(slices.Index(ids, m.caption.id), 0), by, len(ids))])
}

func (m *match) follow(id game.DragonID) {
	m.Viewer.Smoother.Follow, m.caption = id, caption{id: id}
	if !m.spectating {
		return
	}
	m.caption.text = "Watching"
	if seat, seated := m.Shown.View.Confirmed.Find(id); seated {
		m.caption.text += " " + m.Shown.View.Confirmed.Names[seat].String()
	}
}

func (a *App) setSpectating(m *match, spectating bool) {
	a.devices.ResetPlayers()
	m.spectating, m.players = spectating, 1
	if m.follow(0); spectating {
		m.SetPlayers(nil)
	}
	a.ridersChanged()
}

// refused shows why the host said no, and falls back to the seats that it has given.
func (a *App) refused(m *match, why string) {
	a.warn(errors.New(why))
	a.speaker.Blip(sound.Refuse)
	seated := slices.Index(append(m.own[:], 0), 0)
	if m.spectating != (seated == 0) {
		a.setSpectating(m, seated == 0)
	}
	for a.devices.Players() > max(seated, 1) {
		a.devices.DropPlayer()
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

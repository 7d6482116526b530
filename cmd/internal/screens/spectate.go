package screens

import (
	"slices"

	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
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

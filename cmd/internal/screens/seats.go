package screens

import (
	"errors"
	"slices"

	"wyrmlance/game"
	"wyrmlance/sound"
)

func (a *App) setSpectating(m *match, spectating bool) {
	a.devices.ResetPlayers()
	m.spectating, m.players = spectating, 1
	m.follow(0)
	if spectating {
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

// seatPlayers asks for a seat for each player who has joined at this machine.
func (a *App) seatPlayers(m *match) {
	if players := a.devices.Players(); players != m.players {
		m.players, m.prompts.keys = players, nil
		a.ridersChanged()
	}
}

func seatsOfPeople(state *game.State) (seats []game.Seat) {
	for seat := range game.Seat(game.MaxRiders) {
		if dragon := &state.Dragons[seat]; dragon.ID != 0 && dragon.Role == game.RolePlayer {
			seats = append(seats, seat)
		}
	}
	return seats
}

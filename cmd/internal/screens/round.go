package screens

import (
	"fmt"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/sound"
)

// watch goes through the ticks that a frame confirmed.
func (a *App) watch(m *match, frame *netcode.Frame) {
	m.own = frame.Own
	own := m.own[0]
	for tick := frame.FirstConfirmed; tick <= frame.Confirmed; tick++ {
		state := &frame.World(tick).State
		if figures, ended := m.tally.Watch(state, own); ended && !m.rewound {
			a.recordBest(state.Round.Mode, figures)
		}
		if !a.settings.Taught && a.top() == nil {
			a.teach(m, state, own)
		}
	}
	state := m.Shown.View.Confirmed
	a.greet(m, state)
	before := m.round
	m.round = state.Round
	if before.Number != m.round.Number {
		a.beginRound(m, before)
	}
}

// beginRound also runs when a lobby opens or changes.
func (a *App) beginRound(m *match, before game.Round) {
	m.best, m.rewound = "", m.rewound && m.round.Number < before.Number
	wasLobby := before.Number > 0 && before.Phase == game.PhaseLobby
	if wasLobby && m.inLobby() && a.riders[0].Ready {
		a.notify("The host has changed the match: get ready again")
		a.speaker.Blip(sound.Chat)
	}
	a.setReady(false)
	switch {
	case m.inLobby() && !wasLobby:
		if a.top() == nil || a.pages[0].name == pauseName {
			a.closePages()
			a.openMatchMenu()
		}
		if before.Number > 0 {
			a.interrupt()
		}
	case !m.inLobby() && wasLobby && a.top() != nil && a.pages[0].name == lobbyName:
		a.closePages()
	}
}

// goOn is the one press that asks for the next round.
func (a *App) goOn(m *match) {
	if m.Host != nil {
		m.Host.StartRound()
		return
	}
	a.setReady(!a.riders[0].Ready)
	a.ridersChanged()
}

func (a *App) setReady(ready bool) {
	for player := range a.riders {
		a.riders[player].Ready = ready
	}
}

// goOnLabel says what goOn would do.
func (a *App) goOnLabel(m *match, forHost string) string {
	switch {
	case m.Host != nil && m.readyCount() > 0:
		return fmt.Sprintf("%s (%d ready)", forHost, m.readyCount())
	case m.Host != nil:
		return forHost
	case a.riders[0].Ready:
		return "Ready: waiting"
	case m.inLobby():
		return "Ready"
	}
	return forHost
}

func (m *match) readyCount() (ready int) {
	for seat := range game.MaxRiders {
		if dragon := &m.Shown.View.Confirmed.Dragons[seat]; dragon.Role == game.RolePlayer && dragon.Ready {
			ready++
		}
	}
	return ready
}

package screens

import (
	"errors"

	"wyrmlance/cmd/internal/input"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/theatre"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/debugview"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/replay"
	"wyrmlance/sound"
)

// match is a session, with what the screens remember about it.
type match struct {
	*session.Session
	joined   Invitation // for a guest
	doorway  *doorway   // for a host, online
	recorder *replay.Recorder
	overlay  *debugview.Overlay // once arrived
	lastKill theatre.LastKill

	arrived    bool // there has been a picture
	spectating bool
	rewound    bool // in this round, which then sets no personal best
	players    int  // how many seats were asked for
	own        [netcode.MaxLocalPlayers]game.DragonID
	status     netcode.Status
	round      game.Round // as last confirmed

	prompts    prompts
	tally      session.Tally
	company    company
	best       string // a personal best of the round that has just ended
	caption    caption
	mismatches int
	// A player who asked is answered, even with a cause that has been told.
	askedToKeep bool
}

// inPlay reports whether a hitch could cost the player something.
func (m *match) inPlay() bool {
	return m.round.Phase == game.PhasePlaying || m.round.Phase == game.PhaseSuddenDeath
}

func (m *match) inLobby() bool { return m.round.Number > 0 && m.round.Phase == game.PhaseLobby }

// showsResults is false for a moment after the end, so that no press skips them unseen.
func (m *match) showsResults() bool {
	return m.round.Phase == game.PhaseResults && m.round.PhaseAge >= game.TicksPerSecond && !m.lastKill.Playing()
}

func (a *App) updateMatch(m *match, covered bool) {
	var readings [netcode.MaxLocalPlayers]input.Reading
	if m.arrived {
		a.updateOverlay(m, covered)
		if !covered {
			a.matchKeys(m)
		}
	}
	if flying := !covered && a.top() == nil && !m.spectating; flying {
		a.devices.Admit()
		for player := range readings {
			readings[player] = a.devices.Reading(player)
		}
	}
	a.seatPlayers(m)
	a.tendRecorders(m)

	if a.holdsStill(m) {
		if m.Shown.Frame != nil {
			a.speaker.Hush()
		}
		m.Pause(a.now)
		return
	}
	m.Update(a.now, readings[:])
	m.status = m.Status()
	if m.status.Stage == netcode.StageEnded {
		a.lose(m, m.status.Err)
		return
	}
	if m.Shown.View == nil {
		return
	}
	if !m.arrived {
		a.arrive(m)
	}
	m.overlay.Observe(m.Shown.Frame, m.Shown.View, m.Shown.Log, a.elapsed)
	m.lastKill.Observe(m.Shown.Frame)
	a.playSounds(m)
	a.watch(m, m.Shown.Frame)
	a.record(m)
	a.takeNotices(m)
	a.watchRouter(m.doorway)
}

// holdsStill reports whether the match is paused, as only an offline one can be.
func (a *App) holdsStill(m *match) bool {
	return m.Offline() && m.arrived && (m.overlay.Frozen() || a.top() != nil && !m.inLobby())
}

func (a *App) playSounds(m *match) {
	if m.overlay.Visible() {
		m.lastKill.Skip()
	}
	if m.overlay.Frozen() {
		a.speaker.Hush()
		return
	}
	// The match comes last, because the music follows the last view played.
	if cues, view := m.lastKill.Update(a.now, a.elapsed); len(cues) > 0 {
		a.speaker.Play(cues, view)
	}
	a.speaker.Play(m.Shown.Cues, m.Shown.View)
}

// matchKeys handles what is pressed during a match, but for flying.
func (a *App) matchKeys(m *match) {
	switch in := &a.input; {
	case in.Has(widget.Pause):
		a.speaker.Blip(sound.Confirm)
		a.openMatchMenu()
	case a.asksToChat(m):
		a.openChat(m, typedAfterChatKey(in))
	case m.lastKill.Playing():
		if in.Has(widget.Ready) || in.Click {
			m.lastKill.Skip()
			a.speaker.Hush()
		}
	case m.spectating:
		a.spectate(m, in)
	case in.Has(widget.Ready) && (m.inLobby() || m.showsResults()):
		a.speaker.Blip(sound.Confirm)
		a.goOn(m)
	}
}

func (a *App) takeNotices(m *match) {
	for _, notice := range m.Shown.Notices {
		switch notice.Kind {
		case netcode.NoticeLost:
			// A host loses its own match only while its window stalls, and is back at once.
			if m.Host == nil {
				a.openReconnecting(m, a.report(errors.New(notice.Text)))
			}
		case netcode.NoticeRefused:
			a.refused(m, notice.Text)
		case netcode.NoticeChat:
			if !m.Chat.IsMuted(session.Speaker{ID: notice.From, Name: notice.Name}) {
				a.speaker.Blip(sound.Chat)
			}
		}
	}
}

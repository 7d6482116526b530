// Package match is the scene of a match, offline or online: flying, the lobby,
// the pause menu, chat and the results.
package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/input"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/menu/handover"
	"wyrmlance/cmd/internal/menu/invite"
	"wyrmlance/cmd/internal/menu/setup"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/scene/match/rerun"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/debugview"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
	"wyrmlance/sound"
)

// Scene shows one session.
type Scene struct {
	Session *session.Session

	env     *scene.Env
	exit    func(reason error)
	pages   ui.Stack
	host    *netcode.Host // that the menus were made for
	round   game.Round    // on the frame before
	overlay *debugview.Overlay
	reruns  *rerun.Reruns
	menuDue bool // once the highlights end

	seats     seats
	chat      chat
	menus     menus
	arrivals  arrivals
	results   results
	recording recording
	prompts   prompts
}

// New takes over a session that has its client. Exit is called when the match is
// over for this machine, with the reason unless the player left.
func New(env *scene.Env, s *session.Session, exit func(reason error)) *Scene {
	m := &Scene{Session: s, env: env, exit: exit, pages: ui.Stack{UI: env.Context}, reruns: rerun.New(env)}
	m.seats = seats{env: env, session: s}
	m.chat = chat{env: env, session: s, nav: &m.pages}
	m.results = results{env: env, session: s}
	m.recording = recording{env: env, recorder: s.Recorder}
	m.menus = menus{
		Menus:   menu.Menus{Nav: &m.pages, UI: env.Context, Saved: env.Saved, Worn: m.seats.worn},
		session: s, seats: &m.seats, chat: &m.chat, reruns: m.reruns, pages: &m.pages, keep: m.recording.keep, leave: func() { exit(nil) },
	}
	m.arrivals = arrivals{menus: &m.menus.Menus, session: s}
	m.menus.handover = handover.Pages{Menus: &m.menus.Menus, Session: s, Leave: m.menus.leave}
	m.takeRole()
	watched := debugview.Match{Smoother: s.Viewer.Smoother, Smoothing: s.Viewer.Smoothing, Client: s.Client, Link: s.Link}
	if s.Offline() {
		watched.Rewind = s.Rewind
	}
	m.overlay = env.NewOverlay(watched)
	s.Viewer.Drawn = m.overlay.View
	return m
}

// takeRole gives the player a host's menus, or a guest's.
func (m *Scene) takeRole() {
	s := m.Session
	m.host, m.menus.editor, m.menus.invites = s.Host, nil, nil
	if s.Host != nil {
		m.menus.editor = setup.Of(&m.menus.Menus, s.Host, func() int { return len(s.People()) })
	}
	if s.Reachability != nil {
		m.menus.invites = &invite.Host{Menus: &m.menus.Menus, Reach: s.Reachability, Locked: s.Host.Info().Locked}
	}
}

// Enter implements scene.Scene.
func (m *Scene) Enter() {
	m.env.Speaker.SetMusic(sound.MatchMusic)
	m.seats.asked = m.seats.wanted()
	m.present()
	if e := m.menus.editor; e != nil && e.Match.Mode.HasBouts() && e.Match.Bots >= e.Match.Mode.Seats() {
		m.env.Notices.Tell(fmt.Sprintf("%s seats %d riders, so some bots sit out", e.Match.Mode.Title(), e.Match.Mode.Seats()))
	}
}

// Pages implements scene.Scene.
func (m *Scene) Pages() *ui.Stack { return &m.pages }

// Leave implements scene.Scene.
func (m *Scene) Leave() {
	m.pages.Clear()
	m.env.CloseSession(m.Session)
	m.env.Devices.ResetPlayers()
	m.env.Speaker.Hush()
}

// Update implements scene.Scene.
func (m *Scene) Update(covered bool) {
	s, e := m.Session, m.env
	if s.Shown.View != nil {
		m.handleInput(covered)
	}
	var readings [netcode.MaxLocalPlayers]input.Reading
	if flying := !covered && m.pages.Top() == nil && !s.Spectating() && !m.reruns.Watching(); flying && (!m.overlay.Frozen() || !e.Input.Gamepad) {
		e.Devices.Admit()
		for player := range readings {
			readings[player] = e.Devices.Reading(player)
		}
	}
	m.seats.update()
	m.recording.update()
	m.updateReruns()

	// Only an offline match can hold still.
	if s.Offline() && (m.overlay.Frozen() || m.pages.Top() != nil && !m.menus.running() || m.awaitsPlayer() || m.reruns.Watching()) {
		if s.Shown.Frame != nil {
			e.Speaker.Hush()
		}
		s.Pause(e.Now)
		return
	}
	s.Update(e.Now, readings[:])
	if s.Host != m.host {
		wasOpen := m.pages.Top() != nil
		if s.Reachability != nil {
			s.Reachability.OpenRouter(e.Saved.Settings.OpenRouterPort)
		}
		if m.takeRole(); wasOpen {
			m.pages.Replace(m.menus.lobbyIfOpen())
		}
	}
	if status := s.Status(); status.Stage != netcode.StageEnded {
		m.present()
	} else if errors.Is(status.Err, netcode.ErrNoHeir) {
		if m.menus.over == nil {
			m.menus.over = m.menus.handover.Over(status.Err)
			m.pages.Replace(m.menus.over)
			e.Speaker.Hush()
		}
	} else if _, told := errors.AsType[*transport.ClosedError](status.Err); told {
		m.exit(fmt.Errorf("disconnected: %w", status.Err))
	} else {
		m.exit(cmp.Or(status.Err, session.ErrEnded))
	}
}

// updateReruns leads from the highlights to a lobby that has opened, or back to the pause that they were watched in.
func (m *Scene) updateReruns() {
	s := m.Session
	if m.pages.Top() == nil || !s.Offline() {
		m.reruns.Update()
	}
	if m.menuDue && !m.reruns.Watching() && (s.InLobby() || s.Offline()) {
		m.pages.Replace(m.menus.root())
	}
	m.menuDue = m.reruns.Watching() && (s.InLobby() || m.round.Phase != game.PhaseResults)
}

// handleInput handles what is pressed during a match, but for flying.
func (m *Scene) handleInput(covered bool) {
	e, s, in := m.env, m.Session, &m.env.Input
	// In play a gamepad has no button to spare.
	if in.Has(widget.Keep) && (!in.Gamepad || m.showsResults()) {
		m.recording.keep()
	}
	var keys debugview.Input
	if !covered {
		keys = e.OverlayInput(m.overlay.Frozen())
	}
	m.overlay.Update(&keys, e.Elapsed)
	if !covered && m.menus.invites != nil {
		m.menus.invites.TakeReply(in)
	}
	// A gamepad's clip button has other uses in the lobby, and is still flying as the round ends.
	ending, flying := m.round.Phase == game.PhaseResults, !s.Spectating() && !m.reruns.Playing()
	if !covered && e.Clips.Asked(flying && !ending) && (!in.Gamepad || !s.InLobby() && (!ending || m.round.PhaseAge >= game.TicksPerSecond) || m.reruns.Watching()) {
		e.Clips.Make(m.reruns.Clip(m.seats.viewed()))
	}
	switch {
	case covered:
	case m.reruns.Watching():
		m.reruns.Control(in)
	case in.Has(widget.Pause):
		e.Speaker.Blip(sound.Confirm)
		m.pages.Open(m.menus.root())
	case s.Offline() && !m.overlay.Frozen() && lostControl(e.Devices):
		m.pages.Replace(m.menus.root())
	case m.chat.openOnKey():
	case m.reruns.Playing():
		m.reruns.Control(in)
	case in.Has(widget.Highlights) && m.showsResults():
		m.reruns.PlayHighlights()
	case s.Spectating():
		m.seats.spectate(in)
	case in.Has(widget.Ready) && (s.InLobby() || m.showsResults()):
		e.Speaker.Blip(sound.Confirm)
		m.seats.goOn()
	}
}

// lostControl reports whether a player has just lost their window or their gamepad.
func lostControl(d *devices.Devices) bool {
	return d.LostFocus() || slices.ContainsFunc(d.News(), func(n devices.News) bool { return n.What == devices.Unplugged && n.Player >= 0 })
}

// showsResults is false for a moment after the end and after the last kill, so that no press skips them unseen.
// Between bouts there are none.
func (m *Scene) showsResults() bool {
	return m.round.Phase == game.PhaseResults && !m.round.GoesOn && m.round.PhaseAge >= game.TicksPerSecond && m.reruns.Settled()
}

// awaitsPlayer reports whether an offline host would soon go on from the results unasked.
func (m *Scene) awaitsPlayer() bool {
	const margin = 2 * game.TicksPerSecond
	return m.showsResults() && m.round.PhaseAge >= game.ResultsTicks-margin && !m.seats.goingOn
}

// present takes in what the session's last update showed.
func (m *Scene) present() {
	s, shown := m.Session, &m.Session.Shown
	if shown.View == nil {
		return
	}
	m.overlay.Observe(shown.Frame, shown.View, shown.Log, m.env.Elapsed)
	m.playSounds()
	for tick := shown.Frame.FirstConfirmed; tick <= shown.Frame.Confirmed; tick++ {
		state := &shown.Frame.World(tick).State
		m.results.watch(state)
		m.reruns.Watch(shown.Frame.World(tick), &m.results.deeds, !s.Spectating())
		if m.pages.Top() == nil {
			m.prompts.watch(m.env.Saved, state, s.Own[0])
		}
	}
	m.arrivals.update()
	before := m.round
	if m.round = s.Round; before.Number != m.round.Number {
		m.beginRound(before)
	}
	m.takeNotices()
	if m.menus.invites != nil {
		m.menus.invites.Update()
	}
}

// playSounds follows those of a rerun, because the music goes by the last view played.
func (m *Scene) playSounds() {
	if m.overlay.Visible() {
		m.reruns.Stop()
	}
	if shown := &m.Session.Shown; m.overlay.Frozen() {
		m.env.Speaker.Hush()
	} else if m.reruns.Watching() {
		m.env.Speaker.Play(shown.Cues, nil) // only those that stop
	} else {
		m.env.Speaker.Play(shown.Cues, shown.View)
	}
}

// beginRound also runs when a lobby opens or changes.
func (m *Scene) beginRound(before game.Round) {
	m.results.best = ""
	inLobby, wasLobby := m.Session.InLobby(), before.Number > 0 && before.Phase == game.PhaseLobby
	if wasLobby && inLobby && m.seats.ready {
		m.env.Notices.Tell("The host has changed the match: get ready again")
		m.env.Speaker.Blip(sound.Chat)
	}
	asked := m.seats.goingOn || before.Number == 0
	m.seats.beginRound()
	switch {
	case inLobby == wasLobby, m.pages.Holds(m.menus.reconnecting), m.reruns.Watching():
	case inLobby && asked && m.pages.Top() == nil:
		m.pages.Open(m.menus.root())
	case inLobby || m.pages.Holds(m.menus.lobby):
		m.pages.Replace(m.menus.lobbyIfOpen())
	}
}

func (m *Scene) takeNotices() {
	for _, notice := range m.Session.Shown.Notices {
		switch notice.Kind {
		case netcode.NoticeLost:
			// A host loses its own match only while its window stalls, and is back at once.
			if m.Session.Host == nil {
				m.pages.Replace(m.menus.reconnectingPage(notice.Err))
			}
		case netcode.NoticeMigrated:
			m.menus.handover.Announce(notice.Member)
			m.overlay.MarkNewHost()
			fallthrough
		case netcode.NoticeJoined:
			if m.pages.Holds(m.menus.reconnecting) {
				m.pages.Replace(m.menus.lobbyIfOpen())
			}
		case netcode.NoticeRefused:
			m.seats.refused(notice.Err)
		case netcode.NoticeChat:
			if !m.Session.Chat.IsMuted(notice.Member) {
				m.env.Speaker.Blip(sound.Chat)
			}
		}
	}
}

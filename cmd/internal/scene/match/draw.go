package match

import (
	"strconv"
	"time"

	"wyrmlance/cmd/internal/highlight"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
	"wyrmlance/render"
)

// Past either of these the player will feel the link.
const (
	poorRoundTrip = 200 * time.Millisecond
)

// The HUD leaves these lines free.
const (
	belowClock    = 122
	promptLine    = 600
	upperHintLine = 654
	noticeBottom  = 664
	hintLine      = 686
)

// Status implements scene.Scene.
func (m *Scene) Status() scene.Status {
	status := scene.Status{
		Name: "match", Notices: ui.NoticePlace{Bottom: noticeBottom}, Debugging: m.debugging(),
		InPlay: m.round.Phase == game.PhasePlaying || m.round.Phase == game.PhaseSuddenDeath,
	}
	switch {
	case m.round.Number == 0:
		status.Name = "starting"
	case m.overlay.Frozen():
		status.Name, status.Detail = "frozen", strconv.Itoa(int(m.overlay.View(nil).State.Tick))
	case m.reruns.Watching():
		status.Name, status.Notices = "highlights", highlight.Notices
	case m.Session.InLobby():
		status.Name = "warm-up"
	case m.reruns.Playing():
		status.Name, status.Notices = "last kill", highlight.Notices
	case m.showsResults():
		status.Name = "results"
	case m.round.GoesOn:
		status.Name, status.InPlay = "tally", true
	case m.round.Phase == game.PhaseResults:
		status.Name = "round over"
	}
	switch {
	case m.hidden(), m.showsResults() && !status.Debugging:
		status.Notices = ui.OverPage
	case status.Debugging && m.overlay.Frozen():
		status.Notices = ui.NoticePlace{}
	case status.Debugging:
		status.Notices = ui.NoticePlace{Top: belowClock}
	}
	return status
}

func (m *Scene) debugging() bool { return m.overlay.Visible() && m.pages.Top() == nil }

// hidden reports whether a page stands in the HUD's place.
func (m *Scene) hidden() bool { return m.pages.Top() != nil && m.pages.Top() != m.chat.page }

// Draw implements scene.Scene.
func (m *Scene) Draw() {
	e := m.env
	if m.Session.Shown.View == nil {
		return // the picture before stays
	}
	if m.reruns.Playing() && m.pages.Top() == nil {
		m.reruns.Draw()
		return
	}
	view, hud := m.overlay.View(m.Session.Shown.View), m.hud()
	e.Renderer.DrawWorld(e.Screen, view)
	if !m.hidden() {
		e.Renderer.DrawHUD(e.Screen, view, hud)
	}
	if m.debugging() {
		m.overlay.Draw(e.Screen, view)
		return
	}
	if m.drawWorsenedLink(); m.pages.Top() == nil && !hud.ShowScores {
		m.drawHints()
	}
}

func (m *Scene) hud() render.HUD {
	if m.overlay.Frozen() { // or the live figures would move in a still picture
		return render.HUD{HideResults: true}
	}
	status := m.Session.Status()
	hud := render.HUD{
		Link: render.LinkGood, Ping: status.RTT, Relayed: m.Session.Relayed(), Caption: m.seats.caption, HideResults: m.debugging(), Awards: m.results.awards,
		ShowScores: m.pages.Top() == nil && m.env.Devices.Held(settings.Scores),
	}
	if m.pages.Top() == nil && !hud.ShowScores {
		hud.Hold.Title, hud.Hold.Detail = m.menus.handover.Hold()
	}
	switch heir, _ := m.Session.Holding(); {
	case heir.ID != 0: // between two hosts there is no link to judge
		hud.Link = render.LinkNone
	case status.Stage == netcode.StageTroubled || status.Stage == netcode.StageReconnecting:
		hud.Link = render.LinkTroubled
	case status.Trouble == netcode.TroubleHosts && m.Session.Host == nil:
		hud.Link = render.LinkHosts
	case status.Trouble == netcode.TroubleHosts || status.Trouble == netcode.TroubleYours:
		hud.Link = render.LinkYours
	case status.RTT > poorRoundTrip || status.Trouble != netcode.TroubleNone:
		hud.Link = render.LinkPoor
	case m.Session.Host != nil && m.Session.Link.Conditions() == transport.Conditions{}:
		hud.Link = render.LinkNone
	}
	return hud
}

func (m *Scene) drawHints() {
	e, spectating := m.env, m.Session.Spectating()
	e.Canvas.Begin(e.Screen)
	defer e.Canvas.End()
	switch {
	case m.showsResults():
		m.results.draw(m.seats.goOnLabel(menu.Sequel(m.Session)), m.reruns.Hints())
		m.menus.DrawOutro(m.Session)
		m.chat.drawIn(resultsChat, recentChat)
		return
	case m.round.Phase == game.PhaseResults:
		return
	case spectating:
		e.DrawHintsCentred(spectatorHints, upperHintLine)
	case m.Session.InLobby():
		e.DrawHintsCentred([]ui.Hint{{Intent: widget.Ready, Action: m.seats.goOnLabel("Start the " + playedAs(m.round.Mode))}, {Intent: widget.Pause, Action: "Lobby"}}, upperHintLine)
	case e.Pointing():
		e.DrawHintsCentred([]ui.Hint{menuHint}, upperHintLine)
	}
	if !spectating && !e.Saved.Settings.Taught && !m.prompts.course.Waiting {
		m.prompts.draw(e.Context)
	}
	m.chat.drawIn(chatLog, recentChat)
}

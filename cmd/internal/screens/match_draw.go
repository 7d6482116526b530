package screens

import (
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render"
	"wyrmlance/render/paint"
)

// Past either of these the player will feel the link.
const (
	poorRoundTrip = 200 * time.Millisecond
	poorLoss      = 0.08
)

// The HUD leaves these lines free.
const (
	promptLine    = 600
	upperHintLine = 654
	hintLine      = 686
)

// resultsChat fits beside the board of a small match.
var resultsChat = paint.Box(16, 460, 316, 200)

func (a *App) drawMatch(m *match) {
	switch {
	case a.debugging():
		a.drawOverlay(m)
	case m.lastKill.Playing() && a.top() == nil:
		a.drawLastKill(m)
	default:
		a.drawPlay(m)
	}
}

func (a *App) drawLastKill(m *match) {
	m.lastKill.Draw(a.screen, a.canvas, a.renderer)
	c, hints := a.canvas, []hint{{widget.Ready, "Skip"}}
	c.Begin(a.screen)
	defer c.End()
	a.drawHints(hints, c.Bounds().Right()-24-a.hintsWidth(hints), c.Bounds().Y+32)
}

func (a *App) hud(m *match) render.HUD {
	return render.HUD{
		Link: m.linkMark(), Ping: m.status.RTT, Caption: m.caption.text,
		ShowScores: a.top() == nil && a.devices.Held(settings.Scores),
	}
}

func (a *App) drawPlay(m *match) {
	view, top := m.overlay.View(m.Shown.View), a.top()
	a.renderer.DrawWorld(a.screen, view)
	if top != nil && top.name != chatName {
		return
	}
	hud := a.hud(m)
	a.renderer.DrawHUD(a.screen, view, hud)

	a.canvas.Begin(a.screen)
	defer a.canvas.End()
	switch {
	case top != nil, hud.ShowScores:
		return
	case m.showsResults():
		a.drawResultsHints(m)
		a.drawChatIn(m, resultsChat, recentChat)
		return
	case m.round.Phase == game.PhaseResults:
		return
	case m.spectating:
		a.drawHintsCentred(spectatorHints, upperHintLine)
	case !a.settings.Taught:
		a.drawPrompt(m)
	}
	switch {
	case m.spectating:
	case m.inLobby():
		a.drawHintsCentred([]hint{{widget.Ready, a.goOnLabel(m, "Start the round")}, {widget.Pause, "Lobby"}}, upperHintLine)
	case a.pointing():
		a.drawHintsCentred([]hint{{widget.Pause, "Menu"}}, upperHintLine)
	}
	a.drawChat(m, recentChat)
}

func (m *match) linkMark() render.Link {
	switch {
	case m.status.Stage == netcode.StageTroubled || m.status.Stage == netcode.StageReconnecting:
		return render.LinkTroubled
	case m.status.RTT > poorRoundTrip || m.status.Loss > poorLoss:
		return render.LinkPoor
	case m.Host != nil && m.Link.Conditions().RTT == 0:
		return render.LinkNone
	}
	return render.LinkGood
}

func (a *App) drawResultsHints(m *match) {
	c, hints := a.canvas, []hint{{widget.Ready, a.goOnLabel(m, "Rematch")}, {widget.Pause, "Menu"}}
	if m.spectating {
		hints[0].action = "Take a seat"
	}
	if m.recorder != nil {
		hints = append(hints, hint{widget.Keep, "Keep the replay"})
	}
	a.drawHintsCentred(hints, hintLine)
	if style := paint.Label.Sized(19).In(palette.Gold); m.best != "" {
		box := paint.Box(16, hintLine-20, c.Measure(m.best, style)+32, 40)
		c.Glass(box)
		c.TextIn(m.best, box, style.Aligned(paint.Centre))
	}
}

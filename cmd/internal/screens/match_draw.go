package screens

import (
	"math"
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
	c, key := a.canvas, a.devices.MenuLabel(widget.Ready)
	c.Begin(a.screen)
	defer c.End()
	c.Hint(key, "Skip", c.Bounds().Right()-24-c.HintWidth(key, "Skip"), c.Bounds().Y+32)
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
	if top == nil && m.status.Stage == netcode.StageReconnecting {
		a.drawReconnecting(m)
		return
	}
	hud := a.hud(m)
	a.renderer.DrawHUD(a.screen, view, hud)

	a.canvas.Begin(a.screen)
	defer a.canvas.End()
	switch {
	case top != nil, hud.ShowScores:
		return
	case m.round.Phase == game.PhaseResults:
		a.drawResultsHints(m)
	case m.spectating:
		a.drawHintsCentred(spectatorHints, upperHintLine)
	case !a.settings.Taught:
		a.drawPrompt(m)
	}
	if m.inLobby() && !m.spectating {
		a.drawHintsCentred([]hint{{widget.Ready, a.goOnLabel(m, "Start the round")}, {widget.Pause, "Lobby"}}, upperHintLine)
	}
	if m.round.Phase != game.PhaseResults {
		a.drawChat(m, recentChat)
	}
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

// goOnLabel says what goOn would do.
func (a *App) goOnLabel(m *match, forHost string) string {
	switch {
	case m.Host != nil:
		return forHost
	case a.riders[0].Ready:
		return "Ready: waiting for the others"
	case m.inLobby():
		return "Ready"
	}
	return forHost
}

func (a *App) drawResultsHints(m *match) {
	c, hints := a.canvas, []hint{{widget.Ready, a.goOnLabel(m, "Rematch")}, {widget.Pause, "Menu"}}
	if m.spectating {
		hints[0].action = "Take a seat"
	}
	a.drawHintsCentred(hints, hintLine)
	if style := paint.Label.Sized(19).In(palette.Gold); m.best != "" {
		box := paint.Box(16, hintLine-20, c.Measure(m.best, style)+32, 40)
		c.Glass(box)
		c.TextIn(m.best, box, style.Aligned(paint.Centre))
	}
	if key, action := "F8", "Keep the replay"; m.recorder != nil && !a.input.Gamepad {
		c.Glass(paint.Box(900, hintLine-20, c.HintWidth(key, action)+32, 40))
		c.Hint(key, action, 916, hintLine)
	}
}

func (a *App) drawReconnecting(m *match) {
	c, box := a.canvas, paint.Around(paint.Pt(paint.Width/2, 340), 640, 200)
	c.Begin(a.screen)
	defer c.End()
	c.Panel(box)
	text := box.Inset(panelPadding, 18)
	c.TextIn("Reconnecting…", paint.Box(text.X, text.Y, text.W, 40), paint.Heading)
	a.drawSpinner(paint.Pt(text.Right()-16, text.Y+20))
	c.Paragraph(sentence(m.status.Err.Error())+". Your seat and score are held for two minutes.",
		paint.Box(text.X, text.Y+48, text.W, 84), paint.Body)
	a.drawHints([]hint{{widget.Pause, "Menu, to leave"}}, text.X, text.Bottom()-12)
}

func (a *App) drawSpinner(at paint.Point) {
	_, turn := math.Modf(a.seconds())
	a.canvas.Arc(at, 13, 4, turn, turn+0.7, palette.Gold)
}

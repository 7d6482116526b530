package match

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/menu/handover"
	"wyrmlance/cmd/internal/menu/invite"
	"wyrmlance/cmd/internal/menu/setup"
	"wyrmlance/cmd/internal/scene/match/rerun"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
)

const (
	goOnID  = "go on"
	leaveID = handover.LeaveID
)

// menus are the pages that stand over a match.
type menus struct {
	menu.Menus
	session     *session.Session
	seats       *seats
	chat        *chat
	reruns      *rerun.Reruns
	pages       *ui.Stack
	invites     *invite.Host // nil unless friends can join here
	handover    handover.Pages
	keep, leave func()

	editor *setup.Editor // nil unless the host is here
	keeper setup.Keeper

	lobby, reconnecting, over *ui.Page // that were made last
}

// root returns the page that Esc opens: the lobby, or the pause menu.
func (m *menus) root() *ui.Page {
	p := &ui.Page{Name: "pause", BackLabel: "Resume", Rows: 8, Aside: m.drawControls, First: m.gather}
	if m.session.InLobby() {
		p = m.lobbyPage()
		m.lobby = p
	} else {
		clips := m.reruns.Item(m.pages, m.seats.viewed(), playedAs(m.session.Round.Mode), m.keep)
		p.Items = func() []widget.Item {
			if p.Title = "The match goes on"; m.session.Offline() || m.session.Status().Paused {
				p.Title = "Paused"
			}
			return m.pauseItems(clips)
		}
	}
	if m.invites != nil {
		m.invites.AddKeys(p)
	}
	return p
}

func (m *menus) lobbyIfOpen() *ui.Page {
	if !m.session.InLobby() {
		return nil
	}
	return m.root()
}

// running reports whether the match goes on under a page, as all but an offline round does.
func (m *menus) running() bool { return !m.session.Offline() || m.session.InLobby() }

func (m *menus) gather(in *widget.Input) {
	if !m.session.Spectating() {
		m.Gather(in, m.running())
	}
}

func (m *menus) pauseItems(clips widget.Item) []widget.Item {
	items := []widget.Item{widget.Button("resume", "Resume", "", m.Nav.Back)}
	items = append(append(items, m.inviteItems()...), m.handover.PauseItems()...)
	goOn := widget.Item{ID: goOnID, Label: m.seats.goOnLabel(menu.Sequel(m.session)), Press: func() { m.seats.goOn(); m.Nav.Back() }}
	round := &m.session.Round
	over, what := round.Phase == game.PhaseResults && !round.GoesOn, playedAs(round.Mode)
	if !over {
		goOn.Label, goOn.Press = "Restart the "+what, func() { m.seats.direct(m.session.Host.RestartRound); m.Nav.Back() }
	}
	if m.session.Host != nil {
		items = append(items, goOn, widget.Item{
			ID: "lobby", Label: "Go to the lobby", Help: "Ends this " + what + ", to change the mode, the arena, the variants or the bots.",
			Press: func() { m.seats.direct(m.session.Host.OpenLobby); m.Nav.Back() },
		})
	} else if over && !m.session.Spectating() {
		items = append(items, goOn)
	}
	return append(append(items, clips), m.commonItems()...)
}

// playedAs returns what one whole contest of a mode is called.
func playedAs(mode game.Mode) string {
	if mode.HasBouts() {
		return "match"
	}
	return "round"
}

func (m *menus) inviteItems() []widget.Item {
	if m.invites == nil {
		return nil
	}
	return []widget.Item{m.invites.Item()}
}

// commonItems end both the lobby and the pause menu.
func (m *menus) commonItems() (items []widget.Item) {
	if m.editor == nil && m.session.Shown.View != nil {
		items = m.keeper.Items(&m.Menus, m.session.Shown.View.Arena)
	}
	items = append(items, widget.Item{
		ID: "riders", Label: "Riders", Help: "Names, colours and teams; watching; muting and removing others. " + menu.HowToJoin,
		Press: m.openRiders,
	})
	if !m.session.Offline() {
		items = append(items, widget.Item{ID: "chat", Label: "Chat", Press: func() { m.chat.open(nil) }})
	}
	return append(items, widget.Item{ID: "settings", Label: "Settings", Press: m.OpenSettings}, m.handover.LeaveItem())
}

// reconnectingPage stands in front of the match until the link is back, or the player leaves.
func (m *menus) reconnectingPage(why error) *ui.Page {
	giveUp := m.UI.Now.Add(netcode.HoldSeats)
	help := m.UI.Notices.Report(why) + "."
	if !m.session.Spectating() {
		help += " If the host is still there, your seat and score are waiting."
	}
	// A player may still be flapping or using an item, so neither may leave the match.
	p := &ui.Page{Name: "reconnecting", Title: "Reconnecting…", Rooted: true, Rows: 6, Aside: m.handover.DrawStandings}
	p.Items = func() []widget.Item {
		return append([]widget.Item{
			{ID: "wait", Label: "Keep trying", Value: ui.Clock(max(giveUp.Sub(m.UI.Now), 0)) + " left", Help: help, Press: func() {}},
			{ID: leaveID, Label: "Leave the match", Help: help, Press: m.leave},
		}, m.handover.PlayOnItems()...)
	}
	p.First = func(in *widget.Input) {
		if in.Has(widget.Pause) {
			p.Menu.FocusOn(leaveID)
		}
	}
	m.reconnecting = p
	return p
}

// drawControls reminds the players of the keys of the device in their hands.
func (m *menus) drawControls(box paint.Rect) {
	const line, nameWidth = 32, 110
	c, layout := m.UI.Canvas, devices.Keyboard
	advice := "More riders here: press flap on a gamepad, or F2 to share the keyboard (WASD and the arrows)."
	if m.UI.Devices.KeyboardShared() {
		layout, advice = devices.KeyboardLeft, "More riders here: press flap on a gamepad."
	}
	if m.session.Spectating() || m.UI.Devices.Players() == netcode.MaxLocalPlayers {
		advice = ""
	}
	if m.UI.Input.Gamepad {
		layout = devices.Gamepad
	}
	c.TextIn("Controls", paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
	columns, y := layout.InUseWith(), box.Y+62
	width := (box.W - nameWidth) / float64(len(columns))
	for action := range settings.Actions {
		if action == settings.Menu || action == settings.Chat && m.session.Offline() {
			continue
		}
		c.Text(menu.ActionNames[action], box.X, y, paint.Body.Sized(18))
		for i, column := range columns {
			m.drawKeys(m.UI.Devices.Labels(column, action), box.X+nameWidth+float64(i)*(width+ui.HintGap), y, width)
		}
		y += line
	}
	c.Paragraph(strings.TrimSpace(advice+"\n\n"+m.UI.Devices.Overlay.Label(ebiten.KeyF3)+" in flight shows the netcode at work."), paint.Box(box.X, y, box.W, box.Bottom()-y), paint.Small)
}

// drawKeys draws as many as fit.
func (m *menus) drawKeys(labels []string, x, y, width float64) {
	right := x + width
	for _, label := range labels {
		if x+m.UI.Canvas.HintWidth(label, "") < right {
			x += m.UI.Canvas.Hint(label, "", x, y)
		}
	}
}

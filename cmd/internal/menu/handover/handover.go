// Package handover is what players see of a match that waits for its host, changes it, or loses it.
package handover

import (
	"strconv"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reason"
	"wyrmlance/render/paint"
)

// LeaveID names the item that leaves the match.
const LeaveID = "leave"

// Pages makes the items and pages for one session.
type Pages struct {
	Menus   *menu.Menus
	Session *session.Session
	Leave   func()
}

// PauseItems lets the host of an online match hold it still.
func (p Pages) PauseItems() []widget.Item {
	host, status := p.Session.Host, p.Session.Status()
	if host == nil || p.Session.Offline() {
		return nil
	}
	item := widget.Item{ID: "pause all", Label: "Pause for all", Help: "Holds the match still for everyone.", Press: func() { host.SetPaused(true) }}
	if status.Paused && status.ResumesIn == 0 {
		item.Label, item.Help, item.Press = "Go on for all", "Everyone gets a countdown.", func() { host.SetPaused(false); p.Menus.Nav.Back() }
	}
	return []widget.Item{item}
}

// Announce tells the player who hosts now.
func (p Pages) Announce(host netcode.MemberID) {
	if host == p.Session.Client.Self() {
		p.Menus.UI.Notices.Tell("You host the match now")
	} else {
		p.Menus.UI.Notices.Tell(p.Session.Member(host).Name + " hosts the match now")
	}
}

// LeaveItem leaves at once, unless others play at this host.
func (p Pages) LeaveItem() widget.Item {
	s := p.Session
	item := widget.Item{ID: LeaveID, Label: "Leave the match", Press: p.Leave}
	if s.Host == nil || len(s.Others()) == 0 {
		return item
	}
	host, guests := s.Host, ui.Counted(len(s.Others()), "guest")
	end := func() {
		host.End(time.Now(), reason.HostClosed)
		p.Leave()
	}
	heir := host.Heirs().Next()
	if heir == 0 {
		item.Label, item.Press = "Close the match", func() {
			ui.Confirm(p.Menus.Nav, "Close the match?", "You are the host: it ends for "+guests+" too.", "Close it", end)
		}
		return item
	}
	item.Label, item.Press = "Leave or close the match", func() {
		p.Menus.Nav.Open(&ui.Page{Name: "leave or close", Title: "You are the host", Items: ui.Fixed(
			widget.Item{ID: LeaveID, Label: "Leave the match", Help: "It goes on without you: " + s.Member(heir).Name + " takes over.", Press: p.Leave},
			widget.Item{ID: "close", Label: "Close the match", Help: "It ends for " + guests + " too.", Press: end},
		)})
	}
	return item
}

// HandItems lets a host make another member the host.
func (p Pages) HandItems(to netcode.Member) []widget.Item {
	host := p.Session.Host
	if host == nil || p.Session.Succession == nil {
		return nil
	}
	return []widget.Item{{
		ID: "hand over", Label: "Make them the host", Help: "The match moves to their machine, and you stay as a guest.",
		Press: func() {
			host.Heirs().HandTo(to.ID)
			p.Menus.UI.Notices.Tell("Handing the match to " + to.Name + "…")
			p.Menus.Nav.Back()
		},
	}}
}

// PlayOnItems lets someone who has lost the host go on without it.
func (p Pages) PlayOnItems() []widget.Item {
	succession := p.Session.Succession
	if succession == nil || !succession.CanInsist() {
		return nil
	}
	return []widget.Item{{
		ID: "play on", Label: "Play on with the bots", Press: succession.Insist,
		Help: "You become the host, and the round goes on from here. If the others are still playing, they go on without you.",
	}}
}

// Over stands in front of a match that no heir could take over.
func (p Pages) Over(why error) *ui.Page {
	return &ui.Page{Name: "no heir", Title: "The match is over", Rooted: true, Rows: 6, Aside: p.DrawStandings, Items: ui.Fixed(
		widget.Item{ID: "why", Label: "The host is gone", Help: p.Menus.UI.Notices.Report(why) + ".", Press: func() {}},
		widget.Item{ID: LeaveID, Label: "Back to the title", Press: p.Leave},
	)}
}

// DrawStandings lists the scores at the last confirmed tick, as far as they fit.
func (p Pages) DrawStandings(box paint.Rect) {
	const line = 32
	c, state := p.Menus.UI.Canvas, p.Session.Confirmed()
	row, figures := paint.Box(box.X, box.Y+46, box.W, line), paint.Body.Aligned(paint.Right)
	score := func(name string, points int, style paint.Style) {
		if row.Bottom() <= box.Bottom() {
			taken := c.TextIn(strconv.Itoa(points), row, figures)
			c.TextIn(name, paint.Box(row.X, row.Y, row.W-taken-12, line), style)
		}
		row.Y += line
	}
	c.TextIn("Standings", paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
	if round := &state.Round; round.Mode.HasSides() {
		score("Sun", int(round.TeamScore[0]), paint.Body.In(palette.Team(game.TeamSun)))
		score("Moon", int(round.TeamScore[1]), paint.Body.In(palette.Team(game.TeamMoon)))
		row.Y += line / 2
	}
	for _, seat := range state.Standings(nil) {
		d := &state.Dragons[seat]
		score(state.Names[seat].String(), int(d.Score), paint.Body.In(palette.Mix(palette.Dragon(d), palette.White, 0.35)))
	}
}

package match

import (
	"fmt"
	"slices"
	"strings"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

func (m *menus) lobbyPage() *ui.Page {
	return &ui.Page{
		Name: "lobby", Title: "Lobby", BackLabel: "Fly about", Rows: ui.MaxRows, Items: m.lobbyItems, Aside: m.drawRoster,
		First: func(in *widget.Input) {
			if !m.chat.openOnKey() && in.Lettered&widget.Confirm != 0 {
				m.Nav.Back() // Space is for flapping
			}
		},
	}
}

func (m *menus) lobbyItems() []widget.Item {
	help := "Tells the host, who starts the round."
	if m.session.Host != nil {
		help = "Starts at once. Friends can still join in mid-round."
	}
	first := widget.Button(goOnID, m.seats.goOnLabel("Start the round"), help, m.seats.goOn)
	own := []widget.Item{m.ColourItem(0)}
	if m.session.Round.Mode.HasSides() {
		own = append(own, m.TeamItem(0))
	}
	if m.session.Spectating() && m.session.Host == nil {
		first, own = widget.Button(goOnID, "Take a seat", "", func() { m.seats.setSpectating(false) }), nil
	}
	fly := widget.Item{ID: "fly", Label: "Fly about", Help: "Nothing counts until the round starts. Friends at this machine can join meanwhile.", Press: m.Nav.Back}
	return slices.Concat([]widget.Item{first, fly}, m.lobbyMatchItems(), own, m.commonItems())
}

// lobbyMatchItems are choices for the host, and a summary for guests.
func (m *menus) lobbyMatchItems() []widget.Item {
	if m.session.Host != nil {
		match := m.session.Host.Match()
		return m.MatchItems(&match, func() { m.session.Host.SetMatch(match) })
	}
	match, _ := m.session.Client.Match()
	return []widget.Item{
		{Label: match.Mode.Title() + " in " + m.session.Shown.View.Arena.Name, Value: ui.Clock(match.Round) + " · " + ui.Counted(match.Bots, "bot")},
		{ID: "name", Label: "Name", Value: m.Saved.Riders[0].Name.String(), Press: func() { m.OpenRider(0, nil) }},
	}
}

// drawRoster shows how to get in, who is here and what they have said.
func (m *menus) drawRoster(box paint.Rect) {
	const line, chatHeight = 32, 130
	c, state, y := m.UI.Canvas, m.session.Confirmed(), box.Y
	if m.invites != nil {
		y += m.invites.DrawSummary(box)
	}
	c.TextIn("Riders", paint.Box(box.X, y, box.W, 30), paint.Heading)
	y += 38
	people := m.session.People()
	room := int((box.Bottom() - chatHeight - y) / line)
	for i, seat := range people {
		row := paint.Box(box.X, y+float64(i)*line, box.W, line)
		if i == room-1 && len(people) > room {
			c.TextIn(fmt.Sprintf("and %d more", len(people)-i), row, paint.Small)
			break
		}
		dragon, standing, style := &state.Dragons[seat], "", paint.Small
		switch {
		case dragon.Status == game.StatusAway:
			standing = "away"
		case dragon.Ready:
			standing, style = "ready", paint.Label.Sized(16).In(palette.Good)
		}
		if state.Round.Mode.HasSides() {
			standing = strings.TrimSuffix(menu.Teams[dragon.Team].Name+" · "+standing, " · ")
		}
		c.Disc(paint.Pt(row.X+9, row.Centre().Y), 9, palette.Dragon(dragon))
		taken := c.TextIn(standing, row, style.Aligned(paint.Right))
		c.TextIn(state.Names[seat].String(), paint.Box(row.X+28, row.Y, row.W-taken-38, row.H), paint.Body)
	}
	if below := y + float64(len(people))*line + 12; box.Bottom()-chatHeight-below > 120 {
		height := min(box.Bottom()-chatHeight-below-8, 190)
		m.DrawMap(m.session.Shown.View.Arena, paint.Box(box.X, box.Bottom()-chatHeight-8-height, box.W, height))
	}
	m.chat.drawIn(paint.Box(box.X, box.Bottom()-chatHeight, box.W, chatHeight), allChat)
}

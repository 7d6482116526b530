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
			if m.gather(in); !m.chat.openOnKey() && in.Lettered&widget.Confirm != 0 {
				m.Nav.Back() // Space is for flapping
			}
		},
	}
}

func (m *menus) lobbyItems() []widget.Item {
	help := "The round starts when the host says, or when every rider is ready."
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
	fly := widget.Item{ID: "fly", Label: "Fly about", Help: "Nothing counts until the round starts. " + menu.HowToJoin, Press: m.Nav.Back}
	return slices.Concat([]widget.Item{first}, m.inviteItems(), []widget.Item{fly}, m.lobbyMatchItems(), own, m.commonItems())
}

// lobbyMatchItems are choices for the host, and a summary for guests.
func (m *menus) lobbyMatchItems() []widget.Item {
	if m.session.Host != nil {
		match := m.session.Host.Match()
		return m.MatchItems(&match, m.began, func() { m.session.Host.SetMatch(match) })
	}
	match, _ := m.session.Client.Match()
	return []widget.Item{
		{Label: match.Mode.Title() + " in " + m.session.Shown.View.Arena.Name, Value: ui.Clock(match.Round) + " · " + ui.Counted(match.Bots, "bot")},
		m.nameItem(),
	}
}

// drawRoster shows how to get in, who is here and what they have said.
func (m *menus) drawRoster(box paint.Rect) {
	const line, chatHeight = 32, 130
	c, y := m.UI.Canvas, box.Y
	if m.invites != nil {
		y += m.invites.DrawSummary(box)
	}
	c.TextIn("Riders", paint.Box(box.X, y, box.W, 30), paint.Heading)
	y += 38
	people := m.rosterLines()
	room := int((box.Bottom() - chatHeight - y) / line)
	for i, person := range people {
		row := paint.Box(box.X, y+float64(i)*line, box.W, line)
		if i == room-1 && len(people) > room {
			c.TextIn(fmt.Sprintf("and %d more", len(people)-i), row, paint.Small)
			break
		}
		c.Disc(paint.Pt(row.X+9, row.Centre().Y), 9, person.colour)
		taken := c.TextIn(person.standing, row, person.style.Aligned(paint.Right))
		c.TextIn(person.name, paint.Box(row.X+28, row.Y, row.W-taken-38, row.H), paint.Body)
	}
	if below := y + float64(len(people))*line + 12; box.Bottom()-chatHeight-below > 120 {
		height := min(box.Bottom()-chatHeight-below-8, 190)
		m.DrawMap(m.session.Shown.View.Arena, paint.Box(box.X, box.Bottom()-chatHeight-8-height, box.W, height))
	}
	m.chat.drawIn(paint.Box(box.X, box.Bottom()-chatHeight, box.W, chatHeight), allChat)
}

type rosterLine struct {
	name, standing string
	colour         palette.Colour
	style          paint.Style // of the standing
}

// rosterLines lists the riders, and then those who watch.
func (m *menus) rosterLines() (lines []rosterLine) {
	state := m.session.Confirmed()
	for _, seat := range m.session.People() {
		dragon := &state.Dragons[seat]
		line := rosterLine{name: state.Names[seat].String(), colour: palette.Dragon(dragon), style: paint.Small}
		switch {
		case dragon.Status == game.StatusAway:
			line.standing = "away"
		case dragon.Ready:
			line.standing, line.style = "ready", paint.Label.Sized(16).In(palette.Good)
		}
		if state.Round.Mode.HasSides() {
			line.standing = strings.TrimSuffix(menu.Teams[dragon.Team].Name+" · "+line.standing, " · ")
		}
		lines = append(lines, line)
	}
	for _, member := range m.session.Client.Members() {
		if watches(member) {
			lines = append(lines, rosterLine{member.Name, "watching", palette.Edge, paint.Small})
		}
	}
	return lines
}

package match

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/menu/setup"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
)

func (m *menus) lobbyPage() *ui.Page {
	return &ui.Page{
		Name: "lobby", Title: "Lobby", BackLabel: "Fly about", Rows: ui.MaxTightRows, Items: m.lobbyItems, Aside: m.drawRoster,
		First: func(in *widget.Input) {
			if m.gather(in); !m.chat.openOnKey() && in.Lettered&widget.Confirm != 0 {
				m.Nav.Back() // Space is for flapping
			}
		},
	}
}

// lobbyItems must fit the page without scrolling.
func (m *menus) lobbyItems() []widget.Item {
	mode, own := m.session.Round.Mode, m.ColourItem(0)
	if mode.HasSides() {
		own = m.TeamItem(0) // a side's colour is worn instead
	}
	first := widget.Button(goOnID, m.seats.goOnLabel("Start the "+playedAs(mode)), "Starts at once. Friends can still join later.", m.seats.goOn)
	if m.editor != nil {
		return slices.Concat([]widget.Item{first}, m.inviteItems(), m.matchItems(), []widget.Item{own}, m.commonItems())
	}
	first.Help = "It starts when the host says, or when every rider is ready."
	items := []widget.Item{m.nameItem(), own}
	if m.session.Spectating() {
		first, items = widget.Button(goOnID, "Take a seat", "", func() { m.seats.setSpectating(false) }), items[:1]
	}
	fly := widget.Item{ID: "fly", Label: "Fly about", Help: "Nothing counts until it starts. " + menu.HowToJoin, Press: m.Nav.Back}
	return slices.Concat([]widget.Item{first, fly}, m.hostsChoices(), items, m.commonItems())
}

func (m *menus) matchItems() []widget.Item {
	if match := m.session.Host.Match(); match.Mode == game.ModeQuest {
		return m.QuestItems(match, m.session.Host.SetMatch)
	}
	return m.editor.Items()
}

func (m *menus) hostsChoices() []widget.Item {
	chosen := func() netcode.Match {
		match, _ := m.session.Client.Match()
		return match
	}
	match := chosen()
	if match.Mode == game.ModeQuest {
		return []widget.Item{{Label: "Quest: " + m.session.Shown.View.Arena.Name, Value: match.Rules.Difficulty.Title()}}
	}
	return []widget.Item{
		{Label: match.Mode.Title() + " in " + m.session.Shown.View.Arena.Name, Value: setup.Length(match) + " · " + setup.Bots(match, len(m.session.People()))},
		setup.VariantsItem(&m.Menus, func() game.Variants { return chosen().Rules.Variants }),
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
		if person.wins > 0 {
			row.W -= c.TextIn(ui.Counted(person.wins, "win"), row, paint.Label.Sized(17).In(palette.Gold).Aligned(paint.Right)) + 10
		}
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
	wins           int
	colour         palette.Colour
	style          paint.Style // of the standing
}

// rosterLines lists the people and any bot that has won, by their wins this evening, and then those who watch.
func (m *menus) rosterLines() (lines []rosterLine) {
	state := m.session.Confirmed()
	seats := m.session.People()
	for seat := range game.Seat(game.MaxRiders) {
		if d := &state.Dragons[seat]; d.Role == game.RoleBot && d.Wins > 0 {
			seats = append(seats, seat)
		}
	}
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return cmp.Compare(state.Dragons[b].Wins, state.Dragons[a].Wins) })
	for _, seat := range seats {
		dragon := &state.Dragons[seat]
		line := rosterLine{name: state.Names[seat].String(), wins: int(dragon.Wins), colour: palette.Dragon(dragon), style: paint.Small}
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
			lines = append(lines, rosterLine{member.Name, "watching", 0, palette.Edge, paint.Small})
		}
	}
	return lines
}

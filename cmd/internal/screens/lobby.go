package screens

import (
	"fmt"
	"slices"
	"strings"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const lobbyName = "lobby"

func (a *App) openLobby(m *match) {
	p := &page{
		name: lobbyName, title: "Lobby", backLabel: "Fly about", rows: maxRows,
		items: func() []widget.Item { return a.lobbyItems(m) },
		aside: func(box paint.Rect) { a.drawRoster(m, box) },
		first: func(in *widget.Input) {
			if a.asksToChat(m) {
				a.openChat(m, typedAfterChatKey(in))
			} else if in.Lettered&widget.Confirm != 0 {
				a.back() // Space is for flapping
			}
		},
	}
	a.offerCopy(p, m.doorway)
	a.open(p)
}

func (a *App) lobbyItems(m *match) []widget.Item {
	help := "Tells the host, who starts the round."
	if m.Host != nil {
		help = "Starts at once. Friends can still join in mid-round."
	}
	first := mainButton(a.goOnLabel(m, "Start the round"), help, func() { a.goOn(m) })
	own := []widget.Item{a.colourItem(0)}
	if m.round.Mode == game.ModeTeams {
		own = append(own, a.teamItem(0))
	}
	if m.spectating && m.Host == nil {
		first, own = mainButton("Take a seat", "", func() { a.setSpectating(m, false) }), nil
	}
	first.ID = "go on"
	fly := widget.Item{Label: "Fly about", Help: "Nothing counts until the round starts. Friends at this machine can join meanwhile.", Press: a.back}
	return slices.Concat([]widget.Item{first, fly}, a.lobbyMatchItems(m), own, a.commonItems(m))
}

// lobbyMatchItems are choices for the host, and a summary for guests.
func (a *App) lobbyMatchItems(m *match) []widget.Item {
	if m.Host != nil {
		match := m.Host.Match()
		return a.matchItems(&match, func() { m.Host.SetMatch(match) })
	}
	match, _ := m.Client.Match()
	return []widget.Item{
		{Label: modes[match.Mode].name + " in " + m.Shown.View.Arena.Name, Value: clock(match.Round) + " · " + counted(match.Bots, "bot")},
		{Label: "Name", Value: a.riders[0].Name.String(), Press: func() { a.openRider(0, nil) }},
	}
}

// drawRoster shows how to get in, who is here and what they have said.
func (a *App) drawRoster(m *match, box paint.Rect) {
	const line, chatHeight = 32, 130
	c, state, y := a.canvas, m.Shown.View.Confirmed, box.Y
	if m.doorway != nil {
		best := m.doorway.ways()[0]
		c.TextIn(best.audience, paint.Box(box.X, y, box.W, 22), paint.Small)
		c.TextIn(best.address, paint.Box(box.X, y+24, box.W, 34), paint.Label.Sized(26).In(palette.Gold))
		y += 74
		if text, colour := m.doorway.internet(); text != "" {
			c.TextIn(text, paint.Box(box.X, y-14, box.W, 22), paint.Small.In(colour))
			y += 22
		}
	}
	c.TextIn("Riders", paint.Box(box.X, y, box.W, 30), paint.Heading)
	y += 38
	people := seatsOfPeople(state)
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
		if state.Round.Mode == game.ModeTeams {
			standing = strings.TrimSuffix(teams[dragon.Team].name+" · "+standing, " · ")
		}
		c.Disc(paint.Pt(row.X+9, row.Centre().Y), 9, palette.Dragon(dragon))
		taken := c.TextIn(standing, row, style.Aligned(paint.Right))
		c.TextIn(state.Names[seat].String(), paint.Box(row.X+28, row.Y, row.W-taken-38, row.H), paint.Body)
	}
	if below := y + float64(len(people))*line + 12; box.Bottom()-chatHeight-below > 120 {
		height := min(box.Bottom()-chatHeight-below-8, 190)
		a.drawMap(m.Shown.View.Arena, paint.Box(box.X, box.Bottom()-chatHeight-8-height, box.W, height))
	}
	a.drawChatIn(m, paint.Box(box.X, box.Bottom()-chatHeight, box.W, chatHeight), allChat)
}

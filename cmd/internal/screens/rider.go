package screens

import (
	"cmp"
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const (
	maxNameRunes = 16
	defaultName  = "Rider"
)

var teams = []option{
	game.TeamNone: {"Either", "You go to the side that needs you."},
	game.TeamSun:  {"Sun", "A wish: the sides are kept in balance."},
	game.TeamMoon: {"Moon", "A wish: the sides are kept in balance."},
}

// setUpRiders names those who may play on this machine. Only the first is stored.
func (a *App) setUpRiders(flagName string) {
	name := game.NewName(flagName).String()
	a.named = name != "" || a.settings.Name != ""
	for player := range a.riders {
		a.riders[player] = game.Profile{
			Name:   game.NewName(fmt.Sprintf("Player %d", player+1)),
			Colour: uint8((a.settings.Colour + player) % game.Colours),
		}
	}
	a.riders[0].Name = game.NewName(cmp.Or(name, a.settings.Name, defaultName))
}

// withName asks who the player is, the first time that others are going to see it.
func (a *App) withName(next func()) {
	if a.named {
		next()
	} else {
		a.openRider(0, next)
	}
}

// openRider edits a local player's name and colour. Next follows, if it is set and the player goes on.
func (a *App) openRider(player int, next func()) {
	rider := &a.riders[player]
	name := &widget.Field{Limit: maxNameRunes}
	name.Suggest(rider.Name.String())
	confirmed := false
	keepName := func() {
		// The name from a flag is stored only if the player changes it.
		if typed := game.NewName(name.Text()); typed != (game.Name{}) && (typed != rider.Name || confirmed && !a.named) {
			rider.Name = typed
			if player == 0 {
				a.settings.Name, a.named = typed.String(), true
			}
		}
		a.ridersChanged()
	}
	done := func() {
		confirmed = true
		a.back()
		if next != nil {
			next()
		}
	}
	a.open(&page{
		name: "rider", title: "Who rides?", rows: 4, closed: keepName,
		items: func() []widget.Item {
			return []widget.Item{
				{Label: "Name", Help: "What the other riders see above your dragon.", Field: name, Press: done},
				a.colourItem(player),
				a.teamItem(player),
				mainButton("Done", "", done),
			}
		},
		aside: func(box paint.Rect) {
			a.canvas.TextIn(name.Text(), paint.Box(box.X, box.Bottom()-40, box.W, 40),
				paint.Heading.In(palette.Rider(rider.Colour)).Aligned(paint.Centre))
			box.H -= 50
			a.drawPortrait(box, *rider)
		},
	})
}

func (a *App) drawPortrait(box paint.Rect, rider game.Profile) {
	const widestSharp = 260
	box = paint.Around(box.Centre(), min(box.W, widestSharp), box.H)
	a.canvas.End()
	a.renderer.DrawRider(a.screen, box, rider.Colour, rider.Team, a.seconds())
	a.canvas.Begin(a.screen)
}

func (a *App) colourItem(player int) widget.Item {
	rider := &a.riders[player]
	shown := a.freeColour(player, int(rider.Colour), 1)
	return widget.Item{
		Label: "Colour", Value: palette.RiderName(shown), Look: widget.Look{Colour: 1 + int(shown)},
		Step: func(by int) {
			rider.Colour = a.freeColour(player, int(shown)+by, by)
			a.settings.Colour = int(a.riders[0].Colour)
			a.ridersChanged()
		},
	}
}

// freeColour steps past the colours that other people in the match wear, as the host would.
func (a *App) freeColour(player, from, by int) uint8 {
	var worn [game.Colours]bool
	if m := a.match; m != nil && m.arrived {
		state := m.Shown.View.Confirmed
		for _, seat := range seatsOfPeople(state) {
			if dragon := &state.Dragons[seat]; dragon.ID != m.own[player] {
				worn[dragon.Colour%game.Colours] = true
			}
		}
	}
	for step := range game.Colours {
		if colour := widget.Cycle(from, step*by, game.Colours); !worn[colour] {
			return uint8(colour)
		}
	}
	return uint8(widget.Cycle(from, 0, game.Colours))
}

func (a *App) teamItem(player int) widget.Item {
	return then(choice("Team", &a.riders[player].Team, teams), a.ridersChanged)
}

// ridersChanged tells the host, if there is one, who plays on this machine.
func (a *App) ridersChanged() {
	if m := a.match; m != nil && !m.spectating {
		m.SetPlayers(a.riders[:a.devices.Players()])
	}
}

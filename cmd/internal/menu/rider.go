package menu

import (
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const maxNameRunes = 16

// Teams is how the sides are shown.
var Teams = []widget.Option{
	game.TeamNone: {Name: "Either", Help: "You go to the side that needs you."},
	game.TeamSun:  {Name: "Sun", Help: "A wish: the sides are kept in balance."},
	game.TeamMoon: {Name: "Moon", Help: "A wish: the sides are kept in balance."},
}

// WithName asks who the player is, the first time that others are going to see it.
func (m *Menus) WithName(next func()) {
	if m.Saved.Named {
		next()
	} else {
		m.OpenRider(0, next)
	}
}

// OpenRider edits a local player's name and colour. Next follows, if it is set and the player goes on.
func (m *Menus) OpenRider(player int, next func()) {
	rider := &m.Saved.Riders[player]
	name := &widget.Field{Limit: maxNameRunes}
	name.Suggest(rider.Name.String())
	confirmed := false
	keepName := func() {
		// The name from a flag is stored only if the player changes it.
		if typed := game.NewName(name.Text()); typed != (game.Name{}) && (typed != rider.Name || confirmed && !m.Saved.Named) {
			rider.Name = typed
			if player == 0 {
				m.Saved.Settings.Name, m.Saved.Named = typed.String(), true
			}
		}
	}
	done := func() {
		confirmed = true
		m.Nav.Back()
		if next != nil {
			next()
		}
	}
	m.Nav.Open(&ui.Page{
		Name: "rider", Title: "Who rides?", Closed: keepName,
		Items: func() []widget.Item {
			outfit := m.outfitItems(player)
			return []widget.Item{
				{ID: "name", Label: "Name", Help: "What the other riders see above your dragon.", Field: name, Press: done},
				m.ColourItem(player),
				outfit[0], outfit[1],
				m.TeamItem(player),
				widget.Button("done", "Done", "", done),
			}
		},
		Aside: func(box paint.Rect) {
			m.UI.Canvas.TextIn(game.NewName(name.Text()).String(), paint.Box(box.X, box.Bottom()-40, box.W, 40),
				paint.Heading.In(palette.Rider(rider.Colour)).Aligned(paint.Centre))
			box.H -= 50
			m.DrawPortrait(box, *rider)
		},
	})
}

// DrawPortrait draws a rider on their dragon.
func (m *Menus) DrawPortrait(box paint.Rect, rider game.Profile) {
	const widestSharp = 260
	box = paint.Around(box.Centre(), min(box.W, widestSharp), box.H)
	m.UI.Canvas.End()
	m.UI.Renderer.DrawProfile(m.UI.Screen, box, rider, m.UI.Seconds())
	m.UI.Canvas.Begin(m.UI.Screen)
}

// ColourItem steps past the colours that other people wear, as the host would.
func (m *Menus) ColourItem(player int) widget.Item {
	rider := &m.Saved.Riders[player]
	worn := func(colour uint8) bool { return m.Worn != nil && m.Worn(colour, player) }
	shown := game.FreeColour(rider.Colour, 1, worn)
	return widget.Item{
		ID: "colour", Label: "Colour", Value: palette.RiderName(shown), Look: widget.Look{Colour: 1 + int(shown)},
		Step: func(by int) {
			rider.Colour = game.FreeColour(uint8(widget.Cycle(int(shown), by, game.Colours)), by, worn)
			m.Saved.Settings.Colour = int(m.Saved.Riders[0].Colour)
		},
	}
}

// TeamItem chooses the side that a player asks for.
func (m *Menus) TeamItem(player int) widget.Item {
	return widget.Choice("team", "Team", &m.Saved.Riders[player].Team, Teams)
}

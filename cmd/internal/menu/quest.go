package menu

import (
	"fmt"
	"strings"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/campaign"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
)

// DifficultyItem chooses the quest's difficulty, which is stored.
func (m *Menus) DifficultyItem(d *game.Difficulty) widget.Item {
	var options []widget.Option
	for _, one := range game.Difficulties() {
		options = append(options, widget.Option{Name: one.Title(), Help: "A stage won on any difficulty opens the next."})
	}
	return widget.Choice("difficulty", "Difficulty", d, options).Then(func() { m.Saved.Settings.Difficulty = *d })
}

// StepLeg returns the next place on the map that is open.
func (m *Menus) StepLeg(legs []campaign.Leg, at, by int) int {
	for {
		if at = widget.Cycle(at, by, len(legs)); campaign.Open(&m.Saved.Progress, legs, at) {
			return at
		}
	}
}

// QuestItems stand in for the rows of a match while the quest is hosted.
func (m *Menus) QuestItems(match netcode.Match, set func(netcode.Match)) []widget.Item {
	legs, at := campaign.Legs(m.UI.Now), -1
	stage := widget.Item{ID: "stage", Label: "Stage", Value: "Your own"}
	if leg, known := campaign.LegOf(match.Mode, match.Arena, match.Rules); known {
		stage.Value, stage.Help, at = leg.Name, leg.About, leg.In(legs)
	}
	stage.Step = func(by int) { set(legs[m.StepLeg(legs, at, by)].Match(match.Rules.Difficulty)) }
	return []widget.Item{stage, m.DifficultyItem(&match.Rules.Difficulty).Then(func() { set(match) })}
}

// DescribeLeg puts the best result of a leg in a few words.
func (m *Menus) DescribeLeg(leg campaign.Leg, d game.Difficulty) string {
	best, found := m.Saved.Progress.Best(leg.Course(d))
	text := "Won in " + ui.Clock(time.Duration(best.Ticks)*game.TickLength)
	if !found {
		return "None yet"
	} else if leg.Endless {
		text = fmt.Sprint("Wave ", best.Wave)
	}
	return strings.TrimSuffix(text+", "+best.Mark(), ", ")
}

// Sequel names what going on from the results leads to.
func Sequel(s *session.Session) string {
	leg, known := campaign.LegOf(s.Round.Mode, s.Shown.View.Arena, s.Round.Rules)
	switch {
	case !known:
		return "Rematch"
	case s.Confirmed().Wave.Won:
		return "Next: " + leg.Next().Name
	}
	return "Try again"
}

// DrawOutro tells the story on, below the results of a stage that was won.
func (m *Menus) DrawOutro(s *session.Session) {
	const width = 900
	if leg, known := campaign.LegOf(s.Round.Mode, s.Shown.View.Arena, s.Round.Rules); known && s.Confirmed().Wave.Won {
		c, style := m.UI.Canvas, paint.Small.In(palette.Text).Aligned(paint.Centre)
		box := paint.Around(paint.Pt(paint.Width/2, 630), min(c.Measure(leg.Outro, style)+2, width), c.ParagraphHeight(leg.Outro, width, style))
		c.Glass(box.Inset(-14, -4))
		c.Paragraph(leg.Outro, box, style)
	}
}

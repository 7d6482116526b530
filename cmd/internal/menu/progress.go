package menu

import (
	"fmt"
	"strconv"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/campaign"
	"wyrmlance/cmd/internal/progress"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// OpenProgress shows the lifetime figures beside what has been won.
func (m *Menus) OpenProgress() {
	f := m.Saved.Progress.Lifetime()
	figure := func(label string, n uint32) widget.Item { return widget.Item{Label: label, Value: fmt.Sprint(n)} }
	m.Nav.Open(&ui.Page{Name: "progress", Title: "Progress", Aside: m.DrawProgress, Items: ui.Fixed(
		widget.Item{Label: "Time in the air", Value: ui.Clock(time.Duration(f.Ticks) * game.TickLength)},
		figure("Matches", f.Matches), figure("Matches won", f.Wins), figure("Kills", f.Kills), figure("Kills by the lance", f.Lances),
		figure("Falls", f.Falls), figure("Flaps", f.Flaps),
		widget.Item{ID: "bests", Label: "Personal bests", Help: "These are the figures of the first rider on this machine, online too.", Press: m.openBests},
	)})
}

// DrawProgress sums up what has been won.
func (m *Menus) DrawProgress(box paint.Rect) {
	const line = 34
	c, medals := m.UI.Canvas, m.Saved.Progress.TrialMedals()
	won, stages := campaign.StagesWon(&m.Saved.Progress)
	wardrobe, legs := campaign.WardrobeOf(&m.Saved.Progress), campaign.Legs(m.UI.Now)
	c.TextIn("So far", paint.Box(box.X, box.Y, box.W, 30), paint.Heading)
	for i, fact := range [][2]string{
		{"Stages won", fmt.Sprint(won, " of ", stages)},
		{"Endless, " + m.Saved.Settings.Difficulty.String(), m.DescribeLeg(legs[stages], m.Saved.Settings.Difficulty)},
		{"Gold medals", strconv.Itoa(medals[progress.Gold])},
		{"Silver medals", strconv.Itoa(medals[progress.Silver])},
		{"Bronze medals", strconv.Itoa(medals[progress.Bronze])},
		{"Crests", fmt.Sprint(wardrobe.Crests, " of ", game.Crests)},
		{"Patterns", fmt.Sprint(wardrobe.Patterns, " of ", game.Patterns)},
	} {
		row := paint.Box(box.X, box.Y+46+float64(i)*line, box.W, line)
		taken := c.TextIn(fact[1], row, paint.Body.Aligned(paint.Right))
		c.TextIn(fact[0], paint.Box(row.X, row.Y, row.W-taken-12, row.H), paint.Body.In(palette.Muted))
	}
}

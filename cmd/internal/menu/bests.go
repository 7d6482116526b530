package menu

import (
	"fmt"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
)

func (m *Menus) openBests() {
	var items []widget.Item
	for mode, best := range settings.LoadBests(m.Saved.Store, false) {
		items = append(items, widget.Item{Label: game.Mode(mode).Title(), Value: DescribeBest(game.Mode(mode), best)})
	}
	for mode, best := range settings.LoadBests(m.Saved.Store, true) {
		if best != (settings.Best{}) {
			items = append(items, widget.Item{Label: game.Mode(mode).Title() + Marked(true), Value: DescribeBest(game.Mode(mode), best)})
		}
	}
	items = append(items, widget.Button("back", "Back", "These are the figures of the first rider on this machine, without variants.", m.Nav.Back))
	m.Nav.Open(&ui.Page{Name: "bests", Title: "Personal bests", Items: ui.Fixed(items...)})
}

// Marked ends the name of a figure that was won at a slower speed.
func Marked(slowed bool) string {
	if slowed {
		return ", slowed"
	}
	return ""
}

// DescribeBest puts the bests of one mode in a line.
func DescribeBest(mode game.Mode, best settings.Best) string {
	switch {
	case best == settings.Best{}:
		return "None yet"
	case mode == game.ModeWaves:
		return fmt.Sprintf("Wave %d · score %d · kills %d", best.Wave, best.Score, best.Kills)
	case mode.HasBouts():
		return fmt.Sprintf("%s · %d in a row · kills %d", DescribeScore(mode, best.Score), best.Streak, best.Kills)
	}
	return fmt.Sprintf("%s · kills %d · streak %d", ui.Sentence(DescribeScore(mode, best.Score)), best.Kills, best.Streak)
}

// DescribeScore words a Best's Score by what the mode counts.
func DescribeScore(mode game.Mode, score int) string {
	switch {
	case mode.HasBouts():
		return ui.Counted(score, "crown")
	case mode == game.ModeHeist:
		return ui.Counted(score, "egg")
	}
	return fmt.Sprint("score ", score)
}

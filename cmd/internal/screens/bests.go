package screens

import (
	"fmt"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
)

func (a *App) openBests() {
	var items []widget.Item
	for mode, best := range settings.LoadBests(a.store) {
		items = append(items, widget.Item{Label: modes[mode].name, Value: describeBest(game.Mode(mode), best)})
	}
	items = append(items, mainButton("Back", "These are the figures of the first rider on this machine.", a.back))
	a.open(&page{name: "bests", title: "Personal bests", items: func() []widget.Item { return items }})
}

func describeBest(mode game.Mode, best settings.Best) string {
	switch {
	case best == settings.Best{}:
		return "None yet"
	case mode == game.ModeWaves:
		return fmt.Sprintf("Wave %d · score %d · kills %d", best.Wave, best.Score, best.Kills)
	}
	return fmt.Sprintf("Score %d · kills %d · streak %d", best.Score, best.Kills, best.Streak)
}

func (a *App) recordBest(mode game.Mode, round settings.Best) {
	a.errand(func() func() {
		before, err := settings.RecordBest(a.store, mode, round)
		return func() {
			switch {
			case err != nil:
				a.warnOfDisk(err)
			case a.match == nil:
			case round.Wave > before.Wave:
				a.match.best = fmt.Sprintf("New best: wave %d", round.Wave)
			case round.Score > before.Score:
				a.match.best = fmt.Sprintf("New best: score %d", round.Score)
			case round.Streak > before.Streak && round.Streak > 1:
				a.match.best = fmt.Sprintf("New best: %d in a row", round.Streak)
			}
		}
	})
}

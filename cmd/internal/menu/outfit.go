package menu

import (
	"wyrmlance/assets/sprites"
	"wyrmlance/cmd/internal/campaign"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
)

// outfitItems step through the crests and patterns that are unlocked.
func (m *Menus) outfitItems(player int) []widget.Item {
	rider, settings, w := &m.Saved.Riders[player], m.Saved.Settings, campaign.WardrobeOf(&m.Saved.Progress)
	crest := widget.Item{ID: "crest", Label: "Crest", Value: sprites.CrestName(rider.Crest), Help: "You have every crest.", Step: func(by int) {
		if rider.Crest = uint8(widget.Cycle(int(rider.Crest), by, w.Crests)); player == 0 {
			settings.Crest = int(rider.Crest)
		}
	}}
	pattern := widget.Item{ID: "pattern", Label: "Pattern", Value: sprites.PatternName(rider.Pattern), Help: "You have every pattern.", Step: func(by int) {
		if rider.Pattern = uint8(widget.Cycle(int(rider.Pattern), by, w.Patterns)); player == 0 {
			settings.Pattern = int(rider.Pattern)
		}
	}}
	if w.Crests < game.Crests {
		crest.Help = sprites.CrestName(uint8(w.Crests)) + " takes " + ui.Counted(w.PointsToGo, "more point") + " from the trials: bronze is 1, silver 2 and gold 3."
	}
	if w.Patterns < game.Patterns {
		pattern.Help = sprites.PatternName(uint8(w.Patterns)) + " takes one more stage of the quest."
	}
	return []widget.Item{crest, pattern}
}

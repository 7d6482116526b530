package rerun

import (
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
)

// Item returns the row of the match's menu that leads to clips and highlights, and to keeping the
// replay of what is played, a round or a match.
// It is made as the menu opens, since online the last six seconds move on behind it.
func (r *Reruns) Item(pages *ui.Stack, follow game.DragonID, what string, keep func()) widget.Item {
	clips, order, label := r.env.Clips, r.Clip(follow), "Clip the last six seconds"
	if r.ClipsKill() {
		label = "Clip the last kill"
	}
	items := func() []widget.Item {
		items := []widget.Item{{
			ID: "clip", Label: label, Help: "Saves a GIF of what happened before this menu opened.",
			Press: func() { clips.Make(order); pages.Clear() },
		}}
		if clips.Making() {
			items = append(items, widget.Item{ID: "cancel", Label: "Cancel the clip", Press: clips.Cancel})
		}
		if r.HasHighlights() {
			items = append(items, widget.Item{
				ID: "highlights", Label: "Watch the highlights", Help: "Of the last round or match that ended.",
				Press: func() { pages.Clear(); r.PlayHighlights() },
			})
		}
		return append(items, clips.FolderItem(), widget.Item{
			ID: "keep", Label: "Keep this " + what + "'s replay", Help: "The last rounds are recorded anyway. A kept one is never deleted. F8 does the same.",
			Press: keep,
		})
	}
	return widget.Item{ID: "reruns", Label: "Clips and replay", Help: "Save a GIF, watch the highlights, or keep the replay.", Press: func() {
		pages.Open(&ui.Page{Name: "clips", Title: "Clips and replay", Rows: 5, Items: items})
	}}
}

// Hints returns those for the results.
func (r *Reruns) Hints() (hints []ui.Hint) {
	if r.HasHighlights() {
		hints = append(hints, ui.Hint{Intent: widget.Highlights, Action: "Highlights"})
	}
	if r.ClipsKill() {
		hints = append(hints, ui.Hint{Intent: widget.Clip, Action: "Clip"})
	}
	return hints
}

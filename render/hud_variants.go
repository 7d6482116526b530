package render

import (
	"cmp"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// variantTitles saves making strings on every frame.
var variantTitles = func() (titles []string) {
	for variant := range game.EveryVariant.All() {
		titles = append(titles, variant.Title())
	}
	return titles
}()

// variantPanel names the variants in force during the countdown.
type variantPanel struct{ *hudFrame }

// draw explains the variant that was drawn by lot, or the only one, and lists the others in rows from y down.
func (p *variantPanel) draw(y float64) {
	round := &p.view.State.Round
	featured := cmp.Or(round.Drawn, round.Rules.Variants)
	if featured&(featured-1) != 0 {
		featured = 0
	}
	for variant := range featured.All() {
		p.Text(variantTitles[variant], paint.Width/2, y, bannerStyle.Sized(38).In(palette.Info))
		p.strip(variant.About(), y+42, palette.Text)
		y += 80
	}
	for rest := round.Rules.Variants &^ featured; rest != 0; y += rowHeight + 10 {
		rest = p.row(rest, y)
	}
}

// row draws as many as fit on one line, and returns the rest.
func (p *variantPanel) row(set game.Variants, y float64) (rest game.Variants) {
	const pad, spacing, widest = 12, 6, 1100
	width := -float64(spacing)
	for variant := range set.All() {
		if next := width + spacing + p.Measure(variantTitles[variant], rowStyle) + 2*pad; next <= widest && rest == 0 {
			width = next
		} else {
			rest = rest.With(variant, true)
		}
	}
	chip := paint.Box((paint.Width-width)/2, y-rowHeight/2, 0, rowHeight+4)
	for variant := range (set &^ rest).All() {
		chip.W = p.Measure(variantTitles[variant], rowStyle) + 2*pad
		p.Glass(chip)
		p.TextIn(variantTitles[variant], chip, rowStyle.In(palette.Info).Aligned(paint.Centre))
		chip.X += chip.W + spacing
	}
	return rest
}

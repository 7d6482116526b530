package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/render/paint"
)

// Hold says why the picture stands still. The zero Hold says that it does not.
type Hold struct{ Title, Detail string }

// holdPanel stands in for the banners. Play goes on from this picture, so it keeps clear of the player's dragon.
type holdPanel struct{ *hudFrame }

func (p *holdPanel) draw() {
	if p.Hold.Title == "" {
		return
	}
	heading, body := paint.Heading.Aligned(paint.Centre), paint.Body.Aligned(paint.Centre)
	width := min(max(p.Measure(p.Hold.Title, heading), p.Measure(p.Hold.Detail, body))+64, 900)
	box := paint.Around(paint.Pt(paint.Width/2, 170), width, 92)
	if low := paint.Around(paint.Pt(paint.Width/2, 500), width, 92); p.clearance(low) > p.clearance(box) {
		box = low
	}
	p.finishLayer()
	p.Panel(box)
	p.Border(box, 2, palette.Gold)
	p.TextIn(p.Hold.Title, paint.Box(box.X+24, box.Y+10, box.W-48, 40), heading)
	p.TextIn(p.Hold.Detail, paint.Box(box.X+24, box.Y+50, box.W-48, 32), body)
}

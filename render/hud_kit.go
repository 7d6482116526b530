package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// kitPanel shows each local player's shots and item, or else the caption.
type kitPanel struct{ *hudFrame }

func (p *kitPanel) draw() {
	const width, height, spacing = 172, 30, 6
	y := p.screen.Bottom() - height - 4
	if p.Caption != "" {
		box := paint.Around(paint.Pt(paint.Width/2, y+height/2), min(p.Measure(p.Caption, rowStyle), 600)+32, height)
		p.Glass(box)
		p.TextIn(p.Caption, box.Inset(15, 0), rowStyle.Aligned(paint.Centre))
		return
	}
	box := paint.Box(paint.Width/2-(float64(len(p.view.Own))*(width+spacing)-spacing)/2, y, width, height)
	for _, id := range p.view.Own {
		if seat, ok := p.view.State.Find(id); ok {
			p.fade(p.clearance(box))
			p.kitOf(&p.view.State.Dragons[seat], box)
		}
		box.X += width + spacing
	}
	p.fade(1)
}

func (p *kitPanel) kitOf(d *game.Dragon, box paint.Rect) {
	p.Plate(box, palette.Fade(palette.Night, 0.94), palette.Fade(palette.Ink, 0.94))
	p.Border(box, 1.5, palette.Dragon(d))
	middle := box.Centre().Y
	for shot := range uint8(game.MaxAmmo) {
		colour := palette.Edge
		if shot < d.Ammo {
			colour = palette.Gold
		}
		p.emblem(sprites.Pip, box.X+17+13*float64(shot), middle, 1.9, colour)
	}
	item, left := d.Held, 0.0
	switch {
	case item != game.ItemNone:
	case d.Jet > 0:
		item, left = game.ItemJetpack, float64(d.Jet)/game.JetTicks
	case d.Shield > 0:
		item, left = game.ItemShield, float64(d.Shield)/game.ShieldTicks
	default:
		p.TextIn("No item", paint.Box(box.X+58, box.Y, box.W-66, box.H), paint.Small.In(palette.Faint).Aligned(paint.Centre))
		return
	}
	p.emblem(sprites.Item(item), box.X+70, middle, 0.95, palette.Item(item))
	if left > 0 {
		p.Meter(paint.Box(box.X+88, middle-4, box.W-100, 8), left, palette.Item(item))
	} else {
		p.TextIn(item.String(), paint.Box(box.X+87, box.Y, box.W-92, box.H), rowStyle.In(palette.Item(item)))
	}
}

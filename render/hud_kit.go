package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
)

// kitPanel shows each local player's lunge, shots and item, or else the caption.
type kitPanel struct{ *hudFrame }

func (p *kitPanel) draw() {
	const width, height, spacing = 232, 30, 6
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
	if d.Ghost {
		p.emblem(sprites.Ghost, box.X+22, middle, 0.45, pale(d))
		if slot := paint.Box(box.X+44, box.Y, box.W-56, box.H); d.Winded > 0 {
			p.Meter(slot.Inset(0, 11), p.recovered(d, game.GustRest), palette.Muted)
		} else {
			p.TextIn("Fire to blow a gust", slot, rowStyle.Aligned(paint.Centre))
		}
		return
	}
	if !p.tuning.NoLunge {
		p.lungeMark(d, paint.Pt(box.X+21, middle), 0.85, 1)
	}
	for shot := range uint8(game.MaxAmmo) {
		colour := palette.Edge
		if shot < d.Ammo {
			colour = palette.Gold
		}
		p.emblem(sprites.Pip, box.X+49+13*float64(shot), middle, 1.9, colour)
	}
	p.item(d, paint.Box(box.X+90, box.Y, box.W-98, box.H))
}

// item shows what the item button would use, and under it the time left of what is running.
func (p *kitPanel) item(d *game.Dragon, slot paint.Rect) {
	middle, words := slot.Centre().Y, paint.Box(slot.X+30, slot.Y, slot.W-30, slot.H)
	running, left := runningItem(d)
	switch {
	case d.Laden:
		p.emblem(sprites.Prize, slot.X+13, middle, 0.85, palette.Gold)
		p.TextIn("throw", words, rowStyle.In(palette.Gold))
	case d.Held != game.ItemNone:
		p.emblem(sprites.Item(d.Held), slot.X+13, middle, 0.95, palette.Item(d.Held))
		name := d.Held.String()
		if d.Spare > 0 {
			name = p.join(name, " ×", p.number(int(d.Spare)+1))
		}
		p.figure(name, words, rowStyle.In(palette.Item(d.Held)))
		p.Fill(paint.Box(words.X, slot.Bottom()-6, words.W*left, 3), palette.Item(running))
	case left > 0:
		p.emblem(sprites.Item(running), slot.X+13, middle, 0.95, palette.Item(running))
		p.Meter(words.Inset(2, 11), left, palette.Item(running))
	default:
		p.TextIn("No item", slot, paint.Small.In(palette.Faint).Aligned(paint.Centre))
	}
}

// runningItem returns the item in effect that is usually the first to end, and the share of it that is left.
func runningItem(d *game.Dragon) (game.Item, float64) {
	for _, timer := range [...]struct {
		item        game.Item
		left, whole uint8
	}{
		{game.ItemBreath, d.Breath, game.BreathTicks}, {game.ItemJetpack, d.Jet, game.JetTicks}, {game.ItemShield, d.Shield, game.ShieldTicks},
		{game.ItemSpurs, d.Spurs, game.SpursTicks}, {game.ItemPike, d.Pike, game.PikeTicks},
	} {
		if timer.left > 0 {
			return timer.item, min(float64(timer.left)/float64(timer.whole), 1)
		}
	}
	return game.ItemNone, 0
}

// recovered returns how much of a rest of so many ticks a dragon has had.
func (h *hudFrame) recovered(d *game.Dragon, rest float64) float64 {
	return gfx.Clamp(1 - (float64(d.Winded)-min(h.view.Time-float64(h.view.State.Tick), 0))/rest)
}

// lungeMark is two bright chevrons while a lunge is ready, and a dial while it is not.
func (h *hudFrame) lungeMark(d *game.Dragon, at paint.Point, size, opacity float64) {
	switch {
	case d.Laden:
		h.emblem(sprites.Lunge, at.X, at.Y, size, palette.Fade(palette.Edge, opacity))
	case d.Winded > 0:
		radius := 4 + 7*size
		h.Disc(at, radius+1.5, palette.Fade(palette.Ink, 0.8*opacity))
		h.Disc(at, radius, palette.Fade(palette.Edge, opacity))
		h.Arc(at, radius/2, radius, 0, h.recovered(d, game.LungeRest), palette.Fade(palette.Info, opacity))
	default:
		h.emblem(sprites.Lunge, at.X, at.Y, size, palette.Fade(palette.Guard, opacity))
	}
}

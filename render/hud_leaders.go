package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// leaderPanel lists the best few riders, and the player's own wherever they stand.
type leaderPanel struct{ *hudFrame }

func (p *leaderPanel) draw() {
	const best, width = 3, 200
	if p.final.Round.Phase == game.PhaseLobby {
		return
	}
	row := paint.Box(p.screen.X+margin, p.screen.Y+margin, width, rowHeight)
	p.fade(p.clearance(paint.Box(row.X, row.Y, width, (best+1)*rowHeight)))
	defer p.fade(1)
	for rank, seat := range p.standings {
		d := &p.final.Dragons[seat]
		if rank >= best && !p.own(d.ID) {
			continue
		}
		p.Glass(row)
		if p.own(d.ID) {
			p.Border(row, 1, palette.Text)
		}
		p.TextIn(p.number(rank+1), paint.Box(row.X+4, row.Y, 20, row.H), rowStyle.In(palette.Muted).Aligned(paint.Right))
		score := p.TextIn(p.number(int(d.Score)), row.Inset(9, 0), rowStyle.Aligned(paint.Right))
		p.rider(seat, paint.Box(row.X+32, row.Y, row.W-45-score, row.H), rowStyle)
		row.Y += rowHeight + 2
	}
}

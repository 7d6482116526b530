package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// leaderPanel lists the best few riders, and the player's own wherever they stand.
type leaderPanel struct{ *hudFrame }

func (p *leaderPanel) draw() {
	const width = 200
	round, best := &p.final.Round, 3
	if round.Phase == game.PhaseLobby || round.WarmUp {
		return
	}
	if round.Mode.HasBouts() && len(p.standings) <= round.Mode.Seats() {
		best = round.Mode.Seats() // It doubles as the list of who is still flying.
	}
	row := paint.Box(p.screen.X+margin, p.screen.Y+margin, width, rowHeight)
	p.fade(p.clearance(paint.Box(row.X, row.Y, width, float64(min(best+1, len(p.standings)))*(rowHeight+2))))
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
		if p.isOut(d) {
			p.emblem(sprites.Ghost, row.X+17, row.Centre().Y, 0.36, pale(d))
		} else {
			p.TextIn(p.number(rank+1), paint.Box(row.X+4, row.Y, 20, row.H), rowStyle.In(palette.Muted).Aligned(paint.Right))
		}
		score := p.TextIn(p.number(int(d.Score)), row.Inset(9, 0), rowStyle.Aligned(paint.Right))
		if round.Mode.HasBouts() {
			score += 21
			p.emblem(sprites.Crown, row.Right()-score, row.Centre().Y, 0.8, palette.Fade(palette.Gold, 0.25+float64(d.Score)))
		}
		p.rider(seat, paint.Box(row.X+32, row.Y, row.W-45-score, row.H), rowStyle)
		row.Y += rowHeight + 2
	}
}

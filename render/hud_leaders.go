package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// leaders lists the best few riders, and the player's own wherever they stand.
func (h *hud) leaders() {
	const best, width = 3, 200
	if h.final.Round.Phase == game.PhaseLobby {
		return
	}
	row := paint.Box(h.screen.X+margin, h.screen.Y+margin, width, rowHeight)
	h.fade(h.clearance(paint.Box(row.X, row.Y, width, (best+1)*rowHeight)))
	defer h.fade(1)
	for rank, seat := range h.standings {
		d := &h.final.Dragons[seat]
		if rank >= best && !h.own(d.ID) {
			continue
		}
		h.Glass(row)
		if h.own(d.ID) {
			h.Border(row, 1, palette.Text)
		}
		h.TextIn(h.number(rank+1), paint.Box(row.X+4, row.Y, 20, row.H), rowStyle.In(palette.Muted).Aligned(paint.Right))
		h.rider(seat, paint.Box(row.X+32, row.Y, row.W-72, row.H), rowStyle)
		h.Text(h.number(int(d.Score)), row.Right()-9, row.Centre().Y, rowStyle.Aligned(paint.Right))
		row.Y += rowHeight + 2
	}
}

// rider writes a name in its colour, with the emblem of its side or the leader's crown.
func (h *hud) rider(seat game.Seat, box paint.Rect, style paint.Style) {
	d := &h.final.Dragons[seat]
	style.Colour = pale(d)
	if d.Status == game.StatusAway {
		style.Colour = palette.Faint
	}
	if d.Team != game.TeamNone {
		h.emblem(teamEmblem(d.Team), box.X+7, box.Centre().Y, 0.8, palette.Team(d.Team))
		box.X, box.W = box.X+19, box.W-19
	}
	if d.ID == h.final.Round.Leader {
		box.W -= 22
		h.emblem(sprites.Crown, box.X+h.TextIn(h.name(h.final, seat), box, style)+13, box.Centre().Y, 0.8, palette.Gold)
		return
	}
	h.TextIn(h.name(h.final, seat), box, style)
}

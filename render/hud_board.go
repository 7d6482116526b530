package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const (
	// resultsDelay lets the last moment of a round be seen before the board covers it.
	resultsDelay = 12
	boardRows    = 16 // in each column
	headHeight   = 104
)

// board is the table of all riders, for the scores key and for the results. A
// table of one column leaves room for a podium.
func (h *hud) board(results bool) {
	columns := max((len(h.standings)+boardRows-1)/boardRows, 1)
	rows := (len(h.standings) + columns - 1) / columns
	width, height := [...]float64{560, 420, 380, 300}[min(columns, 4)-1], min(34, 432/float64(max(rows, 1)))
	title, detail, colour := h.view.Arena.Name, h.progress(), palette.Text
	var room [3]game.Seat
	victors := room[:0]
	if results {
		title, detail, colour = h.verdict()
		victors = h.victors(victors)
	}
	aside, body := 0.0, 30+float64(rows)*height
	if len(victors) > 0 && columns == 1 {
		aside, body, width = podiumWidth+24, max(body, podiumHeight), 480
	}
	panel := paint.Around(paint.Pt(paint.Width/2, 336), aside+float64(columns)*width+32, headHeight+body+18)
	h.Panel(panel)
	head := paint.Box(panel.X+28, panel.Y+14, panel.W-56, headHeight-20)
	if len(victors) > 0 {
		best := &h.final.Dragons[victors[0]]
		h.confetti(panel, palette.Dragon(best))
		if aside > 0 {
			h.podium(paint.Box(panel.X+22, panel.Y+headHeight, podiumWidth, (body+podiumHeight)/2-4), victors)
		} else {
			portrait(h.stage, paint.Box(head.X-6, head.Y-12, 140, head.H+24), best, h.view.Time)
			head.X, head.W = head.X+148, head.W-148
		}
	}
	h.headline(head, title, detail, colour)
	for column := range columns {
		row := paint.Box(panel.X+22+aside+float64(column)*width, panel.Y+headHeight, width-12, 28)
		h.figures(row, paint.Small.Sized(13), "Kills", "Falls", "Score")
		row.Y, row.H = row.Bottom(), height-2
		for rank := column * rows; rank < min((column+1)*rows, len(h.standings)); rank++ {
			h.standing(row, rank)
			row.Y += height
		}
	}
}

func (h *hud) progress() string {
	switch round := &h.final.Round; {
	case round.Phase == game.PhaseLobby:
		return "Free flight: nothing counts yet"
	case round.Mode == game.ModeMelee:
		return h.join("Melee · ", h.minutes(round.TicksLeft()), " left")
	default:
		return h.join(h.tallyLine(), " · ", h.minutes(round.TicksLeft()), " left")
	}
}

// tallyLine is how the sides or the party stand.
func (h *hud) tallyLine() string {
	round, wave := &h.final.Round, &h.final.Wave
	if round.Mode == game.ModeTeams {
		return h.join("Sun ", h.number(int(round.TeamScore[0])), " · Moon ", h.number(int(round.TeamScore[1])))
	}
	return h.join("Wave ", h.number(int(wave.Number)), " of ", h.number(int(wave.Last)), " · lives ", h.number(int(wave.Lives)))
}

func (h *hud) headline(head paint.Rect, title, detail string, colour palette.Colour) {
	style := paint.Title.In(colour)
	for style.Size > 24 && h.Measure(title, style) > head.W {
		style.Size -= 4
	}
	h.TextIn(title, paint.Box(head.X, head.Y+2, head.W, 52), style)
	h.TextIn(detail, paint.Box(head.X+2, head.Y+54, head.W-2, 26), paint.Body.In(palette.Muted))
}

func (h *hud) standing(row paint.Rect, rank int) {
	seat := h.standings[rank]
	d, style := &h.final.Dragons[seat], rowStyle
	if row.H >= 30 {
		style.Size = 19
	}
	if h.own(d.ID) {
		h.Row(row, paint.Focused)
	} else {
		h.Plate(row, palette.Fade(palette.Slate, 0.55), palette.Fade(palette.Slate, 0.55))
	}
	h.TextIn(h.number(rank+1), paint.Box(row.X+4, row.Y, 24, row.H), style.In(palette.Muted).Aligned(paint.Right))
	name := paint.Box(row.X+38, row.Y, row.W-38-3*figureWidth(row)-4, row.H)
	if tag := tagOf(d); tag != "" && row.W > 380 {
		name.W -= h.TextIn(tag, name, paint.Small.Sized(14).In(palette.Faint).Aligned(paint.Right)) + 8
	}
	h.rider(seat, name, style)
	h.figures(row, style, h.number(int(d.Kills)), h.number(int(d.Deaths)), h.number(int(d.Score)))
}

func tagOf(d *game.Dragon) string {
	switch {
	case d.Status == game.StatusAway:
		return "away"
	case d.Role == game.RoleBot:
		return "bot"
	default:
		return ""
	}
}

func figureWidth(row paint.Rect) float64 { return max(row.W/9, 41) }

func (h *hud) figures(row paint.Rect, style paint.Style, kills, falls, score string) {
	width := figureWidth(row)
	cell := paint.Box(row.Right()-10-width, row.Y, width, row.H)
	style.Align = paint.Right
	h.TextIn(score, cell, style)
	style.Font, style.Colour = paint.Regular, palette.Muted
	h.TextIn(falls, cell.Moved(-width, 0), style)
	h.TextIn(kills, cell.Moved(-2*width, 0), style)
}

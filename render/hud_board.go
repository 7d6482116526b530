package render

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
)

const (
	// resultsDelay lets the last moment of a round be seen before the board covers it.
	resultsDelay = 12
	boardRows    = 16 // in each column
	headHeight   = 104
)

// board is the table of all riders, for the scores key and for the results.
func (h *hud) board(results bool) {
	columns := max((len(h.standings)+boardRows-1)/boardRows, 1)
	rows := (len(h.standings) + columns - 1) / columns
	width, height := [...]float64{560, 420, 380, 300}[min(columns, 4)-1], min(34, 432/float64(max(rows, 1)))
	panel := paint.Around(paint.Pt(paint.Width/2, 336), float64(columns)*width+32, headHeight+30+float64(rows)*height+18)
	h.Panel(panel)
	h.boardBox = panel
	head := paint.Box(panel.X+28, panel.Y+14, panel.W-56, headHeight-20)
	if results {
		h.verdict(head)
	} else {
		h.headline(head, h.view.Arena.Name, h.progress(), palette.Text)
	}
	for column := range columns {
		row := paint.Box(panel.X+22+float64(column)*width, panel.Y+headHeight, width-12, 28)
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

func (h *hud) verdict(head paint.Rect) {
	round := &h.final.Round
	title, detail, colour := "A draw", "Nobody broke the tie", palette.Text
	if round.Mode != game.ModeMelee {
		detail = h.tallyLine()
	}
	var champion *game.Dragon
	switch {
	case round.Mode == game.ModeWaves && h.final.Wave.Won:
		title, colour = "The Wyrm is slain", palette.Gold
	case round.Mode == game.ModeWaves && h.final.Wave.Lives == 0:
		title, colour = "Out of lives", palette.Danger
	case round.Mode == game.ModeWaves:
		title, colour = "Out of time", palette.Danger
	case round.WinningTeam == game.TeamSun:
		title, colour = "Sun wins", palette.Team(game.TeamSun)
	case round.WinningTeam == game.TeamMoon:
		title, colour = "Moon wins", palette.Team(game.TeamMoon)
	case round.Winner != 0:
		title, colour = h.join(h.winner.of(round.WinnerName), " wins"), palette.Gold
		detail = h.join("Score ", h.number(int(round.WinnerScore)), " · ", h.view.Arena.Name)
		champion, _ = h.find(round.Winner)
	}
	for _, seat := range h.standings {
		if d := &h.final.Dragons[seat]; champion == nil && (h.final.Wave.Won || d.Team != game.TeamNone && d.Team == round.WinningTeam) {
			champion = d
		}
	}
	if champion != nil {
		h.Flush()
		h.confetti(palette.Dragon(champion))
		portrait(h.stage, paint.Box(head.X-6, head.Y-12, 140, head.H+24), champion, h.view.Time)
		h.stage.End()
		head.X, head.W = head.X+148, head.W-148
	}
	h.headline(head, title, detail, colour)
}

// confetti falls on either side of the board.
func (h *hud) confetti(colour palette.Colour) {
	for i := range 70 {
		fall := stage.Fraction(h.view.Time/stage.Mix(50, 90, stage.Chance(1, i)) + stage.Chance(2, i))
		at := paint.Pt(h.screen.X+h.screen.W*stage.Chance(3, i)+20*math.Sin(fall*12+float64(i)), h.screen.Y+h.screen.H*fall)
		if h.boardBox.Inset(-8, -8).Contains(at) {
			continue
		}
		flake := stage.At(stage.Vec(at)).Turned(fall*9+float64(i)).Stretched(1, math.Sin(fall*40+float64(i)))
		h.stage.Put(sprites.Shard, flake, stage.Plain([...]palette.Colour{colour, palette.Gold, palette.Text}[i%3]))
	}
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

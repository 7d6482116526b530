package render

import (
	"slices"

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

// boardPanel is the table of all riders, for the scores key and for the results. A
// table of one column leaves room for a podium.
type boardPanel struct {
	*hudFrame
	awards  awardPanel
	winner  cachedName
	evening bool // somebody has won a match since they joined, so wins get a column
}

func (p *boardPanel) draw(results bool) {
	columns := max((len(p.standings)+boardRows-1)/boardRows, 1)
	rows := (len(p.standings) + columns - 1) / columns
	foot := 0.0
	if results && p.awards.count() > 0 {
		foot = awardsHeight
	}
	width, height := [...]float64{560, 420, 380, 300}[min(columns, 4)-1], min(34, (432-foot)/float64(max(rows, 1)))
	title, detail, colour := p.view.Arena.Name, p.progress(), palette.Text
	var room [3]game.Seat
	victors := room[:0]
	if results {
		title, detail, colour = p.verdict()
		victors = p.victors(victors)
	}
	aside, body := 0.0, 30+float64(rows)*height
	if len(victors) > 0 && columns == 1 {
		aside, body, width = podiumWidth+24, max(body, podiumHeight), 540
	}
	if foot > 0 && aside == 0 && columns == 1 {
		width = 860
	}
	panel := paint.Around(paint.Pt(paint.Width/2, 336), aside+float64(columns)*width+32, headHeight+body+foot+18)
	p.Panel(panel)
	if foot > 0 {
		p.awards.draw(paint.Box(panel.X+22, panel.Bottom()-foot-8, panel.W-44, foot-8))
	}
	p.evening = slices.ContainsFunc(p.standings, func(seat game.Seat) bool { return p.final.Dragons[seat].Wins > 0 })
	head := paint.Box(panel.X+28, panel.Y+14, panel.W-56, headHeight-20)
	if len(victors) > 0 {
		best := &p.final.Dragons[victors[0]]
		p.confetti(panel, palette.Dragon(best))
		if aside > 0 {
			p.podium(paint.Box(panel.X+22, panel.Y+headHeight, podiumWidth, (body+podiumHeight)/2-4), victors)
		} else {
			portrait(p.batch, paint.Box(head.X-6, head.Y-12, 140, head.H+24), best, p.view.Time)
			head.X, head.W = head.X+148, head.W-148
		}
	}
	p.headline(head, title, detail, colour)
	for column := range columns {
		row := paint.Box(panel.X+22+aside+float64(column)*width, panel.Y+headHeight, width-12, 28)
		p.figures(row, paint.Small.Sized(13), "Wins", "Kills", "Falls", scoreTitle(p.final.Round.Mode))
		row.Y, row.H = row.Bottom(), height-2
		for rank := column * rows; rank < min((column+1)*rows, len(p.standings)); rank++ {
			p.standing(row, rank)
			row.Y += height
		}
	}
}

func (p *boardPanel) progress() string {
	switch round := &p.final.Round; {
	case round.Phase == game.PhaseLobby || round.WarmUp:
		return "Free flight: nothing counts yet"
	case round.Phase == game.PhaseSuddenDeath:
		return p.join("Sudden death · ", p.minutes(round.TicksLeft()), " left")
	case round.Mode.HasBouts() && (round.Phase != game.PhaseResults || round.GoesOn):
		return p.join("Bout ", p.number(int(round.Bout)+1), " · ", p.stakes())
	case round.Phase == game.PhaseResults:
		return "The round is over"
	case !round.Mode.Timed() && p.final.Wave.Number == 0:
		return modeTitles[round.Mode]
	case !round.Mode.Timed():
		return p.tallyLine()
	case !round.Mode.HasSides() && p.final.Wave.Number == 0:
		return p.join(modeTitles[round.Mode], " · ", p.minutes(round.TicksLeft()), " left")
	default:
		return p.join(p.tallyLine(), " · ", p.minutes(round.TicksLeft()), " left")
	}
}

// tallyLine is how the sides or the party stand.
func (p *boardPanel) tallyLine() string {
	round, wave := &p.final.Round, &p.final.Wave
	if round.Mode.HasSides() {
		return p.join("Sun ", p.number(int(round.TeamScore[0])), " · Moon ", p.number(int(round.TeamScore[1])))
	}
	return p.join(p.waveName(" of "), " · lives ", p.number(int(wave.Lives)))
}

func (p *boardPanel) headline(head paint.Rect, title, detail string, colour palette.Colour) {
	style := paint.Title.In(colour)
	for style.Size > 24 && p.Measure(title, style) > head.W {
		style.Size -= 4
	}
	p.TextIn(title, paint.Box(head.X, head.Y+2, head.W, 52), style)
	p.TextIn(detail, paint.Box(head.X+2, head.Y+54, head.W-2, 26), paint.Body.In(palette.Muted))
}

func (p *boardPanel) standing(row paint.Rect, rank int) {
	seat := p.standings[rank]
	d, style := &p.final.Dragons[seat], rowStyle
	if row.H >= 30 {
		style.Size = 19
	}
	if p.own(d.ID) {
		p.Row(row, paint.Focused)
	} else {
		p.Plate(row, palette.Fade(palette.Slate, 0.55), palette.Fade(palette.Slate, 0.55))
	}
	p.figure(p.number(rank+1), paint.Box(row.X+4, row.Y, 24, row.H), style.In(palette.Muted).Aligned(paint.Right))
	name := paint.Box(row.X+38, row.Y, row.W-38-p.figureCount(row)*figureWidth(row)-4, row.H)
	if tag := tagOf(d); tag != "" && row.W > 380 {
		name.W -= p.TextIn(tag, name, paint.Small.Sized(14).In(palette.Faint).Aligned(paint.Right)) + 8
	}
	p.rider(seat, name, style)
	p.figures(row, style, p.number(int(d.Wins)), p.number(int(d.Kills)), p.number(int(d.Deaths)), p.number(int(d.Score)))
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

func (p *boardPanel) figures(row paint.Rect, style paint.Style, wins, kills, falls, score string) {
	width := figureWidth(row)
	cell := paint.Box(row.Right()-7-width, row.Y, width-3, row.H)
	style.Align = paint.Right
	p.figure(score, cell, style)
	style.Font, style.Colour = paint.Regular, palette.Muted
	if !p.evening || p.figureCount(row) == 4 {
		cell.X -= width
		p.figure(falls, cell, style)
	}
	p.figure(kills, cell.Moved(-width, 0), style)
	if p.evening {
		p.figure(wins, cell.Moved(-2*width, 0), style.In(palette.Gold))
	}
}

// figureCount is how many columns of figures a row has. In a narrow one the evening's wins replace the falls.
func (p *boardPanel) figureCount(row paint.Rect) float64 {
	if p.evening && row.W > 380 {
		return 4
	}
	return 3
}

func scoreTitle(mode game.Mode) string {
	if mode.HasBouts() {
		return "Crowns"
	}
	return "Score"
}

package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
)

// The winner's new crown falls into its place during these ticks of the tally.
const crownFallsAt, crownLandsAt = 6, 14

// tallyPanel shows between two bouts how many crowns each rider or side has.
type tallyPanel struct {
	*hudFrame
	winner cachedName
}

func (p *tallyPanel) draw() {
	const width, head, foot, most = 680, 88, 50, 8
	round := &p.final.Round
	age := float64(round.PhaseAge) - game.SlowKillTicks + min(p.view.Time-float64(p.view.State.Tick), 0)
	rows, height := min(len(p.standings), most), 58.0
	if round.Mode.HasSides() {
		rows, height = 2, 96
	}
	panel := paint.Around(paint.Pt(paint.Width/2, 350+30*(1-gfx.Out(age/4))), width, head+float64(rows)*height+foot)
	p.Panel(panel)
	title, colour := p.title()
	p.figure(title, paint.Box(panel.X+24, panel.Y+16, width-48, 56), paint.Title.In(colour).Aligned(paint.Centre))
	for i := range rows {
		row := paint.Box(panel.X+20, panel.Y+head+float64(i)*height, width-40, height-5)
		if round.Mode.HasSides() {
			team := game.TeamSun + game.Team(i)
			p.row(row, &game.Dragon{Team: team}, sideName(team), round.WinningTeam == team, age)
		} else {
			d := &p.final.Dragons[p.standings[i]]
			p.row(row, d, p.name(p.final, p.standings[i]), round.Winner == d.ID, age)
		}
	}
	p.TextIn(p.stakes(), paint.Box(panel.X, panel.Bottom()-foot, width, foot-8), paint.Body.In(palette.Muted).Aligned(paint.Centre))
}

func (p *tallyPanel) title() (string, palette.Colour) {
	switch round := &p.final.Round; {
	case round.WinningTeam != game.TeamNone:
		return p.join(sideName(round.WinningTeam), " takes the crown"), palette.Team(round.WinningTeam)
	case round.Winner != 0:
		return p.join(p.winner.of(round.WinnerName), " takes the crown"), palette.Gold
	default:
		return "Nobody takes the crown", palette.Text
	}
}

func (p *tallyPanel) row(row paint.Rect, d *game.Dragon, name string, won bool, age float64) {
	ground := palette.Fade(palette.Slate, 0.55)
	if won {
		ground = palette.Mix(palette.Slate, palette.Dragon(d), 0.28)
	}
	p.Plate(row, ground, palette.Fade(palette.Slate, 0.55))
	if p.own(d.ID) {
		p.Border(row, 2, palette.Text)
	}
	picture := paint.Box(row.X+8, row.Y-2, row.H*1.3, row.H+4)
	p.figure(name, paint.Box(picture.Right()+12, row.Y, row.X+290-picture.Right(), row.H), paint.Label.In(pale(d)))

	need, have := p.final.Round.Rules.CrownsToWin(), p.final.Crowns(d)
	step := min(310/float64(need), 56)
	for i := range need {
		at, size := paint.Pt(row.Right()-14-step*(float64(need-i)-0.5), row.Centre().Y), min(step/22, 2.2)
		p.emblem(sprites.Crown, at.X, at.Y, size, palette.Fade(palette.Edge, 0.6))
		switch fall := gfx.Clamp((age - crownFallsAt) / (crownLandsAt - crownFallsAt)); {
		case won && i == have-1:
			p.emblem(sprites.Crown, at.X, at.Y-70*(1-fall*fall), size*(3-2*fall*fall), palette.Fade(palette.Gold, 3*fall))
			if shine := (age - crownLandsAt) / 10; shine > 0 && shine < 1 {
				p.Ring(at, 20+40*gfx.Out(shine), 6*(1-shine), palette.Fade(palette.Gold, 1-shine))
				p.emblem(sprites.Glint, at.X+8*size, at.Y-6*size, 2*(1-shine), palette.White)
			}
		case i < have:
			p.emblem(sprites.Crown, at.X, at.Y, size, palette.Gold)
		}
	}
	p.Flush()
	if won {
		portrait(p.batch, picture, d, p.view.Time)
	} else {
		standingPortrait(p.batch, gfx.At(paint.Pt(picture.Centre().X, row.Bottom()-3)).Scaled(row.H/80), d, 1, p.view.Time)
	}
	p.batch.End()
}

// stakes says what a match of bouts needs to end.
func (h *hudFrame) stakes() string {
	need := h.final.Round.Rules.CrownsToWin()
	if h.mostCrowns() == need-1 {
		return "Match point"
	}
	return h.join("First to ", h.number(need), " crowns")
}

func (h *hudFrame) mostCrowns() (most int) {
	for _, seat := range h.standings {
		most = max(most, h.final.Crowns(&h.final.Dragons[seat]))
	}
	return most
}

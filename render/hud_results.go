package render

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
)

const podiumWidth, podiumHeight = 440, 290

// verdict returns how the round ended, in words.
func (p *boardPanel) verdict() (title, detail string, colour palette.Colour) {
	switch round, wave := &p.final.Round, &p.final.Wave; {
	case round.Mode == game.ModeQuest && wave.Won:
		return "Stage cleared", p.tallyLine(), palette.Gold
	case round.Mode == game.ModeQuest:
		return "Out of lives", p.waveName(" of "), palette.Danger
	case round.Mode == game.ModeWaves && wave.Won:
		return "The Wyrm is slain", p.tallyLine(), palette.Gold
	case round.Mode == game.ModeWaves && wave.Lives == 0:
		return "Out of lives", p.tallyLine(), palette.Danger
	case round.Mode == game.ModeWaves:
		return "Out of time", p.tallyLine(), palette.Danger
	case round.WinningTeam != game.TeamNone:
		return p.join(sideName(round.WinningTeam), " wins"), p.tallyLine(), palette.Team(round.WinningTeam)
	case round.Winner != 0 && round.Mode.HasBouts():
		return p.join(p.winner.of(round.WinnerName), " wins"), p.join("Crowned after bout ", p.number(int(round.Bout)+1)), palette.Gold
	case round.Winner != 0:
		return p.join(p.winner.of(round.WinnerName), " wins"), p.join("Score ", p.number(int(round.WinnerScore)), " · ", p.view.Arena.Name), palette.Gold
	case round.Mode.HasSides():
		return "A draw", p.tallyLine(), palette.Text
	case len(p.standings) < 2:
		return "No winner", "Nobody was there to win", palette.Text
	default:
		return "A draw", "Nobody broke the tie", palette.Text
	}
}

// victors appends the riders for the podium, best first. There are none after a
// draw or a defeat, or when the winner has left.
func (p *boardPanel) victors(seats []game.Seat) []game.Seat {
	round := &p.final.Round
	winner, alone := p.final.Find(round.Winner)
	alone = alone && !round.Mode.HasSides() && round.Mode != game.ModeWaves
	if alone {
		seats = append(seats, winner)
	}
	for _, seat := range p.standings {
		team := p.final.Dragons[seat].Team
		if len(seats) < cap(seats) && (alone && seat != winner || p.final.Wave.Won || team != game.TeamNone && team == round.WinningTeam) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// podium stands up to three riders on plinths, in a sunburst of the first one's colour.
func (p *boardPanel) podium(box paint.Rect, seats []game.Seat) {
	const rays, width = 9, 138
	colour, floor := palette.Dragon(&p.final.Dragons[seats[0]]), box.Bottom()
	centre := gfx.At(geom.Pt(box.Centre().X, floor-150))
	p.Flush()
	p.batch.Dot(sprites.Glow, centre.Origin, 150, gfx.Light(colour, 0.35))
	for i := range rays {
		ray := centre.Turned(p.view.Time/70 + math.Pi*float64(i)/rays)
		p.batch.Streak(sprites.Glow, ray.Point(-170, 0), ray.Point(170, 0), 9, gfx.Light(colour, 0.2))
	}
	p.batch.End()
	for rank := len(seats) - 1; rank >= 0; rank-- {
		d, height := &p.final.Dragons[seats[rank]], [...]float64{104, 76, 60}[rank]
		plinth := paint.Box(centre.Origin.X-width/2+[...]float64{0, -1, 1}[rank]*(width+6), floor-height, width, height)
		medal := [...]palette.Colour{palette.Gold, palette.Muted, palette.Ember}[rank]
		p.Plate(plinth, palette.Mix(palette.Slate, medal, 0.22), palette.Night)
		p.Fill(paint.Box(plinth.X, plinth.Y, width, 5), medal)
		p.figure(p.number(int(d.Score)), paint.Box(plinth.X+6, plinth.Y, width-12, height-16), clockStyle.Sized(height*0.42).In(medal))
		p.TextIn(p.name(p.final, seats[rank]), paint.Box(plinth.X+5, floor-24, width-10, 20), rowStyle.In(pale(d)).Aligned(paint.Centre))
		p.Flush()
		if rank == 0 {
			portrait(p.batch, paint.Box(plinth.X-36, plinth.Y-178, width+72, 170), d, p.view.Time)
			if p.final.Round.Mode.HasBouts() {
				p.emblem(sprites.Crown, plinth.Centre().X-6, plinth.Y-160+3*math.Sin(p.view.Time/4), 2, palette.Gold)
			}
		} else {
			standingPortrait(p.batch, gfx.At(geom.Pt(plinth.Centre().X, plinth.Y)).Scaled(1.2), d, float64(3-2*rank), p.view.Time)
		}
		p.batch.End()
	}
}

// confetti falls on either side of the board.
func (p *boardPanel) confetti(board paint.Rect, colour palette.Colour) {
	p.Flush()
	for i := range 90 {
		fall := gfx.Fraction(p.view.Time/gfx.Mix(50, 90, gfx.Hash(1, i)) + gfx.Hash(2, i))
		at := paint.Pt(p.screen.X+p.screen.W*gfx.Hash(3, i)+20*math.Sin(fall*12+float64(i)), p.screen.Y+p.screen.H*fall)
		if board.Inset(-8, -8).Contains(at) {
			continue
		}
		flake := gfx.At(at).Turned(fall*9+float64(i)).Stretched(1, math.Sin(fall*40+float64(i)))
		p.batch.Put(sprites.Shard, flake, gfx.Plain([...]palette.Colour{colour, palette.Gold, palette.Text}[i%3]))
	}
	p.batch.End()
}

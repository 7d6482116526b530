package render

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
)

const podiumWidth, podiumHeight = 440, 290

// verdict returns how the round ended, in words.
func (h *hud) verdict() (title, detail string, colour palette.Colour) {
	switch round, wave := &h.final.Round, &h.final.Wave; {
	case round.Mode == game.ModeWaves && wave.Won:
		return "The Wyrm is slain", h.tallyLine(), palette.Gold
	case round.Mode == game.ModeWaves && wave.Lives == 0:
		return "Out of lives", h.tallyLine(), palette.Danger
	case round.Mode == game.ModeWaves:
		return "Out of time", h.tallyLine(), palette.Danger
	case round.WinningTeam == game.TeamSun:
		return "Sun wins", h.tallyLine(), palette.Team(game.TeamSun)
	case round.WinningTeam == game.TeamMoon:
		return "Moon wins", h.tallyLine(), palette.Team(game.TeamMoon)
	case round.Winner != 0:
		return h.join(h.winner.of(round.WinnerName), " wins"), h.join("Score ", h.number(int(round.WinnerScore)), " · ", h.view.Arena.Name), palette.Gold
	case round.Mode == game.ModeTeams:
		return "A draw", h.tallyLine(), palette.Text
	default:
		return "A draw", "Nobody broke the tie", palette.Text
	}
}

// victors appends the riders for the podium, best first. There are none after a
// draw or a defeat, or when the winner has left.
func (h *hud) victors(seats []game.Seat) []game.Seat {
	round := &h.final.Round
	winner, alone := h.final.Find(round.Winner)
	alone = alone && round.Mode == game.ModeMelee
	if alone {
		seats = append(seats, winner)
	}
	for _, seat := range h.standings {
		team := h.final.Dragons[seat].Team
		if len(seats) < cap(seats) && (alone && seat != winner || h.final.Wave.Won || team != game.TeamNone && team == round.WinningTeam) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// podium stands up to three riders on plinths, in a sunburst of the first one's colour.
func (h *hud) podium(box paint.Rect, seats []game.Seat) {
	const rays, width = 9, 138
	colour, floor := palette.Dragon(&h.final.Dragons[seats[0]]), box.Bottom()
	centre := stage.At(stage.Vec{X: box.Centre().X, Y: floor - 150})
	h.Flush()
	h.stage.Dot(sprites.Glow, centre.Origin, 150, stage.Light(colour, 0.35))
	for i := range rays {
		ray := centre.Turned(h.view.Time/70 + math.Pi*float64(i)/rays)
		h.stage.Streak(sprites.Glow, ray.Point(-170, 0), ray.Point(170, 0), 9, stage.Light(colour, 0.2))
	}
	h.stage.End()
	for rank := len(seats) - 1; rank >= 0; rank-- {
		d, height := &h.final.Dragons[seats[rank]], [...]float64{104, 76, 60}[rank]
		plinth := paint.Box(centre.Origin.X-width/2+[...]float64{0, -1, 1}[rank]*(width+6), floor-height, width, height)
		medal := [...]palette.Colour{palette.Gold, palette.Muted, palette.Ember}[rank]
		h.Plate(plinth, palette.Mix(palette.Slate, medal, 0.22), palette.Night)
		h.Fill(paint.Box(plinth.X, plinth.Y, width, 5), medal)
		h.Text(h.number(int(d.Score)), plinth.Centre().X, plinth.Y+(height-16)/2, clockStyle.Sized(height*0.42).In(medal))
		h.TextIn(h.name(h.final, seats[rank]), paint.Box(plinth.X+5, floor-24, width-10, 20), rowStyle.In(pale(d)).Aligned(paint.Centre))
		h.Flush()
		if rank == 0 {
			portrait(h.stage, paint.Box(plinth.X-36, plinth.Y-178, width+72, 170), d, h.view.Time)
		} else {
			standingPortrait(h.stage, stage.At(stage.Vec{X: plinth.Centre().X, Y: plinth.Y}).Scaled(1.2), d, float64(3-2*rank), h.view.Time)
		}
		h.stage.End()
	}
}

// confetti falls on either side of the board.
func (h *hud) confetti(board paint.Rect, colour palette.Colour) {
	h.Flush()
	for i := range 90 {
		fall := stage.Fraction(h.view.Time/stage.Mix(50, 90, stage.Chance(1, i)) + stage.Chance(2, i))
		at := paint.Pt(h.screen.X+h.screen.W*stage.Chance(3, i)+20*math.Sin(fall*12+float64(i)), h.screen.Y+h.screen.H*fall)
		if board.Inset(-8, -8).Contains(at) {
			continue
		}
		flake := stage.At(stage.Vec(at)).Turned(fall*9+float64(i)).Stretched(1, math.Sin(fall*40+float64(i)))
		h.stage.Put(sprites.Shard, flake, stage.Plain([...]palette.Colour{colour, palette.Gold, palette.Text}[i%3]))
	}
	h.stage.End()
}

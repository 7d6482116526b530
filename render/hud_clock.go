package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
)

const hurryTicks = 10 * game.TicksPerSecond

var clockStyle = paint.Style{Font: paint.Display, Size: 28, Colour: palette.Text, Align: paint.Centre}

// tallyReach is how far a mode's tallies stand out on each side of the clock.
var tallyReach = map[game.Mode]float64{game.ModeTeams: 116, game.ModeWaves: 264}

func (h *hud) clock() {
	round := &h.view.State.Round
	box := paint.Box(paint.Width/2-56, h.screen.Y+margin, 112, 38)
	h.fade(h.clearance(box.Inset(-tallyReach[round.Mode], 0)))
	defer h.fade(1)
	h.Glass(box)
	if round.Phase == game.PhaseLobby {
		h.TextIn("Free flight", box, rowStyle.Aligned(paint.Centre))
		return
	}
	style, left := clockStyle, round.TicksLeft()
	if round.Phase == game.PhaseSuddenDeath || round.Phase == game.PhasePlaying && left <= hurryTicks {
		style.Colour = palette.Danger
		style.Zoom = 1 + 0.2*stage.Ease(14, game.TicksPerSecond, float64((left+game.TicksPerSecond-1)%game.TicksPerSecond))
	}
	h.Text(h.minutes(left), box.Centre().X, box.Centre().Y, style)
	switch round.Mode {
	case game.ModeTeams:
		h.side(box.Moved(-box.W-4, 0), game.TeamSun)
		h.side(box.Moved(box.W+4, 0), game.TeamMoon)
	case game.ModeWaves:
		h.wave(box)
	default:
	}
}

func (h *hud) side(box paint.Rect, team game.Team) {
	h.tally(box, teamEmblem(team), int(h.final.Round.TeamScore[team-game.TeamSun]), palette.Team(team))
}

// tally is an emblem and a count beside the clock.
func (h *hud) tally(box paint.Rect, sprite *sprites.Sprite, count int, colour palette.Colour) {
	h.Glass(box)
	h.emblem(sprite, box.X+24, box.Centre().Y, 1.3, colour)
	h.TextIn(h.number(count), paint.Box(box.X+40, box.Y, box.W-46, box.H), clockStyle.In(colour))
}

func (h *hud) wave(clock paint.Rect) {
	wave := &h.final.Wave
	if wave.Number == 0 {
		return
	}
	h.tally(clock.Moved(clock.W+4, 0), sprites.Heart, int(wave.Lives), palette.Danger)
	box := paint.Box(clock.X-264, clock.Y, 260, clock.H)
	h.Glass(box)
	words := paint.Box(box.X+12, box.Y+3, box.W-24, 22)
	h.TextIn(h.join("Wave ", h.number(int(wave.Number)), "/", h.number(int(wave.Last))), words, rowStyle.In(palette.Gold))
	done := float64(wave.Progress) / float64(max(wave.Goal, 1))
	task := h.join(objectiveOf(wave.Objective).verb, " ", h.number(int(min(wave.Progress, wave.Goal))), "/", h.number(int(wave.Goal)))
	colour := palette.Good
	switch {
	case wave.Objective == game.ObjectiveBoss:
		task, done, colour = "The Wyrm", 1-done, palette.Danger
	case wave.Objective == game.ObjectiveSurvive:
		task = h.join("Survive ", h.minutes(int(wave.Left)))
	case wave.Left > 0:
		task = h.join(task, " · ", h.number(seconds(int(wave.Left))), " s")
	}
	h.TextIn(task, words, rowStyle.Aligned(paint.Right))
	h.Meter(paint.Box(words.X, words.Bottom()+1, words.W, 7), done, colour)
}

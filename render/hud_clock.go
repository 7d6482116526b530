package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
)

const hurryTicks = 10 * game.TicksPerSecond

var clockStyle = paint.Style{Font: paint.Display, Size: 28, Colour: palette.Text, Align: paint.Centre}

// tallyReach is how far a mode's tallies stand out on each side of the clock.
var tallyReach = map[game.Mode]float64{game.ModeTeams: 116, game.ModeHeist: 116, game.ModeTeamCrowns: 116, game.ModeWaves: 264, game.ModeQuest: 264}

// clockPanel shows the time left, and beside it how the sides or the party stand.
type clockPanel struct{ *hudFrame }

func (p *clockPanel) draw() {
	round := &p.view.State.Round
	box := paint.Box(paint.Width/2-56, p.screen.Y+margin, 112, 38)
	p.fade(p.clearance(box.Inset(-tallyReach[round.Mode], 0)))
	defer p.fade(1)
	p.Glass(box)
	if round.Phase == game.PhaseLobby || round.WarmUp {
		p.TextIn("Free flight", box, rowStyle.Aligned(paint.Centre))
		if round.WarmUp {
			p.tag(box, "The bout begins when a rival comes", palette.Muted)
		}
		return
	}
	if round.Phase == game.PhaseResults && !round.Mode.Timed() {
		return
	}
	if round.Phase == game.PhaseResults && round.Mode.HasBouts() {
		p.TextIn("Bout over", box, rowStyle.Aligned(paint.Centre))
		return
	}
	style, left := clockStyle, round.TicksLeft()
	if !round.Mode.Timed() {
		left = timeTaken(round)
	} else if round.Phase == game.PhaseSuddenDeath || round.Phase == game.PhasePlaying && left <= hurryTicks {
		style.Colour = palette.Danger
		style.Zoom = 1 + 0.2*gfx.Ease(14, game.TicksPerSecond, float64((left+game.TicksPerSecond-1)%game.TicksPerSecond))
	}
	p.figure(p.minutes(left), box.Inset(10, 0), style)
	if text, colour := p.status(); text != "" {
		p.tag(box, text, colour)
	}
	switch {
	case round.Mode.HasSides():
		p.side(box.Moved(-box.W-4, 0), game.TeamSun)
		p.side(box.Moved(box.W+4, 0), game.TeamMoon)
	default:
		p.wave(box)
	}
}

// status is what matters most in the round just now, if anything does.
func (p *clockPanel) status() (string, palette.Colour) {
	const floodWarning = 5 * game.TicksPerSecond
	round, heist := &p.view.State.Round, &p.view.State.Heist
	playing, toFlood := round.Phase == game.PhasePlaying, game.FloodTicks-int(min(round.PhaseAge, game.FloodTicks))
	switch {
	case round.Phase == game.PhaseSuddenDeath:
		return "Sudden death", palette.Danger
	case round.Phase == game.PhaseResults:
	case round.Mode.HasBouts() && playing && toFlood == 0:
		return "The lava is rising", palette.Ember
	case round.Mode.HasBouts() && playing && toFlood <= floodWarning:
		return p.join("Lava in ", p.number(seconds(toFlood))), palette.Ember
	case round.Mode.HasBouts():
		return p.stakes(), palette.Gold
	case round.Mode != game.ModeHeist || !playing:
	case heist.Wait > 0:
		return p.join("Egg in ", p.number(seconds(int(heist.Wait)))), palette.Text
	case heist.Nested:
		return p.join(sideName(heist.Side), " scores in ", p.number(seconds(int(p.view.State.Eggs[0].Hatch)))), palette.Team(heist.Side)
	case p.view.Bearer() != nil:
		return p.join(sideName(heist.Side), " has the egg"), palette.Team(heist.Side)
	}
	return "", palette.Text
}

// tag hangs a few words under the clock.
func (p *clockPanel) tag(clock paint.Rect, text string, colour palette.Colour) {
	box := paint.Around(paint.Pt(clock.Centre().X, clock.Bottom()+4+rowHeight/2), p.Measure(text, rowStyle)+20, rowHeight)
	p.Glass(box)
	p.TextIn(text, box, rowStyle.In(colour).Aligned(paint.Centre))
}

func (p *clockPanel) side(box paint.Rect, team game.Team) {
	p.tally(box, sprites.Team(team), int(p.final.Round.TeamScore[team-game.TeamSun]), palette.Team(team))
}

// tally is an emblem and a count beside the clock.
func (p *clockPanel) tally(box paint.Rect, sprite *sprites.Sprite, count int, colour palette.Colour) {
	p.Glass(box)
	p.emblem(sprite, box.X+24, box.Centre().Y, 1.3, colour)
	p.figure(p.number(count), paint.Box(box.X+40, box.Y, box.W-46, box.H), clockStyle.In(colour))
}

func (p *clockPanel) wave(clock paint.Rect) {
	wave := &p.final.Wave
	if wave.Number == 0 {
		return
	}
	p.tally(clock.Moved(clock.W+4, 0), sprites.Heart, int(wave.Lives), palette.Danger)
	box := paint.Box(clock.X-264, clock.Y, 260, clock.H)
	p.Glass(box)
	words := paint.Box(box.X+12, box.Y+3, box.W-24, 22)
	taken := 6 + p.figure(p.waveName("/"), paint.Box(words.X, words.Y, 88, words.H), rowStyle.In(palette.Gold))
	done := float64(wave.Progress) / float64(max(wave.Goal, 1))
	task := p.join(objectiveOf(wave.Objective).verb, " ", p.number(int(min(wave.Progress, wave.Goal))), "/", p.number(int(wave.Goal)))
	colour := palette.Good
	switch {
	case wave.Objective == game.ObjectiveBoss:
		task, done, colour = "The Wyrm", 1-done, palette.Danger
		if wave.Breed.IsBoss() {
			task = wave.Breed.Title()
		}
	case wave.Objective == game.ObjectiveSurvive:
		task = p.join("Survive ", p.minutes(int(wave.Left)))
	case wave.Left > 0:
		task = p.join(task, " · ", p.number(seconds(int(wave.Left))), " s")
	}
	p.figure(task, paint.Box(words.X+taken, words.Y, words.W-taken, words.H), rowStyle.Aligned(paint.Right))
	p.Meter(paint.Box(words.X, words.Bottom()+1, words.W, 7), done, colour)
}

// timeTaken is what the clock shows in a round that it does not end.
func timeTaken(round *game.Round) int {
	if round.Phase != game.PhasePlaying {
		return 0
	}
	return int(round.PhaseAge / game.TicksPerSecond * game.TicksPerSecond)
}

// waveName numbers the wave, and the last one too unless they never end.
func (h *hudFrame) waveName(of string) string {
	wave := &h.final.Wave
	if wave.Last == 0 {
		return h.join("Wave ", h.number(int(wave.Number)))
	}
	return h.join("Wave ", h.number(int(wave.Number)), of, h.number(int(wave.Last)))
}

package render

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const (
	margin     = 10
	rowHeight  = 22
	hurryTicks = 10 * game.TicksPerSecond
)

var (
	rowStyle   = paint.Style{Font: paint.Bold, Size: 16, Colour: palette.Text}
	clockStyle = paint.Style{Font: paint.Display, Size: 28, Colour: palette.Text, Align: paint.Centre}
)

func (h *hud) clock() {
	round := &h.view.State.Round
	box := paint.Box(paint.Width/2-56, h.screen.Y+margin, 112, 38)
	h.fade(h.clearance(box.Inset([...]float64{game.ModeTeams: -116, game.ModeWaves: -264}[round.Mode], 0)))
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

func seconds(ticks int) int { return (ticks + game.TicksPerSecond - 1) / game.TicksPerSecond }

func (h *hud) minutes(ticks int) string {
	s := seconds(ticks)
	return h.join(h.number(s/60), ":", h.number(s%60/10), h.number(s%10))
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

// feed lists the latest deaths and streaks, newest first.
func (h *hud) feed() {
	const most = 4
	row, rows := paint.Box(h.screen.Right()-margin, h.screen.Y+margin, 0, rowHeight), 0
	opacity := h.clearance(paint.Box(row.X-220, row.Y, 220, most*rowHeight))
	for i := len(h.view.Feed) - 1; i >= 0 && rows < most; i-- {
		e := &h.view.Feed[i]
		victim, name := h.find(e.Actor)
		if victim == nil || victim.Role == game.RoleEnemy || e.Kind != game.EventDeath && e.Kind != game.EventStreak {
			continue
		}
		h.fade(opacity * stage.Ease(smooth.FeedTicks, smooth.FeedTicks-10, e.Age))
		h.feedRow(row, e, victim, name)
		row.Y, rows = row.Y+rowHeight+2, rows+1
	}
	h.fade(1)
}

// feedRow grows leftward from row.X.
func (h *hud) feedRow(row paint.Rect, e *smooth.Effect, actor *game.Dragon, name string) {
	const longest, middle, pad = 136, 32, 9
	left, right := rowStyle, rowStyle.In(pale(actor))
	sprite, colour := sprites.Cause(game.Cause(e.Detail)), causeOf(game.Cause(e.Detail)).colour
	killer, by := h.find(e.Other)
	if e.Kind == game.EventStreak {
		by, name, left, right = name, h.join(h.number(int(e.Amount)), " in a row"), right, rowStyle.In(palette.Gold)
		sprite, colour = sprites.Cause(game.CauseLava), palette.Gold
	} else if killer != nil {
		left.Colour = pale(killer)
	}
	first, second := min(h.Measure(by, left), longest), min(h.Measure(name, right), longest)
	row.W = first + middle + second + 2*pad
	row.X -= row.W
	h.Glass(row)
	if h.own(e.Actor) || h.own(e.Other) {
		h.Border(row, 1, palette.Text)
	}
	h.TextIn(by, paint.Box(row.X+pad, row.Y, first, row.H), left)
	h.emblem(sprite, row.X+pad+first+middle/2, row.Centre().Y, 0.8, colour)
	h.TextIn(name, paint.Box(row.X+pad+first+middle, row.Y, second, row.H), right)
}

// kit shows each local player's shots and item, or else the caption.
func (h *hud) kit() {
	const width, height, gap = 172, 30, 6
	y := h.screen.Bottom() - height - 4
	if h.Caption != "" {
		box := paint.Around(paint.Pt(paint.Width/2, y+height/2), min(h.Measure(h.Caption, rowStyle), 600)+32, height)
		h.Glass(box)
		h.TextIn(h.Caption, box.Inset(15, 0), rowStyle.Aligned(paint.Centre))
		return
	}
	box := paint.Box(paint.Width/2-(float64(len(h.view.Own))*(width+gap)-gap)/2, y, width, height)
	for _, id := range h.view.Own {
		if seat, ok := h.view.State.Find(id); ok {
			h.fade(h.clearance(box))
			h.kitOf(&h.view.State.Dragons[seat], box)
		}
		box.X += width + gap
	}
	h.fade(1)
}

func (h *hud) kitOf(d *game.Dragon, box paint.Rect) {
	h.Plate(box, palette.Fade(palette.Night, 0.94), palette.Fade(palette.Ink, 0.94))
	h.Border(box, 1.5, palette.Dragon(d))
	middle := box.Centre().Y
	for shot := range uint8(game.MaxAmmo) {
		colour := palette.Edge
		if shot < d.Ammo {
			colour = palette.Gold
		}
		h.emblem(sprites.Pip, box.X+17+13*float64(shot), middle, 1.9, colour)
	}
	item, left := d.Held, 0.0
	switch {
	case item != game.ItemNone:
	case d.Jet > 0:
		item, left = game.ItemJetpack, float64(d.Jet)/game.JetTicks
	case d.Shield > 0:
		item, left = game.ItemShield, float64(d.Shield)/game.ShieldTicks
	default:
		h.TextIn("No item", paint.Box(box.X+58, box.Y, box.W-66, box.H), paint.Small.In(palette.Faint).Aligned(paint.Centre))
		return
	}
	h.emblem(sprites.Item(item), box.X+70, middle, 0.95, palette.Item(item))
	if left > 0 {
		h.Meter(paint.Box(box.X+88, middle-4, box.W-100, 8), left, palette.Item(item))
	} else {
		h.TextIn(item.String(), paint.Box(box.X+87, box.Y, box.W-92, box.H), rowStyle.In(palette.Item(item)))
	}
}

// link draws the connection mark: fewer bars, as well as another colour, for a worse link.
func (h *hud) link() {
	if h.Link == LinkNone {
		return
	}
	text, colour, bars := h.join(h.number(int(math.Round(h.Ping.Seconds()*1000))), " ms"), palette.Good, 3
	switch h.Link {
	case LinkPoor:
		colour, bars = palette.Gold, 2
	case LinkTroubled:
		text, colour, bars = "Connection trouble", palette.Danger, 1
	default:
	}
	width := max(h.Measure(text, rowStyle), 54) + 46
	box := paint.Box(h.screen.Right()-margin-width, h.screen.Bottom()-30, width, 24)
	h.Plate(box, palette.Fade(palette.Night, 0.94), palette.Fade(palette.Ink, 0.94))
	for bar := range 3 {
		if bar == bars {
			colour = palette.Edge
		}
		height := 6 + 4*float64(bar)
		h.Fill(paint.Box(box.X+10+6*float64(bar), box.Bottom()-5-height, 4, height), colour)
	}
	h.TextIn(text, box.Inset(10, 0), rowStyle.Aligned(paint.Right))
}

package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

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

type cause struct {
	words  string
	colour palette.Colour
}

func causeOf(c game.Cause) cause {
	switch c {
	case game.CauseBolt:
		return cause{"pistol", palette.Gold}
	case game.CauseRail:
		return cause{"rail", palette.Item(game.ItemRail)}
	case game.CauseFire:
		return cause{"firebomb", palette.Item(game.ItemFirebomb)}
	case game.CauseLava:
		return cause{"pushed into the lava", palette.Ember}
	default:
		return cause{"lance", palette.Text}
	}
}

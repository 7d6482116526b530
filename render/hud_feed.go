package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// feedPanel lists the latest deaths and streaks, newest first.
type feedPanel struct{ *hudFrame }

func (p *feedPanel) draw() {
	const most = 4
	row, rows := paint.Box(p.screen.Right()-margin, p.screen.Y+margin, 0, rowHeight), 0
	opacity := p.clearance(paint.Box(row.X-220, row.Y, 220, most*rowHeight))
	for i := len(p.view.Feed) - 1; i >= 0 && rows < most; i-- {
		e := &p.view.Feed[i]
		victim, name := p.find(e.Actor)
		if victim == nil || victim.Role == game.RoleEnemy || e.Kind != game.EventDeath && e.Kind != game.EventStreak {
			continue
		}
		p.fade(opacity * gfx.Ease(smooth.FeedTicks, smooth.FeedTicks-10, e.Age))
		p.feedRow(row, e, victim, name)
		row.Y, rows = row.Y+rowHeight+2, rows+1
	}
	p.fade(1)
}

// feedRow grows leftward from row.X.
func (p *feedPanel) feedRow(row paint.Rect, e *smooth.Effect, actor *game.Dragon, name string) {
	const longest, middle, pad = 136, 32, 9
	left, right := rowStyle, rowStyle.In(pale(actor))
	sprite, colour := sprites.Cause(game.Cause(e.Detail)), causeOf(game.Cause(e.Detail)).colour
	killer, by := p.find(e.Other)
	if e.Kind == game.EventStreak {
		by, name, left, right = name, p.join(p.number(int(e.Amount)), " in a row"), right, rowStyle.In(palette.Gold)
		sprite, colour = sprites.Cause(game.CauseFire), palette.Gold
	} else if killer != nil {
		left.Colour = pale(killer)
	}
	first, second := min(p.Measure(by, left), longest), min(p.Measure(name, right), longest)
	row.W = first + middle + second + 2*pad
	row.X -= row.W
	p.Glass(row)
	if p.own(e.Actor) || p.own(e.Other) {
		p.Border(row, 1, palette.Text)
	}
	p.TextIn(by, paint.Box(row.X+pad, row.Y, first, row.H), left)
	p.emblem(sprite, row.X+pad+first+middle/2, row.Centre().Y, 0.8, colour)
	p.TextIn(name, paint.Box(row.X+pad+first+middle, row.Y, second, row.H), right)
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
		return cause{"fire", palette.Item(game.ItemFirebomb)}
	case game.CauseLava:
		return cause{"pushed into the lava", palette.Ember}
	default:
		return cause{"lance", palette.Text}
	}
}

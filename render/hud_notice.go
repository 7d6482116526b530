package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const noticeTicks = 56

// noticePanel tells each local player what has just happened to them.
type noticePanel struct{ *hudFrame }

func (p *noticePanel) draw() {
	p.popups()
	y := float64(noticeY)
	for _, id := range p.view.Own {
		if p.notice(id, y) {
			y += 34
		}
	}
	p.fade(1)
}

// popups writes a word under a local player's latest kill or parry, where it covers the least.
func (p *noticePanel) popups() {
	const ticks = 22
	style := paint.Style{Font: paint.Display, Size: 22, Colour: palette.Gold, Align: paint.Centre, Halo: true, Loose: true}
	for _, id := range p.view.Own {
		var feat *smooth.Effect
		text, style := "Unseated!", style
		for i := range p.view.Feed {
			switch e := &p.view.Feed[i]; {
			case e.Age >= ticks:
			case e.Kind == game.EventDeath && e.Other == id:
				feat = e
			case e.Kind == game.EventStreak && e.Actor == id:
				text = p.join(p.number(int(e.Amount)), " in a row!")
			}
		}
		for i := range p.view.Effects {
			if e := &p.view.Effects[i]; e.Kind == game.EventParry && e.Actor == id && e.Age < ticks && (feat == nil || e.Age < feat.Age) {
				feat, text, style.Colour = e, "Parried!", palette.Guard
			}
		}
		if feat == nil {
			continue
		}
		at, room := p.place(geom.Pt(float64(feat.At.X), float64(feat.At.Y))), p.screen.Inset(70, 50)
		style.Zoom = 1.4 - 0.4*gfx.Out(feat.Age/4)
		p.fade(gfx.Ease(ticks, ticks-8, feat.Age))
		p.Text(text, min(max(at.X, room.X), room.Right()), min(at.Y+44+16*gfx.Out(feat.Age/ticks), room.Bottom()), style)
	}
}

// notice tells a local player the latest thing that concerns them, and reports whether there was one.
func (p *noticePanel) notice(id game.DragonID, y float64) bool {
	if warning := p.warning(id); warning != "" {
		p.fade(1)
		p.strip(p.addressed(id, warning), y, palette.Gold)
		return true
	}
	for i := len(p.view.Feed) - 1; i >= 0 && p.view.State.Round.Phase != game.PhaseCountdown; i-- {
		e := &p.view.Feed[i]
		text, colour, ticks := p.noticeOf(e, id)
		if e.Age >= ticks {
			continue
		}
		p.fade(gfx.Ease(ticks, ticks-6, e.Age))
		p.strip(p.addressed(id, text), y, colour)
		return true
	}
	return false
}

func (p *noticePanel) warning(id game.DragonID) string {
	seat, ok := p.view.State.Find(id)
	switch d := &p.view.State.Dragons[seat]; {
	case !ok || p.view.State.Round.Phase == game.PhaseResults:
		return ""
	case p.view.State.Round.Phase == game.PhaseCountdown:
		return p.help(d)
	case d.Stance == game.StanceGrabbed && d.Status == game.StatusAlive:
		return "Flap hard to break free!"
	case d.Camp > game.CampTicks*3/4 && d.Camp < game.CampTicks && hunted(p.view.State.Round.Mode):
		return "Move on, or the Hunter will come"
	default:
		return ""
	}
}

// hunted reports whether a mode sends the hunter after those who stall.
func hunted(mode game.Mode) bool {
	return mode == game.ModeMelee || mode == game.ModeTeams || mode == game.ModeWaves
}

// help names what a rider who trails in a match of bouts has been given.
func (p *noticePanel) help(d *game.Dragon) string {
	behind := p.mostCrowns() - p.view.State.Crowns(d)
	if !p.view.State.Round.Mode.HasBouts() || behind < 2 || d.Ammo < game.MaxAmmo || len(p.view.Own) > 1 {
		return ""
	}
	gift := "a full pistol"
	if d.Held == game.ItemShield {
		gift = "a full pistol and a shield"
	}
	return p.join(p.number(behind), " crowns behind: you start with ", gift)
}

// addressed says whom a text is for, when several share the screen.
func (p *noticePanel) addressed(id game.DragonID, text string) string {
	if len(p.view.Own) < 2 {
		return text
	}
	_, name := p.find(id)
	return p.join(name, ": ", text)
}

// noticeOf returns what an event means to a rider and for how many ticks to say so, which is 0 if nothing.
func (p *noticePanel) noticeOf(e *smooth.Effect, id game.DragonID) (text string, colour palette.Colour, ticks float64) {
	switch {
	case e.Kind == game.EventDeath && e.Actor == id:
		return p.deathLine(e), palette.Text, noticeTicks
	case e.Kind == game.EventHunter && e.Other == id:
		return "The Hunter is coming: keep moving", palette.Mix(palette.Danger, palette.Text, 0.4), noticeTicks
	}
	return "", colour, 0
}

// deathLine says who, with what, and by how much.
func (p *noticePanel) deathLine(e *smooth.Effect) string {
	how := causeOf(game.Cause(e.Detail)).words
	if game.Cause(e.Detail) == game.CauseLance && e.Amount > 0 {
		how = p.join(how, " ", p.number(int(e.Amount)), " higher")
	}
	switch killer, name := p.find(e.Other); {
	case killer != nil:
		return p.join("Unseated by ", name, " · ", how)
	case game.Cause(e.Detail) == game.CauseLava:
		return "Taken by the lava"
	default:
		return p.join("Unseated · ", how)
	}
}

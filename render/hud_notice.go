package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const noticeTicks = 56

// triumphs writes a word under a local player's latest kill, where it covers the least.
func (h *hud) triumphs() {
	const ticks = 22
	style := paint.Style{Font: paint.Display, Size: 22, Colour: palette.Gold, Align: paint.Centre, Halo: true, Loose: true}
	for _, id := range h.view.Own {
		var kill *smooth.Effect
		text := "Unseated!"
		for i := range h.view.Feed {
			switch e := &h.view.Feed[i]; {
			case e.Age >= ticks:
			case e.Kind == game.EventDeath && e.Other == id:
				kill = e
			case e.Kind == game.EventStreak && e.Actor == id:
				text = h.join(h.number(int(e.Amount)), " in a row!")
			}
		}
		if kill == nil {
			continue
		}
		at, room := h.place(smooth.Vec{X: float64(kill.At.X), Y: float64(kill.At.Y)}), h.screen.Inset(70, 50)
		style.Zoom = 1.4 - 0.4*stage.Out(kill.Age/4)
		h.fade(stage.Ease(ticks, ticks-8, kill.Age))
		h.Text(text, min(max(at.X, room.X), room.Right()), min(at.Y+44+16*stage.Out(kill.Age/ticks), room.Bottom()), style)
	}
}

// notice tells a local player the latest thing that concerns them, and reports whether there was one.
func (h *hud) notice(id game.DragonID, y float64) bool {
	if warning := h.warning(id); warning != "" {
		h.fade(1)
		h.strip(h.addressed(id, warning), y, palette.Gold)
		return true
	}
	for i := len(h.view.Feed) - 1; i >= 0 && h.view.State.Round.Phase != game.PhaseCountdown; i-- {
		e := &h.view.Feed[i]
		text, colour, ticks := h.noticeOf(e, id)
		if e.Age >= ticks {
			continue
		}
		h.fade(stage.Ease(ticks, ticks-6, e.Age))
		h.strip(h.addressed(id, text), y, colour)
		return true
	}
	return false
}

func (h *hud) warning(id game.DragonID) string {
	seat, ok := h.view.State.Find(id)
	switch d := &h.view.State.Dragons[seat]; {
	case !ok || h.view.State.Round.Phase == game.PhaseResults:
		return ""
	case d.Stance == game.StanceGrabbed:
		return "Flap hard to break free!"
	case d.Camp > game.CampTicks*3/4 && d.Camp < game.CampTicks:
		return "Move on, or the Hunter will come"
	default:
		return ""
	}
}

// addressed says whom a text is for, when several share the screen.
func (h *hud) addressed(id game.DragonID, text string) string {
	if len(h.view.Own) < 2 {
		return text
	}
	_, name := h.find(id)
	return h.join(name, ": ", text)
}

// noticeOf returns what an event means to a rider and for how many ticks to say so, which is 0 if nothing.
func (h *hud) noticeOf(e *smooth.Effect, id game.DragonID) (text string, colour palette.Colour, ticks float64) {
	switch {
	case e.Kind == game.EventDeath && e.Actor == id:
		return h.deathLine(e), palette.Text, noticeTicks
	case e.Kind == game.EventHunter && e.Other == id:
		return "The Hunter is coming: keep moving", palette.Mix(palette.Danger, palette.Text, 0.4), noticeTicks
	}
	return "", colour, 0
}

// deathLine says who, with what, and by how much.
func (h *hud) deathLine(e *smooth.Effect) string {
	how := causeOf(game.Cause(e.Detail)).words
	if game.Cause(e.Detail) == game.CauseLance && e.Amount > 0 {
		how = h.join(how, " ", h.number(int(e.Amount)), " higher")
	}
	switch killer, name := h.find(e.Other); {
	case killer != nil:
		return h.join("Unseated by ", name, " · ", how)
	case game.Cause(e.Detail) == game.CauseLava:
		return "Taken by the lava"
	default:
		return h.join("Unseated · ", how)
	}
}

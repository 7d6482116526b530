package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

const (
	bannerY     = 150
	bannerTicks = 44
	noticeY     = 236
	noticeTicks = 56
)

var (
	bannerStyle = paint.Style{Font: paint.Display, Size: 52, Align: paint.Centre, Halo: true}
	noticeStyle = paint.Style{Font: paint.Bold, Size: 20, Align: paint.Centre}
)

type objective struct{ verb, order string }

func objectiveOf(o game.Objective) objective {
	switch o {
	case game.ObjectiveSurvive:
		return objective{"Survive", "Stay alive"}
	case game.ObjectiveCollect:
		return objective{"Eggs", "Beat enemies and collect their eggs"}
	case game.ObjectiveDefend:
		return objective{"Defend", "Keep them from the nest"}
	case game.ObjectiveBoss:
		return objective{"Slay", "Slay the Wyrm: strike from above"}
	default:
		return objective{"Clear", "Beat every enemy, and take the eggs before they hatch"}
	}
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

// banners draws one announcement for everyone, and under it what has just happened to each local player.
func (h *hud) banners() {
	h.announce()
	h.triumphs()
	y := float64(noticeY)
	for _, id := range h.view.Own {
		if h.notice(id, y) {
			y += 34
		}
	}
	h.fade(1)
}

func (h *hud) announce() {
	round := &h.view.State.Round
	age := max(float64(round.PhaseAge)+min(h.view.Time-float64(h.view.State.Tick), 0), 0)
	switch {
	case round.Phase == game.PhaseCountdown:
		h.countdown(age)
	case round.Phase == game.PhasePlaying && age < 14:
		h.banner("Fly!", "", palette.Gold, age, 14)
	case h.final.Round.Phase == game.PhaseSuddenDeath:
		h.banner("Sudden death", "The next point wins", palette.Danger, float64(h.final.Round.PhaseAge), bannerTicks)
	case h.final.Round.Phase == game.PhaseResults:
	default:
		h.announceWave()
	}
}

func (h *hud) countdown(age float64) {
	h.banner(h.view.Arena.Name, "", palette.Text, age, game.CountdownTicks+4)
	h.strip(h.view.Arena.About, bannerY+48, palette.Text)
	digit := bannerStyle.Sized(130).In(palette.Gold)
	into := stage.Fraction(age / game.TicksPerSecond)
	digit.Zoom = 1.4 - 0.4*stage.Out(into*4)
	h.fade(stage.Ease(1, 0.8, into))
	h.Text(h.number(max(seconds(game.CountdownTicks-int(age)), 1)), paint.Width/2, 310, digit)
}

func (h *hud) announceWave() {
	for i := len(h.view.Feed) - 1; i >= 0; i-- {
		switch e := &h.view.Feed[i]; {
		case e.Kind == game.EventWave:
			h.banner(h.join("Wave ", h.number(int(e.Amount))), objectiveOf(game.Objective(e.Detail)).order, palette.Gold, e.Age, bannerTicks+16)
		case e.Kind == game.EventWaveDone && e.Detail == 1:
			h.banner("Wave won", "One more life", palette.Good, e.Age, bannerTicks)
		case e.Kind == game.EventWaveDone:
			h.banner("Wave lost", "That costs a life", palette.Danger, e.Age, bannerTicks)
		default:
			continue
		}
		return
	}
}

func (h *hud) banner(title, detail string, colour palette.Colour, age, ticks float64) {
	if age >= ticks {
		return
	}
	style := bannerStyle.In(colour)
	style.Zoom = 1.25 - 0.25*stage.Out(age/4)
	h.fade(stage.Ease(ticks, ticks-6, age))
	h.TextIn(title, paint.Box(300, bannerY-30, paint.Width-600, 60), style)
	h.strip(detail, bannerY+48, palette.Text)
}

// strip is a line of text on a ground, in the middle of the screen.
func (h *hud) strip(text string, y float64, colour palette.Colour) {
	if text == "" {
		return
	}
	box := paint.Around(paint.Pt(paint.Width/2, y), min(h.Measure(text, noticeStyle), paint.Width-200)+2, 30)
	opacity := h.opacity
	h.fade(opacity * h.clearance(box))
	h.Glass(box.Inset(-16, 0))
	h.fade(opacity)
	h.TextIn(text, box, noticeStyle.In(colour).Haloed())
}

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

package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
)

const (
	bannerY     = 150
	bannerTicks = 44
	noticeY     = 236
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

package render

import (
	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/internal/gfx"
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

// bannerPanel shows the one announcement that is for everyone.
type bannerPanel struct{ *hudFrame }

func (p *bannerPanel) draw() {
	round := &p.view.State.Round
	age := max(float64(round.PhaseAge)+min(p.view.Time-float64(p.view.State.Tick), 0), 0)
	switch {
	case round.Phase == game.PhaseCountdown:
		p.countdown(age)
	case round.Phase == game.PhasePlaying && age < 14:
		p.banner("Fly!", "", palette.Gold, age, 14)
	case p.final.Round.Phase == game.PhaseSuddenDeath:
		p.banner("Sudden death", "Break the tie to win", palette.Danger, float64(p.final.Round.PhaseAge), bannerTicks)
	case p.final.Round.Phase == game.PhaseResults:
	default:
		p.announceWave()
	}
}

func (p *bannerPanel) countdown(age float64) {
	p.banner(p.view.Arena.Name, "", palette.Text, age, game.CountdownTicks+4)
	p.strip(p.view.Arena.About, bannerY+48, palette.Text)
	digit := bannerStyle.Sized(130).In(palette.Gold)
	into := gfx.Fraction(age / game.TicksPerSecond)
	digit.Zoom = 1.4 - 0.4*gfx.Out(into*4)
	p.fade(gfx.Ease(1, 0.8, into))
	p.Text(p.number(max(seconds(game.CountdownTicks-int(age)), 1)), paint.Width/2, 310, digit)
}

func (p *bannerPanel) announceWave() {
	for i := len(p.view.Feed) - 1; i >= 0; i-- {
		switch e := &p.view.Feed[i]; {
		case e.Kind == game.EventWave:
			p.banner(p.join("Wave ", p.number(int(e.Amount))), objectiveOf(game.Objective(e.Detail)).order, palette.Gold, e.Age, bannerTicks+16)
		case e.Kind == game.EventWaveDone && e.Detail == 1:
			p.banner("Wave won", p.reward(), palette.Good, e.Age, bannerTicks)
		case e.Kind == game.EventWaveDone:
			p.banner("Wave lost", "That costs a life", palette.Danger, e.Age, bannerTicks)
		default:
			continue
		}
		return
	}
}

func (p *bannerPanel) banner(title, detail string, colour palette.Colour, age, ticks float64) {
	if age >= ticks {
		return
	}
	style := bannerStyle.In(colour)
	style.Zoom = 1.25 - 0.25*gfx.Out(age/4)
	p.fade(gfx.Ease(ticks, ticks-6, age))
	p.TextIn(title, paint.Box(300, bannerY-30, paint.Width-600, 60), style)
	p.strip(detail, bannerY+48, palette.Text)
}

func (p *bannerPanel) reward() string {
	switch lives := p.final.WaveReward(); {
	case p.final.Wave.Lives == game.MaxLives:
		return "You hold all the lives that you can"
	case lives == 1:
		return "One more life"
	default:
		return p.join(p.number(lives), " more lives")
	}
}

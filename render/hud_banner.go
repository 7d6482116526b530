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
type bannerPanel struct {
	*hudFrame
	variants variantPanel
}

func (p *bannerPanel) draw() {
	round := &p.view.State.Round
	age := max(float64(round.PhaseAge)+min(p.view.Time-float64(p.view.State.Tick), 0), 0)
	switch {
	case round.Phase == game.PhaseCountdown:
		p.countdown(age)
	case round.Phase == game.PhasePlaying && age < 14 && !round.WarmUp:
		p.banner("Fly!", "", palette.Gold, age, 14)
	case p.final.Round.Phase == game.PhaseSuddenDeath:
		p.banner("Sudden death", "Break the tie to win", palette.Danger, float64(p.final.Round.PhaseAge), bannerTicks)
	case p.final.Round.Phase == game.PhaseResults:
	default:
		p.announceEvent()
	}
}

func (p *bannerPanel) countdown(age float64) {
	p.banner(p.view.Arena.Name, "", palette.Text, age, game.CountdownTicks+4)
	about := p.view.Arena.About
	if round := &p.view.State.Round; round.Bout == 0 && (round.Mode.HasBouts() || round.Mode == game.ModeHeist) {
		about = round.Mode.About() // These cannot be guessed by flying about.
	}
	p.strip(about, bannerY+48, palette.Text)
	p.variants.draw(410)
	digit := bannerStyle.Sized(130).In(palette.Gold)
	into := gfx.Fraction(age / game.TicksPerSecond)
	digit.Zoom = 1.4 - 0.4*gfx.Out(into*4)
	p.fade(gfx.Ease(1, 0.8, into))
	p.Text(p.number(max(seconds(game.CountdownTicks-int(age)), 1)), paint.Width/2, 316, digit)
}

func (p *bannerPanel) announceEvent() {
	for i := len(p.view.Feed) - 1; i >= 0; i-- {
		switch e := &p.view.Feed[i]; {
		case e.Kind == game.EventWave && p.final.Round.Mode == game.ModeQuest:
			p.banner(p.join("Wave ", p.number(int(e.Amount))), "", palette.Gold, e.Age, bannerTicks/2)
		case e.Kind == game.EventWave:
			p.banner(p.join("Wave ", p.number(int(e.Amount))), objectiveOf(game.Objective(e.Detail)).order, palette.Gold, e.Age, bannerTicks+16)
		case e.Kind == game.EventWaveDone && e.Detail == 1:
			p.banner("Wave won", p.reward(), palette.Good, e.Age, bannerTicks)
		case e.Kind == game.EventWaveDone:
			p.banner("Wave lost", "That costs a life", palette.Danger, e.Age, bannerTicks)
		case e.Kind == game.EventFlood:
			p.banner("The lava rises", "", palette.Ember, e.Age, bannerTicks*2/3)
		case e.Kind == game.EventGoal:
			team := game.Team(e.Detail)
			p.banner(p.join(sideName(team), " scores"), p.credit(e.Actor, " brought it home"), palette.Team(team), e.Age, bannerTicks)
		case e.Kind == game.EventSteal:
			p.banner("Stolen!", p.credit(e.Actor, " robs the nest"), palette.Team(game.Team(e.Detail)), e.Age, bannerTicks/2)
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
	case lives == 0:
		return ""
	case p.final.Wave.Lives == game.MaxLives:
		return "You hold all the lives that you can"
	case lives == 1:
		return "One more life"
	default:
		return p.join(p.number(lives), " more lives")
	}
}

// credit names who did something, unless they have left.
func (p *bannerPanel) credit(id game.DragonID, deed string) string {
	if d, name := p.find(id); d != nil {
		return p.join(name, deed)
	}
	return ""
}

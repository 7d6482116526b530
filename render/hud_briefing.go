package render

import (
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// briefingPanel shows a foe of the quest that comes alone and says how it is beaten, until half of its wave have been, or a boss has been hit.
type briefingPanel struct{ *hudFrame }

func (p *briefingPanel) draw() {
	wave := &p.final.Wave
	learnt := wave.Progress > 0 && (wave.Breed.IsBoss() || 2*wave.Progress > wave.Goal)
	if !wave.Lone || learnt || p.final.Round.Phase != game.PhasePlaying {
		return
	}
	foe := game.Dragon{Role: game.RoleEnemy, Breed: wave.Breed, Skill: game.Skill(p.final.Round.Rules.Difficulty)}
	card := paint.Around(paint.Pt(paint.Width/2, p.screen.Y+86), min(p.Measure(wave.Breed.About(), paint.Body), 900)+124, 64)
	picture := paint.Box(card.X+10, card.Y+4, 84, card.H-8)
	if wave.Breed.IsBoss() {
		foe.Role, picture = game.RoleBoss, picture.Inset(0, picture.H/4)
	}
	p.fade(p.clearance(card))
	defer p.fade(1)
	p.Glass(card)
	line := paint.Box(picture.Right()+14, card.Y+5, card.W-122, 27)
	p.TextIn(wave.Breed.Title(), line, paint.Heading.Sized(22))
	p.figure(wave.Breed.About(), line.Moved(0, 26), paint.Body)
	p.Flush()
	if p.opacity > 0.6 {
		portrait(p.batch, picture, &foe, p.view.Time)
		p.batch.End()
	}
}

package debugview

import (
	"slices"

	"wyrmlance/debugview/internal/history"
	"wyrmlance/debugview/internal/inspect"
	"wyrmlance/game"
	"wyrmlance/render/smooth"
)

func (p *playback) nextSubject(direction int) inspect.Subject {
	subjects := inspect.Subjects(p.moment().Record)
	i := slices.Index(subjects, p.subject)
	if i < 0 && direction < 0 {
		i = 0
	}
	return subjects[(i+direction+len(subjects))%len(subjects)]
}

// selectedDragon returns the dragon that the panels narrow to, or zero.
func (p *playback) selectedDragon() game.DragonID { return p.subject.Object.Owner }

func (p *playback) ownObject() game.ObjectID {
	if len(p.past.Own) == 0 {
		return game.ObjectID{}
	}
	return history.DragonObject(p.past.Own[0])
}

// focus returns the selected object, or else when live the player's own. When
// frozen it is the rider of the last jump while that is off, or else the one furthest off.
func (p *playback) focus() game.ObjectID {
	if p.subject.Object.Owner != 0 {
		return p.subject.Object
	}
	at, focus, worst := p.moment(), p.ownObject(), -1.0
	if focus.Owner != 0 && !p.past.Frozen() {
		return focus
	}
	if id := history.DragonObject(p.jumpedFor); id.Owner != 0 && (at.Surprise(id) > 0 || at.Miss(history.GhostDrawn, id) >= history.Visible) {
		return id
	}
	for seat := range at.Believed.Dragons {
		d := &at.Believed.Dragons[seat]
		id, wrong := history.DragonObject(d.ID), 0.0
		if d.Status != game.StatusAlive && at.Latest.Dragons[seat].Status != game.StatusAlive {
			continue
		}
		if p.past.Frozen() { // The drawn error keeps the focus on a rider after the rollback.
			wrong = at.Surprise(id) + at.Miss(history.GhostDrawn, id)
		}
		if wrong > worst || wrong == worst && id == p.ownObject() {
			focus, worst = id, wrong
		}
	}
	return focus
}

// locate returns an object's position by the first account that has it.
func (p *playback) locate(id game.ObjectID) (smooth.Vec, bool) {
	for ghost := range history.Ghosts {
		if pos, ok := p.past.Where(ghost, id, p.moment()); ok {
			return pos, true
		}
	}
	return smooth.Vec{}, false
}

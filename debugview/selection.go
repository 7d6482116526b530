package debugview

import (
	"slices"

	"wyrmlance/debugview/internal/history"
	"wyrmlance/debugview/internal/inspect"
	"wyrmlance/game"
)

func (o *Overlay) choose(subject inspect.Subject) {
	o.subject, o.scroll = subject, 0
	o.open[panelInspector] = subject != inspect.Subject{}
	o.inspectsPast = o.inspectsPast || o.open[panelInspector]
}

func (o *Overlay) cycleSubject(direction int) {
	at := o.moment()
	subjects := inspect.Subjects(&at.Latest, &at.Believed)
	i := slices.Index(subjects, o.subject)
	if i < 0 && direction < 0 {
		i = 0
	}
	o.choose(subjects[(i+direction+len(subjects))%len(subjects)])
}

// selectedDragon returns the dragon that the panels narrow to, or zero.
func (o *Overlay) selectedDragon() game.DragonID { return o.subject.Object.Owner }

func (o *Overlay) ownObject() game.ObjectID {
	if len(o.past.Own) == 0 {
		return game.ObjectID{}
	}
	return history.DragonObject(o.past.Own[0])
}

// focus returns the selected object, or else when live the player's own. When
// frozen it is the rider of the last jump while that is off, or else the one furthest off.
func (o *Overlay) focus(at history.Moment) game.ObjectID {
	if o.subject.Object.Owner != 0 {
		return o.subject.Object
	}
	focus, worst := o.ownObject(), -1.0
	if focus.Owner != 0 && !o.Frozen() {
		return focus
	}
	if id := history.DragonObject(o.jumpedFor); id.Owner != 0 && (at.Surprise(id) > 0 || at.Miss(history.GhostDrawn, id) >= history.Visible) {
		return id
	}
	for seat := range at.Believed.Dragons {
		d := &at.Believed.Dragons[seat]
		id, wrong := history.DragonObject(d.ID), 0.0
		if d.Status != game.StatusAlive && at.Latest.Dragons[seat].Status != game.StatusAlive {
			continue
		}
		if o.Frozen() { // The drawn error keeps the focus on a rider after the rollback.
			wrong = at.Surprise(id) + at.Miss(history.GhostDrawn, id)
		}
		if wrong > worst || wrong == worst && id == o.ownObject() {
			focus, worst = id, wrong
		}
	}
	return focus
}

// highlighted returns the object that a panel is about, or none.
func (o *Overlay) highlighted(at history.Moment) game.ObjectID {
	if o.shows(panelCompare) || o.shows(panelInspector) && o.subject.Section == "" {
		return o.focus(at)
	}
	return o.subject.Object
}

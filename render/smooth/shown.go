package smooth

import "wyrmlance/game"

// Shown is where an object's drawn path passes one tick.
type Shown struct {
	Tick game.Tick
	ID   game.ObjectID
	Pos  Vec
	Snap bool // it was put in place on the way to this tick
}

// Shown returns the points that the last Update laid down, for each tick that
// was new in it. They are valid until the next Update.
func (s *Smoother) Shown() []Shown { return s.shown }

func (s *Smoother) noteShown(next *span) {
	tick := next.after.Tick
	for seat := range s.dragons {
		if d := &s.dragons[seat]; d.visible {
			id := game.ObjectID{Kind: game.ObjectDragon, Owner: d.id}
			s.shown = append(s.shown, Shown{tick, id, next.ring.Wrap(d.path.end().Add(d.path.drift)), d.snap})
		}
	}
	for i := range s.objects.tracks {
		o := &s.objects.tracks[i]
		pos := o.path.end().Add(o.path.drift)
		if o.id.Kind == game.ObjectBomb {
			pos = bombAt(&o.bomb, float64(o.bomb.Age)).Add(o.offset.Mul(s.Tuning.Decay))
		}
		s.shown = append(s.shown, Shown{Tick: tick, ID: o.id, Pos: next.ring.Wrap(pos)})
	}
}

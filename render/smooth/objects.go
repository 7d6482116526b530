package smooth

import (
	"wyrmlance/game"
	"wyrmlance/render/geom"
)

// objects is the cache from ID to drawn bolt, egg and firebomb. A rollback may
// move an object to another slot of its pool, so slots are never trusted.
type objects struct {
	tracks, spare []object
}

type object struct {
	id   game.ObjectID
	path path
	// The one of these that the ID's kind names.
	bolt game.Bolt
	egg  game.Egg
	bomb game.Bomb

	// A firebomb is drawn on its closed form, plus what is left of a correction.
	launched game.Tick
	offset   Vec
}

// take moves every object on to a span, and drops those that are not in it.
func (o *objects) take(next *span) {
	o.tracks, o.spare = o.spare[:0], o.tracks
	for i := range next.after.Bolts {
		if bolt := &next.after.Bolts[i]; bolt.Owner != 0 {
			track, known := o.keep(game.ObjectID{Kind: game.ObjectBolt, Owner: bolt.Owner, Count: bolt.Count})
			before, after := boltBodies(next.before, bolt)
			next.follow(&track.path, before, after, !known || bolt.Dir != track.bolt.Dir)
			track.bolt = *bolt
		}
	}
	for i := range next.after.Eggs {
		if egg := &next.after.Eggs[i]; egg.Owner != 0 {
			track, known := o.keep(game.ObjectID{Kind: game.ObjectEgg, Owner: egg.Owner})
			before, after := eggBodies(next.before, egg)
			next.follow(&track.path, before, after, !known)
			track.egg = *egg
		}
	}
	for i := range next.after.Bombs {
		if bomb := &next.after.Bombs[i]; bomb.Owner != 0 {
			track, known := o.keep(game.ObjectID{Kind: game.ObjectBomb, Owner: bomb.Owner, Count: bomb.Count})
			track.takeBomb(next, bomb, known)
		}
	}
}

// keep carries an object's track over to the new span, or starts one.
func (o *objects) keep(id game.ObjectID) (track *object, known bool) {
	kept := object{id: id}
	for i := range o.spare {
		if o.spare[i].id == id {
			kept, known = o.spare[i], true
			break
		}
	}
	o.tracks = append(o.tracks, kept)
	return &o.tracks[len(o.tracks)-1], known
}

func boltBodies(before *game.World, bolt *game.Bolt) (from, to body) {
	vel := Vec{X: float64(bolt.Dir) * game.BoltSpeed.Float()}
	to = body{geom.PointOf(bolt.Pos), vel}
	for i := range before.Bolts {
		if was := &before.Bolts[i]; was.Owner == bolt.Owner && was.Count == bolt.Count {
			return body{geom.PointOf(was.Pos), vel}, to
		}
	}
	return body{to.pos.Sub(vel.Mul(min(float64(bolt.Age), 1))), vel}, to
}

func eggBodies(before *game.World, egg *game.Egg) (from, to body) {
	to = body{geom.PointOf(egg.Pos), geom.PointOf(egg.Vel)}
	for i := range before.Eggs {
		if was := &before.Eggs[i]; was.Owner == egg.Owner {
			return body{geom.PointOf(was.Pos), geom.PointOf(was.Vel)}, to
		}
	}
	return to, to
}

func (o *object) takeBomb(next *span, bomb *game.Bomb, known bool) {
	old := *o
	o.bomb, o.launched, o.offset = *bomb, next.after.Tick-game.Tick(bomb.Age), Vec{}
	if !known || next.reset || bomb.Burn > 0 || old.bomb.Burn > 0 {
		return
	}
	now := float64(next.before.Tick) + next.alpha
	offset := old.offset.Add(next.ring.Between(bombAt(bomb, now-float64(o.launched)), bombAt(&old.bomb, now-float64(old.launched))))
	if offset.Len() <= next.tuning.SnapDistance {
		o.offset = offset
	}
}

// bombAt places a firebomb by the function that the rules use.
func bombAt(bomb *game.Bomb, ticks float64) Vec {
	if bomb.Burn > 0 {
		return geom.PointOf(bomb.Origin)
	}
	return geom.PointOf(bomb.At(game.Fixed(max(ticks, 0) * float64(game.Unit))))
}

func (o *objects) draw(view *View, m *moment) {
	view.Bolts, view.Bombs, view.Eggs = view.Bolts[:0], view.Bombs[:0], view.Eggs[:0]
	behind := 1 - m.alpha // ticks that the picture trails the objects
	for i := range o.tracks {
		switch track := &o.tracks[i]; track.id.Kind {
		case game.ObjectBolt:
			pos, bolt := m.ring.Wrap(m.position(&track.path)), &track.bolt
			view.Bolts = append(view.Bolts, Bolt{ID: track.id, Pos: pos, Dir: float64(bolt.Dir), Returned: bolt.Turned != 0, Age: max(float64(bolt.Age)-behind, 0)})
		case game.ObjectEgg:
			pos, egg := m.ring.Wrap(m.position(&track.path)), &track.egg
			view.Eggs = append(view.Eggs, Egg{ID: track.id, Pos: pos, Rank: egg.Rank, Hatch: float64(egg.Hatch) + behind})
		default:
			view.Bombs = append(view.Bombs, track.drawBomb(m, behind))
		}
	}
}

func (o *object) drawBomb(m *moment, behind float64) Bomb {
	o.offset = o.offset.Mul(m.fade)
	age := float64(o.bomb.Age) - behind
	pos := bombAt(&o.bomb, age)
	drawn := Bomb{ID: o.id, Pos: m.ring.Wrap(pos.Add(o.offset)), Vel: m.ring.Between(pos, bombAt(&o.bomb, age+1))}
	if o.bomb.Burn > 0 {
		drawn.Burn = float64(o.bomb.Burn) + behind
	}
	return drawn
}

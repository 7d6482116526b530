package history

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

// Body is where a state has an object.
type Body struct {
	Pos, Vel smooth.Vec
	Slot     int // in the object's pool
	// Absent marks a dragon that is dead or away.
	Absent bool
	Jumps  uint16
}

// DragonObject names a dragon among the other objects.
func DragonObject(id game.DragonID) game.ObjectID {
	return game.ObjectID{Kind: game.ObjectDragon, Owner: id}
}

// Objects lists what is in either account of the tick.
func (r *Record) Objects() []game.ObjectID {
	return appendObjects(appendObjects(nil, &r.Latest), &r.Believed)
}

// appendObjects appends the objects of a world that dst does not hold yet.
func appendObjects(dst []game.ObjectID, world *game.World) []game.ObjectID {
	add := func(kind game.ObjectKind, owner game.DragonID, count uint32) {
		if id := (game.ObjectID{Kind: kind, Owner: owner, Count: count}); owner != 0 && !slices.Contains(dst, id) {
			dst = append(dst, id)
		}
	}
	for i := range world.Dragons {
		if world.Dragons[i].Status != game.StatusEmpty {
			add(game.ObjectDragon, world.Dragons[i].ID, 0)
		}
	}
	for i := range world.Bolts {
		add(game.ObjectBolt, world.Bolts[i].Owner, world.Bolts[i].Count)
	}
	for i := range world.Bombs {
		add(game.ObjectBomb, world.Bombs[i].Owner, world.Bombs[i].Count)
	}
	for i := range world.Eggs {
		add(game.ObjectEgg, world.Eggs[i].Owner, 0)
	}
	return dst
}

// BodyOf finds an object in a world.
func BodyOf(world *game.World, id game.ObjectID) (Body, bool) {
	switch id.Kind {
	case game.ObjectDragon:
		if seat, ok := world.Find(id.Owner); ok {
			d := &world.Dragons[seat]
			return Body{geom.PointOf(d.Pos), geom.PointOf(d.Vel), int(seat), d.Status != game.StatusAlive, d.Jumps}, true
		}
	case game.ObjectBolt:
		for i := range world.Bolts {
			if b := &world.Bolts[i]; b.Owner == id.Owner && b.Count == id.Count {
				return Body{Pos: geom.PointOf(b.Pos), Vel: smooth.Vec{X: float64(b.Dir) * game.BoltSpeed.Float()}, Slot: i}, true
			}
		}
	case game.ObjectBomb:
		for i := range world.Bombs {
			if b := &world.Bombs[i]; b.Owner == id.Owner && b.Count == id.Count {
				return bombBody(b, i), true
			}
		}
	case game.ObjectEgg:
		for i := range world.Eggs {
			if e := &world.Eggs[i]; e.Owner == id.Owner {
				return Body{Pos: geom.PointOf(e.Pos), Vel: geom.PointOf(e.Vel), Slot: i}, true
			}
		}
	}
	return Body{}, false
}

func bombBody(b *game.Bomb, slot int) Body {
	if b.Burn > 0 {
		return Body{Pos: geom.PointOf(b.Origin), Slot: slot}
	}
	age := game.Fixed(b.Age) * game.Unit
	pos := geom.PointOf(b.At(age))
	return Body{Pos: pos, Vel: pos.Sub(geom.PointOf(b.At(age - game.Unit))), Slot: slot}
}

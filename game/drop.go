package game

const (
	// DropTicks is how long a fallen rider's item hangs where they fell.
	DropTicks = 8 * TicksPerSecond
	// It cannot be taken at first, so the victor has to come back for it.
	dropGrace = 10
)

// Drop is the item of a rider who fell. A free slot has no Item.
type Drop struct {
	Key   uint32 // names it in events
	Pos   Point
	Item  Item
	Spare uint8 // as in Dragon
	Left  uint8 // ticks until it is gone
}

// dropItem leaves what a rider holds where they are, unless the pool is full.
func (s *step) dropItem(d *Dragon) {
	if d.Held == ItemNone || d.IsFoe() || s.submerged(d.Pos) {
		return
	}
	for i := range s.Drops {
		if drop := &s.Drops[i]; drop.Item == ItemNone {
			// The top bit keeps it apart from the spots' keys.
			key := 1<<31 | d.lifeKey()
			*drop = Drop{Key: key, Pos: d.Pos.point(), Item: d.Held, Spare: d.Spare, Left: DropTicks}
			s.emit(Event{Kind: EventDrop, Actor: d.ID, Count: key, At: drop.Pos, Detail: uint8(drop.Item)})
			return
		}
	}
}

func (s *step) tendDrops() {
	for i := range s.Drops {
		drop := &s.Drops[i]
		if drop.Item == ItemNone {
			continue
		}
		gone := runDown(&drop.Left) || s.submerged(drop.Pos.vec())
		if gone || drop.Left <= DropTicks-dropGrace && s.offerItem(drop.Pos.vec(), drop.Item, drop.Spare, drop.Key) {
			*drop = Drop{}
		}
	}
}

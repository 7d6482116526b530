package game

const (
	// AnnounceTicks is how long an item shows before it can be taken.
	AnnounceTicks = 30
	// PickupReach is how far past a dragon's body it can take an item or an egg.
	PickupReach = 16 * Unit

	// Spots rest long enough that each rider finds an item about this often,
	// however many of either there are.
	ticksPerItem = 20 * TicksPerSecond
	minRest      = 6 * TicksPerSecond
	maxRest      = 25 * TicksPerSecond
	restSpread   = 6 * TicksPerSecond
)

// Spot is the state of one of the arena's item spots.
type Spot struct {
	Count uint32 // how many items it has announced
	Item  Item   // ItemNone while it rests
	Wait  uint16 // ticks until the announcement, or with an Item until it can be taken
}

func (s *step) tendSpots() {
	for i := range min(len(s.Arena.Spots), MaxSpots) {
		spot, at := &s.Spots[i], s.Arena.Spots[i]
		switch {
		case !runDown(&spot.Wait):
		case spot.Item == ItemNone:
			spot.Count++
			spot.Item, spot.Wait = s.drawItem(s.spotKey(i)), AnnounceTicks
			s.emit(Event{Kind: EventAnnounce, Count: s.spotKey(i), At: at.point(), Detail: uint8(spot.Item)})
		default:
			if d := s.nearestTaker(at, true); d != nil {
				s.emit(Event{Kind: EventPickup, Actor: d.ID, Count: s.spotKey(i), At: at.point(), Detail: uint8(spot.Item)})
				d.Held = spot.Item
				s.restSpot(i, min(max(len(s.Arena.Spots)*ticksPerItem/max(s.riders(), 1), minRest), maxRest))
			}
		}
	}
}

// spotKey names the item that a spot announced last.
func (s *State) spotKey(index int) uint32 { return s.Spots[index].Count*MaxSpots + uint32(index) }

// restSpot empties a spot for at least the given ticks.
func (s *State) restSpot(index, ticks int) {
	s.Spots[index].Item = ItemNone
	s.Spots[index].Wait = uint16(ticks) + uint16(s.random(forItemWait, 0, s.spotKey(index))%restSpread)
}

func (s *State) drawItem(key uint32) Item {
	var total uint32
	for i := range items {
		total += items[i].weight
	}
	item := ItemNone
	for lot := s.random(forItem, 0, key) % total; lot >= items[item].weight; item++ {
		lot -= items[item].weight
	}
	return item
}

// nearestTaker returns the rider who passed closest to a thing in this tick, or
// nil if none came within reach. A dead heat is settled by lot.
func (s *step) nearestTaker(at Vec, emptyHanded bool) *Dragon {
	reach := Vec{BodyWidth/2 + PickupReach, BodyHeight/2 + PickupReach}
	var taker *Dragon
	var best uint64
	for _, seat := range s.seats() {
		if abs(s.from[seat].Y-at.Y) >= reach.Y+abs(s.moved[seat].Y) {
			continue
		}
		d := &s.Dragons[seat]
		if d.Status != StatusAlive || d.IsFoe() || emptyHanded && d.Held != ItemNone {
			continue
		}
		if _, hit := sweep(s.Arena.Between(at, s.from[seat]), s.moved[seat], reach); hit {
			claim := uint64(s.Arena.Between(at, d.Pos).steps())<<32 | uint64(s.random(forTie, d.ID, s.Round.Number))
			if taker == nil || claim < best {
				taker, best = d, claim
			}
		}
	}
	return taker
}

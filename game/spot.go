package game

const (
	// AnnounceTicks is how long an item shows before it can be taken.
	AnnounceTicks = 30
	// PickupReach is how far past a dragon's body it can take an item or an egg.
	PickupReach = 16 * Unit

	// Spots rest long enough that each rider finds an item about this often,
	// however many of either there are.
	ticksPerItem = 30 * TicksPerSecond
	minRest      = 6 * TicksPerSecond
	maxRest      = 40 * TicksPerSecond
	restSpread   = 6 * TicksPerSecond
	// One item lies about at a time, and one more for each so many riders or spots.
	ridersPerItem, spotsPerItem = 4, 8
)

// Spot is the state of one of the arena's item spots.
type Spot struct {
	Count uint32 // how often it has come due
	Item  Item   // ItemNone while it rests
	Wait  uint16 // ticks until the announcement, or with an Item until it can be taken
}

func (s *step) tendSpots() {
	for i := range min(len(s.Arena.Spots), MaxSpots) {
		spot, at := &s.Spots[i], s.Arena.Spots[i]
		switch {
		case !runDown(&spot.Wait):
		case spot.Item == ItemNone:
			s.stockSpot(i)
		case s.submerged(at) || s.offerItem(at, spot.Item, spot.Item.rule().spare, s.spotKey(i)):
			rest := min(max(len(s.Arena.Spots)*ticksPerItem/max(s.riders(), 1), minRest), maxRest)
			s.restSpot(i, rest*s.tuning.itemRest/100)
		}
	}
}

// stockSpot announces an item, unless enough are lying about to fight over.
func (s *step) stockSpot(index int) {
	spot, at := &s.Spots[index], s.Arena.Spots[index]
	room := 1 + max(s.riders()/ridersPerItem, len(s.Arena.Spots)/spotsPerItem) + s.tuning.itemsMore
	for i := range s.Spots {
		if s.Spots[i].Item != ItemNone {
			room--
		}
	}
	spot.Count++
	item := drawItem(s.random(forItem, 0, s.spotKey(index)), s.tuning.banned)
	if room <= 0 || item == ItemNone || s.submerged(at) {
		s.restSpot(index, minRest*s.tuning.itemRest/100)
		return
	}
	spot.Item, spot.Wait = item, AnnounceTicks
	s.emit(Event{Kind: EventAnnounce, Count: s.spotKey(index), At: at.point(), Detail: uint8(item)})
}

// offerItem reports whether a rider with empty hands takes an item.
func (s *step) offerItem(at Vec, item Item, spare uint8, key uint32) bool {
	d := s.nearestTaker(at, takers{emptyHanded: true})
	if d != nil {
		d.Held, d.Spare = item, spare
		s.emit(Event{Kind: EventPickup, Actor: d.ID, Count: key, At: at.point(), Detail: uint8(item)})
	}
	return d != nil
}

// spotKey names the item that a spot announced last.
func (s *State) spotKey(index int) uint32 { return s.Spots[index].Count*MaxSpots + uint32(index) }

// restSpot empties a spot for at least the given ticks.
func (s *State) restSpot(index, ticks int) {
	s.Spots[index].Item = ItemNone
	s.Spots[index].Wait = uint16(ticks) + uint16(s.random(forItemWait, 0, s.spotKey(index))%restSpread)
}

// drawItem turns a lot into an item, or into ItemNone if all are banned.
func drawItem(lot uint32, banned itemSet) Item {
	var upTo [ItemKinds]uint32
	total := uint32(0)
	for item := range ItemKinds {
		if !banned.has(item) {
			total += items[item].weight
		}
		upTo[item] = total
	}
	for item := range ItemKinds {
		if total > 0 && lot%total < upTo[item] {
			return item
		}
	}
	return ItemNone
}

// takers narrows down who may take a thing.
type takers struct {
	emptyHanded, exposed bool
	not                  DragonID
	notSide              Team
}

func (t takers) include(d *Dragon) bool {
	return d.alive() && !d.IsFoe() && d.ID != t.not && (!t.exposed || d.Safe == 0) &&
		(t.notSide == TeamNone || d.Team != t.notSide) && (!t.emptyHanded || d.Held == ItemNone)
}

// nearestTaker returns the rider who passed closest to a thing in this tick, or
// nil if none came within reach. A dead heat is settled by lot.
func (s *step) nearestTaker(at Vec, who takers) *Dragon {
	reach := Vec{BodyWidth/2 + PickupReach, BodyHeight/2 + PickupReach}
	var taker *Dragon
	var best uint64
	for _, seat := range s.seats() {
		if abs(s.from[seat].Y-at.Y) >= reach.Y+abs(s.moved[seat].Y) {
			continue
		}
		d := &s.Dragons[seat]
		if !who.include(d) {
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

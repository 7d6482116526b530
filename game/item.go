package game

// Item is something that a rider picks up.
type Item uint8

// The items. Each has a row in items, a case in takeEffect and a file of its own.
// Replays store these numbers, so new items go last.
const (
	ItemNone Item = iota
	ItemJetpack
	ItemWarp
	ItemRail
	ItemFirebomb
	ItemShield
	ItemAmmo
	ItemPike
	ItemBreath
	ItemSpurs
	// ItemKinds is how many there are, with ItemNone.
	ItemKinds
)

// itemRule is what the rules need to know of an item besides its effect.
type itemRule struct {
	name   string
	windUp uint8  // ticks between the press and the effect
	weight uint32 // its share of the items that appear
	spare  uint8  // uses after the first
	attack bool   // it ends a rider's safety, and acts after those that are not
}

var items = [ItemKinds]itemRule{
	ItemNone:     {name: "none"},
	ItemJetpack:  {name: "jetpack", windUp: 3, weight: 2, spare: 1},
	ItemWarp:     {name: "warp", windUp: 6, weight: 2, spare: 2},
	ItemRail:     {name: "rail", windUp: 10, weight: 2, spare: 1, attack: true},
	ItemFirebomb: {name: "firebomb", windUp: 5, weight: 2, spare: 2, attack: true},
	ItemShield:   {name: "shield", windUp: 3, weight: 3},
	ItemAmmo:     {name: "ammo", windUp: 6, weight: 2},
	ItemPike:     {name: "pike", windUp: 5, weight: 3},
	ItemBreath:   {name: "breath", windUp: 7, weight: 2, spare: 1, attack: true},
	ItemSpurs:    {name: "spurs", windUp: 3, weight: 3},
}

// itemSet has one bit for each Item.
type itemSet uint32

const everyItem itemSet = 1<<ItemKinds - 2

func setOf(members ...Item) (set itemSet) {
	for _, item := range members {
		set |= 1 << item
	}
	return set
}

func (set itemSet) has(item Item) bool { return set&(1<<item) != 0 }

// followThrough is how long Use runs on from the tick of the effect.
const followThrough = 4

func (i Item) rule() *itemRule {
	if int(i) >= len(items) {
		i = ItemNone
	}
	return &items[i]
}

func (i Item) String() string { return i.rule().name }

// WindUp returns the ticks of Use before the one on which the item takes effect.
func (i Item) WindUp() int { return int(i.rule().windUp) }

// UseTicks returns the whole length of Use for the item.
func (i Item) UseTicks() int { return i.WindUp() + followThrough }

func (s *step) takeEffect(seat Seat, item Item) {
	switch d := &s.Dragons[seat]; item {
	case ItemJetpack:
		s.lightJetpack(d)
	case ItemWarp:
		s.warp(seat)
	case ItemRail:
		s.fireRail(seat)
	case ItemFirebomb:
		s.throwBomb(d)
	case ItemShield:
		s.raiseShield(d)
	case ItemAmmo:
		d.Ammo = MaxAmmo
	case ItemPike:
		s.couchPike(d)
	case ItemBreath:
		s.drawBreath(d)
	case ItemSpurs:
		s.setSpurs(d)
	}
}

// useItems runs the wind-ups. Defences act first, and every attack that is due
// is made even if its maker falls to another, so that no order favours anyone.
func (s *step) useItems(commands *Commands) {
	var attacks [MaxDragons]Item
	for _, seat := range s.seats() {
		d := &s.Dragons[seat]
		if d.Status != StatusAlive || !s.windUpItem(d, commands[seat]) {
			continue
		}
		if d.Using.rule().attack {
			attacks[seat] = d.Using
			s.dropGuard(d)
		} else {
			s.takeEffect(seat, d.Using)
		}
	}
	for _, seat := range s.seats() {
		if attacks[seat] != ItemNone {
			s.takeEffect(seat, attacks[seat])
		}
	}
}

// windUpItem reports whether the item in use takes effect on this tick.
func (s *step) windUpItem(d *Dragon, command Command) bool {
	if d.Use.Age == 0 && d.Held == ItemNone {
		return false
	}
	if d.Held == ItemNone {
		d.Use.Kept = false
	}
	// The same button throws the egg.
	pressed := command.Buttons&PressItem != 0 && d.Held != ItemNone && d.handsFree() && !d.Laden
	if d.Use.advance(uint8(d.Using.UseTicks()), pressed, false) {
		if d.Using, d.Lag = d.Held, min(command.Lag, MaxLag); d.Spare == 0 {
			d.Held = ItemNone
		}
		runDown(&d.Spare)
		s.emit(Event{Kind: EventCharge, Actor: d.ID, Count: d.Use.Count, At: d.Pos.point(), Detail: uint8(d.Using)})
	}
	if d.Use.Age == 0 {
		d.Using = ItemNone
	}
	return int(d.Use.Age) == d.Using.WindUp()+1
}

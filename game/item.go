package game

// Item is something that a rider picks up.
type Item uint8

// The items.
const (
	ItemNone Item = iota
	ItemJetpack
	ItemWarp
	ItemRail
	ItemFirebomb
	ItemShield
	ItemAmmo
)

// Spot is the state of one of the arena's item spots.
type Spot struct {
	Count uint32 // how many items it has announced
	Item  Item   // ItemNone while it rests
	Wait  uint16 // ticks until the announcement, or with an Item until it can be taken
}

// itemRule is what the rules need to know of an item besides its effect.
type itemRule struct {
	name   string
	windUp uint8 // ticks between the press and the effect
}

var items = [...]itemRule{
	ItemNone:     {name: "none"},
	ItemJetpack:  {"jetpack", 3},
	ItemWarp:     {"warp", 6},
	ItemRail:     {"rail", 10},
	ItemFirebomb: {"firebomb", 5},
	ItemShield:   {"shield", 3},
	ItemAmmo:     {"ammo", 6},
}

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

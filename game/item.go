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

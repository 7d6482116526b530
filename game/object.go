package game

// ObjectKind says what an ObjectID names.
type ObjectKind uint8

// The kinds of object.
const (
	ObjectNone ObjectKind = iota
	ObjectDragon
	ObjectBolt
	ObjectBomb
	ObjectEgg
)

// ObjectID names an object for good, across rollbacks too. A global counter
// would hand one ID to different things in two predictions; an owner's own
// counter cannot.
type ObjectID struct {
	Kind  ObjectKind
	Owner DragonID
	Count uint32
}

// Bolt is a pistol shot in flight. A free slot has no Owner.
type Bolt struct {
	Owner   DragonID
	Count   uint32
	Pos     Vec
	Dir     int8 // -1 or 1
	Age     uint8
	Turned  uint8 // 1 + the seat whose shield or dash last turned it back, or 0
	Bounced bool  // off rock, which a variant allows once
}

// Bomb is a firebomb: an arc in closed form, then a fire. A free slot has no Owner.
type Bomb struct {
	Owner       DragonID
	Count       uint32
	Origin, Vel Vec   // once it burns, Origin is the centre of the fire
	Age         uint8 // ticks since launch
	Burn        uint8 // ticks of fire left; 0 in flight
}

// Egg is what a beaten enemy drops, or the prize of a heist. A free slot has no Owner.
type Egg struct {
	Owner    DragonID // the enemy that dropped it
	Pos, Vel Vec
	Hatch    uint16 // ticks left
	Rank     Skill  // of what will hatch
}

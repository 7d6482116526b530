package game

// Breed is a kind of foe. Each needs its own answer.
type Breed uint8

// The breeds. Replays store these numbers, so new ones go last.
const (
	BreedRider Breed = iota // every rider, and the foes of ModeWaves
	BreedThorn
	BreedBulwark
	BreedMite
	BreedGunner
	BreedPikeman
	BreedDuellist
	BreedBomber
	BreedRam
	BreedMatron
	BreedKing
)

const (
	rearmTicks = 3 * TicksPerSecond
	// A bulwark turns only when it has tried to for this long.
	bulwarkTurnTicks = 24
	// Each rank adds this to a breed's speed.
	speedPerRank = 2 * Unit
)

// breedRule is what sets a breed apart, beside its cases in defence and unseats.
type breedRule struct {
	name, title, about string

	speed   Fixed // at the lowest rank
	ammo    uint8 // it is rearmed with these
	item    Item
	noLance bool
	pattern [bossPhaseCount][]Move // a boss's, for each third of its health
}

var breeds = [...]breedRule{
	BreedRider:    {name: "rider", title: "Ash rider", about: "Get above it, and face it."},
	BreedThorn:    {name: "thorn", title: "Thorn", about: "Its spikes kill what lands on it. Strike level, or from below.", speed: 9 * Unit, noLance: true},
	BreedBulwark:  {name: "bulwark", title: "Bulwark", about: "Its shield stops lance and bolt, but it is slow to turn. Strike its back.", speed: 7 * Unit},
	BreedMite:     {name: "mite", title: "Mite", about: "A touch kills. Keep your lance on them: at any height it wins.", speed: 9 * Unit, noLance: true},
	BreedGunner:   {name: "gunner", title: "Gunner", about: "It keeps away and shoots. Lunge at its bolt to send it back.", speed: 10 * Unit, ammo: 1},
	BreedPikeman:  {name: "pikeman", title: "Pikeman", about: "Its pike wins head on. Drop on it from straight above.", speed: 11 * Unit},
	BreedDuellist: {name: "duellist", title: "Duellist", about: "It parries. Draw out its lunge, then strike while it is open.", speed: 14 * Unit},
	BreedBomber:   {name: "bomber", title: "Bomber", about: "It rains fire. Stay out from under it, and climb.", speed: 9 * Unit, item: ItemFirebomb},
	BreedRam: {
		name: "ram", title: "The Ram", about: "Dodge or parry its charge, and strike from above while it rests.", speed: 8 * Unit,
		pattern: [...][]Move{
			{MoveRoam, MoveTell, MoveCharge, MoveRest},
			{MoveRoam, MoveTell, MoveCharge, MoveTell, MoveCharge, MoveRest},
			{MoveTell, MoveCharge, MoveTell, MoveCharge, MoveTell, MoveCharge, MoveRest},
		},
	},
	BreedMatron: {
		name: "matron", title: "The Matron", about: "She tires once her brood is dead. Strike from above while she rests.", speed: 7 * Unit,
		pattern: [...][]Move{
			{MoveTell, MoveBrood, MoveRoam, MoveRest},
			{MoveTell, MoveBombs, MoveTell, MoveBrood, MoveRoam, MoveRest},
			{MoveTell, MoveBrood, MoveTell, MoveBombs, MoveRoam, MoveTell, MoveBombs, MoveRest},
		},
	},
	BreedKing: {
		name: "king", title: "The Ash King", about: "He seldom rests. Return his bolt or parry his charge, then strike.", speed: 10 * Unit,
		pattern: [...][]Move{
			{MoveRoam, MoveTell, MoveVolley, MoveRoam, MoveTell, MoveCharge, MoveRest},
			{MoveRoam, MoveTell, MoveBreath, MoveTell, MoveVolley, MoveTell, MoveCharge, MoveRest},
			{MoveTell, MoveCharge, MoveTell, MoveBreath, MoveRoam, MoveTell, MoveVolley, MoveTell, MoveCharge, MoveRest},
		},
	},
}

// Breeds lists every breed.
func Breeds() []Breed { return valuesOf[Breed](breedNames) }

func (b Breed) rule() *breedRule { return &breeds[int(b)%len(breeds)] }
func (b Breed) String() string   { return nameOf(b, breedNames) }

// Title returns the name as the screen shows it.
func (b Breed) Title() string { return b.rule().title }

// About says in a line how it is beaten.
func (b Breed) About() string { return b.rule().about }

// IsBoss reports whether it is a boss of the quest.
func (b Breed) IsBoss() bool { return b.rule().pattern[0] != nil }

// defence returns whether a foe's breed decides a joust in which an attacker has
// touched it, and if so whether the attacker wins. The gap leads to the foe.
func (d *Dragon) defence(attacker *Dragon, gap Vec, how touch) (falls, decided bool) {
	struck := how&touchFirstLance != 0 || how&touchBodies != 0 && attacker.faces(gap)
	switch {
	case d.Armoured():
		return false, true
	case d.Breed == BreedThorn:
		return struck && (gap.Y <= LevelLances || d.Open > 0 && how&touchBodies == 0), true
	case d.Breed == BreedBulwark:
		return struck && gap.X*Fixed(d.Facing) > 0, true
	case d.Breed == BreedMite:
		return true, struck || attacker.Dashing()
	}
	return false, false
}

// attack is the same for a foe that does not win by the higher lance.
func (d *Dragon) attack(gap Vec, how touch) (wins, decided bool) {
	bodies := how&touchBodies != 0
	switch {
	case d.Move == MoveCharge:
		return how&touchFirstLance != 0 || bodies && d.faces(gap), true
	case d.Breed == BreedThorn:
		return bodies && gap.Y < -LevelLances, true
	case d.Breed == BreedMite:
		return bodies && gap.Y >= -LevelLances, true
	}
	return false, false
}

// shields reports whether a bulwark's shield faces a bolt that flies one way.
func (d *Dragon) shields(way int8) bool { return d.Breed == BreedBulwark && d.Facing != way }

// rearm keeps a foe supplied with what its breed fights with.
func (s *step) rearm(d *Dragon) {
	if d.Breed == BreedPikeman {
		d.Pike = PikeTicks
	}
	if d.Breed == BreedDuellist {
		runDown(&d.Winded)
	}
	if rule := d.Breed.rule(); d.Breed != BreedRider && !d.Breed.IsBoss() && (s.Round.Clock+uint32(d.ID)*beatTicks)%rearmTicks == 0 {
		if d.Ammo = rule.ammo; !s.tuning.banned.has(rule.item) {
			d.Held = rule.item
		}
	}
}

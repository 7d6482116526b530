package game

// The size of a dragon's body.
const (
	BodyWidth  = 48 * Unit
	BodyHeight = 44 * Unit
)

// Seat is an index into State.Dragons. Seats are reused; IDs are not.
type Seat uint8

// noSeat stands for nobody.
const noSeat Seat = 255

// DragonID names a dragon through deaths, rounds and rejoining. Zero is nobody.
// The host numbers riders from 1; the rules number foes with the top bit set.
type DragonID uint32

// Role says who steers a dragon and what it is.
type Role uint8

// The roles. Everything after RoleBot sits in a foe's seat.
const (
	RolePlayer Role = iota
	RoleBot
	RoleEnemy
	RoleHunter
	RoleBoss
)

// Skill is how well a bot flies, and the rank of an enemy.
type Skill uint8

// The skills, weakest first.
const (
	SkillSquire Skill = iota
	SkillKnight
	SkillChampion
	SkillLegend // for bots alone: no enemy has this rank
)

// Skills lists every skill, weakest first.
func Skills() []Skill { return valuesOf[Skill](skillNames) }

// Valid reports whether these rules have such a skill.
func (s Skill) Valid() bool { return int(s) < len(skillNames) }

// Team is a side in a mode that has them.
type Team uint8

// The teams. TeamNone also stands for "no preference".
const (
	TeamNone Team = iota
	TeamSun
	TeamMoon
)

// Colours is how many rider colours there are to choose from.
const Colours = 12

// How many crests and patterns there are to wear. They change no rule, and 0 is the usual one.
const (
	Crests   = 13
	Patterns = 8
)

// Status says whether a seat is in play.
type Status uint8

// The statuses.
const (
	StatusEmpty Status = iota
	StatusAlive
	StatusDead // waiting to respawn, or for the next bout
	StatusAway // the link is down, so the dragon is out of harm's way
)

// Stance is what a living dragon's body is doing.
type Stance uint8

// The stances.
const (
	StanceFlying Stance = iota
	StanceDiving
	StanceWalking
	StanceSkidding
	StanceGrabbed // held by the lava
)

// Dragon is one seat of the match.
type Dragon struct {
	ID       DragonID
	Pos, Vel Vec // Pos is the centre of the body

	Flap, Shot, Use, Lunge Action

	// Jumps counts warps and respawns. When it differs between two ticks the
	// dragon was put in place, and nothing may be drawn along the way.
	Jumps uint16
	// Life counts spawns and Grabs the lava's grabs. They key those events.
	Life, Grabs uint16

	// Camp is how long it has stayed near Anchor, or for a person since they last
	// won a fight there. For a hunter it is how long it has hunted.
	Camp   uint16
	Anchor Point
	// Rival is a hunter's prey. For a rider it is who last shoved them, and gets
	// the credit if the lava takes them while Shoved runs.
	Rival DragonID

	Score         int16
	Kills, Deaths uint16 // in this match
	Wins          uint16 // matches won since they joined: the score of the evening
	Streak        uint8

	Role   Role
	Skill  Skill
	Breed  Breed
	Team   Team
	Colour uint8
	Ready  bool
	Wish   Team // from the profile

	Crest, Pattern uint8

	Status Status
	Stance Stance
	Facing int8  // -1 or 1
	Health uint8 // hits left, for those that take more than one

	Ammo  uint8
	Held  Item  // in hand
	Spare uint8 // uses of Held after the next
	Using Item  // being wound up by Use
	Lag   uint8 // of the command that began Use

	Waiting bool  // it has had no command since it spawned, and hangs still
	Ghost   bool  // it is dead, and haunts the bout from Pos
	Laden   bool  // it carries the egg of a heist
	Perch   uint8 // 1 + the ledge that it stands on, or 0
	Spawn   uint8 // where it will respawn, once Respawn is at most SpawnNotice
	Raid    uint8 // how long an enemy has clung to the nest
	Grip    uint8 // how tightly the lava holds it; it is free at 0

	// Ticks left of each. A foe, dead or alive, is gone when its Respawn runs out,
	// and a rider who is away is no longer waited for.
	Respawn, Safe, Jet, Shield, Shoved uint8
	// Dazed runs after a knock on the ceiling: the wings give no lift, and the lance wins no joust.
	Dazed uint8
	// Hush keeps two contacts from sharing a key within ContactTicks.
	Hush uint8
	// Winded runs until it can lunge again. Open runs after a lunge that missed or a
	// lance that was parried: the rider is helpless, and the lance hangs low.
	Winded, Open        uint8
	Turn                uint8 // runs while the lance comes round
	Pike, Breath, Spurs uint8
	// Grace is how much longer Safe can be held while a rival is near.
	Grace uint8
	// Adrift runs while the link of a rider in a bout is down.
	Adrift uint8

	// A boss of the quest is MoveAge ticks into Move. Its Phase chooses a pattern, in
	// which Place is the next move. For a bulwark MoveAge runs down until it can turn.
	Move                  Move
	MoveAge, Phase, Place uint8
}

// Size returns the width and height of the body.
func (d *Dragon) Size() Vec {
	if d.Role == RoleBoss {
		return Vec{bossScale * BodyWidth, bossScale * BodyHeight}
	}
	if d.Breed == BreedMite {
		return Vec{BodyWidth / 2, BodyHeight / 2}
	}
	return Vec{BodyWidth, BodyHeight}
}

// IsFoe reports whether the rules brought the dragon in, not the host.
func (d *Dragon) IsFoe() bool { return d.Role > RoleBot }

// Opposes reports whether two dragons are on different sides.
func (d *Dragon) Opposes(other *Dragon, mode Mode) bool {
	if d.IsFoe() || other.IsFoe() {
		return d.IsFoe() != other.IsFoe()
	}
	return d.ID != other.ID && !mode.rule().together && (!mode.HasSides() || d.Team != other.Team)
}

func (d *Dragon) half() Vec {
	size := d.Size()
	return Vec{size.X / 2, size.Y / 2}
}

// lifeKey names one life of one dragon, for the key of another's event.
func (d *Dragon) lifeKey() uint32 { return uint32(mix(uint64(d.ID)<<16 | uint64(d.Life))) }

func (d *Dragon) alive() bool { return d.Status == StatusAlive }

// exposed reports whether it can hurt and be hurt.
func (d *Dragon) exposed() bool { return d.Status == StatusAlive && d.Safe == 0 }

// handsFree reports whether a press can begin a shot or the use of an item.
func (d *Dragon) handsFree() bool { return d.mayAttack() && !d.committed() && d.Adrift == 0 }

// mayAttack is false for a foe that is still arriving, reeling or leaving.
func (d *Dragon) mayAttack() bool { return !d.IsFoe() || d.Safe == 0 }

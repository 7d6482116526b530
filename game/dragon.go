package game

// The size of a dragon's body.
const (
	BodyWidth  = 48 * Unit
	BodyHeight = 44 * Unit
)

// Seat is an index into State.Dragons. Seats are reused; IDs are not.
type Seat uint8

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
)

// Team is a side in ModeTeams.
type Team uint8

// The teams. TeamNone also stands for "no preference".
const (
	TeamNone Team = iota
	TeamSun
	TeamMoon
)

// Colours is how many rider colours there are to choose from.
const Colours = 12

// Status says whether a seat is in play.
type Status uint8

// The statuses.
const (
	StatusEmpty Status = iota
	StatusAlive
	StatusDead // waiting to respawn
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

// Action is something that a rider starts with a press: a wind-up, then an
// effect. Count and Age together give an animation phase that counts on from
// one action to the next.
type Action struct {
	Count uint32 // how many have begun, this one included
	Age   uint8  // 1 on the tick that it begins; 0 at rest
	Kept  bool   // a press that came early and waits its turn
}

// Dragon is one seat of the match.
type Dragon struct {
	ID       DragonID
	Pos, Vel Vec // Pos is the centre of the body

	Flap, Shot, Use Action

	// Jumps counts warps and respawns. When it differs between two ticks the
	// dragon was put in place, and nothing may be drawn along the way.
	Jumps uint16

	Score         int16
	Kills, Deaths uint16 // in this round
	Streak        uint8

	Role   Role
	Skill  Skill
	Team   Team
	Colour uint8
	Ready  bool

	Status Status
	Stance Stance
	Facing int8  // -1 or 1
	Health uint8 // hits left, for those that take more than one

	Ammo  uint8
	Held  Item // in hand
	Using Item // being wound up by Use

	// Ticks left of each.
	Respawn, Safe, Jet, Shield uint8
}

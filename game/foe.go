package game

const (
	// arrivalTicks is how long a new foe shimmers, harmless, before it can fight.
	arrivalTicks = 30
	// A foe that gives up fades for this long.
	leaveTicks = 20

	// The last foe seats are kept for hunters.
	maxHunters      = 4
	firstHunterSeat = MaxDragons - maxHunters
	maxEnemies      = MaxFoes - maxHunters

	// Foes come in from the sky, this far below the ceiling.
	arrivalDepth = 90 * Unit
)

// ranks holds what sets the enemies apart, besides how well they are flown.
var ranks = [...]struct {
	speed Fixed
	ammo  uint8
}{
	SkillSquire:   {speed: 12 * Unit},
	SkillKnight:   {speed: 16 * Unit},
	SkillChampion: {speed: 20 * Unit, ammo: 2},
}

// origin is how a foe came to be.
type origin DragonID

const (
	fromSky origin = iota
	fromEgg
	asHunter
	asBoss
)

// A foe's ID is foeBit, its origin and the beat on which it came. Foes come only
// on a beat, one of each origin at most, so no ID is used twice. A counter would
// not do: a rollback that removed one foe would renumber all that came after it.
const (
	foeBit     DragonID = 1 << 31
	originBits          = 29
	beatTicks           = 4
)

func (s *State) foeID(o origin) DragonID {
	return foeBit | DragonID(o)<<originBits | DragonID(s.Tick/beatTicks%(1<<originBits))
}

// Foe returns the role of the foe with this ID, even after it has left its seat.
// For a rider's ID, ok is false.
func (id DragonID) Foe() (role Role, ok bool) {
	if id&foeBit == 0 {
		return 0, false
	}
	return origin(id &^ foeBit >> originBits).role(), true
}

func (o origin) role() Role {
	switch o {
	case asHunter:
		return RoleHunter
	case asBoss:
		return RoleBoss
	default:
		return RoleEnemy
	}
}

// onBeat reports whether this tick begins one of every so many beats.
func (s *State) onBeat(every Tick) bool { return s.Tick%(every*beatTicks) == 0 }

// summon brings in a foe near a place. It returns nil if no seat is free.
func (w *World) summon(o origin, rank Skill, near Vec) *Dragon {
	role, first, end := o.role(), Seat(MaxRiders), Seat(firstHunterSeat)
	if role == RoleHunter {
		first, end = firstHunterSeat, MaxDragons
	}
	for seat := first; seat < end; seat++ {
		if d := &w.Dragons[seat]; d.Status == StatusEmpty {
			*d = Dragon{ID: w.foeID(o), Role: role, Skill: rank}
			w.spawn(seat, w.clearOfRock(near, d.half(), w.spawnPoint(0)))
			d.Safe, d.Ammo = arrivalTicks, 0
			if role == RoleEnemy {
				d.Ammo = ranks[d.rank()].ammo
			}
			return d
		}
	}
	return nil
}

// skyGate returns a place to arrive: anywhere along the top of a small arena, and
// within a screen or so of the action in a large one.
func (w *World) skyGate(o origin, action Vec) Vec {
	const least, spread, above = 320, 320, 500 * Unit
	lot := w.random(forArrival, w.foeID(o), 0)
	aside := Fixed(least+lot/2%spread) * Unit * (Fixed(lot%2)*2 - 1)
	return Vec{action.X + aside, max(action.Y-above, arrivalDepth)}
}

func (d *Dragon) topSpeed() Fixed {
	if d.Breed != BreedRider {
		return d.Breed.rule().speed + Fixed(d.rank())*speedPerRank
	}
	switch d.Role {
	case RoleEnemy:
		return ranks[d.rank()].speed
	case RoleHunter:
		return hunterSpeed
	case RoleBoss:
		return bossPhases[d.rank()].speed
	}
	switch {
	case d.Laden:
		return ladenSpeed
	case d.Spurs > 0:
		return maxAirSpeed + spurredSpeed
	default:
		return maxAirSpeed
	}
}

func (d *Dragon) rank() Skill { return min(d.Skill, SkillChampion) }

// fighting is true of a foe that has neither fallen nor given up.
func (d *Dragon) fighting() bool { return d.Status == StatusAlive && d.Respawn == 0 }

func (d *Dragon) dismiss() {
	if d.fighting() {
		d.Shot.stop()
		d.Use.stop()
		d.Lunge.stop()
		d.Move, d.Breath = MoveRoam, 0
		d.Using, d.Raid, d.Respawn, d.Safe = ItemNone, 0, leaveTicks, leaveTicks
	}
}

func dismissAll(foes []Dragon) {
	for i := range foes {
		foes[i].dismiss()
	}
}

// removeFoes frees the seats of those who fell or gave up a moment ago.
func (w *World) removeFoes() {
	for seat := Seat(MaxRiders); seat < MaxDragons; seat++ {
		if d := &w.Dragons[seat]; d.Status != StatusEmpty && !d.fighting() && runDown(&d.Respawn) {
			w.vacate(seat)
		}
	}
}

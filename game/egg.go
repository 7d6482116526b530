package game

const (
	// HatchTicks is how long an egg lies before it hatches.
	HatchTicks = 8 * TicksPerSecond
	// EggRadius is the size of an egg.
	EggRadius = 12 * Unit

	// An egg cannot be taken until it has sprung clear of the fight.
	eggGrace   = 8
	eggSpring  = 8 * Unit
	maxEggFall = 8 * Unit
	eggDrag    = Unit / 8
	// The heat holds an egg this far above the lava, just out of its grab.
	eggHover  = 90 * Unit
	eggPoints = 1
)

// dropEgg leaves an egg where an enemy fell, unless the pool is full.
func (s *State) dropEgg(enemy *Dragon) {
	for i := range s.Eggs {
		if s.Eggs[i].Owner == 0 {
			s.Eggs[i] = Egg{
				Owner: enemy.ID, Pos: enemy.Pos, Vel: Vec{enemy.Vel.X / 2, -eggSpring},
				Hatch: HatchTicks, Rank: min(enemy.Skill+1, SkillChampion),
			}
			return
		}
	}
}

// tendEggs returns how many are left. One that is due waits for a beat and a seat.
func (s *step) tendEggs() (left int) {
	mayHatch := s.onBeat(1)
	for i := range s.Eggs {
		egg := &s.Eggs[i]
		if egg.Owner == 0 {
			continue
		}
		s.moveEgg(egg)
		switch due := runDown(&egg.Hatch); {
		case egg.Hatch <= HatchTicks-eggGrace && s.collect(egg):
			*egg = Egg{}
		case due && mayHatch && s.hatch(egg):
			*egg, mayHatch = Egg{}, false
		default:
			left++
		}
	}
	return left
}

// Glide gives an egg's velocity one tick of drag and gravity. Bots aim a throw with it.
func (e *Egg) Glide() { e.Vel = Vec{toward(e.Vel.X, 0, eggDrag), min(e.Vel.Y+Gravity/2, maxEggFall)} }

func (s *step) moveEgg(egg *Egg) {
	egg.Glide()
	if _, hit := s.hitRock(egg.Pos, Vec{X: egg.Vel.X + sign(egg.Vel.X)*EggRadius}); hit {
		egg.Vel.X = -egg.Vel.X / 2
	} else {
		egg.Pos.X = s.Arena.WrapX(egg.Pos.X + egg.Vel.X)
	}
	floor, ceiling := s.lava-eggHover, EggRadius
	for set := s.rocksNear(egg.Pos, Vec{EggRadius, EggRadius + abs(egg.Vel.Y)}); set != 0; set = set.rest() {
		r := &s.rocks[set.first()]
		switch offset := s.Arena.Between(r.centre, egg.Pos); {
		case abs(offset.X) >= r.half.X:
		case offset.Y <= 0:
			floor = min(floor, r.centre.Y-r.half.Y-EggRadius)
		default:
			ceiling = max(ceiling, r.centre.Y+r.half.Y+EggRadius)
		}
	}
	y := egg.Pos.Y + egg.Vel.Y
	if rest := max(min(y, floor), ceiling); rest != y {
		y = toward(egg.Pos.Y, rest, maxEggFall)
		egg.Vel = Vec{egg.Vel.X * 3 / 4, 0}
	}
	egg.Pos.Y = y
}

func (s *step) collect(egg *Egg) bool {
	d := s.nearestTaker(egg.Pos, takers{})
	if d == nil {
		return false
	}
	s.award(d, eggPoints)
	if s.Wave.Objective == ObjectiveCollect {
		s.Wave.Progress++
	}
	s.emit(Event{Kind: EventEgg, Actor: d.ID, Count: uint32(egg.Owner), At: egg.Pos.point(), Detail: uint8(egg.Rank)})
	return true
}

func (s *step) hatch(egg *Egg) bool {
	enemy := s.summon(fromEgg, egg.Rank, Vec{egg.Pos.X, egg.Pos.Y + EggRadius - BodyHeight/2})
	if enemy == nil {
		return false
	}
	if s.Wave.Objective == ObjectiveClear || s.Wave.Objective == ObjectiveDefend {
		s.Wave.Goal++
		s.Wave.Sent++
	}
	s.emit(Event{Kind: EventHatch, Actor: enemy.ID, Other: egg.Owner, At: egg.Pos.point(), Detail: uint8(egg.Rank)})
	return true
}

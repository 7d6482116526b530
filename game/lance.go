package game

// The shapes of combat follow the drawn dragon. Rock meets only the body.
const (
	// LevelLances is the greatest difference in height at which neither wins.
	LevelLances = 8 * Unit
	// LanceReach is how far ahead of the body's centre the lance's point is.
	LanceReach = 54 * Unit

	// lanceRise is how far above the body's centre the lance is held.
	lanceRise = 6 * Unit
	// A lance meets the head this far ahead of the body.
	headReach = 12 * Unit
	// The lance takes this many ticks to come round after a turn.
	turnTicks = 2
)

// LanceY returns the height by which jousts are judged. Less is higher.
func (d *Dragon) LanceY() Fixed { return d.Pos.Y - lanceRise + d.droop() }

func (d *Dragon) droop() Fixed {
	if d.Open > 0 {
		return lanceDroop
	}
	return 0
}

// Reach returns how far ahead of the body's centre this dragon's lance ends.
func (d *Dragon) Reach() Fixed {
	switch {
	case d.Role == RoleBoss:
		return bossScale * LanceReach
	case d.Pike > 0:
		return PikeReach
	default:
		return LanceReach
	}
}

// Outcome is how a joust ends for one of its riders.
type Outcome uint8

// The outcomes.
const (
	OutcomeNone Outcome = iota // they do not meet
	OutcomeClash
	OutcomeWin
	OutcomeLoss
	OutcomeParry   // this rider's dash turns the other's lance
	OutcomeParried // the other's dash turns this rider's
)

// Joust returns what would come of a tick in open air that begins with a rival at
// gap from d, in which that gap changes by move. Bots look ahead with it.
func (d *Dragon) Joust(rival *Dragon, gap, move Vec) Outcome {
	time, how := firstTouch(d, rival, gap, move)
	if how == 0 {
		return OutcomeNone
	}
	return judge(d, rival, gap.plus(move.part(time)), how)
}

// touch is the set of shapes that met first.
type touch uint8

const (
	touchBodies touch = 1 << iota
	touchFirstLance
	touchSecondLance
)

// swapped is the same touch as the second dragon sees it.
func (t touch) swapped() touch {
	return t&touchBodies | t&touchFirstLance<<1 | t&touchSecondLance>>1
}

// firstTouch returns when in a tick two rivals first meet, and with what.
func firstTouch(a, b *Dragon, gap, move Vec) (first Fixed, how touch) {
	note := func(shape touch, time Fixed, hit bool) {
		switch {
		case !hit:
		case how == 0 || time < first:
			first, how = time, shape
		case time == first:
			how |= shape
		}
	}
	time, hit := sweep(gap, move, a.half().plus(b.half()))
	note(touchBodies, time, hit)
	time, hit = a.sweepLance(b, gap, move)
	note(touchFirstLance, time, hit)
	time, hit = b.sweepLance(a, gap.reversed(), move.reversed())
	note(touchSecondLance, time, hit)
	return first, how
}

// sweepLance returns when d's lance first touches a target, from its crest to its feet.
func (d *Dragon) sweepLance(target *Dragon, gap, move Vec) (Fixed, bool) {
	if d.Turn > 0 || d.Open > 0 || d.Breed != BreedRider && d.Breed.rule().noLance {
		return 0, false
	}
	half := target.half()
	length := d.Reach() + half.X
	if target.Facing != d.Facing {
		length += headReach
	}
	gap.X -= Fixed(d.Facing) * length / 2
	return sweep(gap, move, Vec{length / 2, half.Y + lanceRise})
}

// judge returns the outcome for a of a touch with b, who is at gap from a.
func judge(a, b *Dragon, gap Vec, how touch) Outcome {
	wins, loses := a.unseats(b, gap, how), b.unseats(a, gap.reversed(), how.swapped())
	parried, parries := b.guards(gap.reversed()), a.guards(gap)
	switch {
	case parried && parries:
		return OutcomeClash
	case parries && !wins:
		return OutcomeParry
	case parried && !loses:
		return OutcomeParried
	case wins && b.Breed == BreedMite:
		return OutcomeWin
	case loses && a.Breed == BreedMite:
		return OutcomeLoss
	case wins == loses:
		return OutcomeClash
	case wins:
		return OutcomeWin
	default:
		return OutcomeLoss
	}
}

// lead returns how much higher d's lance is than that of a rival at gap.
func (d *Dragon) lead(rival *Dragon, gap Vec) Fixed { return gap.Y + rival.droop() - d.droop() }

// unseats reports whether d has the higher lance and brings it to bear: by its
// point, by riding down a rival ahead, or by dropping straight on one.
func (d *Dragon) unseats(rival *Dragon, gap Vec, how touch) bool {
	if d.Dazed > 0 || d.Open > 0 || d.Adrift > 0 {
		return false
	}
	if wins, decided := rival.defence(d, gap, how); decided {
		return wins
	}
	if wins, decided := d.attack(gap, how); decided {
		return wins
	}
	switch lead := d.lead(rival, gap); {
	case lead < -LevelLances:
		return false
	case lead <= LevelLances:
		return d.Pike > 0 && how == touchFirstLance
	case how&touchFirstLance != 0:
		return true
	default:
		beneath := gap.Y > LevelLances && abs(gap.X) <= rival.half().X
		return how&touchBodies != 0 && (d.faces(gap) || beneath)
	}
}

func (d *Dragon) faces(gap Vec) bool { return d.Turn == 0 && gap.X*Fixed(d.Facing) > 0 }

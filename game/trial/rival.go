package trial

import (
	"cmp"

	"wyrmlance/game"
)

const (
	towSpeed    = 16 * game.Unit
	chargeSpeed = 9 * game.Unit
	chargeClimb = 7 * game.Unit
	chargeAbove = 20 * game.Unit
	// A charger keeps its course from this near, and so flies past.
	chargeCommit = 60 * game.Unit

	fireEvery    = 36
	arrivalTicks = 16
	readingTicks = 60 // before it attacks in a lesson
	retreatTicks = 30
	returnTicks  = 20 // for one that was beaten in a way that does not count
	leaveTicks   = 12

	enemyBit game.DragonID = 1 << 31
)

type rivalState struct {
	id            game.DragonID
	beaten        bool
	away, retreat uint8 // ticks until it is back; until it charges again
}

// Rival returns the dragon of one of the leg's rivals, or nil while it is beaten or away.
func (r *Run) Rival(index int) *game.Dragon {
	if state := &r.rivals[index]; !state.beaten && state.away == 0 {
		if seat, found := r.World.Find(state.id); found {
			return &r.World.Dragons[seat]
		}
	}
	return nil
}

func (r *Run) beaten() (count int) {
	for _, state := range r.rivals {
		if state.beaten {
			count++
		}
	}
	return count
}

func (r *Run) seatRival(index int) {
	// The fallen keep their seats for a while, so take a free one, or else the oldest of theirs.
	seat := game.MaxRiders
	for other := seat; other < game.MaxDragons; other++ {
		if d := &r.World.Dragons[other]; r.indexOf(d.ID) < 0 && (r.indexOf(r.World.Dragons[seat].ID) >= 0 || d.ID < r.World.Dragons[seat].ID) {
			seat = other
		}
	}
	r.arrivals++
	rival, d := &r.Leg().Rivals[index], &r.World.Dragons[seat]
	*d = game.Dragon{
		ID: enemyBit | game.DragonID(r.arrivals), Role: game.RoleEnemy, Skill: game.Skill(rival.Does), Status: game.StatusAlive,
		Pos: rival.post(r.legAge), Health: 1, Life: 1, Waiting: true,
	}
	if r.rivals[index] = (rivalState{id: d.ID, retreat: arrivalTicks}); r.Ticks > 0 {
		d.Safe = arrivalTicks
	}
	if r.Trial.Lesson {
		r.rivals[index].retreat = readingTicks
	}
	d.Facing = cmp.Or(rival.Facing, sign(rival.Travel.X), r.sideOfRider(d))
}

// indexOf returns which of the leg's rivals a dragon is, or -1 if none that is still to be beaten.
func (r *Run) indexOf(id game.DragonID) int {
	for i, state := range r.rivals {
		if id != 0 && state.id == id && !state.beaten && state.away == 0 {
			return i
		}
	}
	return -1
}

func (r *Run) strikeRival(id game.DragonID, counts bool) {
	index := r.indexOf(id)
	if index < 0 {
		return
	}
	if !counts {
		r.rivals[index].away = returnTicks
		r.slip(WrongBlow)
		return
	}
	if d := r.Rival(index); d.Status == game.StatusAlive { // parried: it gives up
		d.Respawn, d.Safe = leaveTicks, leaveTicks
	}
	r.rivals[index].beaten = true
	r.score()
}

// towRivals gives each rival the speed that keeps it to its path. The rules move it.
func (r *Run) towRivals() {
	for i := range r.Leg().Rivals {
		state := &r.rivals[i]
		if state.away > 0 {
			if state.away--; state.away == 0 {
				r.seatRival(i)
			}
		}
		state.retreat -= min(state.retreat, 1)
		switch d := r.Rival(i); {
		case d == nil:
		case d.Open > 0 || d.Dazed > 0:
			d.Waiting = false // it recovers only while it flies by itself
		case d.Hush > 0 && !d.Waiting: // it is bouncing
			state.retreat = retreatTicks
		default:
			r.tow(d, &r.Leg().Rivals[i], state.retreat == 0 && r.End == Flying)
		}
	}
}

func (r *Run) tow(d *game.Dragon, rival *Rival, attacks bool) {
	way := r.World.Arena.Between(d.Pos, rival.post(r.legAge))
	d.Waiting, d.Vel = true, game.Vec{X: clamp(way.X, towSpeed), Y: clamp(way.Y, towSpeed)}
	switch toRider := r.World.Arena.Between(d.Pos, r.Rider().Pos); {
	case rival.Does == Charges && attacks:
		if abs(toRider.X) > chargeCommit {
			d.Facing = sign(toRider.X)
		}
		d.Vel = game.Vec{X: game.Fixed(d.Facing) * chargeSpeed, Y: clamp(toRider.Y-chargeAbove, chargeClimb)}
		return
	case rival.Does == Fires && attacks && r.legAge%fireEvery == fireEvery/2:
		d.Ammo, d.Shot.Kept = 1, true
	}
	if rival.Travel.X != 0 {
		d.Facing = cmp.Or(rival.Facing, sign(d.Vel.X), d.Facing)
	} else {
		d.Facing = cmp.Or(rival.Facing, r.sideOfRider(d))
	}
}

func (r *Run) sideOfRider(d *game.Dragon) int8 {
	return cmp.Or(sign(r.World.Arena.Between(d.Pos, r.Rider().Pos).X), 1)
}

// post returns where a rival belongs, so many ticks into its leg.
func (rival *Rival) post(age int) game.Vec {
	if rival.Period == 0 {
		return rival.At
	}
	period, out := int64(rival.Period), int64(age%rival.Period)*2
	out = min(out, 2*period-out)
	return game.Vec{X: rival.At.X + game.Fixed(int64(rival.Travel.X)*out/period), Y: rival.At.Y + game.Fixed(int64(rival.Travel.Y)*out/period)}
}

func sign(f game.Fixed) int8 { return int8(clamp(f, 1)) }

func clamp(f, limit game.Fixed) game.Fixed { return min(max(f, -limit), limit) }

package trial

import (
	"math"
	"slices"

	"wyrmlance/game"
)

// RiderID is the dragon of whoever flies a trial. It has seat 0.
const RiderID game.DragonID = 1

// End is how a run ended.
type End uint8

// The ends.
const (
	Flying End = iota // it has not
	Finished
	Fell
	Touched // rock, on a clean course
	OutOfShots
	OutOfUses
	OutOfTime
)

// Run is one attempt at a trial. It is copied by assignment, as a World is.
type Run struct {
	Trial *Trial
	World game.World

	Ticks  int // on the clock, which starts with the rider's first command
	End    End
	Done   int // goals, of all legs
	Flaps  int
	LegAt  int       // the index of the leg being flown
	Since  game.Tick // when that began
	Ring   int       // how many of its rings are passed
	Slip   Slip      // the latest
	SlipAt game.Tick

	legAge, legDone int
	rivals          [MaxRivals]rivalState
	arrivals        uint32
}

// Start returns a run whose rider hangs at the start.
func Start(t *Trial, rider game.Profile) Run {
	r := Run{Trial: t, World: game.NewWorld(t.Arena, 1)}
	r.World.Step(&game.Input{Changes: []game.Change{
		{Kind: game.ChangeJoin, ID: RiderID, Profile: rider},
		{Kind: game.ChangeRound, Mode: game.ModeMelee, Length: math.MaxInt32, Rules: game.Rules{Variants: t.Variants}},
	}})
	r.World.Round.Phase, r.World.Round.Clock, r.World.EventCount = game.PhasePlaying, 0, 0
	r.Rider().Safe, r.Rider().Grace, r.Rider().Facing = 0, 0, t.Facing
	r.beginLeg()
	r.stock()
	return r
}

// Rider returns the dragon that flies the trial.
func (r *Run) Rider() *game.Dragon { return &r.World.Dragons[0] }

// Leg returns the leg being flown, or the last one.
func (r *Run) Leg() *Leg { return &r.Trial.Legs[r.LegAt] }

// Medal returns what the run has won.
func (r *Run) Medal() Medal {
	if r.End != Finished {
		return NoMedal
	}
	return r.Trial.Medal(r.Ticks)
}

// Allowed returns a command without the flaps that the rider does not have. Where
// they are counted, a key that stays down spends no second one.
func (r *Run) Allowed(command game.Command) game.Command {
	if r.Trial.Flaps > 0 && r.End != Finished {
		if command.Buttons &^= game.HoldFlap; r.Flaps >= r.Trial.Flaps {
			command.Buttons &^= game.PressFlap
		}
	}
	return command
}

// Step flies one tick. After the end the world goes on, and the clock does not.
func (r *Run) Step(command game.Command) {
	var in game.Input
	in.Commands[0] = r.Allowed(command)
	started := r.Ticks > 0 || in.Commands[0] != game.Command{}
	if started {
		r.legAge++
		r.towRivals()
	} else {
		r.World.Round.Clock-- // so that ledges and lava wait too
	}
	rider := r.Rider()
	from, dashing, ammo := rider.Pos, rider.Lunge.Age >= game.LungeWindUp, rider.Ammo
	rider.Camp, r.World.Round.Lull = 0, 0 // no hunter comes
	if r.Trial.Lesson || r.End == Finished {
		r.stepUnharmed(&in)
	} else {
		r.World.Step(&in)
	}
	if rider.Status == game.StatusDead {
		rider.Respawn = game.RespawnTicks
	}
	if started && r.End == Flying {
		if r.Leg().By != ByLance {
			rider.Ammo = min(rider.Ammo, ammo) // a lance that does not count wins no shot
		}
		r.Ticks++
		r.passRings(from)
		r.watchEvents(dashing)
		r.judge()
	}
	r.stock()
}

func (r *Run) beginLeg() {
	leg, rider := r.Leg(), r.Rider()
	r.Since, r.Ring, r.legAge, r.legDone, r.rivals = r.World.Tick, 0, 0, 0, [MaxRivals]rivalState{}
	rider.Ammo, rider.Held, rider.Spare = uint8(leg.Shots), game.ItemNone, 0
	if leg.Spot == 0 {
		r.handItem()
	}
	for i := range leg.Rivals {
		r.seatRival(i)
	}
}

func (r *Run) handItem() {
	r.Rider().Held, r.Rider().Spare = r.Leg().Item, uint8(r.Leg().Uses-1)
}

// stock leaves only the leg's own item lying about, and in a lesson replaces what is spent.
func (r *Run) stock() {
	leg, rider := r.Leg(), r.Rider()
	for i := range r.Trial.Arena.Spots {
		spot := &r.World.Spots[i]
		if spot.Item, spot.Wait = game.ItemNone, math.MaxUint16; i+1 == leg.Spot && r.ItemWaits() {
			spot.Item, spot.Wait = leg.Item, 0
		}
	}
	if r.Trial.Lesson && rider.Shot.Age == 0 && rider.Ammo == 0 {
		rider.Ammo = uint8(leg.Shots)
	}
	if r.Trial.Lesson && rider.Use.Age == 0 && rider.Held == game.ItemNone && !r.ItemWaits() {
		r.handItem()
	}
}

// ItemWaits reports whether the leg's item has still to be picked up.
func (r *Run) ItemWaits() bool { return r.Leg().Spot > 0 && r.legDone == r.Ring+r.beaten() }

func (r *Run) score() { r.Done, r.legDone = r.Done+1, r.legDone+1 }

// passRings follows the tick's path in steps, so that no ring is jumped at speed.
func (r *Run) passRings(from game.Vec) {
	const steps = 4
	arena, rings := r.World.Arena, r.Leg().Rings
	moved := arena.Between(from, r.Rider().Pos)
	if abs(moved.X) > 2*RingReach { // a warp has no path
		from, moved = r.Rider().Pos, game.Vec{}
	}
	for step := game.Fixed(1); step <= steps && r.Ring < len(rings); step++ {
		gap := arena.Between(game.Vec{X: from.X + moved.X*step/steps, Y: from.Y + moved.Y*step/steps}, rings[r.Ring])
		if int64(gap.X)*int64(gap.X)+int64(gap.Y)*int64(gap.Y) < int64(RingReach)*int64(RingReach) {
			r.announce(game.EventEgg, rings[r.Ring], int16(r.Ring), 0)
			r.Ring++
			r.score()
		}
	}
}

func (r *Run) watchEvents(dashing bool) {
	for _, e := range r.World.Events() {
		switch mine := e.Actor == RiderID; {
		case e.Kind == game.EventFlap && mine:
			if r.Flaps++; r.Flaps == r.Trial.Flaps {
				r.Rider().Flap.Kept = false
			}
		case e.Kind == game.EventPickup && mine && r.ItemWaits():
			r.handItem()
			r.score()
		case e.Kind == game.EventMiss && mine && r.Leg().By == ByLunge:
			r.slip(TooEarly)
		case e.Kind == game.EventClash && r.Leg().By == ByLance:
			r.slip(TooLow)
		case e.Kind == game.EventParry && mine && r.Leg().By == ByLunge:
			r.strikeRival(e.Other, true)
		case e.Kind == game.EventDeath && !mine:
			r.strikeRival(e.Actor, e.Other == 0 || r.Leg().By.counts(game.Cause(e.Detail), dashing))
		}
	}
}

func (b Blow) counts(cause game.Cause, dashing bool) bool {
	wanted := [...]game.Cause{ByLance: game.CauseLance, ByBolt: game.CauseBolt, ByRail: game.CauseRail, ByFire: game.CauseFire, ByLunge: game.CauseLance}
	return cause == game.CauseLava || cause == wanted[b] && (b != ByLunge || dashing)
}

// judge goes on to the next leg, or ends the run.
func (r *Run) judge() {
	t, rider := r.Trial, r.Rider()
	switch legDone := r.legDone == r.Leg().goals(); {
	case legDone && r.LegAt == len(t.Legs)-1:
		r.End = Finished
	case rider.Status == game.StatusDead:
		r.End = Fell
	case legDone:
		r.LegAt++
		r.beginLeg()
		if t.Lesson {
			r.announce(game.EventWaveDone, rider.Pos, 0, 1)
		}
	case t.Lesson:
	case t.Clean && (rider.Perch != 0 || r.bumped()):
		r.End = Touched
	case r.Ticks >= MaxTicks:
		r.End = OutOfTime
	default:
		r.End = r.spent()
	}
	switch {
	case r.End == Flying || r.End == Fell:
	case r.End != Finished:
		r.announce(game.EventWaveDone, rider.Pos, 0, 0)
	case r.Medal() == Gold || t.Lesson:
		r.announce(game.EventRoundEnd, rider.Pos, 0, 0)
	default:
		r.announce(game.EventWaveDone, rider.Pos, 0, 1)
	}
}

func (r *Run) bumped() bool {
	return slices.ContainsFunc(r.World.Events(), func(e game.Event) bool { return e.Kind == game.EventBump && e.Actor == RiderID })
}

// spent reports whether the rivals have outlasted the only weapon that counts.
func (r *Run) spent() End {
	leg, d, w := r.Leg(), r.Rider(), &r.World
	switch {
	case r.beaten() == len(leg.Rivals):
	case leg.By == ByBolt && leg.Shots > 0 && d.Ammo == 0 && w.Bolts == [game.MaxBolts]game.Bolt{}:
		return OutOfShots
	case leg.By != ByRail && leg.By != ByFire || r.ItemWaits():
	case d.Held == game.ItemNone && d.Use.Age == 0 && d.Breath == 0 && w.Bombs == [game.MaxBombs]game.Bomb{}:
		return OutOfUses
	}
	return Flying
}

// announce adds an event to the tick, to be seen and heard like any other. A ring
// chimes as an egg does, and a run ends as a wave does, or with gold as a round.
func (r *Run) announce(kind game.EventKind, at game.Vec, amount int16, detail uint8) {
	if w := &r.World; int(w.EventCount) < len(w.EventPool) {
		w.EventPool[w.EventCount] = game.Event{
			Kind: kind, Actor: RiderID, Count: uint32(r.Done), Amount: amount, Detail: detail,
			At: game.Point{X: int16(at.X / game.Unit), Y: int16(at.Y / game.Unit)},
		}
		w.EventCount++
	}
}

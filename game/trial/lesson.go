package trial

import "wyrmlance/game"

// Slip is a mistake that does not end a run, and is worth a word.
type Slip uint8

// The slips.
const (
	NoSlip    Slip = iota
	TooLow         // for a joust
	TooEarly       // with a lunge
	Struck         // by what would have killed, outside a lesson
	Dipped         // into the lava, likewise
	WrongBlow      // the rival comes back
)

const tossSpeed = 16 * game.Unit

func (r *Run) slip(slip Slip) { r.Slip, r.SlipAt = slip, r.World.Tick }

// stepUnharmed flies a tick in which the rider comes to no harm, and can still do
// some. One that would kill is rolled back, and flown again behind a shield.
func (r *Run) stepUnharmed(in *game.Input) {
	before, rider := r.World, r.Rider()
	if r.World.Step(in); rider.Status == game.StatusDead {
		r.World = before
		rider.Shield = 2 // the timers run first
		r.World.Step(in)
		rider.Shield = 0
		r.slip(Struck)
		for seat := game.MaxRiders; seat < game.MaxDragons; seat++ {
			r.World.Dragons[seat].Open = 0 // or being hit would win the next joust
		}
	}
	if rider.Stance == game.StanceGrabbed {
		rider.Stance, rider.Grip, rider.Vel.Y = game.StanceFlying, 0, -tossSpeed
		r.slip(Dipped)
	}
}

// SkipLeg has a lesson go on as if the leg were done.
func (r *Run) SkipLeg() {
	if !r.Trial.Lesson || r.End != Flying {
		return
	}
	for i := range r.Leg().Rivals {
		if d := r.Rival(i); d != nil {
			r.strikeRival(d.ID, true)
		}
	}
	r.Ring, r.legDone = len(r.Leg().Rings), r.Leg().goals()
	r.judge()
}

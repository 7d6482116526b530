package debugview

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/game"
)

const (
	slowMotionSpeed = 0.2
	// A step key that is held scrubs, faster and faster.
	scrubAfter    = 400 * time.Millisecond
	maxScrubSpeed = 8
	// One long frame must not turn a tap into a scrub.
	maxHoldPerFrame = 100 * time.Millisecond
)

func (o *Overlay) goLive() {
	o.past.Resume()
	o.slowMotion, o.showTruth, o.dragging, o.jumpedFor = false, false, dragNothing, 0
}

func (o *Overlay) step(by int) {
	o.slowMotion = false
	o.past.Freeze()
	from := o.moment().Tick
	o.past.Step(by)
	if o.match.Seek != nil && o.moment().Tick != from+game.Tick(by) {
		o.match.Seek(from + game.Tick(by))
		o.past.Seek(o.past.Len() - 1)
	}
}

// largeCorrection is half a body's height, in units.
const largeCorrection = 22

// jump passes over the rollbacks that moved nothing, unless there are no others.
func (o *Overlay) jump(direction int, onlyLarge bool) {
	o.slowMotion = false
	if onlyLarge {
		o.past.JumpToRollback(direction, o.selectedDragon(), largeCorrection)
	} else if !o.past.JumpToRollback(direction, o.selectedDragon(), game.Fixed(1).Float()) {
		o.past.JumpToRollback(direction, o.selectedDragon(), 0)
	}
	if next := o.past.At(o.moment().Tick + 1); next != nil {
		o.jumpedFor = next.MostCorrected()
	}
}

// toggleSlowMotion starts two seconds back when there is nothing ahead to play.
func (o *Overlay) toggleSlowMotion() {
	playing := !o.slowMotion
	if playing && o.moment().Record == o.past.Newest() {
		o.step(-2 * game.TicksPerSecond)
	} else if !playing {
		o.step(0)
	}
	o.slowMotion = playing
}

func (o *Overlay) scrub(in *Input, elapsed time.Duration) {
	direction := axis(in.Held, ebiten.KeyComma, ebiten.KeyPeriod)
	if direction == 0 {
		o.heldFor = 0
		return
	}
	before := scrubbed(o.heldFor)
	o.heldFor += min(elapsed, maxHoldPerFrame)
	if ticks := scrubbed(o.heldFor) - before; ticks > 0 {
		o.step(direction * ticks)
	}
}

// scrubbed returns how many ticks a key has moved after being held for a time.
// It starts at half the speed of life and gains that speed each second.
func scrubbed(held time.Duration) int {
	seconds := max(held-scrubAfter, 0).Seconds()
	speeding := min(seconds, maxScrubSpeed-0.5)
	return int(game.TicksPerSecond * (speeding*(1+speeding)/2 + (seconds-speeding)*maxScrubSpeed))
}

// rewind resumes from the truth, since a guess may hold moves that nobody made.
func (o *Overlay) rewind() {
	if o.match.Rewind == nil || !o.Frozen() {
		return
	}
	if from := o.past.LastConfirmed(o.moment().Tick); from != nil {
		world := from.Latest
		o.past.Branch(world.Tick)
		o.match.Rewind(&world)
		o.goLive()
	}
}

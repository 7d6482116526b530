package debugview

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/debugview/internal/history"
	"wyrmlance/debugview/internal/inspect"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

// Input is the keyboard and the mouse on one frame.
type Input struct {
	Pressed, Held  []ebiten.Key
	Pointer        paint.Point
	Click, Holding bool    // the main button went down; is down
	Wheel          float64 // upward
}

func isShift(key ebiten.Key) bool { return key == ebiten.KeyShiftLeft || key == ebiten.KeyShiftRight }

// axis returns -1, 0 or 1 for a pair of keys.
func axis(keys []ebiten.Key, less, more ebiten.Key) (direction int) {
	if slices.Contains(keys, less) {
		direction--
	}
	if slices.Contains(keys, more) {
		direction++
	}
	return direction
}

const (
	slowMotionSpeed = 0.2
	// A step key that is held scrubs, faster and faster.
	scrubAfter    = 400 * time.Millisecond
	maxScrubSpeed = 8
	// One long frame must not turn a tap into a scrub.
	maxHoldPerFrame = 100 * time.Millisecond
)

type dragTarget int

const (
	dragNothing dragTarget = iota
	dragTimeline
	dragKnob
)

// Update acts on the keys and the mouse. While text is being typed, pass an empty Input.
func (o *Overlay) Update(in *Input, elapsed time.Duration) {
	if slices.Contains(in.Pressed, ebiten.KeyF3) {
		o.visible = !o.visible
		o.goLive()
	}
	if !o.visible || !o.ready() {
		return
	}
	o.arrange()
	// In a long frame, Shift may have come up again after the key that it was held for.
	shift := o.shiftWasHeld || slices.ContainsFunc(in.Held, isShift) || slices.ContainsFunc(in.Pressed, isShift)
	o.shiftWasHeld = slices.ContainsFunc(in.Held, isShift)
	for _, key := range in.Pressed {
		o.press(key, shift)
	}
	o.scrub(in, elapsed)
	o.point(in)
	if o.slowMotion {
		o.slowMotion = o.past.Play(elapsed.Seconds() * game.TicksPerSecond * slowMotionSpeed)
	}
}

// arrange closes, on the first showing, the panels that a crowd's queues leave no room for.
func (o *Overlay) arrange() {
	if !o.arranged {
		l := o.layout()
		o.open[panelControls] = o.open[panelControls] && l.controls.X < l.stage.X
		o.open[panelCues] = o.open[panelCues] && l.cues.X < l.stage.X
		o.arranged = true
	}
}

func (o *Overlay) press(key ebiten.Key, shift bool) {
	towards := func(less, more ebiten.Key) int { return axis([]ebiten.Key{key}, less, more) }
	switch key {
	case ebiten.KeyF1:
		o.help = !o.help
	case ebiten.KeyF5:
		if o.Frozen() {
			o.goLive()
		} else {
			o.step(0)
		}
	case ebiten.KeyF6:
		o.rewind()
	case ebiten.KeyComma, ebiten.KeyPeriod:
		if o.heldFor = 0; shift {
			o.step(game.TicksPerSecond * towards(ebiten.KeyComma, ebiten.KeyPeriod))
		} else {
			o.step(towards(ebiten.KeyComma, ebiten.KeyPeriod))
		}
	case ebiten.KeySlash:
		o.toggleSlowMotion()
	case ebiten.KeyBracketLeft, ebiten.KeyBracketRight:
		o.jump(towards(ebiten.KeyBracketLeft, ebiten.KeyBracketRight), shift)
	case ebiten.KeyBackslash:
		o.showTruth = !o.showTruth && o.Frozen()
	case ebiten.KeySemicolon, ebiten.KeyQuote:
		o.cycleSubject(towards(ebiten.KeySemicolon, ebiten.KeyQuote))
	case ebiten.KeyBackspace:
		o.choose(inspect.Subject{})
	case ebiten.KeyPageUp, ebiten.KeyPageDown:
		o.scroll += 8 * towards(ebiten.KeyPageUp, ebiten.KeyPageDown)
	case ebiten.KeyDigit9:
		o.nextKnob()
	case ebiten.KeyDigit0:
		o.resetKnob()
	case ebiten.KeyMinus, ebiten.KeyEqual:
		o.turnKnob(towards(ebiten.KeyMinus, ebiten.KeyEqual))
	default:
		if p := panel(key - ebiten.KeyDigit1); p >= 0 && p < panels {
			o.toggle(p)
		}
	}
}

func (o *Overlay) toggle(p panel) { *o.switchOf(p), o.help = !*o.switchOf(p), false }

func (o *Overlay) goLive() {
	o.past.Resume()
	o.slowMotion, o.showTruth, o.dragging, o.jumpedFor = false, false, dragNothing, 0
}

func (o *Overlay) step(by int) {
	o.slowMotion = false
	o.past.Freeze()
	from := o.moment().Tick
	if o.past.Step(by); o.match.Seek != nil && o.moment().Tick != from+game.Tick(by) {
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

func (o *Overlay) point(in *Input) {
	moved := in.Pointer != o.pointer
	if o.pointer = in.Pointer; in.Click {
		o.click()
	}
	if in.Click || moved && in.Holding {
		switch o.dragging {
		case dragTimeline:
			o.slowMotion = false
			o.past.Seek(o.placeAt(o.pointer.X))
		case dragKnob:
			o.slideKnob()
		}
	}
	if !in.Holding {
		o.dragging = dragNothing
	}
	if notch := int(min(max(in.Wheel*100, -1), 1)); notch != 0 && timelineBox.Contains(o.pointer) {
		o.step(-notch)
	} else {
		o.scroll -= 3 * notch
	}
}

func (o *Overlay) click() {
	l := o.layout()
	for p := range panels {
		if tabBox(p).Contains(o.pointer) {
			o.toggle(p)
			return
		}
	}
	switch {
	case tabBox(panels).Contains(o.pointer), o.help && !timelineBox.Contains(o.pointer):
		o.help = !o.help
	case timelineBox.Contains(o.pointer):
		if o.pointer.Y >= trackBox.Y {
			o.dragging = dragTimeline
		}
	case l.controls.Contains(o.pointer):
		o.grabKnob(l.controls)
	case l.queues.box.Contains(o.pointer):
		o.clickQueue(&l.queues)
	case l.stage.Contains(o.pointer):
		o.choose(inspect.Subject{Object: o.objectUnderPointer()})
	}
}

func (o *Overlay) choose(subject inspect.Subject) {
	o.subject, o.scroll = subject, 0
	o.open[panelInspector] = subject != inspect.Subject{}
	o.inspectsPast = o.inspectsPast || o.open[panelInspector]
}

func (o *Overlay) cycleSubject(direction int) {
	at := o.moment()
	subjects := inspect.Subjects(&at.Latest, &at.Believed)
	i := slices.Index(subjects, o.subject)
	if i < 0 && direction < 0 {
		i = 0
	}
	o.choose(subjects[(i+direction+len(subjects))%len(subjects)])
}

// selectedDragon returns the dragon that the panels narrow to, or zero.
func (o *Overlay) selectedDragon() game.DragonID { return o.subject.Object.Owner }

func (o *Overlay) ownObject() game.ObjectID {
	if len(o.past.Own) == 0 {
		return game.ObjectID{}
	}
	return history.DragonObject(o.past.Own[0])
}

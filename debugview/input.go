package debugview

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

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
		o.heldFor = 0
		if shift {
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

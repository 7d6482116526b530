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
		o.visible, o.drag = !o.visible, nil
		o.playback.goLive()
	}
	if !o.active() {
		return
	}
	o.dock.arrange(o.canvas.Bounds())
	// In a long frame, Shift may have come up again after the key that it was held for.
	shift := o.shiftWasHeld || slices.ContainsFunc(in.Held, isShift) || slices.ContainsFunc(in.Pressed, isShift)
	o.shiftWasHeld = slices.ContainsFunc(in.Held, isShift)
	for _, key := range in.Pressed {
		o.press(key, shift)
	}
	o.point(in)
	o.playback.advance(axis(in.Held, ebiten.KeyComma, ebiten.KeyPeriod), elapsed)
}

func (o *Overlay) press(key ebiten.Key, shift bool) {
	p := o.playback
	towards := func(less, more ebiten.Key) int { return axis([]ebiten.Key{key}, less, more) }
	switch key {
	case ebiten.KeyF1:
		o.dock.help = !o.dock.help
	case ebiten.KeyF5:
		if o.Frozen() {
			o.drag = nil
			p.goLive()
		} else {
			p.step(0)
		}
	case ebiten.KeyF6:
		o.drag = nil
		p.rewind()
	case ebiten.KeyComma, ebiten.KeyPeriod:
		ticks := towards(ebiten.KeyComma, ebiten.KeyPeriod)
		if shift {
			ticks *= game.TicksPerSecond
		}
		p.heldFor = 0
		p.step(ticks)
	case ebiten.KeySlash:
		p.toggleSlowMotion()
	case ebiten.KeyBracketLeft, ebiten.KeyBracketRight:
		p.jump(towards(ebiten.KeyBracketLeft, ebiten.KeyBracketRight), shift)
	case ebiten.KeyBackslash:
		p.showTruth = !p.showTruth && o.Frozen()
	case ebiten.KeySemicolon, ebiten.KeyQuote:
		o.inspect(p.nextSubject(towards(ebiten.KeySemicolon, ebiten.KeyQuote)))
	case ebiten.KeyBackspace:
		o.inspect(inspect.Subject{})
	case ebiten.KeyPageUp, ebiten.KeyPageDown:
		o.inspector.scroll += 8 * towards(ebiten.KeyPageUp, ebiten.KeyPageDown)
	case ebiten.KeyDigit9, ebiten.KeyDigit0, ebiten.KeyMinus, ebiten.KeyEqual:
		// The first press only opens the panel, so that nothing changes unseen.
		if o.dock.open[panelControls] && !o.dock.help {
			o.controls.press(key)
		}
		o.dock.open[panelControls], o.dock.help = true, false
	default:
		if id := panelID(key - ebiten.KeyDigit1); id >= 0 && id < panels {
			o.dock.toggle(id)
		}
	}
}

// inspect selects a subject and opens the inspector on it.
func (o *Overlay) inspect(subject inspect.Subject) {
	chosen := subject != inspect.Subject{}
	o.playback.subject, o.inspector.scroll = subject, 0
	o.dock.open[panelInspector], o.dock.inspectsPast = chosen, o.dock.inspectsPast || chosen
}

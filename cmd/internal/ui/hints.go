package ui

import (
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
)

// Hint tells what a key or button does. Clicking it does the same, so the mouse
// needs no controls of its own.
type Hint struct {
	Intent widget.Intent
	Action string
}

// shownHint is a hint where the last frame drew it.
type shownHint struct {
	intent widget.Intent
	box    paint.Rect
}

// HintGap is the space between two hints.
const HintGap = 22

const hintHeight = 40

// clickHint turns a click on a hint into its intent, and reports whether there was one.
func (u *Context) clickHint(in *widget.Input) bool {
	for _, h := range u.shownHints {
		if !in.Clicked(h.box) {
			continue
		}
		if h.intent == widget.Left|widget.Right && in.Pointer.X < h.box.X+hintHeight/2 {
			h.intent = widget.Left
		} else if h.intent == widget.Left|widget.Right {
			h.intent = widget.Right
		}
		in.Intents, in.Click = in.Intents|h.intent, false
		return true
	}
	return false
}

// DrawHints draws a row of hints from the left.
func (u *Context) DrawHints(hints []Hint, x, y float64) {
	for _, h := range hints {
		width := u.Canvas.Hint(u.Devices.MenuLabel(h.Intent), h.Action, x, y)
		u.shownHints = append(u.shownHints, shownHint{h.Intent, paint.Box(x, y-hintHeight/2, width, hintHeight)})
		x += width + HintGap
	}
}

// HintsWidth measures a row of hints.
func (u *Context) HintsWidth(hints []Hint) float64 {
	width := float64(-HintGap)
	for _, h := range hints {
		width += u.Canvas.HintWidth(u.Devices.MenuLabel(h.Intent), h.Action) + HintGap
	}
	return width
}

// DrawHintsCentred draws a row of hints on glass.
func (u *Context) DrawHintsCentred(hints []Hint, y float64) {
	width := u.HintsWidth(hints)
	u.Canvas.Glass(paint.Around(paint.Pt(paint.Width/2, y), width+32, hintHeight))
	u.DrawHints(hints, (paint.Width-width)/2, y)
}

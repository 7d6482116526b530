package screens

import (
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
)

// hint tells what a key or button does. Clicking it does the same, so the mouse
// needs no controls of its own.
type hint struct {
	intent widget.Intent
	action string
}

// shownHint is a hint where the last frame drew it.
type shownHint struct {
	intent widget.Intent
	box    paint.Rect
}

const (
	hintGap    = 22
	hintHeight = 40
)

// clickHint turns a click on a hint into its intent.
func (a *App) clickHint(in *widget.Input) {
	for _, h := range a.shownHints {
		if !in.Clicked(widget.Box(h.box)) {
			continue
		}
		if h.intent == widget.Left|widget.Right && in.Pointer.X < h.box.X+hintHeight/2 {
			h.intent = widget.Left
		} else if h.intent == widget.Left|widget.Right {
			h.intent = widget.Right
		}
		in.Intents, in.Click = in.Intents|h.intent, false
	}
}

func (a *App) drawHints(hints []hint, x, y float64) {
	for _, h := range hints {
		width := a.canvas.Hint(a.devices.MenuLabel(h.intent), h.action, x, y)
		a.shownHints = append(a.shownHints, shownHint{h.intent, paint.Box(x, y-hintHeight/2, width, hintHeight)})
		x += width + hintGap
	}
}

func (a *App) hintsWidth(hints []hint) float64 {
	width := float64(-hintGap)
	for _, h := range hints {
		width += a.canvas.HintWidth(a.devices.MenuLabel(h.intent), h.action) + hintGap
	}
	return width
}

func (a *App) drawHintsCentred(hints []hint, y float64) {
	width := a.hintsWidth(hints)
	a.canvas.Glass(paint.Around(paint.Pt(paint.Width/2, y), width+32, hintHeight))
	a.drawHints(hints, (paint.Width-width)/2, y)
}

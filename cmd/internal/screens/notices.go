package screens

import (
	"fmt"
	"slices"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const (
	maxNotices     = 3
	maxLineRunes   = 400
	noticeWidth    = 310
	noticePadding  = 14
	noticeTop      = 230
	aboveReplayBar = 596
	belowClock     = 122
	noticeBottom   = 666
	noticeTime     = 3 * time.Second
	readingTime    = 45 * time.Millisecond // for each character
	noticeFadeOut  = 400 * time.Millisecond
)

// notice is a line that shows for a while over whatever else is on screen.
type notice struct {
	text  string
	bad   bool
	until time.Time // set when it is first shown
}

func (a *App) notify(text string) { a.post(notice{text: text}) }

// warn tells of a failure that stops nothing.
func (a *App) warn(err error) { a.post(notice{text: a.report(err), bad: true}) }

// report writes a failure to standard error, and returns the same line for the screen.
func (a *App) report(err error) string {
	line := game.CleanText(err.Error(), maxLineRunes)
	fmt.Fprintln(a.config.Errors, "wyrmlance:", line)
	return sentence(line)
}

func (a *App) post(n notice) {
	a.notices = slices.DeleteFunc(a.notices, func(old notice) bool { return old.text == n.text })
	a.notices = append(a.notices, n)
	if len(a.notices) > maxNotices {
		// Small talk gives way first, so that it cannot push a failure off the screen.
		at := max(slices.IndexFunc(a.notices, func(old notice) bool { return !old.bad }), 0)
		a.notices = slices.Delete(a.notices, at, at+1)
	}
}

func (a *App) updateNotices() {
	for i := range a.notices {
		if n := &a.notices[i]; n.until.IsZero() {
			n.until = a.now.Add(noticeTime + time.Duration(len(n.text))*readingTime)
		}
	}
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return a.now.After(n.until) })
}

// drawNotices stacks them in the corner that the HUD leaves free. Over a page
// or the overlay only the newest has room, along the top.
func (a *App) drawNotices() {
	if len(a.notices) == 0 || a.debugging() && a.match.overlay.Frozen() {
		return
	}
	if top := a.top(); a.debugging() || top != nil && top.name != chatName && top.name != replayName {
		y := 2.0
		if top == nil {
			y = belowClock
		}
		newest := a.notices[len(a.notices)-1]
		box := a.noticeBox(newest, paint.Width-40)
		a.drawNotice(newest, box.Moved((paint.Width-box.W)/2, y))
		return
	}
	bottom := float64(noticeBottom)
	if a.replay != nil {
		bottom = aboveReplayBar
	}
	for _, n := range slices.Backward(a.notices) {
		box := a.noticeBox(n, noticeWidth)
		bottom -= box.H + 6
		if bottom > noticeTop {
			a.drawNotice(n, box.Moved(paint.Width-16-box.W, bottom))
		}
	}
}

var noticeStyle = paint.Small.In(palette.Text)

func (a *App) noticeBox(n notice, widest float64) paint.Rect {
	width := min(a.canvas.Measure(n.text, noticeStyle)+2, widest-2*noticePadding)
	return paint.Box(0, 0, width+2*noticePadding, a.canvas.ParagraphHeight(n.text, width, noticeStyle)+8)
}

func (a *App) drawNotice(n notice, box paint.Rect) {
	c := a.canvas
	c.SetOpacity(float64(n.until.Sub(a.now)) / float64(noticeFadeOut))
	c.Glass(box)
	if n.bad {
		c.Border(box, 1, palette.Danger)
	}
	c.Paragraph(n.text, paint.Box(box.X+noticePadding, box.Y+4, box.W-2*noticePadding+1, box.H), noticeStyle)
	c.SetOpacity(1)
}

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
	maxNotices    = 3
	maxLineRunes  = 400
	noticeWidth   = 560
	noticeTime    = 3 * time.Second
	readingTime   = 45 * time.Millisecond // for each character
	noticeFadeOut = 400 * time.Millisecond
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
	if a.notices = append(a.notices, n); len(a.notices) > maxNotices {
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

// Over a page only the newest notice has room.
func (a *App) drawNotices() {
	c, style := a.canvas, paint.Small.In(palette.Text).Aligned(paint.Centre)
	notices, widest, y := a.notices, float64(noticeWidth), 84.0
	if a.top() != nil {
		notices, widest, y = notices[max(len(notices)-1, 0):], paint.Width-80, 2
	}
	for _, n := range notices {
		width := min(c.Measure(n.text, style)+2, widest)
		text := paint.Box((paint.Width-width)/2, y+4, width, c.ParagraphHeight(n.text, width, style))
		box := text.Inset(-18, -4)
		c.SetOpacity(float64(n.until.Sub(a.now)) / float64(noticeFadeOut))
		c.Glass(box)
		if n.bad {
			c.Border(box, 1, palette.Danger)
		}
		c.Paragraph(n.text, text, style)
		y = box.Bottom() + 6
	}
	c.SetOpacity(1)
}

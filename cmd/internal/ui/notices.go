package ui

import (
	"fmt"
	"io"
	"slices"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const (
	maxLineRunes  = 400
	maxNotices    = 3
	noticeWidth   = 310
	noticePadding = 14
	noticeTop     = 230
	noticeTime    = 3 * time.Second
	readingTime   = 45 * time.Millisecond // for each character
	noticeFadeOut = 400 * time.Millisecond
)

// Notices are lines that show for a while over whatever else is on screen.
type Notices struct {
	Errors io.Writer
	Pinned Pinned
	shown  []notice
}

type notice struct {
	text  string
	bad   bool
	until time.Time // set when it is first shown
}

// NoticePlace is the room that a scene leaves for notices. The zero value is none.
type NoticePlace struct {
	Top    float64 // of the newest alone, in the middle
	Bottom float64 // of all of them, stacked at the right
}

// OverPage is the only room that a page leaves.
var OverPage = NoticePlace{Top: 2}

// Tell shows a line.
func (n *Notices) Tell(text string) { n.post(notice{text: text}) }

// Warn tells of a failure that stops nothing.
func (n *Notices) Warn(err error) { n.post(notice{text: n.Report(err), bad: true}) }

// Report writes a failure to standard error, and returns the same line for the screen.
func (n *Notices) Report(err error) string {
	fmt.Fprintln(n.Errors, "wyrmlance:", game.CleanText(err.Error(), maxLineRunes))
	return Describe(err)
}

// Describe returns a failure as a line for the screen.
func Describe(err error) string { return Sentence(game.CleanText(err.Error(), maxLineRunes)) }

func (n *Notices) post(fresh notice) {
	n.shown = append(slices.DeleteFunc(n.shown, func(old notice) bool { return old.text == fresh.text }), fresh)
	if len(n.shown) > maxNotices {
		// Small talk gives way first, so that it cannot push a failure off the screen.
		at := max(slices.IndexFunc(n.shown, func(old notice) bool { return !old.bad }), 0)
		n.shown = slices.Delete(n.shown, at, at+1)
	}
}

// Update drops those that there has been time to read.
func (n *Notices) Update(now time.Time) {
	for i := range n.shown {
		if one := &n.shown[i]; one.until.IsZero() {
			one.until = now.Add(noticeTime + time.Duration(len(one.text))*readingTime)
		}
	}
	n.shown = slices.DeleteFunc(n.shown, func(one notice) bool { return now.After(one.until) })
}

// Draw draws as many as the place has room for, the newest first.
func (n *Notices) Draw(c *paint.Canvas, now time.Time, place NoticePlace) {
	for _, one := range slices.Backward(n.shown) {
		if place.Top > 0 {
			box := one.box(c, paint.Width-40)
			one.draw(c, now, box.Moved((paint.Width-box.W)/2, place.Top))
			return
		}
		box := one.box(c, noticeWidth)
		if place.Bottom -= box.H + 6; place.Bottom > noticeTop {
			one.draw(c, now, box.Moved(paint.Width-16-box.W, place.Bottom))
		}
	}
}

var noticeStyle = paint.Small.In(palette.Text)

func (n notice) box(c *paint.Canvas, widest float64) paint.Rect {
	width := min(c.Measure(n.text, noticeStyle)+2, widest-2*noticePadding)
	return paint.Box(0, 0, width+2*noticePadding, c.ParagraphHeight(n.text, width, noticeStyle)+8)
}

func (n notice) draw(c *paint.Canvas, now time.Time, box paint.Rect) {
	c.SetOpacity(float64(n.until.Sub(now)) / float64(noticeFadeOut))
	c.Glass(box)
	if n.bad {
		c.Border(box, 1, palette.Danger)
	}
	c.Paragraph(n.text, paint.Box(box.X+noticePadding, box.Y+4, box.W-2*noticePadding+1, box.H), noticeStyle)
	c.SetOpacity(1)
}

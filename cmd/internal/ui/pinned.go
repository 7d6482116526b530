package ui

import (
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
)

// Pinned is a notice that stays for as long as its owner leaves it, and has a key of its own.
type Pinned struct {
	Text    string // none, if empty
	Action  string // what widget.NoticeAction does
	Working bool   // it has a meter, filled by Share
	Share   float64
}

// DrawNotices draws the pinned notice and the others. Where there is room for one, they come first.
func (u *Context) DrawNotices(place NoticePlace) {
	const line, meterWidth = 30, 120
	c, p := u.Canvas, &u.Notices.Pinned
	if p.Text == "" || place == (NoticePlace{}) || place.Top > 0 && len(u.Notices.shown) > 0 {
		u.Notices.Draw(c, u.Now, place)
		return
	}
	hints := []Hint{{widget.NoticeAction, p.Action}}
	hintWidth := u.HintsWidth(hints)
	var foot paint.Rect // holds the meter and the hint
	if place.Top > 0 {
		if foot = paint.Box(0, place.Top, hintWidth+noticePadding, line); p.Working {
			foot.W += meterWidth + noticePadding
		}
		text := min(c.Measure(p.Text, noticeStyle)+2, paint.Width-80-foot.W)
		box := paint.Around(paint.Pt(paint.Width/2, place.Top+line/2), text+foot.W+2*noticePadding, line)
		c.Glass(box)
		c.TextIn(p.Text, paint.Box(box.X+noticePadding, box.Y, text, line), noticeStyle)
		foot.X, foot.W = box.X+2*noticePadding+text, foot.W-noticePadding
	} else {
		width := float64(noticeWidth - 2*noticePadding)
		height := c.ParagraphHeight(p.Text, width, noticeStyle) + line + 12
		box := paint.Box(paint.Width-16-noticeWidth, place.Bottom-6-height, noticeWidth, height)
		c.Glass(box)
		c.Paragraph(p.Text, box.Inset(noticePadding, 4), noticeStyle)
		foot = paint.Box(box.X+noticePadding, box.Bottom()-line-5, width, line)
		u.Notices.Draw(c, u.Now, NoticePlace{Bottom: box.Y})
	}
	if p.Working {
		c.Meter(paint.Box(foot.X, foot.Centre().Y-3, foot.W-hintWidth-noticePadding, 6), p.Share, palette.Gold)
	}
	u.DrawHints(hints, foot.Right()-hintWidth, foot.Centre().Y)
}

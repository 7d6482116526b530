package debugview

import (
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/debugview/internal/inspect"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const inspectorPitch = 13

func (o *Overlay) drawInspector(box paint.Rect, at history.Moment) {
	subject := o.subject
	if subject == (inspect.Subject{}) {
		subject.Object = o.focus(at)
		if subject.Object.Owner == 0 {
			subject.Section = inspect.MatchSection
		}
	}
	title := subject.Section
	if title == "" {
		title = objectName(&at.Latest.State, subject.Object)
	}
	var previous *game.World
	if r := o.past.At(at.Tick - 1); r != nil {
		previous = &r.Latest
	}
	beside, heads := &at.Believed, inspect.Row{Believed: "believed", Latest: truthName(at)}
	if o.inReplay() { // which is never wrong
		beside, heads = previous, inspect.Row{Believed: "tick before", Latest: "this tick"}
	}
	rows := inspect.Rows(subject, beside, &at.Latest, previous)

	room := int((box.H-titleRoom-gap)/inspectorPitch) - 1
	shown := min(room, len(rows))
	o.scroll = min(max(o.scroll, 0), len(rows)-shown)
	note := "● changed"
	if shown < len(rows) {
		note = fmt.Sprintf("● changed  %d-%d/%d", o.scroll+1, o.scroll+shown, len(rows))
	}
	body := o.frame(box, title, note)
	body.H = inspectorPitch

	o.drawFieldRow(body, heads, faintStyle.Sized(12))
	if len(rows) == 0 {
		o.canvas.TextIn("Nothing here in this tick.", body.Moved(0, inspectorPitch), faintStyle)
	}
	for i, row := range rows[o.scroll:][:shown] {
		box := body.Moved(0, float64(i+1)*inspectorPitch)
		if row.Believed != row.Latest && !o.inReplay() {
			o.canvas.Fill(box, palette.Fade(palette.Danger, 0.3))
		}
		o.drawFieldRow(box, row, textStyle.Sized(12))
	}
}

// truthName names the latest account of a tick, which is the truth only once it is final.
func truthName(at history.Moment) string {
	if at.Confirmed {
		return "true"
	}
	return "so far"
}

func (o *Overlay) drawFieldRow(box paint.Rect, row inspect.Row, style paint.Style) {
	name := style.In(palette.Muted)
	if row.Changed {
		o.canvas.Disc(paint.Pt(box.X+4, box.Centre().Y), 2.5, palette.Gold)
		name.Colour, style.Colour = palette.Gold, palette.Gold
	}
	// Short values leave their room to a long name.
	const valueWidth = 80
	style.Align = paint.Right
	o.canvas.TextIn(row.Latest, part(box, box.W-valueWidth, valueWidth), style)
	used := o.canvas.TextIn(row.Believed, part(box, box.W-2*valueWidth-gap, valueWidth), style)
	o.canvas.TextIn(row.Name, part(box, 10, box.W-valueWidth-used-10-2*gap), name)
}

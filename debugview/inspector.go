package debugview

import (
	"fmt"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/inspect"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const inspectorPitch = 13

// inspector is the panel of every field of the subject.
type inspector struct{ scroll int } // in rows

func (n *inspector) draw(d *drawing, box paint.Rect) {
	subject := d.subject
	if subject == (inspect.Subject{}) {
		subject.Object = d.focus()
		if subject.Object.Owner == 0 {
			subject.Section = inspect.MatchSection
		}
	}
	title := subject.Section
	if title == "" {
		title = objectName(&d.at.Latest.State, subject.Object)
	}
	var previous *game.World
	if r := d.past.At(d.at.Tick - 1); r != nil {
		previous = &r.Latest
	}
	beside, heads := &d.at.Believed, inspect.Row{Believed: "believed", Latest: "true"}
	if d.inReplay() { // which is never wrong
		beside, heads = previous, inspect.Row{Believed: "tick before", Latest: "this tick"}
	} else if !d.at.Confirmed {
		heads.Latest = "so far"
	}
	rows := inspect.Rows(subject, beside, &d.at.Latest, previous, func(id game.DragonID) string { return dragonName(&d.at.Latest.State, id) })

	room := int((box.H-titleRoom-gap)/inspectorPitch) - 1
	shown := min(room, len(rows))
	n.scroll = min(max(n.scroll, 0), len(rows)-shown)
	note := "● changed"
	if shown < len(rows) {
		note = fmt.Sprintf("● changed  %d-%d/%d", n.scroll+1, n.scroll+shown, len(rows))
	}
	body := d.panel(box, title, note)
	body.H = inspectorPitch

	drawFieldRow(d, body, heads, faintStyle.Sized(12))
	if len(rows) == 0 {
		d.TextIn("Nothing here in this tick.", body.Moved(0, inspectorPitch), faintStyle)
	}
	for i, row := range rows[n.scroll:][:shown] {
		box := body.Moved(0, float64(i+1)*inspectorPitch)
		if row.Wrong && !d.inReplay() {
			d.Fill(box, palette.Fade(palette.Danger, 0.3))
		}
		drawFieldRow(d, box, row, textStyle.Sized(12))
	}
}

func drawFieldRow(d *drawing, box paint.Rect, row inspect.Row, style paint.Style) {
	name := style.In(palette.Muted)
	if row.Changed {
		d.Disc(paint.Pt(box.X+4, box.Centre().Y), 2.5, palette.Gold)
		name.Colour, style.Colour = palette.Gold, palette.Gold
	}
	// Short values leave their room to a long name.
	const valueWidth = 80
	style.Align = paint.Right
	d.TextIn(row.Latest, part(box, box.W-valueWidth, valueWidth), style)
	used := d.TextIn(row.Believed, part(box, box.W-2*valueWidth-gap, valueWidth), style)
	d.TextIn(row.Name, part(box, 10, box.W-valueWidth-used-10-2*gap), name)
}

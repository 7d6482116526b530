package debugview

import (
	"fmt"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/paint"
)

var verdictColours = [...]palette.Colour{
	cue.Played: palette.Good, cue.Duplicate: palette.Faint, cue.False: palette.Danger, cue.Stopped: palette.Ember,
}

// cueLog is the panel of what became of each sound and effect.
type cueLog struct{}

// cueLine is an entry, and how often a rollback repeated it.
type cueLine struct {
	cue.Entry
	times int
}

// recent returns up to limit lines, newest first, and the count of each verdict.
func (cueLog) recent(past *history.History, tick game.Tick, only game.DragonID, limit int) (lines []cueLine, counts [len(verdictColours)]int) {
	for i := past.Place(tick); i >= 0 && past.Nth(i).Tick > tick-history.Lookback; i-- {
		for _, entry := range slices.Backward(past.Nth(i).Cues) {
			if only != 0 && entry.Key.Actor != only && (!entry.Key.Kind.IsContact() || entry.Key.Which != uint32(only)) {
				continue
			}
			counts[entry.Verdict]++
			if same := slices.IndexFunc(lines, func(l cueLine) bool { return l.Key == entry.Key && l.Verdict == entry.Verdict }); same >= 0 && entry.Verdict == cue.Duplicate {
				lines[same].times++
			} else if len(lines) < limit {
				lines = append(lines, cueLine{entry, 1})
			}
		}
	}
	return lines, counts
}

func (c cueLog) draw(d *drawing, box paint.Rect) {
	title := "Sounds"
	if id := d.selectedDragon(); id != 0 {
		title += " of " + dragonName(&d.at.Latest.State, id)
	}
	body := d.panel(box, title, "last 10 s")
	lines, counts := c.recent(&d.past, d.at.Tick, d.selectedDragon(), int(body.H/lineHeight)-1)
	x := body.X
	for verdict, count := range counts {
		style := faintStyle.Sized(12).In(palette.Mix(verdictColours[verdict], palette.Text, 0.2))
		x += d.TextIn(fmt.Sprint(count, " ", cue.Verdict(verdict)), part(line(body, 0), x-body.X, body.Right()-x), style) + padding
	}
	for i, l := range lines {
		row, style := line(body, i+1), textStyle.Sized(12)
		verdict := l.Verdict.String()
		if l.times > 1 {
			verdict += fmt.Sprint(" ×", l.times)
		}
		d.TextIn(fmt.Sprintf("%+d", l.Tick-d.at.Tick), part(row, 0, 32), style.In(palette.Muted).Aligned(paint.Right))
		d.TextIn(cueName(&d.at.Latest.State, l.Key), part(row, 42, 142), faintStyle.Sized(12).In(palette.Text))
		d.TextIn(verdict, part(row, 188, row.W-188), faintStyle.Sized(12).In(verdictColours[l.Verdict]))
	}
}

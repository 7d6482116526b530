package debugview

import (
	"strings"

	"wyrmlance/assets/palette"
	"wyrmlance/render/paint"
)

// helpEntry is keys, separated by spaces, and what they do. One with no keys is a heading.
type helpEntry struct{ keys, action string }

var helpColumns = [2][]helpEntry{{
	{"", "Travel in time"},
	{"{F5}", "freeze, or return to the present"},
	{"{Comma} {Period}", "step a tick; hold to scrub"},
	{"{ShiftLeft} {Comma} {Period}", "step a second"},
	{"{BracketLeft} {BracketRight}", "previous or next rollback"},
	{"{ShiftLeft} {BracketLeft} {BracketRight}", "the same, but only a large one"},
	{"{Slash}", "play in slow motion"},
	{"{Backslash}", "the arena as drawn, or as it turned out"},
	{"{F6}", "play on from this tick, unless online"},
	{"Drag", "move along the timeline"},
}, {
	{"", "Inspect"},
	{"Click", "an object or its queue; panels narrow to it"},
	{"{Semicolon} {Quote}", "previous or next object"},
	{"{Backspace}", "select nothing"},
	{"{PageUp} {PageDown}", "scroll the fields; so does the wheel"},
	{"", "Experiment"},
	{"{Digit9}", "next control: link, decay, snap, smoothing"},
	{"{Minus} {Equal} {Digit0}", "turn it down, turn it up, reset it"},
	{"", "Overlay"},
	{"{F3} {F1}", "hide the overlay; close this help"},
	{"{Digit1}-{Digit8}", "show or hide a panel"},
}}

func drawHelp(c *paint.Canvas, labels keyLabels) {
	const pitch, keysRoom = 33, 128
	box := paint.Around(paint.Pt(paint.Width/2, 296), 960, 450)
	c.Panel(box)
	c.Text("Time-travel debugger", box.X+32, box.Y+36, paint.Heading)
	for column, entries := range helpColumns {
		left := box.X + 32 + float64(column)*450
		for i, entry := range entries {
			x, y := left, box.Y+78+float64(i)*pitch
			if entry.keys == "" {
				c.Text(entry.action, x, y+2, paint.Label.Sized(17).In(palette.Gold))
				continue
			}
			for key := range strings.FieldsSeq(entry.keys) {
				x += c.KeyCap(labels.spell(key), x, y) + gap
			}
			c.Text(entry.action, max(left+keysRoom, x+gap), y, paint.Small.In(palette.Text))
		}
	}
}

package settings

import "strings"

// OverlayAction is something that the debug overlay can be told to do.
type OverlayAction struct {
	Title string
	// Key is its default, and how package debugview knows it.
	Key    string
	button string
}

// OverlayActions lists them. A title in lower case, with underscores, is the name in the file.
var OverlayActions = [...]OverlayAction{
	{"Show", "F3", "rs"}, {"Freeze", "F5", "ls"}, {"Help", "F1", "select"}, {"Play on from here", "F6", "north"},
	{"Step back", "Comma", "left"}, {"Step on", "Period", "right"},
	{"Previous rollback", "BracketLeft", "lb"}, {"Next rollback", "BracketRight", "rb"}, {"Go further", "Shift", ""},
	{"Slow motion", "Slash", "south"}, {"Drawn or true", "Backslash", "west"},
	{"Previous object", "Semicolon", "up"}, {"Next object", "Quote", "down"}, {"Select nothing", "Backspace", ""},
	{"Scroll up", "PageUp", ""}, {"Scroll down", "PageDown", ""},
	{"Next control", "Digit9", "east"}, {"Turn down", "Minus", "lt"}, {"Turn up", "Equal", "rt"}, {"Reset the control", "Digit0", ""},
	{"Ghosts", "Digit1", ""}, {"Bodies", "Digit2", ""}, {"Queues", "Digit3", ""}, {"Inspector", "Digit4", ""},
	{"Sounds", "Digit5", ""}, {"Graphs", "Digit6", ""}, {"Controls", "Digit7", ""}, {"Compare", "Digit8", ""},
}

// OverlayFlyingActions is how many of the first actions a gamepad has while it flies.
// The rest share buttons with flying, and work while the view is frozen.
const OverlayFlyingActions = 2

// OverlayBindings names the keys or buttons of each of OverlayActions.
type OverlayBindings [len(OverlayActions)][]string

// OverlayControls holds the overlay's bindings.
type OverlayControls struct{ Keyboard, Gamepad OverlayBindings }

func defaultOverlayControls() (c OverlayControls) {
	for i, action := range OverlayActions {
		c.Keyboard[i] = []string{action.Key}
		if action.button != "" {
			c.Gamepad[i] = []string{action.button}
		}
	}
	return c
}

func (b *OverlayBindings) fields(table, comment string) (fields []field) {
	for i, action := range OverlayActions {
		name := strings.ReplaceAll(strings.ToLower(action.Title), " ", "_")
		fields = append(fields, field{table + "." + name, "", list(&b[i], cleanKeys)})
	}
	fields[0].comment = comment
	return fields
}

package settings

import (
	"slices"
	"strings"

	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
)

// Action is something that a key or a button can be bound to.
type Action uint8

// The actions.
const (
	Left Action = iota
	Right
	Flap
	Dive
	Lunge
	Fire
	Item
	Scores
	Chat
	Clip
	Menu // beside Escape and Start, which are fixed
	// Actions is how many there are.
	Actions
)

const (
	// MaxBound is how many keys one action can have.
	MaxBound        = 8
	maxKeyNameRunes = 32
)

var actionNames = [Actions]string{"left", "right", "flap", "dive", "lunge", "fire", "item", "scores", "chat", "clip", "menu"}

func (a Action) String() string { return actionNames[a] }

// Bindings names the keys or buttons of each action.
type Bindings [Actions][]string

// Controls holds the bindings of each way to play.
type Controls struct {
	Keyboard                    Bindings // for one player
	KeyboardLeft, KeyboardRight Bindings // for two who share it
	Gamepad                     Bindings
	Overlay                     OverlayControls
}

// DefaultControls returns the bindings of a first run, and of a reset.
func DefaultControls() Controls {
	return Controls{
		Keyboard: Bindings{
			Left: {"ArrowLeft", "A"}, Right: {"ArrowRight", "D"},
			Flap: {"Space", "ArrowUp", "W"}, Dive: {"ArrowDown", "S"},
			Lunge: {"Z", "L"}, Fire: {"X", "J"}, Item: {"C", "K"}, Scores: {"Tab"}, Chat: {"T"}, Clip: {"G"},
		},
		KeyboardLeft: Bindings{
			Left: {"A"}, Right: {"D"}, Flap: {"W", "Space"}, Dive: {"S"},
			Lunge: {"Z"}, Fire: {"X"}, Item: {"C"}, Scores: {"Tab"}, Chat: {"T"}, Clip: {"G"},
		},
		KeyboardRight: Bindings{
			Left: {"ArrowLeft"}, Right: {"ArrowRight"}, Flap: {"ArrowUp"}, Dive: {"ArrowDown"},
			Lunge: {"L"}, Fire: {"J"}, Item: {"K"},
		},
		Gamepad: Bindings{
			Left: {"left"}, Right: {"right"}, Flap: {"south"}, Dive: {"down", "lt"},
			Lunge: {"lb"}, Fire: {"west", "rt"}, Item: {"east", "rb"}, Scores: {"select"}, Clip: {"north"},
		},
		Overlay: defaultOverlayControls(),
	}
}

func (c *Controls) fields() []field {
	const (
		keys    = "Keys go by their place on a US keyboard: A, Digit1, ArrowLeft, Space, ShiftLeft, Numpad0."
		buttons = "south east west north lb rb lt rt select start up down left right ls rs"
	)
	return slices.Concat(
		c.Keyboard.fields("keyboard", keys),
		c.KeyboardLeft.fields("keyboard_left", "The first of two players on one keyboard."),
		c.KeyboardRight.fields("keyboard_right", "The second."),
		c.Gamepad.fields("gamepad", "The buttons are "+buttons+"."),
		c.Overlay.Keyboard.fields("overlay_keyboard", "The debug overlay."),
		c.Overlay.Gamepad.fields("overlay_gamepad", "All but the first two work only while its view is frozen."),
	)
}

func (b *Bindings) fields(table, comment string) []field {
	var fields []field
	for action := range Actions {
		fields = append(fields, field{table + "." + action.String(), "", list(&b[action], cleanKeys)})
	}
	fields[0].comment = comment
	return fields
}

// Where the lunge goes if its own keys are taken, best first. Each has only one
// name. North comes late, since it also starts the round from the lobby.
var (
	spareKeys    = strings.Fields("V B F G H N M Q E R U I O P Y Z L X C J K T W A S D Comma Period Slash Semicolon")
	spareButtons = strings.Fields("rs ls north up rb rt lt east west south")
	// None of these has a use in a replay.
	spareClipKeys = strings.Fields("V B F R U Y I O")
)

// placeNewActions keeps the lunge and the clip off the player's own keys, in a file that does not bind them.
func (c *Controls) placeNewActions(file *tomlfile.File) {
	type layout struct {
		table   string
		spares  []string
		own     *Bindings
		sharing *Bindings
	}
	layouts := []layout{
		{"keyboard", spareKeys, &c.Keyboard, &c.Keyboard}, {"keyboard_left", spareKeys, &c.KeyboardLeft, &c.KeyboardRight},
		{"keyboard_right", spareKeys, &c.KeyboardRight, &c.KeyboardLeft}, {"gamepad", spareButtons, &c.Gamepad, &c.Gamepad},
	}
	unbound := func(l layout, action Action) bool { return !file.At(l.table + "." + action.String()).Present() }
	usualClips := make([][]string, len(layouts))
	for i, l := range layouts { // flying comes first
		if unbound(l, Clip) {
			usualClips[i], l.own[Clip] = l.own[Clip], nil
		}
	}
	place := func(l layout, action Action, usual, spares []string, overlay [][]string) {
		l.own[action] = nil
		taken := func(name string) bool { return has(l.own[:], name) || has(l.sharing[:], name) || has(overlay, name) }
		free := slices.DeleteFunc(usual, taken)
		if len(free) == 0 {
			free = slices.DeleteFunc(slices.Clone(spares), taken)
			free = free[:min(len(free), 1)]
		}
		l.own[action] = free
	}
	for _, l := range layouts {
		if unbound(l, Lunge) {
			place(l, Lunge, l.own[Lunge], l.spares, nil)
		}
	}
	for i, l := range layouts {
		if usualClips[i] != nil && l.own == &c.Gamepad {
			place(l, Clip, usualClips[i], nil, c.Overlay.Gamepad[:OverlayFlyingActions]) // the menu has it too
		} else if usualClips[i] != nil {
			place(l, Clip, usualClips[i], spareClipKeys, c.Overlay.Keyboard[:])
		}
	}
}

func has(bindings [][]string, name string) bool {
	return slices.ContainsFunc(slices.Concat(bindings...), func(bound string) bool { return strings.EqualFold(bound, name) })
}

func cleanKeys(names []string) []string {
	var kept []string
	for _, name := range names {
		if name = game.CleanText(name, maxKeyNameRunes); name != "" && len(kept) < MaxBound {
			kept = append(kept, name)
		}
	}
	return kept
}

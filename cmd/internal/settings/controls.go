package settings

import (
	"slices"

	"wyrmlance/game"
)

// Action is something that a key or a button can be bound to.
type Action uint8

// The actions.
const (
	Left Action = iota
	Right
	Flap
	Dive
	Fire
	Item
	Scores
	Chat
	Menu // beside Escape and Start, which are fixed
	// Actions is how many there are.
	Actions
)

const (
	// MaxBound is how many keys one action can have.
	MaxBound        = 8
	maxKeyNameRunes = 32
)

var actionNames = [Actions]string{"left", "right", "flap", "dive", "fire", "item", "scores", "chat", "menu"}

func (a Action) String() string { return actionNames[a] }

// Bindings names the keys or buttons of each action.
type Bindings [Actions][]string

// Controls holds the bindings of each way to play.
type Controls struct {
	Keyboard                    Bindings // for one player
	KeyboardLeft, KeyboardRight Bindings // for two who share it
	Gamepad                     Bindings
}

// DefaultControls returns the bindings of a first run, and of a reset.
func DefaultControls() Controls {
	return Controls{
		Keyboard: Bindings{
			Left: {"ArrowLeft", "A"}, Right: {"ArrowRight", "D"},
			Flap: {"Space", "ArrowUp", "W"}, Dive: {"ArrowDown", "S"},
			Fire: {"X", "J"}, Item: {"C", "K"}, Scores: {"Tab"}, Chat: {"T"},
		},
		KeyboardLeft: Bindings{
			Left: {"A"}, Right: {"D"}, Flap: {"W", "Space"}, Dive: {"S"},
			Fire: {"X"}, Item: {"C"}, Scores: {"Tab"}, Chat: {"T"},
		},
		KeyboardRight: Bindings{
			Left: {"ArrowLeft"}, Right: {"ArrowRight"}, Flap: {"ArrowUp"}, Dive: {"ArrowDown"},
			Fire: {"J"}, Item: {"K"},
		},
		Gamepad: Bindings{
			Left: {"left"}, Right: {"right"}, Flap: {"south"}, Dive: {"down", "lt"},
			Fire: {"west", "rt"}, Item: {"east", "rb"}, Scores: {"select"},
		},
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

func cleanKeys(names []string) []string {
	var kept []string
	for _, name := range names {
		if name = game.CleanText(name, maxKeyNameRunes); name != "" && len(kept) < MaxBound {
			kept = append(kept, name)
		}
	}
	return kept
}

// Package widget is the logic of the menus: focus, lists, text fields and an
// on-screen keyboard. It reads no device and draws nothing, so a keyboard, a
// mouse or a gamepad alone drives it in the same way.
package widget

import "wyrmlance/render/geom"

// Intent is a set of things that a player asks of a menu.
type Intent uint32

// The intents.
const (
	Up Intent = 1 << iota
	Down
	Left
	Right
	Confirm
	Back
	Erase      // the character before the caret
	EraseAhead // the character after it
	EraseAll
	Home
	End
	Paste
	Copy
	Pause       // opens the menu during a match
	Ready       // confirms during a match, with a key that flying does not use
	Keep        // keeps the round's replay
	Alternative // the second thing that can be done with an item
	Clip        // saves a GIF
	Mark        // chooses where that begins or ends
	Highlights  // shows them
	Previous    // kill, or highlight
	Next
	NoticeAction // does what the pinned notice offers
)

// Input is what a player did on one frame.
type Input struct {
	Intents Intent
	// Lettered holds intents from keys that also type, such as W and Space. They
	// count only outside a text field.
	Lettered Intent
	Typed    []rune
	// Gamepad is set when the device last used has no letters.
	Gamepad bool

	Pointer        geom.Point
	Moved          bool
	Click, Holding bool // the main mouse button went down; is down
	Scroll         int  // rows, downward
}

// Has reports whether any of the intents was asked for, outside a text field.
func (in *Input) Has(intents Intent) bool { return (in.Intents|in.Lettered)&intents != 0 }

// Clicked reports whether the mouse was clicked inside a box.
func (in *Input) Clicked(box geom.Rect) bool { return in.Click && box.Contains(in.Pointer) }

func (in *Input) axis(less, more Intent) int {
	step := 0
	if in.Has(less) {
		step--
	}
	if in.Has(more) {
		step++
	}
	return step
}

// Outcome says what an update did, so that it can be heard.
type Outcome uint8

// The outcomes.
const (
	Nothing Outcome = iota
	Moved
	Changed
	Pressed
	Dismissed // the player wants to go back
)

// Cycle steps an index through count values, round and round.
func Cycle(index, step, count int) int { return ((index+step)%count + count) % count }

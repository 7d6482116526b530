package settings

import (
	"fmt"
	"testing"
)

func TestTheLungeGetsAKeyThatThePlayerHasNotUsed(t *testing.T) {
	for text, want := range map[string]string{
		"name = 'Ash'":          "[Z L] [Z] [L] [lb]",
		"keyboard.fire = ['z']": "[L] [Z] [L] [lb]",
		"keyboard.fire = ['Z', 'V']\nkeyboard.chat = ['L']":       "[B] [Z] [L] [lb]",
		"keyboard_right.item = ['Z']\nkeyboard_left.item = ['L']": "[Z L] [V] [B] [lb]",
		"gamepad.dive = ['LB', 'rs']":                             "[Z L] [Z] [L] [ls]",
		"keyboard.lunge = []\nkeyboard_left.lunge = ['L']":        "[] [L] [V] [lb]",
	} {
		store := storeWith(t, text)
		for _, launch := range []string{"first", "second"} {
			file := loadQuietly(t, store)
			c := file.Controls
			if got := fmt.Sprint(c.Keyboard[Lunge], c.KeyboardLeft[Lunge], c.KeyboardRight[Lunge], c.Gamepad[Lunge]); got != want {
				t.Errorf("%q, %s launch: the lunge is on %s, want %s", text, launch, got, want)
			}
			must(t, file.Save())
		}
	}
}

func TestTheClipGetsAKeyThatThePlayerHasNotUsed(t *testing.T) {
	for text, want := range map[string]string{
		"name = 'Ash'": "[G] [G] [] [north]",
		"keyboard.fire = ['g']\noverlay_keyboard.help = ['V']":     "[B] [G] [] [north]",
		"keyboard_right.item = ['G']\ngamepad.item = ['north']":    "[G] [V] [] []",
		"gamepad.dive = ['lb', 'rs', 'ls']\nkeyboard.clip = ['Y']": "[Y] [G] [] []", // the lunge takes north
	} {
		c := loadQuietly(t, storeWith(t, text)).Controls
		if got := fmt.Sprint(c.Keyboard[Clip], c.KeyboardLeft[Clip], c.KeyboardRight[Clip], c.Gamepad[Clip]); got != want {
			t.Errorf("%q: the clip is on %s, want %s", text, got, want)
		}
	}
}

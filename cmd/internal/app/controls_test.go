package app

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/settings"
)

func TestAKeyTakenFromAnotherActionIsToldOf(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.choose("Settings", "Controls", "Keyboard", "Fire")
		r.press(ebiten.KeySpace)
		r.looks("taken", "Taken for Fire. Flap is left with ↑ or W")
	})
}

func TestTheMenuKeyCanBeReboundAndEscapeStays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.rides("Ada")
		r.keyNames = map[ebiten.Key]string{ebiten.KeyP: "p"}
		r.choose("Settings", "Controls", "Keyboard", "Menu")
		r.press(ebiten.KeyEnter)
		r.looks("refused", "has its own use in the menus")
		r.choose("Menu")
		r.press(ebiten.KeyCapsLock, ebiten.KeyE, ebiten.KeyP)
		r.looks("bound", "CapsLock  or  P  or  Esc")
		r.press(ebiten.KeyCapsLock, ebiten.KeyP)
		r.sees("settings")

		r.choose("Your rider")
		r.reach(byKeys, "Name")
		r.next.Typed = []rune("p")
		r.press(ebiten.KeyP)
		if r.traced[0] != "rider" {
			t.Fatalf("typing the menu key's letter led to %q", r.traced)
		}
		r.press(ebiten.KeyCapsLock, ebiten.KeyEscape)
		r.sees("title")

		r.press(ebiten.KeyArrowUp)
		r.choose("Play")
		r.press(ebiten.KeyEnter)
		r.until("play", r.inPlay)
		for _, key := range []ebiten.Key{ebiten.KeyCapsLock, ebiten.KeyP, ebiten.KeyEscape} {
			r.press(key)
			r.sees("pause")
			r.press(key)
			r.sees("match")
		}

		r.plugIn()
		r.Saved.Settings.Controls.Gamepad[settings.Menu] = []string{"ls"}
		r.Saved.ApplyControls()
		r.push(0, devices.LeftStick)
		r.sees("pause")
	})
}

func TestTheGameIsInUseWhileARoundOrAGamepadIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.plugIn()
		want := func(when string, inUse bool) {
			t.Helper()
			if r.frame(); r.InUse() != inUse {
				t.Errorf("%s it is in use: %v", when, !inUse)
			}
		}
		want("at the title", false)
		r.pads[0].Buttons = devices.South
		want("at a gamepad's press", true)
		r.pads[0].Buttons = 0
		r.press(ebiten.KeyEnter)
		r.until("play", r.inPlay)
		r.wait(time.Second)
		want("in a round", true)
		r.press(ebiten.KeyEscape)
		want("paused", false)
	})
}

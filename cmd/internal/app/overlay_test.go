package app

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
)

func (r *rig) frozenTick() int {
	tick, _ := strconv.Atoi(r.scene.Status().Detail)
	return tick
}

func TestTheTourGoesFromNoTricksToTheOverlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.choose("Alone", "Netcode tour")
		for _, step := range []string{"No tricks", "Prediction", "Rollback", "Interpolation", "Error decay", "The wind-up", "One sound each"} {
			r.wait(3 * time.Second)
			r.looks("running " + step)
			r.until(step+" freezes", func() bool { return r.scene.Status().Detail == step+"/frozen" })
			r.looks("frozen "+step, step+": look")
			r.press(ebiten.KeyEnter)
		}
		r.wait(2 * time.Second)
		r.looks("last step", "F3 opens the overlay")
		r.press(ebiten.KeyF3)
		r.looks("overlay", "LIVE")
		r.press(ebiten.KeyEscape)
		r.sees("alone")
	})
}

func TestAGamepadAloneWorksTheOverlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.plugIn()
		r.push(0, devices.South)
		r.push(0, devices.South)
		r.until("play begins", r.inPlay)
		r.push(0, devices.RightStick)
		r.push(0, devices.PadLeft)
		if status := r.scene.Status(); !status.Debugging || status.Name == "frozen" {
			t.Fatalf("steering under the overlay gave %+v", status)
		}
		r.push(0, devices.LeftStick)
		frozen := r.frozenTick()
		r.push(0, devices.PadLeft)
		if frozen == 0 || r.frozenTick() != frozen-1 {
			t.Errorf("a step back from tick %d shows tick %d", frozen, r.frozenTick())
		}
		r.push(0, devices.Select)
		r.looks("help for a gamepad", "LS", "RB")
	})
}

func TestTheOverlaysKeysCanBeRebound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.choose("Settings", "Controls", "Overlay keys", "Show")
		r.press(ebiten.KeyX)
		r.looks("a key that flies is refused", "That one is needed for Fire")
		r.choose("Show")
		r.press(ebiten.KeyF7)
		r.press(ebiten.KeyEscape)
		r.press(ebiten.KeyEscape)
		r.press(ebiten.KeyEscape)
		r.choose("Play")
		r.press(ebiten.KeyEnter)
		r.until("play begins", r.inPlay)
		if r.press(ebiten.KeyF3); r.scene.Status().Debugging {
			t.Error("the old key still shows it")
		}
		if r.press(ebiten.KeyF7); !r.scene.Status().Debugging {
			t.Error("the new key does not show it")
		}
	})
}

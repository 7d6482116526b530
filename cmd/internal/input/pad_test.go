package input

import (
	"testing"
	"time"

	"wyrmlance/game"
)

func at(ms int) time.Time { return time.Unix(1, 0).Add(time.Duration(ms) * time.Millisecond) }

func flaps(c game.Command) bool { return c.Buttons&(game.PressFlap|game.HoldFlap) != 0 }

func TestShortTapAtEveryPhaseOfATickIsOnePress(t *testing.T) {
	for down := range 50 {
		var pad Pad
		presses := 0
		for ms := range 200 {
			pad.Sample(at(ms), Reading{Flap: ms >= down && ms < down+5})
			if ms%50 == 49 && pad.Take(true).Buttons&game.PressFlap != 0 {
				presses++
			}
		}
		if presses != 1 {
			t.Errorf("a tap at %d ms gave %d presses", down, presses)
		}
	}
}

func TestTapDuringAHitchGoesToTheNewestTickAlone(t *testing.T) {
	for _, reading := range []Reading{{FlapTaps: 1}, {Flap: true}, {Flap: true, FlapTaps: 1}} {
		var pad Pad
		pad.Sample(at(0), Reading{})
		pad.Sample(at(250), reading)
		for range 4 {
			if flaps(pad.Take(false)) {
				t.Errorf("%+v: a tick that is already late flaps", reading)
			}
		}
		if pad.Take(true).Buttons&game.PressFlap == 0 {
			t.Errorf("%+v: the newest tick has no press", reading)
		}
		pad.Sample(at(300), Reading{})
		if flaps(pad.Take(true)) {
			t.Errorf("%+v: the press was repeated", reading)
		}
	}
}

func TestDrummingThroughAStallLeavesTwoPresses(t *testing.T) {
	var pad Pad
	pad.Sample(at(0), Reading{FireTaps: 9})
	presses := 0
	for range 9 {
		if pad.Take(true).Buttons&game.PressFire != 0 {
			presses++
		}
	}
	if presses != 2 {
		t.Errorf("got %d presses", presses)
	}
}

func TestStickIsAveragedOverTimeAndNotOverFrames(t *testing.T) {
	var pad Pad
	pad.Sample(at(0), Reading{})
	pad.Sample(at(30), Reading{Steer: 1})
	for ms := 31; ms <= 40; ms++ {
		pad.Sample(at(ms), Reading{Steer: -7})
	}
	want := game.Command{Steer: game.FullSteer / 2, SteerEnd: -game.FullSteer}
	if got := pad.Take(true); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := pad.Take(true); got.Steer != -game.FullSteer {
		t.Errorf("with no new reading the stick is at %d", got.Steer)
	}
}

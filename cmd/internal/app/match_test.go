package app

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

func offline(t *testing.T, match netcode.Match) *rig {
	r := newRig(t)
	r.Title.Play(netcode.HostConfig{Match: match, Seed: 1})
	r.until("play", r.inPlay)
	return r
}

func (r *rig) people() int { return len(r.match().People()) }

func TestMenuPausesAnOfflineMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{Bots: 3})
		r.looks("first flight", "Tap to flap")
		r.press(ebiten.KeyEscape)
		at := r.match().Shown.View.Time
		r.wait(time.Second)
		r.looks("paused", "Resume", "Use item")
		if r.match().Shown.View.Time != at {
			t.Error("the match went on")
		}
		r.choose("Clips and replay", "Keep this round's replay")
		r.press(ebiten.KeyEscape)
		r.frame()
		r.looks("kept", "This round is kept")
		r.reach(byKeys, "Resume")
		// Space chooses Resume, and must not flap as well.
		r.press(ebiten.KeySpace)
		r.wait(time.Second)
		view := r.match().Shown.View
		if seat, _ := view.State.Find(r.match().Own[0]); view.Time < at+10 || view.State.Dragons[seat].Flap.Count != 0 {
			t.Errorf("after resuming, %v ticks have passed, with %d flaps", view.Time-at, view.State.Dragons[seat].Flap.Count)
		}
	})
}

func TestLosingTheFocusPausesAnOfflineMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{})
		r.loseFocus()
		if r.top() != nil {
			t.Fatalf("a window that nobody has touched is on %q", r.traced)
		}
		r.press(ebiten.KeySpace)
		if r.top() != nil {
			t.Fatalf("playing without the focus led to %q", r.traced)
		}
		r.loseFocus()
		if r.traced[0] != "pause" {
			t.Fatalf("losing the focus led to %q", r.traced)
		}
		r.plugIn()
		if r.push(0, devices.Start); r.top() == nil {
			t.Fatal("a gamepad worked the menu without the focus")
		}
		r.next.Focused = true
		r.push(0, devices.Start)
		if r.top() != nil {
			t.Errorf("resuming led to %q", r.traced)
		}
	})
}

func TestEachDeviceAloneGoesFromTheTitleToARematchAndOut(t *testing.T) {
	for name, with := range everyDevice {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.plugIn()
				r.Saved.Settings.Taught = true
				r.Saved.Settings.Match.Mode, r.Saved.Settings.Match.Round = game.ModeWaves, 2*time.Second
				r.chooseWith(with, "Play", "Fly")
				r.sees("match")
				with.menu(r)
				r.chooseWith(with, "Go to the lobby")
				r.sees("lobby")
				r.wait(time.Second)
				r.chooseWith(with, "Riders", "Give up the seat and watch", "Take a seat")
				with.back(r)
				r.until("the seat", func() bool { return r.match().Own[0] != 0 })
				r.chooseWith(with, "Start the round")
				r.sees("results")
				round := r.match().Round.Number
				with.menu(r)
				r.chooseWith(with, "Rematch")
				r.wait(2 * time.Second)
				if r.match().Round.Number != round+1 {
					t.Errorf("round %d was followed by %d", round, r.match().Round.Number)
				}
				with.menu(r)
				r.chooseWith(with, "Leave the match", "Quit")
				if r.scene != r.Title || !r.quitting.Load() {
					t.Errorf("ended on %q", r.traced)
				}
			})
		})
	}
}

func TestSmoothingChangesWhileFlying(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{})
		r.press(smoothingKey)
		if r.match().Viewer.Smoother.Tuning.Mode != smooth.Curve {
			t.Errorf("the mode is %v", r.match().Viewer.Smoother.Tuning.Mode)
		}
	})
}

func TestFriendsJoinAtOneMachineByPressing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{})
		r.plugIn()
		r.plugIn()
		r.looks("one", "Space")
		r.press(ebiten.KeySpace, devices.ShareKey)
		r.push(0, devices.South)
		r.push(1, devices.South)
		r.until("four riders", func() bool { return r.people() == 4 && len(r.match().Shown.View.Own) == 4 })
		r.looks("four", "Player 4 has joined: A flaps")
		if r.Canvas.Shows("Space") {
			t.Error("on a shared keyboard the prompt shows Space")
		}

		r.pads = r.pads[:1]
		r.sees("pause")
		r.wait(time.Second)
		r.press(ebiten.KeyArrowDown)
		r.looks("paused", "Controls")
		if r.Canvas.Shows("F2") {
			t.Error("the menu offers to share a keyboard that is shared")
		}
		r.choose("Riders")
		r.looks("riders", "Player 3")
		r.choose("Let Player 4 leave")
		r.press(ebiten.KeyEscape, ebiten.KeyEscape)
		r.until("three riders", func() bool { return r.people() == 3 })
	})
}

func TestFullMatchTurnsALocalFriendAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.Title.Play(netcode.HostConfig{MaxPlayers: 1})
		r.until("play", r.inPlay)
		r.press(devices.ShareKey)
		r.until("the refusal", func() bool { return strings.Contains(r.stderr.String(), "full") })
		if r.Devices.Players() != 1 || r.Devices.KeyboardShared() {
			t.Error("the keyboard is still split")
		}
	})
}

func TestRoundEndsInABestAndARematch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := offline(t, netcode.Match{Mode: game.ModeWaves, Round: 2 * time.Second})
		r.until("the results", func() bool {
			r.press(ebiten.KeyArrowLeft)
			return r.traced[0] == "results"
		})
		r.until("the best", func() bool { return settings.LoadBests(r.Saved.Store, false)[game.ModeWaves].Wave > 0 })
		round := r.match().Round.Number
		r.press(ebiten.KeySpace)
		r.looks("results", "Rematch", "New best")
		for x := 0.0; x < paint.Width/2 && r.traced[0] == "results"; x += 40 {
			r.click(paint.Box(x, 686, 0, 0)) // along the hints
			r.wait(4 * frameTime)
		}
		r.wait(time.Second)
		if r.match().Round.Number != round+1 {
			t.Errorf("round %d was followed by %d", round, r.match().Round.Number)
		}
	})
}

// The reliable lane allocates a little twice a second, which the mean rounds away.
func TestNothingIsAllocatedOnEveryFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		// The recorder's goroutine would be counted too.
		r.Saved.Shelf, r.Saved.Settings.Taught = nil, true
		r.Title.Play(netcode.HostConfig{Match: netcode.Match{Bots: 15}})
		r.wait(70 * time.Second) // the overlay's history grows for a minute
		if n := testing.AllocsPerRun(480, func() { time.Sleep(time.Second / 240); r.step(time.Now()) }); n != 0 {
			t.Errorf("%v allocations in a frame", n)
		}
	})
}

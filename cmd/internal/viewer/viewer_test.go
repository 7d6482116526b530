package viewer

import (
	"math"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/cmd/internal/input"
	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/smooth"
)

const farAway = 200 * time.Millisecond

func TestOwnWindUpAndItsSoundStartOnTheFrameOfThePress(t *testing.T) {
	for _, action := range []struct {
		keys input.Reading
		kind game.EventKind
		pose func(smooth.Dragon) float64
	}{
		{input.Reading{FlapTaps: 1}, game.EventFlap, func(d smooth.Dragon) float64 { return d.Wing }},
		{input.Reading{FireTaps: 1}, game.EventAim, func(d smooth.Dragon) float64 { return d.Aim }},
		{input.Reading{ItemTaps: 1}, game.EventCharge, func(d smooth.Dragon) float64 { return d.Use }},
		{input.Reading{LungeTaps: 1}, game.EventLunge, func(d smooth.Dragon) float64 { return d.Lunge }},
	} {
		synctest.Test(t, func(t *testing.T) {
			d := newDuel(t, farAway)
			d.arrange(func(me, _ *game.Dragon) { me.Held = game.ItemShield })
			if delay := d.me.Client.Status().InputDelay; delay != 2 {
				t.Fatalf("the input delay is %d", delay)
			}
			var poses []float64
			d.me.watch = func(shown Shown) { poses = append(poses, action.pose(drawn(shown.View, d.me.id()))) }
			d.me.keys = action.keys
			d.Run(frameTime)
			if poses[0] == 0 || d.me.count(cue.Play, action.kind) != 1 {
				t.Errorf("%v: the frame of the press has pose %v and cues %v", action.kind, poses, d.me.heard)
			}
			d.Run(2 * time.Second)
			ends := 0
			for i := range poses[1:] {
				if poses[i+1] < poses[i] {
					ends++
				}
			}
			if sounds := d.me.count(cue.Play, action.kind); ends != 1 || sounds != 1 || d.events[action.kind] != 1 {
				t.Errorf("%v: %d animations, %d sounds and %d on the host", action.kind, ends, sounds, d.events[action.kind])
			}
		})
	}
}

func TestPressThatWillDoNothingMakesNoSound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDuel(t, farAway)
		d.arrange(func(me, _ *game.Dragon) { me.Ammo = 0 })
		d.me.heard, d.me.keys = nil, input.Reading{FireTaps: 1, ItemTaps: 1}
		d.Run(time.Second)
		if len(d.me.heard) > 0 {
			t.Errorf("heard %v", d.me.heard)
		}
	})
}

func TestShortTapsAtEveryPhaseOfATickEachFlapOnceForBoth(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDuel(t, farAway)
		mine, theirs := d.me.wingBeats(d.me.id()), d.rival.wingBeats(d.me.id())
		const taps = 25
		for range taps {
			d.me.keys.FlapTaps = 1
			d.Run(402 * time.Millisecond)
		}
		d.Run(time.Second)
		got := [...]int{d.events[game.EventFlap], *mine, *theirs, d.me.count(cue.Play, game.EventFlap), d.rival.count(cue.Play, game.EventFlap)}
		if got != [...]int{taps, taps, taps, taps, taps} {
			t.Errorf("run, drawn here and there, heard here and there: %v", got)
		}
	})
}

func TestFlapTappedDuringAHitchIsExactlyOneFlap(t *testing.T) {
	for _, rtt := range []time.Duration{0, farAway} {
		synctest.Test(t, func(t *testing.T) {
			d := newDuel(t, rtt)
			beats := d.me.wingBeats(d.me.id())
			d.me.Stalled, d.me.keys.FlapTaps = true, 1
			d.Run(250 * time.Millisecond)
			d.me.Stalled = false
			d.Run(time.Second)
			if got := [...]int{d.events[game.EventFlap], *beats, d.me.count(cue.Play, game.EventFlap)}; got != [...]int{1, 1, 1} {
				t.Errorf("at %v run, drawn and heard: %v", rtt, got)
			}
		})
	}
}

func TestHeldFlapKeepsAnEvenBeatThroughTheInputDelay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDuel(t, farAway)
		var times []float64
		d.me.watch = func(shown Shown) {
			for _, c := range shown.Cues {
				if c.Key.Kind == game.EventFlap {
					times = append(times, shown.View.Time)
				}
			}
		}
		d.me.keys.Flap = true
		d.Run(1100 * time.Millisecond)
		d.me.keys.Flap = false
		d.Run(time.Second)
		if len(times) < 5 || len(times) != d.events[game.EventFlap] {
			t.Fatalf("heard at %.1f, of %d flaps", times, d.events[game.EventFlap])
		}
		for i := range times[1:] {
			if math.Abs(times[i+1]-times[i]-game.FlapTicks) > 1.2 {
				t.Fatalf("heard at %.1f", times)
			}
		}
	})
}

func TestRivalWhoTapsFireOnceMakesOneBoltAndOneSound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDuel(t, farAway)
		bolts := map[game.ObjectID]bool{}
		d.me.watch = func(shown Shown) {
			for _, bolt := range shown.View.Bolts {
				bolts[bolt.ID] = true
			}
		}
		d.rival.keys.FireTaps = 1
		d.Run(2 * time.Second)
		if shots := d.me.count(cue.Play, game.EventShot); len(bolts) != 1 || shots != 1 {
			t.Errorf("%d bolts and %d sounds", len(bolts), shots)
		}
	})
}

func TestClockSteersUnseenWhileTheRoundTripSwings(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDuel(t, 60*time.Millisecond)
		last, delays := 0.0, map[int]bool{}
		d.me.watch = func(shown Shown) {
			rate := (shown.View.Time - last) * float64(game.TickLength) / float64(frameTime)
			if last != 0 && math.Abs(rate-1) > 0.051 {
				t.Fatalf("time ran at %.2f of its speed", rate)
			}
			last, delays[d.me.Client.Status().InputDelay] = shown.View.Time, true
		}
		const taps = 60
		for i := range taps {
			d.me.Link.Set(transport.Conditions{RTT: time.Duration(40+7*min(i, taps-i)) * time.Millisecond})
			d.me.keys.FlapTaps = 1
			d.Run(403 * time.Millisecond)
		}
		d.Run(time.Second)
		if heard := d.me.count(cue.Play, game.EventFlap); len(delays) != 3 || d.events[game.EventFlap] != taps || heard != taps {
			t.Errorf("through input delays %v, %d flaps ran and %d were heard", delays, d.events[game.EventFlap], heard)
		}
	})
}

func TestTheOwnerOfTheSmoothingModeHasNobodyToTell(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, mode := newDuel(t, farAway), smooth.Lerp
		d.me.Viewer = New(Config{Smoothing: &mode})
		var behind float64
		d.me.watch = func(shown Shown) { behind = float64(shown.Frame.Predicted) - shown.View.Time }
		d.Run(time.Second)
		mode = smooth.Raw
		if d.Run(frameTime); math.Abs(behind) > 1e-9 {
			t.Errorf("the picture is %v ticks behind, which is not raw", behind)
		}
	})
}

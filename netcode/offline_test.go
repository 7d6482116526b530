package netcode_test

import (
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// flapper presses flap on every fifth tick.
type flapper struct{ ticks int }

func (f *flapper) Take(_ int, newest bool) (c game.Command) {
	if f.ticks++; newest && f.ticks%5 == 0 {
		c.Buttons = game.PressFlap
	}
	return c
}

func runOffline(o *netcode.Offline, span, frameTime time.Duration) (frame *netcode.Frame) {
	hands := &flapper{}
	for range span / frameTime {
		time.Sleep(frameTime)
		frame = o.Update(frameTime, hands)
	}
	return frame
}

func newOffline() *netcode.Offline {
	host := netcode.HostConfig{Seed: 1, Password: "unused", Match: netcode.Match{Bots: 3}}
	return netcode.NewOffline(host, netcode.ClientConfig{Players: riders("Solo")}, transport.Conditions{})
}

func TestOfflinePlayNeverRollsBack(t *testing.T) {
	for _, frameTime := range []time.Duration{time.Second / 240, time.Second / 60, time.Second / 30, 200 * ms} {
		synctest.Test(t, func(t *testing.T) {
			o := newOffline()
			frame := runOffline(o, 20*time.Second, frameTime)
			if status := o.Client.Status(); status.Rollbacks > 0 || status.Repairs > 0 || status.InputDelay > 0 || frame.Confirmed < 370 {
				t.Errorf("at %v a frame: tick %d, %+v", frameTime, frame.Confirmed, status)
			}
		})
	}
}

func TestOfflineRewindResumesFromThePast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := newOffline()
		frame := runOffline(o, 5*time.Second, 16*ms)
		past, epoch, own := *frame.World(frame.Confirmed), frame.Epoch, frame.Own[0]
		o.Client.SetPlayers(riders("Solo", "Friend"))
		runOffline(o, 20*time.Second, 16*ms)

		o.Rewind(&past)
		frame = runOffline(o, 2*time.Second, 16*ms)
		world := frame.World(frame.Confirmed)
		seat, _ := world.Find(own)
		_, friendFlies := world.Find(frame.Own[1])
		if gone := frame.Confirmed - past.Tick; frame.Epoch == epoch || gone < 30 || gone > 41 || !friendFlies {
			t.Errorf("epoch %d to %d, %d ticks on; second player present: %v", epoch, frame.Epoch, gone, friendFlies)
		}
		if world.Dragons[seat].Flap.Count <= past.Dragons[seat].Flap.Count || o.Client.Status().Repairs > 0 {
			t.Errorf("the player does not fly on: %+v", o.Client.Status())
		}
	})
}

func TestNewsKeepsUpAfterALongFrame(t *testing.T) {
	for hitch := 5; hitch < 15; hitch++ {
		synctest.Test(t, func(t *testing.T) {
			o := newOffline()
			runOffline(o, time.Duration(hitch)*16*ms, 16*ms)
			runOffline(o, 250*ms, 250*ms)
			runOffline(o, 5*16*ms, 16*ms)
			if lead := o.Client.Status().Lead; lead > 3 {
				t.Errorf("after a long frame %d, the client is %.1f ticks past its news", hitch, lead)
			}
		})
	}
}

func TestNewNameHoldsThroughARewind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := newOffline()
		frame := runOffline(o, time.Second, 16*ms)
		past := *frame.World(frame.Confirmed)
		o.Client.SetPlayers(riders("Renamed"))
		runOffline(o, time.Second, 16*ms)
		o.Rewind(&past)
		frame = runOffline(o, time.Second, 16*ms)
		world := frame.World(frame.Confirmed)
		if seat, _ := world.Find(frame.Own[0]); world.Names[seat].String() != "Renamed" {
			t.Errorf("the rider is called %v", world.Names[seat])
		}
	})
}

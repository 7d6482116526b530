package netcode_test

import (
	"net/netip"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

var near = transport.Conditions{RTT: 40 * ms}

// upload fills the host's line for a while, as another program would.
func (s *scene) upload(span time.Duration) {
	nowhere, junk := netip.MustParseAddrPort("240.9.9.9:9"), make([]byte, 1000)
	for began := time.Now(); time.Since(began) < span; s.Run(25 * ms) {
		for range 5 {
			s.HostLink.Send(time.Now(), nowhere, junk)
		}
	}
}

func (s *scene) hostsQueue() time.Duration {
	out, _ := s.HostLink.Queued(time.Now())
	return out
}

func (s *scene) bytesDown(span time.Duration) (perSecond float64) {
	before := s.Host.Totals().BytesOut
	s.Run(span)
	return float64(s.Host.Totals().BytesOut-before) / span.Seconds()
}

func TestSharedQueueDrainsAfterAnUpload(t *testing.T) {
	playBehind(t, netcode.HostConfig{Seed: 1}, transport.Conditions{Rate: 600_000 / 8}, func(s *scene) {
		players := s.seat(16, near)
		s.Run(5 * time.Second)
		before := s.bytesDown(2 * time.Second)
		s.upload(700 * ms)
		began, filled := time.Now(), s.hostsQueue()
		during := s.bytesDown(time.Second)
		s.within(4*time.Second, "the queue drains", func() bool { return s.hostsQueue() < 100*ms })
		t.Logf("%v of queue drained in %v; %.0f B/s before and %.0f behind it", filled, time.Since(began), before, during)
		s.Run(500 * ms)
		for _, p := range players {
			if trouble := p.Client.Status().Trouble; trouble != netcode.TroubleHosts {
				t.Errorf("a guest is told of trouble %d", trouble)
			}
		}
		if s.RunUntil(8*time.Second, func() bool { return s.hostsQueue() >= 100*ms }) || filled < 900*ms || during >= before {
			t.Errorf("the queue is back at %v, or never filled, or the host sent more", s.hostsQueue())
		}
		if trouble := players[0].Client.Status().Trouble; trouble != netcode.TroubleNone {
			t.Errorf("trouble %d outlasts the queue", trouble)
		}
	})
}

func TestThinLineGetsFewerDatagramsAndIsToldSo(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 2}, func(s *scene) {
		others, p := s.seat(11, near), s.seat(1, near)[0]
		s.Run(2 * time.Second)
		p.Link.Set(transport.Conditions{RTT: 40 * ms, Rate: 2000})
		var longest time.Duration
		told := false
		s.RunUntil(15*time.Second, func() bool {
			_, in := p.Link.Queued(time.Now())
			longest, told = max(longest, in), told || p.Client.Status().Trouble == netcode.TroubleYours
			return others[0].Client.Status().Trouble != netcode.TroubleNone
		})
		if trouble := others[0].Client.Status().Trouble; longest > 200*ms || !told || trouble != netcode.TroubleNone {
			t.Errorf("%v of queue; told: %v; another guest's trouble: %d", longest, told, trouble)
		}
		s.assertKeepsUp(2*time.Second, p)
	})
}

// drum taps flap on a beat, and returns the ticks on which the host began a flap.
func (s *scene) drum(p *player, taps int, beat time.Duration) (flaps []game.Tick) {
	s.onTick = func(w *game.World, _ *game.Input) {
		if s.dragon(p).Flap.Age == 1 {
			flaps = append(flaps, w.Tick)
		}
	}
	for range taps {
		p.tap = game.PressFlap
		s.Run(beat)
	}
	s.Run(2 * time.Second)
	return flaps
}

func TestEachPressRunsOnceThroughTheTroublesOfHomes(t *testing.T) {
	for name, link := range map[string]transport.Conditions{
		"stalls":           {Stall: 300 * ms},
		"irregular stalls": {Stall: 300 * ms, Irregular: true},
		"blackouts":        {Blackout: 300 * ms},
		"swells":           {Swell: 400 * ms, Every: 8 * time.Second},
	} {
		play(t, netcode.HostConfig{Seed: 3, Lobby: true}, func(s *scene) {
			p := s.join(near)
			p.still, link.RTT = true, near.RTT
			s.await(p)
			s.Run(time.Second)
			p.Link.Set(link)
			s.drum(p, 100, 290*ms)
			if ran := s.presses[p.id()]; ran != 100 || s.Host.Totals().LateCommands == 0 {
				t.Errorf("%s: the host ran %d of 100 presses; %d commands were late", name, ran, s.Host.Totals().LateCommands)
			}
		})
	}
}

func TestBurstOfLatePressesDoesNotFlingADragon(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 4}, func(s *scene) {
		p := s.join(near)
		p.still = true
		s.await(p)
		s.Run(4 * time.Second)
		p.Link.Set(transport.Conditions{CutOut: true})
		time.AfterFunc(1020*ms, func() { p.Link.Set(near) })
		if flaps := s.drum(p, 20, 50*ms); len(flaps) == 0 || len(flaps) > 3 {
			t.Errorf("20 late presses began flaps on %v", flaps)
		}
	})
}

// keyboard is Controls whose presses fall within a tick, and can be seen there.
type keyboard struct{ waiting game.Buttons }

func (k *keyboard) Peek() [netcode.MaxLocalPlayers]game.Command {
	return [netcode.MaxLocalPlayers]game.Command{{Buttons: k.waiting}}
}

func (k *keyboard) Take(_ int, newest bool) (c game.Command) {
	if newest {
		c.Buttons, k.waiting = k.waiting, 0
	}
	return c
}

func TestRivalsHearOfAPressBeforeItsTickEnds(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 5}, func(s *scene) {
		watcher, rival, keys := s.join(near), s.join(near), new(keyboard)
		watcher.still, rival.Controls = true, keys
		watcher.FrameTime, rival.FrameTime = 5*ms, 5*ms
		s.await(watcher, rival)
		s.Run(4 * time.Second)
		seat, _ := s.world.Find(rival.id())
		for range 10 {
			count, pressed := watcher.Frame.World(watcher.Frame.Predicted).Dragons[seat].Flap.Count, time.Now()
			keys.waiting = game.PressFlap
			s.within(time.Second, "the flap is known", func() bool {
				future := *watcher.Frame.World(watcher.Frame.Predicted)
				watcher.Frame.Ahead(&future, new([netcode.MaxLocalPlayers]game.Command))
				return future.Dragons[seat].Flap.Count > count
			})
			if took := time.Since(pressed); took > near.RTT+20*ms {
				t.Errorf("the news took %v", took)
			}
			s.Run(505*ms - time.Since(pressed))
		}
	})
}

func TestDraftedPressRunsOnceWhateverFollowsIt(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 6}, func(s *scene) {
		p, keys := s.join(near), new(keyboard)
		p.Controls, p.FrameTime = keys, 5*ms
		s.await(p)
		for i := range 30 {
			s.Run(time.Second + 5*ms)
			keys.waiting = game.PressFlap
			s.Run(5 * ms)
			// Its own tick's report is lost, or comes after a short or a long hitch.
			p.Link.Set(transport.Conditions{RTT: near.RTT, CutOut: i%3 == 0})
			p.Stalled = i%3 != 0
			s.Run([]time.Duration{100 * ms, 200 * ms, 900 * ms}[i%3])
			p.Link.Set(near)
			p.Stalled = false
		}
		if s.Run(time.Second); s.presses[p.id()] != 30 {
			t.Errorf("the host ran %d of 30 presses", s.presses[p.id()])
		}
	})
}

// Presses come further apart than a flap may be late, so a lost one cannot hide a doubled one.
func TestLatePressNeverRunsTwice(t *testing.T) {
	const presses = 60
	for name, c := range map[string]struct {
		link     transport.Conditions
		mostLost int
	}{
		"long stalls":         {transport.Conditions{RTT: 40 * ms, Stall: 600 * ms, Irregular: true}, presses / 10},
		"a thin line":         {transport.Conditions{RTT: 40 * ms, Rate: 2500}, 0},
		"300 ms, 20%":         {transport.Conditions{RTT: 300 * ms, Jitter: 30 * ms, Loss: 0.2}, 0},
		"reordered, repeated": {transport.Conditions{RTT: 300 * ms, Jitter: 120 * ms, Loss: 0.2, Burst: 3, Duplicate: 0.2}, presses / 10},
	} {
		play(t, netcode.HostConfig{Seed: 8, Lobby: true}, func(s *scene) {
			p, keys := s.join(c.link), new(keyboard)
			p.Controls = keys
			s.await(p)
			s.Run(2 * time.Second)
			for i := range presses {
				before := s.presses[p.id()]
				keys.waiting = game.PressFlap
				if s.Run(1215 * ms); s.presses[p.id()] > before+1 {
					t.Errorf("%s: press %d ran %d times", name, i, s.presses[p.id()]-before)
				}
			}
			if lost := presses - s.presses[p.id()]; lost > c.mostLost {
				t.Errorf("%s: %d of %d presses were lost", name, lost, presses)
			}
		})
	}
}

func TestChosenInputDelayHoldsOnAnyLink(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 7}, func(s *scene) {
		slow := s.joinWith(netcode.ClientConfig{Players: riders("Slow"), Delay: netcode.DelayNone}, transport.Conditions{RTT: 200 * ms})
		quick := s.joinWith(netcode.ClientConfig{Players: riders("Quick"), Delay: netcode.DelayTwoTicks}, lan)
		delays := func() [2]int {
			s.Run(4 * time.Second)
			return [2]int{slow.Client.Status().InputDelay, quick.Client.Status().InputDelay}
		}
		chosen := delays()
		slow.Client.SetInputDelay(netcode.DelayAuto)
		quick.Client.SetInputDelay(netcode.DelayOneTick)
		if changed := delays(); chosen != [2]int{0, 2} || changed != [2]int{2, 1} {
			t.Errorf("the delays were %v and then %v", chosen, changed)
		}
		s.assertEveryPressRanOnce(slow, quick)
	})
}

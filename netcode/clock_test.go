package netcode_test

import (
	"math"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

func TestInputDelayFollowsTheRoundTrip(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 1}, func(s *scene) {
		p := s.seat(1, lan)[0]
		for _, step := range []struct {
			rtt   time.Duration
			delay int
		}{{0, 0}, {100 * ms, 1}, {200 * ms, 2}, {100 * ms, 1}, {10 * ms, 0}} {
			p.Link.Set(transport.Conditions{RTT: step.rtt})
			s.Run(8 * time.Second)
			if got := p.Client.Status().InputDelay; got != step.delay {
				t.Errorf("at %v the delay is %d, want %d", step.rtt, got, step.delay)
			}
		}
		s.assertEveryPressRanOnce(p)
	})
}

func TestHostingPlayerTakesTheGuestsMedianDelay(t *testing.T) {
	token := netcode.Token{1}
	play(t, netcode.HostConfig{Seed: 2, Owner: token}, func(s *scene) {
		owner := s.joinWith(netcode.ClientConfig{Token: token, Players: riders("Host")}, lan)
		near := s.seat(1, lan)[0]
		s.seat(1, ordinary)
		s.seat(1, poor)
		s.Run(5 * time.Second)
		if own, guest := owner.Client.Status().InputDelay, near.Client.Status().InputDelay; own != 1 || guest != 0 {
			t.Errorf("the host's delay is %d and a near guest's %d", own, guest)
		}
	})
}

func TestSwingingRoundTripLosesNoPressAndIsNotSeen(t *testing.T) {
	for seed := range uint64(4) {
		play(t, netcode.HostConfig{Seed: seed}, func(s *scene) {
			p := s.seat(1, transport.Conditions{RTT: 20 * ms})[0]
			s.Run(2 * time.Second)
			shown, last := float64(p.Frame.Predicted)+p.Frame.Alpha, time.Time{}
			p.onFrame = func(f *netcode.Frame) {
				now := float64(f.Predicted) + f.Alpha
				if rate := (now - shown) * float64(game.TickLength) / float64(time.Since(last)); !last.IsZero() && math.Abs(rate-1) > 0.0501 {
					t.Fatalf("the shown time ran at %.2f of real time", rate)
				}
				shown, last = now, time.Now()
			}
			for i := range 12 {
				p.Link.Set(transport.Conditions{RTT: []time.Duration{300 * ms, 20 * ms}[i%2]})
				s.Run(time.Duration(1+i) * 700 * ms)
			}
			s.assertEveryPressRanOnce(p)
		})
	}
}

func TestLeadStaysBoundedOnADriftingClock(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 3}, func(s *scene) {
		s.Step = 10 * ms
		fast, slow := s.join(ordinary), s.join(ordinary)
		fast.Drift, slow.Drift = 0.02, -0.02
		s.await(fast, slow)
		for range long(time.Hour) / time.Second {
			s.Run(time.Second)
			for _, p := range s.players {
				if lead := p.Frame.Predicted - s.world.Tick; lead < -1 || lead > 3 {
					t.Fatalf("a clock that drifts by %v leads by %d ticks at tick %d", p.Drift, lead, s.world.Tick)
				}
			}
		}
		s.assertEveryPressRanOnce(fast, slow)
	})
}

func TestPressDuringAHitchRunsOnce(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 4}, func(s *scene) {
		p := s.seat(1, ordinary)[0]
		p.still = true
		for phase := range 10 {
			s.Run(time.Second + time.Duration(phase)*5*ms)
			p.Stalled, p.tap = true, game.PressFlap
			s.Run(250 * ms)
			p.Stalled = false
		}
		s.assertEveryPressRanOnce(p)
	})
}

func TestItemPressCarriesWhatWasOnScreen(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 5}, func(s *scene) {
		p := s.seat(1, transport.Conditions{RTT: 200 * ms})[0]
		p.still = true
		s.Run(5 * time.Second)
		var onScreen, aimedAt float64
		p.onFrame = func(f *netcode.Frame) {
			if p.tap == 0 && onScreen == 0 {
				onScreen = float64(f.Predicted) + f.Alpha - 1
			}
		}
		s.onTick = func(w *game.World, in *game.Input) {
			if c := in.Commands[0]; c.Buttons&game.PressItem != 0 {
				aimedAt = float64(w.Tick) - float64(c.Lag)/game.LagPerTick
			}
		}
		p.tap = game.PressItem
		s.Run(time.Second)
		if aimedAt == 0 || math.Abs(aimedAt-onScreen) > 1.0/game.LagPerTick {
			t.Errorf("the screen showed tick %.2f and the command says %.2f", onScreen, aimedAt)
		}
	})
}

// The state that a client joins with may have waited for a resend, so the first
// guess at the host's time can be ticks out.
func TestInputDelayIsRightSoonAfterASlowJoin(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 6}, func(s *scene) {
		for i := range 16 {
			p := s.join(transport.Conditions{RTT: 120 * ms, Loss: 0.2})
			s.await(p)
			s.Run(600 * ms)
			status := p.Client.Status()
			shownLead := float64(p.Frame.Predicted-p.Frame.Confirmed) + p.Frame.Alpha
			if delay := status.Lead - shownLead; delay > 1.7 {
				t.Errorf("soon after join %d, the screen is %.1f ticks behind the commands", i, delay)
			}
		}
	})
}

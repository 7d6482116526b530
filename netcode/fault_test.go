package netcode_test

import (
	"strings"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

var tokenHolder = netcode.ClientConfig{Token: netcode.Token{7}, Players: riders("Wanderer")}

func TestSeatAndScoreAreHeldForALostPlayer(t *testing.T) {
	faults := map[string]func(s *scene, p *player) (mend func() *player){
		"link drops": func(_ *scene, p *player) func() *player {
			p.Link.Set(cut)
			return func() *player { p.Link.Set(ordinary); return p }
		},
		"cannot hear": func(_ *scene, p *player) func() *player {
			p.Link.Set(transport.Conditions{CutIn: true})
			return func() *player { p.Link.Set(ordinary); return p }
		},
		"is not heard": func(_ *scene, p *player) func() *player {
			p.Link.Set(transport.Conditions{CutOut: true})
			return func() *player { p.Link.Set(ordinary); return p }
		},
		"suspended": func(_ *scene, p *player) func() *player {
			p.Stalled = true
			return func() *player { p.Stalled = false; return p }
		},
		"crashes": func(s *scene, p *player) func() *player {
			s.remove(p)
			return func() *player { return s.joinWith(tokenHolder, ordinary) }
		},
	}
	for name, fault := range faults {
		for _, outage := range []time.Duration{3 * time.Second, 5100 * ms, 20 * time.Second, 115 * time.Second} {
			t.Run(name+" for "+outage.String(), func(t *testing.T) {
				play(t, netcode.HostConfig{Seed: 1, Match: netcode.Match{Round: time.Hour, Bots: 2, Skill: game.SkillChampion}}, func(s *scene) {
					other, p := s.seat(1, ordinary)[0], s.await(s.joinWith(tokenHolder, ordinary))[0]
					s.within(time.Minute, "the player has a record", func() bool { return s.dragon(p).Deaths > 0 })
					id := p.id()
					mend := fault(s, p)
					s.assertKeepsUp(2500*ms, other)
					held := *s.dragon(p)
					if held.Status != game.StatusAway {
						t.Fatalf("the rider is %v, in harm's way", held.Status)
					}
					s.assertKeepsUp(outage-2500*ms, other)
					p = mend()
					s.within(5*time.Second, "the player is back", func() bool {
						return p.id() == id && s.dragon(p).Status != game.StatusAway && s.world.Tick-p.Frame.Confirmed < 8
					})
					if d := s.dragon(p); d.Score != held.Score || d.Deaths != held.Deaths {
						t.Errorf("held %+v, got back %+v", held, *d)
					}
					s.assertKeepsUp(3*time.Second, other, p)
				})
			})
		}
	}
}

func TestHeldSeatIsFreedAfterTwoMinutes(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 2}, func(s *scene) {
		p := s.seat(1, ordinary)[0]
		p.Link.Set(cut)
		s.Run(2*time.Minute + 7*time.Second)
		status := p.Client.Status()
		if s.dragon(p) != nil || status.Stage != netcode.StageEnded || !strings.Contains(status.Err.Error(), "two minutes") {
			t.Errorf("the host has %v; the client %+v", s.dragon(p), status)
		}
	})
}

func TestVanishingPlayerLeavesTheOthersInStep(t *testing.T) {
	for name, when := range map[string]func(s *scene, p *player) bool{
		"on the first tick": func(s *scene, _ *player) bool { return s.Host.Info().Riders == 3 },
		"in mid-flap":       func(s *scene, p *player) bool { return s.dragon(p) != nil && s.dragon(p).Flap.Age == 2 },
	} {
		t.Run(name, func(t *testing.T) {
			play(t, netcode.HostConfig{Seed: 3}, func(s *scene) {
				others, p := s.seat(2, ordinary), s.join(ordinary)
				s.within(10*time.Second, name, func() bool { return when(s, p) })
				s.remove(p)
				s.assertKeepsUp(10*time.Second, others...)
			})
		})
	}
}

func TestPlayGoesOnFromANewAddress(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 4}, func(s *scene) {
		p := s.seat(1, ordinary)[0]
		for range 5 {
			p.Port.Move()
			s.assertKeepsUp(3*time.Second, p)
		}
		if len(p.heard(netcode.NoticeLost)) > 0 || s.Host.Guests()[0].Address != p.Port.Addr() {
			t.Errorf("notices %+v, guests %+v", p.notices, s.Host.Guests())
		}
	})
}

func TestGuestsAreToldAtOnceOfACleanStop(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 5}, func(s *scene) {
		p := s.seat(1, ordinary)[0]
		s.Host.Close(time.Now(), "the host has gone to bed")
		s.HostStalled = true
		s.within(100*ms, "the guest knows", func() bool { return p.stage() == netcode.StageEnded })
		if err := p.Client.Status().Err; !strings.Contains(err.Error(), "gone to bed") {
			t.Errorf("the guest reads %q", err)
		}
	})
}

func TestGuestsFindARestartedHost(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 6}, func(s *scene) {
		p := s.seat(1, ordinary)[0]
		s.Run(10 * time.Second)
		epoch := p.Frame.Epoch
		s.HostStalled = true
		s.Run(5300 * ms)
		if status := p.Client.Status(); status.Stage != netcode.StageReconnecting || status.Err == nil {
			t.Fatalf("after 5 s of silence: %+v", status)
		}
		s.Run(time.Minute)
		s.Host, s.HostStalled = netcode.NewHost(s.HostPort, netcode.HostConfig{Seed: 7, OnTick: s.record}), false
		s.within(3*time.Second, "the guest is back", func() bool { return p.Frame.Epoch != epoch && p.id() != 0 })
		s.assertKeepsUp(5*time.Second, p)
	})
}

func TestStalledHostGoesOn(t *testing.T) {
	for _, stall := range []time.Duration{300 * ms, 3 * time.Second, 4900 * ms, 5020 * ms, 30 * time.Second} {
		play(t, netcode.HostConfig{Seed: 8, Match: netcode.Match{Bots: 2}}, func(s *scene) {
			players := s.seat(2, ordinary)
			s.HostStalled = true
			s.Run(stall)
			s.HostStalled = false
			s.Run(5 * time.Second)
			for _, p := range players {
				p.presses, s.presses[p.id()], p.still = 0, 0, true
			}
			s.Run(time.Second)
			clear(s.presses)
			players[0].still, players[1].still = false, false
			s.assertKeepsUp(5*time.Second, players...)
			s.assertEveryPressRanOnce(players...)
		})
	}
}

func TestGuestsKeepTickingWhileTheHostingPlayerIsBlocked(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 9, Owner: tokenHolder.Token}, func(s *scene) {
		owner, guest := s.await(s.joinWith(tokenHolder, lan))[0], s.seat(1, ordinary)[0]
		owner.Stalled = true
		s.assertKeepsUp(5*time.Second, guest)
		owner.Stalled = false
		s.Run(2 * time.Second)
		s.assertKeepsUp(3*time.Second, owner, guest)
	})
}

func TestAllSixtyFourJoinInOneSecond(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 10, Password: "ash", Match: netcode.Match{Bots: 20}}, func(s *scene) {
		for range game.MaxRiders {
			s.joinWith(netcode.ClientConfig{Password: "ash", Players: riders("Rider")}, ordinary)
		}
		began := time.Now()
		s.await(s.players...)
		if took := time.Since(began); took > 3*time.Second || s.count(game.RoleBot) > 0 {
			t.Errorf("it took %v, and %d bots kept a seat", took, s.count(game.RoleBot))
		}
		s.assertKeepsUp(3*time.Second, s.players...)
	})
}

func TestJoiningAnOldMatchIsAsQuick(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 11, Match: netcode.Match{Bots: 2}}, func(s *scene) {
		timeJoin := func() time.Duration {
			began := time.Now()
			s.Step = 5 * ms
			p := s.seat(1, transport.Conditions{RTT: 100 * ms})[0]
			defer s.remove(p)
			return time.Since(began)
		}
		s.Run(time.Second)
		young := timeJoin()
		s.Step = 250 * ms
		s.Run(long(time.Hour))
		if old := timeJoin(); old > young+2*game.TickLength {
			t.Errorf("joining took %v at first and %v later", young, old)
		}
	})
}

func TestEmptyHostStandsStill(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 12}, func(s *scene) {
		s.Run(time.Minute)
		if ticks := s.Host.Totals().Ticks; ticks > 2 {
			t.Errorf("an empty host ran %d ticks", ticks)
		}
		s.assertKeepsUp(3*time.Second, s.seat(1, ordinary)...)
	})
}

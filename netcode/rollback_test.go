package netcode_test

import (
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

func TestBotsAreNeverGuessed(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 1, Match: netcode.Match{Bots: 8, Mode: game.ModeWaves}}, func(s *scene) {
		p := s.seat(1, transport.Conditions{RTT: 200 * ms, Jitter: 10 * ms})[0]
		s.Run(3 * time.Second)
		before, ahead := p.Client.Status().Rollbacks, 0
		p.onFrame = func(f *netcode.Frame) {
			if c, origin := f.Command(f.Predicted, 0); origin == netcode.OriginAhead && c != (game.Command{}) {
				ahead++
			}
		}
		s.Run(30 * time.Second)
		if rollbacks := p.Client.Status().Rollbacks - before; rollbacks > 0 || ahead == 0 || s.count(game.RoleEnemy) == 0 {
			t.Errorf("%d rollbacks among bots and %d enemies; %d frames on commands sent ahead", rollbacks, s.count(game.RoleEnemy), ahead)
		}
	})
}

func TestRollbackReportsWhatItRedid(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 2}, func(s *scene) {
		players := s.seat(2, transport.Conditions{RTT: 300 * ms})
		watcher, rival := players[0], players[1]
		watcher.still, rival.still = true, true
		s.Run(5 * time.Second)
		seat, _ := s.world.Find(rival.id())
		rollbacks := 0
		watcher.onFrame = func(f *netcode.Frame) {
			if f.FirstSimulated == f.FirstNew {
				return
			}
			rollbacks++
			c, origin := f.Command(f.FirstSimulated, seat)
			if c.Buttons&game.PressFlap == 0 || origin == netcode.OriginConfirmed || f.World(f.FirstSimulated).Dragons[seat].Flap.Age != 1 {
				t.Errorf("the first tick redone has %+v, origin %d", c, origin)
			}
		}
		rival.tap = game.PressFlap
		s.Run(2 * time.Second)
		if rollbacks != 1 {
			t.Errorf("one late flap made %d rollbacks", rollbacks)
		}
	})
}

func TestCommandRelayedEarlyIsTheOneThatRuns(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 3}, func(s *scene) {
		watcher := s.seat(1, lan)[0]
		rival := s.seat(1, transport.Conditions{RTT: 200 * ms, Jitter: 60 * ms, Loss: 0.1})[0]
		seat, _ := s.world.Find(rival.id())
		relayed, checked := map[game.Tick]game.Command{}, 0
		watcher.onFrame = func(f *netcode.Frame) {
			for tick := f.Confirmed + 1; tick < f.Confirmed+8; tick++ {
				if c, origin := f.Command(tick, seat); origin == netcode.OriginAhead && tick > s.world.Tick {
					relayed[tick] = c
				}
			}
		}
		s.onTick = func(w *game.World, in *game.Input) {
			if c, ok := relayed[w.Tick]; ok {
				if checked++; c != in.Commands[seat] {
					t.Errorf("tick %d: relayed %+v, ran %+v", w.Tick, c, in.Commands[seat])
				}
			}
		}
		s.Run(30 * time.Second)
		if checked < 100 {
			t.Errorf("only %d commands were relayed early", checked)
		}
	})
}

func TestTwoFireOnOneTickAndOneIsLate(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 4}, func(s *scene) {
		players := s.seat(2, transport.Conditions{RTT: 100 * ms})
		shooters := map[game.ObjectID]bool{}
		for _, p := range players {
			p.still, p.tap = true, game.PressFlap
			p.onFrame = func(f *netcode.Frame) {
				for _, bolt := range f.World(f.Predicted).Bolts {
					if bolt.Owner != 0 {
						shooters[game.ObjectID{Kind: game.ObjectBolt, Owner: bolt.Owner, Count: bolt.Count}] = true
					}
				}
			}
		}
		s.Run(6 * time.Second)
		clear(shooters)
		players[1].Link.Set(transport.Conditions{RTT: 100 * ms, CutOut: true})
		players[0].tap, players[1].tap = game.PressFire, game.PressFire
		s.Run(100 * ms)
		players[1].Link.Set(transport.Conditions{RTT: 100 * ms})
		s.Run(2 * time.Second)
		if len(shooters) != 2 || s.Host.Totals().LateCommands == 0 {
			t.Errorf("bolts in all predictions: %v; %d late commands", shooters, s.Host.Totals().LateCommands)
		}
	})
}

func TestOwnLatePressIsPredictedWhereTheHostRunsIt(t *testing.T) {
	link := transport.Conditions{RTT: 300 * ms}
	play(t, netcode.HostConfig{Seed: 5}, func(s *scene) {
		p := s.seat(1, link)[0]
		p.still = true
		s.Run(5 * time.Second)
		seat, _ := s.world.Find(p.id())
		flaps := s.dragon(p).Flap.Count
		p.onFrame = func(f *netcode.Frame) {
			now := f.World(f.Predicted).Dragons[seat].Flap.Count
			if now < flaps {
				t.Fatalf("tick %d took the player's own flap back", f.Predicted)
			}
			flaps = now
		}
		p.Link.Set(transport.Conditions{RTT: 300 * ms, CutOut: true})
		p.tap = game.PressFlap
		s.Run(100 * ms)
		p.Link.Set(link)
		s.assertEveryPressRanOnce(p)
		if s.Host.Totals().LateCommands == 0 || p.Client.Status().Rollbacks == 0 {
			t.Error("the press was not late")
		}
	})
}

func TestClientConvergesFromTheLimitOfPrediction(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 6}, func(s *scene) {
		players := s.seat(3, ordinary)
		p := players[0]
		p.Link.Set(transport.Conditions{CutIn: true})
		s.Run(1400 * ms)
		if depth := p.Frame.Predicted - p.Frame.Confirmed; depth != 20 || p.stage() != netcode.StageTroubled {
			t.Fatalf("predicted %d ticks, at stage %d", depth, p.stage())
		}
		p.Link.Set(ordinary)
		s.within(time.Second, "it is back at the present", func() bool {
			return p.stage() == netcode.StagePlaying && s.world.Tick-p.Frame.Confirmed < 5
		})
		s.assertKeepsUp(5*time.Second, players...)
	})
}

func TestSlowMachineDoesBoundedWorkAndRecovers(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 7}, func(s *scene) {
		players := s.seat(4, poor)
		p, most := players[0], game.Tick(0)
		p.onFrame = func(f *netcode.Frame) {
			most = max(most, f.Predicted-f.FirstSimulated+1)
			if fresh := f.Predicted - f.FirstNew + 1; fresh > 16 {
				t.Fatalf("%d new ticks in one frame", fresh)
			}
		}
		for p.FrameTime = 50 * ms; p.FrameTime < 3*time.Second; p.FrameTime *= 2 {
			s.Run(6 * time.Second)
		}
		p.FrameTime = 16 * ms
		s.Run(5 * time.Second)
		s.assertKeepsUp(5*time.Second, players...)
		if most > 36 || most < 16 || s.world.Tick-p.Frame.Confirmed > 8 {
			t.Errorf("up to %d ticks in a frame; now %d behind", most, s.world.Tick-p.Frame.Confirmed)
		}
	})
}

func TestMismatchIsRepairedAndBothStatesAreKept(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 8, Match: netcode.Match{Bots: 2}}, func(s *scene) {
		var differences []game.Difference
		p := s.await(s.joinWith(netcode.ClientConfig{
			Players:    riders("Rider"),
			OnMismatch: func(ours, hosts *game.State) { differences = game.Diff(ours, hosts) },
		}, ordinary))[0]
		p.corrupt = true
		for tick := p.Frame.Confirmed; tick <= p.Frame.Predicted; tick++ {
			p.Frame.World(tick).Dragons[0].Kills += 100
		}
		s.Run(2 * time.Second)
		if repairs := p.Client.Status().Repairs; repairs != 1 || s.Host.Totals().Repairs != 1 || len(differences) != 1 {
			t.Fatalf("%d repairs; differences %v", repairs, differences)
		}
		p.corrupt = false
		s.assertKeepsUp(5*time.Second, p)
		p.corrupt = true
	})
}

func TestCountersWrapUnnoticed(t *testing.T) {
	for _, limit := range []game.Tick{1 << 15, 1 << 16, 1 << 31, 1 << 32} {
		play(t, netcode.HostConfig{Seed: 9, Match: netcode.Match{Bots: 2}}, func(s *scene) {
			s.Host.SkipTo(limit-60, int64(limit)-100)
			s.seat(2, ordinary)
			s.within(5*time.Second, "the tick is about to wrap", func() bool { return s.world.Tick >= limit-6 })
			s.seat(1, ordinary)
			s.assertKeepsUp(5*time.Second, s.players...)
			s.assertEveryPressRanOnce(s.players...)
		})
	}
}

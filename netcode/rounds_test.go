package netcode_test

import (
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

func (s *scene) awaitPhase(limit time.Duration, phase game.Phase) {
	s.t.Helper()
	s.within(limit, phase.String(), func() bool { return s.world.Round.Phase == phase })
}

func (p *player) getReady() {
	p.Client.SetPlayers([]game.Profile{{Name: game.NewName("Rider"), Ready: true}})
}

func TestRoundsFollowEachOtherInArenasThatSuit(t *testing.T) {
	for _, bots := range []int{0, 7, 63} {
		play(t, netcode.HostConfig{Seed: 1, Match: netcode.Match{Bots: bots, Round: time.Second}}, func(s *scene) {
			p := s.seat(1, ordinary)[0]
			if (s.world.Arena.Name == "Caldera") != (bots < 16) {
				t.Errorf("it opens on %s", s.world.Arena.Name)
			}
			seen := map[string]bool{}
			for round := uint32(2); round < 5; round++ {
				s.within(2*time.Minute, "the next round", func() bool { return p.Frame.World(p.Frame.Confirmed).Round.Number == round })
				arena := p.Frame.World(p.Frame.Confirmed).Arena
				if seen[arena.Name] = true; bots+1 < arena.MinRiders || bots+1 > arena.MaxRiders {
					t.Errorf("%d riders were sent to %s", bots+1, arena.Name)
				}
			}
			if bots == 7 && len(seen) < 3 {
				t.Errorf("three rounds saw only %v", seen)
			}
		})
	}
}

func TestGuestsGetTheHostsOwnArena(t *testing.T) {
	own := *arenas.All()[1]
	own.Name = "Höhle des Wurms"
	play(t, netcode.HostConfig{Seed: 2, Match: netcode.Match{Arena: &own, Bots: 3, Round: time.Second}}, func(s *scene) {
		p := s.seat(1, poor)[0]
		s.within(3*time.Minute, "a third round", func() bool { return s.world.Round.Number == 3 })
		s.Run(time.Second)
		if match, lobby := p.Client.Match(); match.Arena.Name != own.Name || match.Bots != 3 || lobby {
			t.Errorf("the guest sees %+v", match)
		}
	})
}

func TestLobbyWaitsForEveryoneAndARematchIsOnePress(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 3, Lobby: true}, func(s *scene) {
		players := s.seat(2, ordinary)
		chosen := netcode.Match{Mode: game.ModeTeams, Arena: arenas.All()[2], Round: 2 * time.Second, Bots: 2}
		s.Host.SetMatch(chosen)
		players[0].getReady()
		s.Run(20 * time.Second)
		if r := s.world.Round; r.Phase != game.PhaseLobby || r.Mode != chosen.Mode || s.world.Arena != chosen.Arena || s.count(game.RoleBot) != 2 {
			t.Fatalf("the lobby is %+v in %s", r, s.world.Arena.Name)
		}
		players[1].getReady()
		s.awaitPhase(time.Second, game.PhaseCountdown)
		s.awaitPhase(2*time.Minute, game.PhaseResults)
		s.Run(2 * time.Second)
		s.awaitPhase(0, game.PhaseResults)

		players[0].getReady()
		players[1].getReady()
		s.awaitPhase(time.Second, game.PhaseCountdown)
		s.awaitPhase(2*time.Minute, game.PhaseResults)
		s.awaitPhase(16*time.Second, game.PhaseLobby)

		round := s.world.Round.Number
		s.Host.StartRound()
		s.Host.StartRound()
		s.Run(2 * time.Second)
		if s.world.Round.Number != round+1 {
			t.Errorf("two presses started %d rounds", s.world.Round.Number-round)
		}
		s.Host.OpenLobby()
		s.awaitPhase(time.Second, game.PhaseLobby)
	})
}

func TestArrivingReadyDoesNotSkipTheResults(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 4, Match: netcode.Match{Round: 2 * time.Second}}, func(s *scene) {
		s.await(s.joinWith(netcode.ClientConfig{Players: []game.Profile{{Ready: true}}}, ordinary))
		s.awaitPhase(time.Minute, game.PhaseResults)
		s.Run(2 * time.Second)
		s.awaitPhase(0, game.PhaseResults)
	})
}

func TestRoundStartsWithTheSidesThatTheLobbyShowed(t *testing.T) {
	for seed := range uint64(4) {
		match := netcode.Match{Mode: game.ModeTeams}
		play(t, netcode.HostConfig{Seed: seed, Match: match, Lobby: true}, func(s *scene) {
			s.seat(4, lan)
			shown := standingIn(&s.world).riders
			match.Round = time.Minute
			s.Host.SetMatch(match)
			s.Run(time.Second)
			s.Host.StartRound()
			s.awaitPhase(time.Second, game.PhaseCountdown)
			if got := standingIn(&s.world).riders; got != shown {
				t.Errorf("the lobby showed %v, and the round has %v", shown[:4], got[:4])
			}
		})
	}
}

func TestCrowdOpensInAnArenaThatSuitsIt(t *testing.T) {
	suits := func(w *game.World, riders int) {
		t.Helper()
		if riders > w.Arena.MaxRiders {
			t.Errorf("%d riders are in %s", riders, w.Arena.Name)
		}
	}
	for _, bots := range []int{16, 63} {
		synctest.Test(t, func(*testing.T) {
			o := netcode.NewOffline(netcode.HostConfig{Match: netcode.Match{Bots: bots}}, netcode.ClientConfig{Players: riders("Solo")}, transport.Conditions{})
			frame := runOffline(o, time.Second, 16*ms)
			world := frame.World(frame.Confirmed)
			if suits(world, bots+1); world.Arena.Name != netcode.OpeningArena(arenas.All(), bots+1).Name {
				t.Errorf("%s was promised, and it opens in %s", netcode.OpeningArena(arenas.All(), bots+1).Name, world.Arena.Name)
			}
		})
	}
	play(t, netcode.HostConfig{Seed: 4, Lobby: true}, func(s *scene) {
		s.seat(1, lan)
		s.Host.SetMatch(netcode.Match{Bots: 63})
		s.Run(time.Second)
		suits(&s.world, 64)
		shown := s.world.Arena
		s.Host.StartRound()
		if s.awaitPhase(time.Second, game.PhaseCountdown); s.world.Arena != shown {
			t.Errorf("the lobby showed %s, and the round is in %s", shown.Name, s.world.Arena.Name)
		}
	})
}

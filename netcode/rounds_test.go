package netcode_test

import (
	"testing"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode"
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
			if s.world.Arena.Name != "Caldera" {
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

package netcode_test

import (
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// long is a stretch of simulated time that -short cuts to a tenth.
func long(d time.Duration) time.Duration {
	if testing.Short() {
		return d / 10
	}
	return d
}

func TestSixteenPlayersAgreeForTenMinutes(t *testing.T) {
	for name, kcpOnly := range map[string]bool{"both lanes": false, "KCP alone": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			play(t, netcode.HostConfig{Seed: 1, Match: netcode.Match{Bots: 2}}, func(s *scene) {
				for range 16 {
					s.joinWith(netcode.ClientConfig{Players: riders("Rider"), NoFreshLane: kcpOnly}, ordinary)
				}
				players := s.await(s.players...)
				s.assertKeepsUp(long(10*time.Minute), players...)
				for i, p := range players {
					if status := p.Client.Status(); status.Rollbacks < 100 || status.Resyncs > 0 || len(p.heard(netcode.NoticeLost)) > 0 {
						t.Errorf("player %d: %+v", i, status)
					}
				}
				if !kcpOnly {
					s.assertEveryPressRanOnce(players...)
				}
			})
		})
	}
}

func TestMatchGoesOnOverBadLinks(t *testing.T) {
	for name, link := range map[string]transport.Conditions{
		"LAN":               lan,
		"300 ms":            {RTT: 300 * ms},
		"300 ms, 20% loss":  {RTT: 300 * ms, Jitter: 30 * ms, Loss: 0.2},
		"loss in bursts":    {RTT: 100 * ms, Loss: 0.1, Burst: 5},
		"reordered":         {RTT: 200 * ms, Jitter: 90 * ms},
		"duplicates":        {RTT: 100 * ms, Jitter: 30 * ms, Duplicate: 0.5},
		"a second each way": {RTT: 2 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, netcode.HostConfig{Seed: 2, Match: netcode.Match{Bots: 3, Round: 15 * time.Second}}, func(s *scene) {
				players := s.seat(3, link)
				start := players[0].confirmed
				s.Run(time.Minute)
				for i, p := range players {
					if p.confirmed-start < 1150 || len(p.heard(netcode.NoticeLost)) > 0 {
						t.Errorf("player %d confirmed %d of 1200 ticks; %+v", i, p.confirmed-start, p.notices)
					}
				}
			})
		})
	}
}

func TestEveryModeStaysInStep(t *testing.T) {
	modes := []game.Mode{game.ModeWaves, game.ModeTeams, game.ModeMelee}
	play(t, netcode.HostConfig{Seed: 3, Modes: modes, Match: netcode.Match{Bots: 3, Round: 30 * time.Second}}, func(s *scene) {
		seen := map[game.Mode]bool{}
		s.onTick = func(w *game.World, _ *game.Input) { seen[w.Round.Mode] = true }
		s.assertKeepsUp(150*time.Second, s.seat(3, poor)...)
		if len(seen) != len(modes) {
			t.Errorf("modes played: %v", seen)
		}
	})
}

package netcode_test

import (
	"testing"
	"time"

	"wyrmlance/netcode"
)

// The budgets are the targets in docs/figures.md, in bytes a second with headers.
func TestTrafficStaysWithinItsBudget(t *testing.T) {
	const upBudget, span = 3000, 10
	for players, downBudget := range map[int]int64{2: 2500, 16: 3270, 64: 5090} {
		play(t, netcode.HostConfig{Seed: 1}, func(s *scene) {
			s.seat(players, ordinary)
			s.Run(2 * time.Second)
			before := s.Host.Totals()
			s.Run(span * time.Second)
			after := s.Host.Totals()
			down, up := (after.BytesOut-before.BytesOut)/int64(players*span), (after.BytesIn-before.BytesIn)/int64(players*span)
			t.Logf("%d players: %d B/s down, %d B/s up", players, down, up)
			if down > downBudget || up > upBudget {
				t.Errorf("the budget is %d down and %d up", downBudget, upBudget)
			}
		})
	}
}

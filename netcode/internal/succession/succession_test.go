package succession

import (
	"slices"
	"testing"
	"time"

	"wyrmlance/netcode/internal/roster"
)

func TestLineGoesByReachAndThenByRoundTrip(t *testing.T) {
	now := time.Unix(1, 0)
	candidates := []Candidate{{Member: 1, RTT: 90}, {Member: 2, RTT: 10}, {Member: 3, RTT: 50}, {Member: 4, RTT: 70}}
	var line Line
	expect := func(after time.Duration, heirs ...roster.MemberID) {
		t.Helper()
		now = now.Add(after)
		if line.Update(now, candidates, len(candidates)); !slices.Equal(line.Heirs, heirs) {
			t.Fatalf("the heirs are %v, not %v", line.Heirs, heirs)
		}
	}
	expect(0, 2, 3)
	candidates[0].RTT = 1 // a better link alone unseats nobody
	expect(time.Second, 2, 3)
	candidates[1].Reached, candidates[2].Reached = 1, 4
	expect(Trial, 3, 1)
	candidates[0].Reached = 4
	expect(Trial, 3, 1)
	line.Chosen = 2
	expect(0, 2, 3)
}

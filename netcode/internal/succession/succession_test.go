package succession

import (
	"slices"
	"testing"
	"time"

	"wyrmlance/netcode/internal/roster"
)

const ms = time.Millisecond

// settleOn runs a line among guests with these standings, nearer to the host the earlier they come.
// It returns the heirs at the end, and how many were named in all.
func settleOn(span time.Duration, standings ...Standing) (heirs []roster.MemberID, named int) {
	var line Line
	began := time.Unix(1, 0)
	for now := began; now.Sub(began) < span; now = now.Add(200 * ms) {
		var candidates []Candidate
		for i, standing := range standings {
			c := Candidate{Member: roster.MemberID(i + 1), Since: began, HostRTT: time.Duration(i+1) * ms}
			if slices.Contains(line.Heirs, c.Member) {
				c.Standing = standing
			}
			candidates = append(candidates, c)
		}
		before := slices.Clone(line.Heirs)
		line.Update(now, candidates, len(standings))
		for _, heir := range line.Heirs {
			if !slices.Contains(before, heir) {
				named++
			}
		}
	}
	return line.Heirs, named
}

func TestLineGoesByReachAndThenByRoundTrip(t *testing.T) {
	far, near, hidden := Standing{0, 150 * ms}, Standing{0, 60 * ms}, Standing{4, 10 * ms}
	for name, c := range map[string]struct {
		span      time.Duration
		standings []Standing
		heirs     []roster.MemberID
		named     int
	}{
		"the nearest to the host, at first": {10 * time.Second, []Standing{far, far, near}, []roster.MemberID{1, 2}, 2},
		"the better of the two":             {10 * time.Second, []Standing{far, near, near}, []roster.MemberID{2, 1}, 2},
		"a better one after its trial":      {time.Hour, []Standing{far, far, far, near}, []roster.MemberID{4, 1}, 4},
		"reach before round trip":           {time.Hour, []Standing{{1, 10 * ms}, far, far}, []roster.MemberID{2, 3}, 3},
		"soon, if most reach neither":       {65 * time.Second, []Standing{hidden, hidden, hidden, far, far}, []roster.MemberID{4, 5}, 5},
		"no trials on a LAN":                {time.Hour, slices.Repeat([]Standing{{0, 2 * ms}}, 9), []roster.MemberID{1, 2}, 2},
		"few trials in a crowd":             {time.Hour, slices.Repeat([]Standing{far}, 20), []roster.MemberID{1, 2}, 2 + maxTrials},
	} {
		if heirs, named := settleOn(c.span, c.standings...); !slices.Equal(heirs, c.heirs) || named != c.named {
			t.Errorf("%s: the heirs are %v, and %d were named", name, heirs, named)
		}
	}
}

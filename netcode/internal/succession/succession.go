// Package succession decides who stands ready to take a match over, and in what
// order. It knows no connection and no message.
package succession

import (
	"cmp"
	"slices"
	"time"

	"wyrmlance/netcode/internal/roster"
)

const (
	// MaxHeirs is how many stand ready. Each costs every guest a little traffic.
	MaxHeirs = 2
	// settle lets all who arrive together be compared before one is named.
	settle = 500 * time.Millisecond
	// Trial is how long guests have to find their way to an heir.
	Trial = 15 * time.Second
)

// Majority reports whether some machines are more than half of all.
func Majority(some, all int) bool { return 2*some > all }

// Candidate is a guest that could host.
type Candidate struct {
	Member  roster.MemberID
	Since   time.Time     // when it offered
	RTT     time.Duration // to the host
	Open    bool          // it has a port for guests already
	Reached int           // by how many guests, itself included
}

// Line is the order of succession. Heirs keep their place while they serve, since
// each change makes every guest look for a new way.
type Line struct {
	Heirs  []roster.MemberID
	Chosen roster.MemberID // goes first, whatever its links

	namedAt map[roster.MemberID]time.Time
	failed  map[roster.MemberID]int // how many reached those that most did not
}

// Update brings the line up to the candidates, in a match with that many guests.
func (l *Line) Update(now time.Time, candidates []Candidate, guests int) {
	if l.namedAt == nil {
		l.namedAt, l.failed = map[roster.MemberID]time.Time{}, map[roster.MemberID]int{}
	}
	// An untried candidate is hoped to be reached by a bare majority.
	reach := func(c Candidate) int {
		named, isHeir := l.namedAt[c.Member]
		switch failed, tried := l.failed[c.Member]; {
		case c.Member == l.Chosen:
			return guests + 1
		case isHeir && now.Sub(named) >= Trial:
			return c.Reached
		case tried && !isHeir:
			return failed
		}
		return max(c.Reached, guests/2+1)
	}
	place := func(c Candidate) int {
		if i := slices.Index(l.Heirs, c.Member); i >= 0 {
			return i
		} else if c.Open {
			return MaxHeirs
		}
		return MaxHeirs + 1
	}
	ranked := slices.DeleteFunc(slices.Clone(candidates), func(c Candidate) bool {
		return place(c) > MaxHeirs && now.Sub(c.Since) < settle
	})
	slices.SortStableFunc(ranked, func(a, b Candidate) int {
		return cmp.Or(reach(b)-reach(a), place(a)-place(b), cmp.Compare(a.RTT, b.RTT))
	})
	heirs, namedAt, failed := []roster.MemberID{}, map[roster.MemberID]time.Time{}, map[roster.MemberID]int{}
	for i, c := range ranked {
		if i < MaxHeirs {
			heirs, namedAt[c.Member] = append(heirs, c.Member), cmp.Or(l.namedAt[c.Member], now)
		} else if !Majority(reach(c), guests) {
			failed[c.Member] = reach(c)
		}
	}
	l.Heirs, l.namedAt, l.failed = heirs, namedAt, failed
}

// Package succession decides who stands ready to take a match over, and in what
// order. It knows no connection and no message.
package succession

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"wyrmlance/netcode/internal/roster"
)

const (
	// ready is how many heirs stand ready. Each costs every guest a little traffic.
	ready = 2
	// MaxHeirs has room for one more, who is on trial.
	MaxHeirs = ready + 1
	// MaxFormer is how many heirs are remembered that have not learned that they were let go.
	MaxFormer = ready
	// Trial is how long guests have to find their way to an heir.
	Trial = 15 * time.Second

	// settle lets all who arrive together be compared before one is named.
	settle = 500 * time.Millisecond
	// While a majority reaches both heirs, a better one is looked for this often, this many
	// times, and not at all if everyone reaches the first within goodRTT.
	trialInterval, maxTrials, goodRTT = time.Minute, 6, 40 * time.Millisecond
)

// Majority reports whether some machines are more than half of all.
func Majority(some, all int) bool { return 2*some > all }

// Shorter reports whether one round trip is so much shorter than another that it is no jitter.
func Shorter(a, b time.Duration) bool { return a < b*3/4-5*time.Millisecond }

// Standing is how well the other guests reach one of them.
type Standing struct {
	Missed int           // how many do not
	RTT    time.Duration // the mean of those who do
}

func (s Standing) beats(other Standing) bool {
	return s.Missed < other.Missed || s.Missed == other.Missed && Shorter(s.RTT, other.RTT)
}

// Candidate is a guest that could host.
type Candidate struct {
	Member   roster.MemberID
	Since    time.Time     // when it offered
	HostRTT  time.Duration // stands in for a Standing that has not been measured
	Open     bool          // it has a port for guests already
	Standing Standing      // if it is an heir
}

// Line is the order of succession. Only an heir's standing can be measured, so other
// candidates are put on trial as a third heir, and the worst of the three is let go.
type Line struct {
	Heirs  []roster.MemberID
	Chosen roster.MemberID // goes first, whatever its links

	namedAt time.Time                    // of the newest heir
	tried   map[roster.MemberID]Standing // those that were let go
	trials  int
}

// Update brings the line up to the candidates, in a match with that many guests.
func (l *Line) Update(now time.Time, candidates []Candidate, guests int) {
	standing := map[roster.MemberID]Standing{}
	searching := now.Sub(l.namedAt) < Trial // some guest may still be on its way to an heir
	for _, c := range candidates {
		standing[c.Member], searching = c.Standing, searching || now.Sub(c.Since) < Trial
	}
	gone := func(id roster.MemberID) bool { _, here := standing[id]; return !here }
	l.Heirs = slices.DeleteFunc(l.Heirs, gone)
	maps.DeleteFunc(l.tried, func(id roster.MemberID, _ Standing) bool { return gone(id) })

	l.sort(standing)
	if !gone(l.Chosen) && !slices.Contains(l.Heirs, l.Chosen) {
		l.Heirs = slices.Insert(l.Heirs[:min(len(l.Heirs), ready)], 0, l.Chosen)
		l.namedAt = now
		return
	}
	missed := slices.ContainsFunc(l.Heirs, func(id roster.MemberID) bool { return standing[id].Missed > 0 })
	settled := !missed || !searching
	if settled && len(l.Heirs) > ready {
		if l.tried == nil {
			l.tried = map[roster.MemberID]Standing{}
		}
		l.tried[l.Heirs[ready]], l.Heirs = standing[l.Heirs[ready]], l.Heirs[:ready]
		return // so that it learns of this before it is named again
	}
	for _, c := range l.waiting(now, candidates) {
		if len(l.Heirs) < ready || len(l.Heirs) == ready && settled && l.putsOnTrial(now, c, standing[l.Heirs[0]], standing[l.Heirs[1]], guests) {
			l.Heirs, l.namedAt, settled = append(l.Heirs, c.Member), now, false
		}
	}
}

// sort lets an heir pass another only if it is clearly better.
func (l *Line) sort(standing map[roster.MemberID]Standing) {
	passes := func(a, b roster.MemberID) bool {
		return a == l.Chosen || b != l.Chosen && standing[a].beats(standing[b])
	}
	for i := range l.Heirs {
		for at := i; at > 0 && passes(l.Heirs[at], l.Heirs[at-1]); at-- {
			l.Heirs[at], l.Heirs[at-1] = l.Heirs[at-1], l.Heirs[at]
		}
	}
}

// waiting returns the candidates that could be named, the most promising first.
func (l *Line) waiting(now time.Time, candidates []Candidate) (waiting []Candidate) {
	for _, c := range candidates {
		if slices.Contains(l.Heirs, c.Member) || !c.Open && now.Sub(c.Since) < settle {
			continue
		}
		var tried bool
		if c.Standing, tried = l.tried[c.Member]; !tried && !c.Open {
			c.Standing.RTT = c.HostRTT
		}
		waiting = append(waiting, c)
	}
	slices.SortStableFunc(waiting, func(a, b Candidate) int {
		return cmp.Or(a.Standing.Missed-b.Standing.Missed, cmp.Compare(a.Standing.RTT, b.Standing.RTT))
	})
	return waiting
}

// putsOnTrial reports whether a candidate is to be measured against the two heirs now, and counts that.
func (l *Line) putsOnTrial(now time.Time, c Candidate, first, second Standing, guests int) bool {
	_, tried := l.tried[c.Member]
	switch {
	case tried:
		return c.Standing.beats(first) && now.Sub(l.namedAt) >= trialInterval
	case !Majority(guests-second.Missed, guests+1):
		return true
	case first.Missed == 0 && first.RTT <= goodRTT, now.Sub(l.namedAt) < trialInterval, l.trials == maxTrials:
		return false
	}
	l.trials++
	return true
}

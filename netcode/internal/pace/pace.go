// Package pace decides how many datagrams a line can take, from how long they queue.
// Most of a datagram is headers, so sending less means sending less often.
//
// It knows nothing of what the datagrams hold.
package pace

import (
	"slices"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

const (
	// FullQueue is the wait from which a line counts as full. Jitter stays under it.
	FullQueue = 70 * time.Millisecond
	longQueue = 200 * time.Millisecond
	poorLoss  = 0.08

	// A slower pace outlasts its queue by shortestHold, and by twice as long each
	// time that the queue comes straight back.
	shortestHold, longestHold = 2 * time.Second, 32 * time.Second

	// budget is the datagrams a second that a crowd shares, and shortestGap the least time
	// between two to one peer. However large the crowd, each may have two a tick.
	budget, shortestGap = 640, 5 * time.Millisecond
)

// Gap returns how long a host with so many peers waits between two relays of news.
func Gap(peers int) time.Duration {
	return min(max(time.Duration(peers)*time.Second/budget, shortestGap), game.TickLength/2)
}

// Pace is how often a peer is sent to.
type Pace uint8

// The paces, from the quickest.
const (
	AtOnce Pace = iota // whenever there is news
	EachTick
	EverySecondTick
)

// Allows reports whether a datagram may go now: with a tick, or between it and the next.
func (p Pace) Allows(withTick bool, tick game.Tick) bool {
	return p == AtOnce || withTick && (p == EachTick || tick%2 == 0)
}

// Line remembers when one line was last in trouble.
type Line struct{ full, poor brake }

// Poor reports whether a link has lately been worse than its distance explains.
func (l *Line) Poor(now time.Time, queue time.Duration, loss float64) bool {
	return l.poor.on(now, queue > FullQueue || loss > poorLoss)
}

// Pace takes the line's present queue, and returns the pace for it.
func (l *Line) Pace(now time.Time, queue time.Duration) Pace {
	switch full := l.full.on(now, queue > FullQueue); {
	case queue > longQueue:
		return EverySecondTick
	case full:
		return EachTick
	default:
		return AtOnce
	}
}

// brake stays on for a while after it was last needed.
type brake struct {
	until time.Time
	hold  time.Duration
}

func (b *brake) on(now time.Time, needed bool) bool {
	if needed {
		if off := now.Sub(b.until); off > 2*shortestHold {
			b.hold = shortestHold
		} else if off > 0 {
			b.hold = min(2*b.hold, longestHold)
		}
		b.until = now.Add(b.hold)
	}
	return now.Before(b.until)
}

// Crowd finds what the guests' links have in common, which is the host's own line. A guest
// who joins behind a standing queue takes it for distance, and would never slow down alone.
type Crowd struct {
	queues []time.Duration
	poor   int
	line   Line
}

// Clear begins a new count.
func (c *Crowd) Clear() { c.queues, c.poor = c.queues[:0], 0 }

// Add counts one guest's link.
func (c *Crowd) Add(queue time.Duration, poor bool) {
	if c.queues = append(c.queues, queue); poor {
		c.poor++
	}
}

// Pace returns the pace for the queue that more than half of the guests have.
func (c *Crowd) Pace(now time.Time) Pace {
	if len(c.queues) < 2 {
		return AtOnce
	}
	slices.Sort(c.queues)
	return c.line.Pace(now, c.queues[(len(c.queues)-1)/2])
}

// Trouble says whose link is poor, to a guest or to the hosting player.
func (c *Crowd) Trouble(poor, hosting bool) wire.Trouble {
	switch shared := len(c.queues) >= 2 && 2*c.poor > len(c.queues); {
	case shared && (poor || hosting):
		return wire.TroubleHosts
	case !poor:
		return wire.TroubleNone
	case len(c.queues) >= 2 || hosting:
		return wire.TroubleYours
	default:
		return wire.TroubleBetween
	}
}

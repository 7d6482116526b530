package transport

import "time"

const (
	echoBits    = 12
	echoMask    = 1<<echoBits - 1
	echoHistory = 256 // how many of our datagrams an echo can refer back to
	holdUnit    = 100 * time.Microsecond
	noEcho      = 0xffff // in place of the hold
)

// rttEstimator times the round trip with no datagrams of its own. Each one names the
// newest that its sender has received, and how long that has been held.
type rttEstimator struct {
	start    time.Time
	sentAt   [echoHistory]time.Duration // since start, by sequence number
	newestAt time.Time                  // when the newest datagram arrived; zero before the first
	provenAt time.Time                  // when we sent the latest datagram that is known to have arrived

	measured         bool
	smoothed, jitter time.Duration
	lately, base     leastOf
}

const (
	// The least round trip of the last 100 to 200 ms has no jitter or stall in it, but any queue.
	latelySpan = 100 * time.Millisecond
	// That of the last 10 to 20 s is taken to have no queue either (as in RFC 6817).
	baseSpan = 10 * time.Second
)

// leastOf keeps the least sample of this span of time and of the one before.
type leastOf struct {
	this, last time.Duration
	until      time.Time
}

func (l *leastOf) add(at time.Time, sample, span time.Duration) {
	switch {
	case l.until.IsZero():
		l.this, l.last, l.until = sample, sample, at.Add(span)
	case at.After(l.until):
		l.this, l.last, l.until = sample, l.this, at.Add(span)
	default:
		l.this = min(l.this, sample)
	}
}

func (l *leastOf) least() time.Duration { return min(l.this, l.last) }

func (e *rttEstimator) queue() time.Duration { return max(0, e.lately.least()-e.base.least()) }

// steady is the smoothed round trip, less what a stall has added to it.
func (e *rttEstimator) steady() time.Duration {
	return min(e.smoothed, e.lately.least()*3/2)
}

func (e *rttEstimator) sent(now time.Time, sequence uint64) {
	e.sentAt[sequence%echoHistory] = now.Sub(e.start)
}

func (e *rttEstimator) hold(now time.Time) uint16 {
	if e.newestAt.IsZero() {
		return noEcho
	}
	return uint16(min(max(now.Sub(e.newestAt)/holdUnit, 0), noEcho))
}

// heard takes in the echo of one of our datagrams, of which newest is the last, and returns its number.
func (e *rttEstimator) heard(at time.Time, newest uint64, echoed, hold uint16) (sequence uint64, ok bool) {
	age := (newest - uint64(echoed)) & echoMask
	if hold == noEcho || age >= min(newest, echoHistory) {
		return 0, false
	}
	sentAt := e.start.Add(e.sentAt[(newest-age)%echoHistory])
	if sentAt.After(e.provenAt) {
		e.provenAt = sentAt
	}
	sample := max(0, at.Sub(sentAt)-time.Duration(hold)*holdUnit)
	if !e.measured {
		e.measured, e.smoothed = true, sample
	}
	e.lately.add(at, sample, latelySpan)
	e.base.add(at, sample, baseSpan)
	e.jitter += ((sample - e.smoothed).Abs() - e.jitter) / 16
	e.smoothed += (sample - e.smoothed) / 16
	return newest - age, true
}

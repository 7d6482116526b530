package transport

import "time"

const (
	echoBits = 12
	echoMask = 1<<echoBits - 1
	holdUnit = 100 * time.Microsecond
	noEcho   = 0xffff // in place of the hold
)

// echo times the round trip with no datagrams of its own. Each one names the
// newest that its sender has received, and how long that has been held.
type echo struct {
	start    time.Time
	sentAt   [256]time.Duration // since start, by sequence number
	newestAt time.Time          // when the newest datagram arrived; zero before the first
	provenAt time.Time          // when we sent the latest datagram that is known to have arrived

	measured    bool
	rtt, jitter time.Duration
}

func (e *echo) sent(now time.Time, sequence uint64) {
	e.sentAt[sequence%uint64(len(e.sentAt))] = now.Sub(e.start)
}

func (e *echo) hold(now time.Time) uint16 {
	if e.newestAt.IsZero() {
		return noEcho
	}
	return uint16(min(max(now.Sub(e.newestAt)/holdUnit, 0), noEcho))
}

// heard takes in the echo of one of our datagrams, of which newest is the last.
func (e *echo) heard(at time.Time, newest uint64, echoed, hold uint16) {
	age := (newest - uint64(echoed)) & echoMask
	if hold == noEcho || age >= min(newest, uint64(len(e.sentAt))) {
		return
	}
	sentAt := e.start.Add(e.sentAt[(newest-age)%uint64(len(e.sentAt))])
	if sentAt.After(e.provenAt) {
		e.provenAt = sentAt
	}
	sample := max(0, at.Sub(sentAt)-time.Duration(hold)*holdUnit)
	if !e.measured {
		e.measured, e.rtt = true, sample
	}
	e.jitter += ((sample - e.rtt).Abs() - e.jitter) / 16
	e.rtt += (sample - e.rtt) / 16
}

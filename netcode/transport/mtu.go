package transport

import "time"

const (
	// smallDatagram crosses any IPv4 path: 576 bytes, less the headers of IP, UDP and a relay.
	smallDatagram = 544
	smallBody     = smallDatagram - overhead

	// A path is suspect after this many large datagrams in a row that the peer has not echoed,
	suspectAfter = 8
	// and is taken to drop them once the peer has talked on for this long, beyond a round trip.
	suspectFor = 500 * time.Millisecond
	// smallFor is how long datagrams then stay small, unless a large one is echoed.
	smallFor = time.Minute
)

// blackHole detects a path that drops large datagrams without a word (RFC 8899, section 4.3).
type blackHole struct {
	large      [echoHistory]bool // by sequence number
	unechoed   int
	suspectAt  time.Time
	smallUntil time.Time
}

func (b *blackHole) sent(sequence uint64, size int) {
	if b.large[sequence%echoHistory] = size > smallDatagram; size > smallDatagram {
		b.unechoed++
	}
}

func (b *blackHole) echoed(at time.Time, sequence uint64, rtt time.Duration) {
	switch {
	case b.large[sequence%echoHistory]:
		b.unechoed, b.suspectAt, b.smallUntil = 0, time.Time{}, time.Time{}
	case b.unechoed < suspectAfter:
	case b.suspectAt.IsZero():
		b.suspectAt = at
	case at.Sub(b.suspectAt) >= rtt+suspectFor:
		b.unechoed, b.suspectAt, b.smallUntil = 0, time.Time{}, at.Add(smallFor)
	}
}

// bodyLimit is how much a datagram with KCP segments may hold.
func (b *blackHole) bodyLimit(now time.Time) int {
	if now.Before(b.smallUntil) {
		return smallBody
	}
	return maxBody
}

package meetserver

import (
	"cmp"
	"net/netip"
	"time"

	"github.com/zeebo/xxh3"
	"golang.org/x/time/rate"
)

// Limits are those that an operator may choose. Zero is the default.
type Limits struct {
	Rooms           int
	RoomsPerAddress int
	Guests          int // in all rooms together

	Allocations int // at the built-in relay
	GuestRate   int // bytes a second that it carries for one guest, both ways together
	TotalRate   int // and for everyone
}

// DefaultLimits suit a machine with 512 MiB.
func DefaultLimits() Limits { return Limits{}.orDefaults() }

func (l Limits) orDefaults() Limits {
	return Limits{
		Rooms: cmp.Or(l.Rooms, 6000), RoomsPerAddress: cmp.Or(l.RoomsPerAddress, 32), Guests: cmp.Or(l.Guests, 4000),
		Allocations: cmp.Or(l.Allocations, 1000), GuestRate: cmp.Or(l.GuestRate, 128_000), TotalRate: cmp.Or(l.TotalRate, 10_000_000),
	}
}

// The fixed limits. A full match with its spectators can come from one address.
const (
	maxGuestsInRoom      = 192
	maxConnsPerSource    = 256
	maxUnfinishedConns   = 4096
	maxListedPerSource   = 8
	maxBacklog           = 256 << 10 // bytes waiting to be sent to one member
	maxAllocsPerMember   = 4
	maxAllocsPerRoom     = maxGuestsInRoom + maxAllocsPerMember
	maxAllocsPerSource   = 128
	maxChannelsOfHost    = 512
	maxChannelsOfGuest   = 16
	maxRelayedDatagram   = 1400
	requestTimeout       = 10 * time.Second
	silenceTimeout       = time.Minute
	credentialLife       = 10 * time.Minute
	listCostInConnection = 10
)

// allowance is a token bucket's size, and how fast it fills.
type allowance struct {
	burst     int
	perSecond rate.Limit
}

var (
	wrongCodes    = allowance{10, 0.1}
	connections   = allowance{256, 20}
	udpRequests   = allowance{600, 100}
	guestMessages = allowance{20, 5}
	hostMessages  = allowance{400, 200}
)

func (a allowance) bucket() *rate.Limiter { return rate.NewLimiter(a.perSecond, a.burst) }

// sourceOf returns the addresses that count as one. A household is commonly given a whole IPv6 /56.
func sourceOf(addr netip.Addr) netip.Prefix {
	source, _ := addr.Unmap().Prefix(min(addr.Unmap().BitLen(), 56)) // The length fits.
	return source
}

// buckets limits each source in fixed memory. The few sources with the same hash
// share a bucket, so a flood from forged addresses can neither grow nor fill the table.
type buckets struct {
	seed  uint64
	table [4096]*rate.Limiter
}

func newBuckets(a allowance, salt string) *buckets {
	b := &buckets{seed: xxh3.HashString(salt)}
	for i := range b.table {
		b.table[i] = a.bucket()
	}
	return b
}

func (b *buckets) of(addr netip.Addr) *rate.Limiter {
	source := sourceOf(addr).Addr().As16()
	return b.table[xxh3.HashSeed(source[:], b.seed)%uint64(len(b.table))]
}

// tally counts things by key, and forgets a key that has none.
type tally[K comparable] map[K]int

func (t tally[K]) add(key K, n int) {
	if t[key] += n; t[key] == 0 {
		delete(t, key)
	}
}

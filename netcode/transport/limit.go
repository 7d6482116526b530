package transport

import (
	"maps"
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

const (
	maxSources = 4096
	// A household is commonly given a whole /56, and can send from any address in it.
	householdBits = 56
)

// sourceLimit keeps a token bucket for each source that has lately used one.
// When the table is full, newcomers share one more: forgetting a source would refill its bucket.
type sourceLimit struct {
	perSecond rate.Limit
	burst     int
	buckets   map[netip.Prefix]*rate.Limiter
	overflow  *rate.Limiter
	sweptAt   time.Time
}

func newSourceLimit(perSecond rate.Limit, burst int) sourceLimit {
	return sourceLimit{
		perSecond: perSecond,
		burst:     burst,
		buckets:   map[netip.Prefix]*rate.Limiter{},
		overflow:  rate.NewLimiter(perSecond, burst),
	}
}

// bucket returns the bucket that an address draws from.
func (s *sourceLimit) bucket(now time.Time, addr netip.Addr) *rate.Limiter {
	if now.Sub(s.sweptAt) >= time.Second {
		s.sweptAt = now
		maps.DeleteFunc(s.buckets, func(_ netip.Prefix, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(s.burst) })
	}
	source := netip.PrefixFrom(addr, min(addr.BitLen(), householdBits)).Masked()
	b := s.buckets[source]
	if b == nil {
		if len(s.buckets) == maxSources {
			return s.overflow
		}
		b = rate.NewLimiter(s.perSecond, s.burst)
		s.buckets[source] = b
	}
	return b
}

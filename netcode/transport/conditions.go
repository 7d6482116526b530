package transport

import (
	"math/rand/v2"
	"time"
)

// Conditions describe a bad link. The zero value is a perfect one.
type Conditions struct {
	RTT    time.Duration // half of it each way
	Jitter time.Duration // uniform, plus or minus, each way; enough of it reorders
	Loss   float64       // the share of datagrams lost each way, from 0 to 1

	Burst     float64 // the mean length of a run of losses; at 1 or less they are independent
	Duplicate float64 // the share of datagrams that arrive twice
	CutOut    bool    // nothing that is sent arrives
	CutIn     bool    // nothing is received

	// Rate is the bytes a second that the line carries each way, with IP and UDP
	// headers; zero for any number. All peers of the port share it.
	Rate int
	// Queue is the longest wait for that line, past which a datagram is dropped; zero: a second.
	Queue time.Duration

	// The next three come in spells, once in Every.
	Stall    time.Duration // datagrams are held both ways, and then arrive together
	Blackout time.Duration // datagrams are lost both ways
	Swell    time.Duration // the way out slows by this much over 1.5 s, and recovers as fast

	Every time.Duration // zero: 3 s
	// Irregular starts each spell at a random time, and makes it from half to one
	// and a half times as long.
	Irregular bool
}

const (
	defaultQueue = time.Second
	defaultEvery = 3 * time.Second
	swellRise    = 1500 * time.Millisecond
)

// spell is what a link's recurring trouble does to a datagram.
type spell struct {
	held, swell time.Duration
	lost        bool
}

// spellAt depends only on the time and the seed, so both ways suffer together.
func (c *Conditions) spellAt(now time.Time, seed uint64) spell {
	if c.Stall <= 0 && c.Blackout <= 0 && c.Swell <= 0 {
		return spell{}
	}
	every := c.Every
	if every <= 0 {
		every = defaultEvery
	}
	phase := time.Duration(rand.NewPCG(seed, 0).Uint64() % uint64(every))
	since := now.Sub(time.Unix(0, 0)) + phase
	into, stall, blackout, swell := since%every, c.Stall, c.Blackout, c.Swell
	if c.Irregular {
		random := rand.New(rand.NewPCG(seed, uint64(since/every)))
		scale := func(d time.Duration, by float64) time.Duration { return time.Duration(float64(d) * by) }
		size := 0.5 + random.Float64()
		stall, blackout, swell = scale(stall, size), scale(blackout, size), scale(swell, size)
		length := max(stall, blackout)
		if swell > 0 {
			length = max(length, 2*swellRise)
		}
		into -= scale(max(0, every-length), random.Float64())
	}
	if into < 0 {
		return spell{}
	}
	rise := max(0, swellRise-(into-swellRise).Abs())
	return spell{
		held: max(0, stall-into), lost: into < blackout,
		swell: time.Duration(float64(swell) * float64(rise) / float64(swellRise)),
	}
}

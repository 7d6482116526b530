package transport

import (
	"cmp"
	"math/rand/v2"
	"net/netip"
	"slices"
	"sort"
	"sync"
	"time"
)

// Link is a Port that delays, loses and repeats the datagrams of another. One seed
// always gives one fate to the nth datagram each way. It is safe for one receiver
// and any number of other callers.
//
// A delayed datagram leaves on the first Flush or Receive after it is due, or on time with Pump.
type Link struct {
	inner  Port
	queued chan struct{}

	mu         sync.Mutex
	conditions Conditions
	out, in    delayLine
}

// NewLink puts a bad link in front of inner.
func NewLink(inner Port, c Conditions, seed uint64) *Link {
	return &Link{
		inner:      inner,
		queued:     make(chan struct{}, 1),
		conditions: c,
		out:        delayLine{random: rand.New(rand.NewPCG(seed, 1)), seed: seed, outward: true},
		in:         delayLine{random: rand.New(rand.NewPCG(seed, 2)), seed: seed},
	}
}

// Set changes the conditions for datagrams from now on.
func (l *Link) Set(c Conditions) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.conditions = c
}

// Conditions returns the present conditions.
func (l *Link) Conditions() Conditions {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.conditions
}

// Queued returns how long a datagram would now wait for the line's Rate, each way.
func (l *Link) Queued(now time.Time) (out, in time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(0, l.out.freeAt.Sub(now)), max(0, l.in.freeAt.Sub(now))
}

// Send implements Port.
func (l *Link) Send(now time.Time, to netip.AddrPort, data []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.conditions.CutOut {
		l.out.carry(l.conditions, now, to, data)
	}
}

// Flush implements Port.
func (l *Link) Flush(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.release(now)
	if len(l.out.waiting) > 0 {
		signal(l.queued)
	}
}

// Receive implements Port. Packet.At is the end of the simulated journey.
func (l *Link) Receive(now time.Time) (Packet, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.release(now)
	for range maxBatchPackets {
		p, ok := l.inner.Receive(now)
		if !ok {
			break
		}
		if !l.conditions.CutIn {
			l.in.carry(l.conditions, p.At, p.From, p.Data)
		}
	}
	d, ok := l.in.next(now)
	return Packet{From: d.peer, Data: d.data, At: d.due}, ok
}

// Pump sends each delayed datagram when it is due, however seldom the link is
// polled. It is for callers whose now is time.Now. Call stop before closing the
// inner port: it sends what still waits, so that a goodbye is not lost.
func (l *Link) Pump() (stop func()) {
	quit := make(chan struct{})
	var pump sync.WaitGroup
	pump.Go(func() {
		timer := time.NewTimer(0)
		defer timer.Stop()
		for {
			select {
			case <-quit:
				return
			case <-l.queued:
			case <-timer.C:
			}
			l.mu.Lock()
			l.release(time.Now())
			if len(l.out.waiting) > 0 {
				timer.Reset(time.Until(l.out.waiting[0].due))
			}
			l.mu.Unlock()
		}
	})
	return sync.OnceFunc(func() {
		close(quit)
		pump.Wait()
		l.Flush(time.Now().Add(time.Hour))
	})
}

func (l *Link) release(now time.Time) {
	for d, ok := l.out.next(now); ok; d, ok = l.out.next(now) {
		l.inner.Send(d.due, d.peer, d.data)
	}
	l.inner.Flush(now)
}

// delayLine is one direction of a Link.
type delayLine struct {
	random  *rand.Rand
	seed    uint64
	outward bool
	losing  bool
	freeAt  time.Time // when the line has carried all that is queued
	waiting []delayed // by due time
	spare   [][]byte
}

type delayed struct {
	due  time.Time
	peer netip.AddrPort
	data []byte
}

func (d *delayLine) carry(c Conditions, now time.Time, peer netip.AddrPort, data []byte) {
	spell := c.spellAt(now, d.seed)
	if d.loses(c) || spell.lost {
		return
	}
	if now = now.Add(spell.held); d.outward {
		now = now.Add(spell.swell)
	}
	if c.Rate > 0 {
		wait := max(0, d.freeAt.Sub(now))
		if wait > cmp.Or(c.Queue, defaultQueue) {
			return
		}
		now = now.Add(wait + time.Duration(wireSize(peer, len(data)))*time.Second/time.Duration(c.Rate))
		d.freeAt = now
	}
	d.add(now.Add(d.delay(c)), peer, data)
	if d.random.Float64() < c.Duplicate {
		d.add(now.Add(d.delay(c)), peer, data)
	}
}

// loses is Gilbert's model: two states, with odds that give both the share lost and the mean run.
func (d *delayLine) loses(c Conditions) bool {
	chance := c.Loss
	if c.Burst > 1 && c.Loss > 0 && c.Loss < 1 {
		if chance = c.Loss / (1 - c.Loss) / c.Burst; d.losing {
			chance = 1 - 1/c.Burst
		}
	}
	d.losing = d.random.Float64() < chance
	return d.losing
}

func (d *delayLine) delay(c Conditions) time.Duration {
	return max(0, c.RTT/2+time.Duration((2*d.random.Float64()-1)*float64(c.Jitter)))
}

func (d *delayLine) add(due time.Time, peer netip.AddrPort, data []byte) {
	if len(d.waiting) == maxBatchPackets {
		return
	}
	var buffer []byte
	if last := len(d.spare) - 1; last >= 0 {
		buffer, d.spare = d.spare[last], d.spare[:last]
	}
	place := sort.Search(len(d.waiting), func(i int) bool { return d.waiting[i].due.After(due) })
	d.waiting = slices.Insert(d.waiting, place, delayed{due, peer, append(buffer[:0], data...)})
}

// next returns the first datagram that is due. Its data lasts until the next carry.
func (d *delayLine) next(now time.Time) (delayed, bool) {
	if len(d.waiting) == 0 || d.waiting[0].due.After(now) {
		return delayed{}, false
	}
	first := d.waiting[0]
	d.waiting = slices.Delete(d.waiting, 0, 1)
	d.spare = append(d.spare, first.data)
	return first, true
}

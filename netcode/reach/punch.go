package reach

import (
	"net/netip"
	"slices"
	"sync"
	"time"

	"wyrmlance/netcode/transport"
)

const (
	// maxGuests is how many guests a host punches for at once, and how many it knows by its relay.
	maxGuests = 256
	// punchFor outlasts the time between a relayed guest's signals.
	punchFor = relayedCallInterval + 2*time.Second
)

// puncher sends checks to guests whose addresses the host has been told, which opens its router to theirs.
type puncher struct {
	mux *mux

	mu      sync.Mutex
	running map[guestID]*punch

	through guarded[[]nomination] // the latest first
}

// nomination says that a guest has chosen a direct path.
type nomination struct {
	ufrag string
	at    time.Time
}

type punch struct {
	checks  *checks
	addrs   []netip.AddrPort
	askedAt time.Time
}

// start begins or prolongs the checks to one guest, and reports whether there was room for them.
func (p *puncher) start(now time.Time, match transport.MatchID, guest guestID, addrs []netip.AddrPort) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	old := p.running[guest]
	switch {
	case old == nil && len(p.running) == maxGuests:
		return false
	case old != nil && slices.Equal(old.addrs, addrs):
		old.askedAt = now
		return true
	case old != nil:
		p.end(guest)
	}
	checks, err := startChecks(p.mux, checkPlan{match: match, guest: guest, asHost: true, remote: addrs, interval: slowInterval})
	if err == nil {
		p.running[guest] = &punch{checks, addrs, now}
	}
	return err == nil
}

// expire ends the checks that have had their time or have done their work.
func (p *puncher) expire(now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for guest, running := range p.running {
		if now.Sub(running.askedAt) > punchFor || p.throughAt(guest).After(running.askedAt) {
			p.end(guest)
		}
	}
}

func (p *puncher) end(guest guestID) {
	p.running[guest].checks.stop()
	delete(p.running, guest)
}

// noteThrough is called on the socket's reader, so it must not wait for the lock that stopping an agent holds.
func (p *puncher) noteThrough(ufrag string) {
	latest := p.through.get()
	p.through.set(append([]nomination{{ufrag, time.Now()}}, latest[:min(len(latest), maxGuests)]...))
	signal(p.mux.wake)
}

// throughAt is zero for a guest who has not got through lately.
func (p *puncher) throughAt(guest guestID) time.Time {
	ufrag := guest.ufrag()
	for _, n := range p.through.get() {
		if n.ufrag == ufrag {
			return n.at
		}
	}
	return time.Time{}
}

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

	through guarded[[]string] // the ufrags of the latest guests to choose a path
}

type punch struct {
	checks *checks
	addrs  []netip.AddrPort
	until  time.Time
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
		old.until = now.Add(punchFor)
		return true
	case old != nil:
		p.end(guest)
	}
	checks, err := startChecks(p.mux, checkPlan{match: match, guest: guest, asHost: true, remote: addrs, interval: slowInterval})
	if err == nil {
		p.running[guest] = &punch{checks, addrs, now.Add(punchFor)}
	}
	return err == nil
}

// expire ends the checks that have had their time or have done their work.
func (p *puncher) expire(now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for guest, running := range p.running {
		if now.After(running.until) || running.checks.selected.get().IsValid() {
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
	p.through.set(append([]string{ufrag}, latest[:min(len(latest), maxGuests)]...))
	signal(p.mux.wake)
}

func (p *puncher) isThrough(guest guestID) bool {
	return slices.Contains(p.through.get(), guest.ufrag())
}

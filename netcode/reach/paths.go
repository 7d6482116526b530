package reach

import (
	"net/netip"
	"sync"
	"time"
)

const (
	// stagger is how long an address has to answer before the next is tried too (RFC 8305).
	stagger = 250 * time.Millisecond
	// maxSilence is how long the path in use may be silent. A host sends four times a second at least.
	maxSilence = time.Second
)

// sender is what a path's datagrams leave by.
type sender interface {
	Send(now time.Time, to netip.AddrPort, data []byte)
}

// path is one way that may lead to the host.
type path struct {
	by sender
	to netip.AddrPort
}

// paths sends by the path that answers, or by all of them while none does. The
// transport drops the copies, and follows a guest who turns up at a new address.
type paths struct {
	mu      sync.Mutex
	all     []path // the likeliest first
	current path
	heardAt time.Time // on the current path
	beganAt time.Time
}

func (p *paths) add(new path) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.all = append(p.all, new)
}

func (p *paths) send(now time.Time, data []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Sub(p.heardAt) < maxSilence {
		p.current.by.Send(now, p.current.to, data)
		return
	}
	if p.beganAt.IsZero() {
		p.beganAt = now
	}
	for i, candidate := range p.all {
		if now.Sub(p.beganAt) >= time.Duration(i)*stagger {
			candidate.by.Send(now, candidate.to, data)
		}
	}
}

func (p *paths) heard(from netip.AddrPort, at time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if from == p.current.to {
		p.heardAt = at
	} else if at.Sub(p.heardAt) >= maxSilence {
		for _, candidate := range p.all {
			if candidate.to == from {
				p.current, p.heardAt = candidate, at
			}
		}
	}
}

package reach

import (
	"cmp"
	"net/netip"
	"slices"
	"sync"
	"time"
)

const (
	// stagger is how long an address has to answer before the next is tried too (RFC 8305).
	stagger = 250 * time.Millisecond
	// maxSilence is how long the path in use may be silent. A host sends four times a second at least.
	maxSilence = time.Second
	maxPaths   = 16
)

// Via says how a guest's datagrams travel. Its values are the trace's.
type Via string

// The two kinds of path.
const (
	Direct Via = "direct"
	Relay  Via = "relay"
)

// sender is what a path's datagrams leave by.
type sender interface {
	Send(now time.Time, to netip.AddrPort, data []byte)
}

// path is one way that may lead to the host.
type path struct {
	via Via
	by  sender
	to  netip.AddrPort
}

// paths sends by the path that answers, or by all of them while none does. The
// transport drops the copies, and follows a guest who turns up at a new address.
type paths struct {
	mu      sync.Mutex
	all     []path // the likeliest first
	current path
	heardAt time.Time // on the current path
	beganAt time.Time

	standby bool      // the host speaks only when it is spoken to
	askedAt time.Time // of the first datagram that it has not answered
}

// alive reports whether the current path is taken to work.
func (p *paths) alive(now time.Time) bool {
	owesNothing := p.askedAt.IsZero() || now.Sub(p.askedAt) < maxSilence
	return now.Sub(p.heardAt) < maxSilence || p.standby && !p.heardAt.IsZero() && owesNothing
}

func (p *paths) setStandby(standby bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.standby = standby
}

func (p *paths) onStandby() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.standby
}

func (p *paths) hear(on path, at time.Time) { p.current, p.heardAt, p.askedAt = on, at, time.Time{} }

func (p *paths) add(untried path) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.all = append(p.all, untried)
}

// use makes a path that is known to work the current one.
func (p *paths) use(now time.Time, good path) {
	p.mu.Lock()
	defer p.mu.Unlock()
	others := slices.DeleteFunc(p.all, func(old path) bool { return old == good })
	p.all = slices.Insert(others[:min(len(others), maxPaths-1)], 0, good)
	p.hear(good, now)
}

// setRelay replaces the path through the relay. The zero path removes it.
func (p *paths) setRelay(relayed path) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.all = slices.DeleteFunc(p.all, func(old path) bool { return old.via == Relay })
	if relayed.via == Relay {
		p.all = slices.Insert(p.all, min(1, len(p.all)), relayed)
	}
}

// state returns how the host was last heard, and whether that was just now.
func (p *paths) state(now time.Time) (via Via, alive bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.current.via, p.alive(now)
}

func (p *paths) send(now time.Time, data []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.askedAt = cmp.Or(p.askedAt, now); p.alive(now) {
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
	if !p.alive(at) {
		if i := slices.IndexFunc(p.all, func(candidate path) bool { return candidate.to == from }); i >= 0 {
			p.hear(p.all[i], at)
		}
	} else if from == p.current.to && at.After(p.heardAt) {
		p.hear(p.current, at)
	}
}

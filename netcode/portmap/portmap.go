// Package portmap asks a home router to let friends through to a hosted match,
// by NAT-PMP or UPnP, and says in plain words what to do when it will not.
//
// It works in the background: a game screen reads the Status once a frame. It
// talks to the default gateway and to nobody beyond it.
package portmap

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"time"
)

// timing is how long a mapping is asked for, and how often.
type timing struct {
	lifetime time.Duration // a crash leaves the port open no longer than this
	recheck  time.Duration // a router forgets its mappings when it restarts
	retry    time.Duration
}

var usualTiming = timing{lifetime: 20 * time.Minute, recheck: 2 * time.Minute, retry: 20 * time.Second}

// router is a gateway, spoken to in one protocol, about one local port.
type router interface {
	// externalAddress returns the router's address on its far side, which is invalid if it has none to give.
	externalAddress(ctx context.Context) (netip.Addr, error)
	// addMapping makes or renews the mapping. The router may grant another port and another lifetime.
	addMapping(ctx context.Context, port uint16, lifetime time.Duration) (uint16, time.Duration, error)
	deleteMapping(ctx context.Context, port uint16) error
}

// route is the way out of this computer.
type route struct {
	local   netip.AddrPort
	gateway netip.Addr
}

// network is what a Mapping needs of the world.
type network struct {
	route     func(listening netip.AddrPort) (route, error)
	protocols []func(context.Context, route) (router, error)
}

var realNetwork = network{defaultRoute, []func(context.Context, route) (router, error){dialNATPMP, dialUPnP}}

// lease is the last mapping that a router granted.
type lease struct {
	router  router
	way     route
	port    uint16
	expires time.Time
}

// Mapping keeps a router's UDP port open until it is closed.
type Mapping struct {
	stop  context.CancelFunc
	done  sync.WaitGroup
	lease lease // belongs to the background goroutine

	mu     sync.Mutex
	status Status
}

// Open starts asking the router to forward a port to the given listening
// address. For a loopback address it asks nobody anything.
func Open(listening netip.AddrPort) *Mapping { return open(listening, realNetwork, usualTiming) }

func open(listening netip.AddrPort, n network, t timing) *Mapping {
	ctx, stop := context.WithCancel(context.Background())
	m := &Mapping{stop: stop, status: asking()}
	if listening.Addr().IsLoopback() {
		m.status = localOnly()
		return m
	}
	m.done.Go(func() { m.keep(ctx, listening, n, t) })
	return m
}

// keep asks again after each failure. A failed renewal ends no lease (RFC 6886,
// section 3.3), so it is reported only when the lease has run out.
func (m *Mapping) keep(ctx context.Context, listening netip.AddrPort, n network, t timing) {
	for wait := time.Duration(0); sleep(ctx, wait); {
		status := m.attempt(ctx, listening, n, t)
		if left := time.Until(m.lease.expires); left > 0 {
			wait = min(max(left/2, time.Second), t.retry)
		} else {
			m.report(status)
			wait = t.retry
		}
	}
	if m.lease.router != nil {
		_ = m.lease.router.deleteMapping(context.WithoutCancel(ctx), m.lease.port) // if this fails, the lifetime still ends it
	}
}

// Status returns how things stand. It does not block.
func (m *Mapping) Status() Status {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.status
}

// Close removes the mapping. It waits for the router, a few seconds at worst.
func (m *Mapping) Close() {
	m.stop()
	m.done.Wait()
}

func (m *Mapping) report(s Status) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.status = s
}

// attempt tries each protocol in turn. With one that works, it returns only when a renewal has failed.
func (m *Mapping) attempt(ctx context.Context, listening netip.AddrPort, n network, t timing) Status {
	way, err := n.route(listening)
	if way != m.lease.way {
		m.lease.expires = time.Time{} // it leads to where this computer no longer is
	}
	if err != nil {
		return noRoute()
	}
	if isPublic(way.local.Addr()) {
		return noRouterNeeded(way.local)
	}
	status := silent(way)
	for _, dial := range n.protocols {
		if ctx.Err() != nil {
			break
		}
		r, err := dial(ctx, way)
		if errors.Is(err, errRefused) {
			status = refused(way)
		} else if err == nil {
			var held bool
			if status, held = m.hold(ctx, r, way, t); held {
				break
			}
		}
	}
	return status
}

// hold renews a mapping until ctx ends or the router fails. The status says why, and held whether it got one.
func (m *Mapping) hold(ctx context.Context, r router, way route, t timing) (failure Status, held bool) {
	// A request cut short might leave a mapping that we know nothing of.
	patient := context.WithoutCancel(ctx)
	port := way.local.Port()
	if way == m.lease.way {
		port = m.lease.port
	}
	for {
		outside, err := r.externalAddress(ctx)
		if err != nil {
			return silent(way), held
		}
		granted, lifetime, err := r.addMapping(patient, port, t.lifetime)
		switch {
		case err != nil && isPublic(outside):
			return refused(way), held
		case err != nil:
			return secondNAT(way, port, false), held
		case isPublic(outside):
			m.report(opened(netip.AddrPortFrom(outside, granted)))
		default:
			m.report(secondNAT(way, granted, true))
		}
		port, held, m.lease = granted, true, lease{r, way, granted, time.Now().Add(lifetime)}
		if !sleep(ctx, min(max(lifetime/2, time.Second), t.recheck)) {
			return Status{}, held
		}
	}
}

func sleep(ctx context.Context, d time.Duration) (finished bool) {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

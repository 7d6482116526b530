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

// Mapping keeps a router's UDP port open until it is closed.
type Mapping struct {
	stop context.CancelFunc
	done sync.WaitGroup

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
	m.done.Go(func() {
		for {
			if m.report(m.attempt(ctx, listening, n, t)); !sleep(ctx, t.retry) {
				return
			}
		}
	})
	return m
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

// attempt tries each protocol in turn. With one that works, it returns only when the mapping has ended.
func (m *Mapping) attempt(ctx context.Context, listening netip.AddrPort, n network, t timing) Status {
	way, err := n.route(listening)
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
				return asking()
			}
		}
	}
	return status
}

// hold renews a mapping until ctx ends or the router fails. If it never got one, the status says why.
func (m *Mapping) hold(ctx context.Context, r router, way route, t timing) (failure Status, held bool) {
	// A request cut short might leave a mapping that we know nothing of.
	patient := context.WithoutCancel(ctx)
	port := way.local.Port()
	defer func() {
		if held {
			_ = r.deleteMapping(patient, port) // if this fails, the lifetime still ends it
		}
	}()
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
		port, held = granted, true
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

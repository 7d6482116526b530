package session

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// rejoinTimeout outlasts a takeover and a join through a relay.
const rejoinTimeout = 12 * time.Second

var errNoHeirHosts = errors.New("none of its riders answers: it has ended, or you need an invite from its new host")

// Rejoin starts to join the match of a ticket, at whichever heir hosts it. A failure shows in Status.
func Rejoin(ticket Ticket, servers reach.JoinConfig, config Config) *Session {
	s := newSession(config)
	ctx, cancel := context.WithTimeout(context.Background(), rejoinTimeout)
	r := &heirsRoute{ctx: ctx, cancel: cancel}
	for _, code := range ticket.Codes {
		if target, err := reach.Parse(code); err == nil {
			s.Target = target
			route := config.Network.Join(target, servers)
			r.trying.Go(func() { r.try(route, config.Client.Token) })
		}
	}
	s.Route, s.stun, s.closers = r, servers.STUN, append(s.closers, r.Close)
	return s
}

// heirsRoute becomes the first of several routes at whose end a match is hosted.
type heirsRoute struct {
	ctx    context.Context
	cancel func()
	trying sync.WaitGroup

	mu    sync.Mutex
	Route // nil until then
}

func (r *heirsRoute) try(route Route, token netcode.Token) {
	resigning := rate.Sometimes{Interval: time.Second}
	for ticker := time.Tick(100 * time.Millisecond); r.ctx.Err() == nil; <-ticker {
		if route.Status().Stage != reach.Found {
			continue
		}
		switch reply, err := transport.ProbeOn(r.ctx, route, route.Addr()); {
		case err == nil && len(reply.Description) == 0: // the heir may be waiting for this very machine
			resigning.Do(func() { netcode.Resign(r.ctx, route, route.Addr(), route.Pass(), token) })
		case err == nil && r.choose(route):
			return
		}
	}
	route.Close()
}

func (r *heirsRoute) choose(route Route) (first bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if first = r.ctx.Err() == nil; first {
		r.Route = route
		r.cancel()
	}
	return first
}

func (r *heirsRoute) Status() reach.GuestStatus {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.Route != nil:
		return r.Route.Status()
	case r.ctx.Err() != nil:
		return reach.GuestStatus{Stage: reach.Failed, Err: errNoHeirHosts}
	}
	return reach.GuestStatus{Stage: reach.Trying, Err: errNoHeirHosts}
}

func (r *heirsRoute) Close() {
	r.cancel()
	if r.trying.Wait(); r.Route != nil {
		r.Route.Close()
	}
}

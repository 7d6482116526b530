package reach

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"wyrmlance/netcode/meet"
)

const (
	// Ports from 1 up to this are aliases'. No guest's socket has one, since only a system's own services may.
	maxAliasPort = 1023
	// A relayed guest who has neither signalled nor sent for this long is forgotten.
	relayedTimeout = time.Minute
)

// relayedGuests is a host's table of those who may come through its relay. The transport
// sees each under an alias, which is the guest's own IP address as the meeting server saw
// it. So bans and rate limits tell them apart, and follow them from relay to direct path.
type relayedGuests struct {
	mu        sync.Mutex
	relay     *relay // nil while the table is empty
	byPeer    map[meet.Peer]*relayedGuest
	byAlias   map[uint16]*relayedGuest // by its port
	byRelayed map[netip.AddrPort]*relayedGuest
	lastPort  uint16
}

type relayedGuest struct {
	alias, relayed    netip.AddrPort
	calledAt, heardAt time.Time
}

func newRelayedGuests() *relayedGuests {
	return &relayedGuests{
		byPeer: map[meet.Peer]*relayedGuest{}, byAlias: map[uint16]*relayedGuest{}, byRelayed: map[netip.AddrPort]*relayedGuest{},
	}
}

// admit notes a guest's relayed address, unless the table is full or another guest is sending from it.
func (t *relayedGuests) admit(now time.Time, call meet.Signal, relayed netip.AddrPort) {
	t.mu.Lock()
	defer t.mu.Unlock()
	g, holder := t.byPeer[call.From], t.byRelayed[relayed]
	if holder != nil && holder != g && now.Sub(holder.heardAt) < maxSilence || g == nil && len(t.byPeer) == maxGuests {
		return
	}
	if g == nil {
		for t.lastPort = t.lastPort%maxAliasPort + 1; t.byAlias[t.lastPort] != nil; {
			t.lastPort = t.lastPort%maxAliasPort + 1
		}
		g = &relayedGuest{alias: netip.AddrPortFrom(call.Addr, t.lastPort)}
		t.byPeer[call.From], t.byAlias[t.lastPort] = g, g
	}
	if t.byRelayed[g.relayed] == g {
		delete(t.byRelayed, g.relayed)
	}
	g.relayed, g.calledAt, t.byRelayed[relayed] = relayed, now, g
}

// aliasOf returns the alias of the guest who has just sent from a relayed address.
func (t *relayedGuests) aliasOf(relayed netip.AddrPort) (netip.AddrPort, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	g := t.byRelayed[relayed]
	if g == nil {
		return netip.AddrPort{}, false
	}
	g.heardAt = time.Now()
	return g.alias, true
}

// send reports whether the address is an alias.
func (t *relayedGuests) send(now time.Time, to netip.AddrPort, data []byte) bool {
	if to.Port() > maxAliasPort {
		return false
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	g := t.byAlias[to.Port()]
	if g == nil || g.alias != to {
		return false
	}
	if t.relay != nil {
		t.relay.Send(now, g.relayed, data)
	}
	return true
}

// expire forgets the guests who have gone, and reports whether any is left.
func (t *relayedGuests) expire(now time.Time) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	gone := func(g *relayedGuest) bool { return min(now.Sub(g.calledAt), now.Sub(g.heardAt)) >= relayedTimeout }
	maps.DeleteFunc(t.byPeer, func(_ meet.Peer, g *relayedGuest) bool { return gone(g) })
	maps.DeleteFunc(t.byAlias, func(_ uint16, g *relayedGuest) bool { return gone(g) })
	maps.DeleteFunc(t.byRelayed, func(_ netip.AddrPort, g *relayedGuest) bool { return gone(g) })
	return len(t.byPeer) > 0
}

func (t *relayedGuests) useRelay(r *relay) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.relay = r
}

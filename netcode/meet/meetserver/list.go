package meetserver

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"sync"

	"wyrmlance/netcode/internal/meetwire"
)

// list is the public list. A host gets on it by repeating a secret that was sent
// to its port, at the address that it calls from.
type list struct {
	// challenger is a socket that no host has sent to, so a router lets its
	// datagram in only if it would let a stranger's in.
	challenger *net.UDPConn
	log        *slog.Logger

	mu       sync.Mutex
	entries  map[netip.AddrPort]*entry
	bySource tally[netip.Prefix]
}

// entry is one host's place on the list, or its wish for one.
type entry struct {
	ip      netip.Addr
	known   bool // ip is no proxy's
	listing meetwire.Listing
	proof   [meetwire.ProofSize]byte // for listing.Port
	proved  bool
}

func newEntry(ip netip.Addr, known bool) *entry { return &entry{ip: ip, known: known} }

func (e *entry) addr() netip.AddrPort { return netip.AddrPortFrom(e.ip, e.listing.Port) }

func newList(local netip.Addr, log *slog.Logger) (*list, error) {
	challenger, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.AddrPortFrom(local, 0)))
	if err != nil {
		return nil, fmt.Errorf("cannot open a port for challenges: %w", err)
	}
	return &list{challenger: challenger, log: log, entries: map[netip.AddrPort]*entry{}, bySource: tally[netip.Prefix]{}}, nil
}

// put lists a match, or sends one challenge, which is smaller than the request for it.
func (l *list) put(e *entry, listing meetwire.Listing, proof []byte) meetwire.Listed {
	if listing.Port != e.listing.Port {
		l.remove(e)
		_, _ = rand.Read(e.proof[:]) // It never fails.
		e.proved = false
	}
	e.proved = e.proved || hmac.Equal(proof, e.proof[:])
	answer := l.place(e, listing.Clean())
	if answer.Refusal == meetwire.Unproved && e.known {
		_, _ = l.challenger.WriteToUDPAddrPort(meetwire.Challenge(e.proof[:]), e.addr()) // The host asks again.
	}
	return answer
}

func (l *list) place(e *entry, listing meetwire.Listing) meetwire.Listed {
	l.mu.Lock()
	defer l.mu.Unlock()
	e.listing = listing
	answer, source := meetwire.Listed{Listing: listing}, sourceOf(e.ip)
	switch {
	case listing.Port == 0:
	case !e.proved:
		answer.Refusal = meetwire.Unproved
	case l.entries[e.addr()] != nil:
		l.entries[e.addr()], answer.Addr = e, e.addr()
	case len(l.entries) >= meetwire.MaxListed || l.bySource[source] >= maxListedPerSource:
		answer.Refusal = meetwire.Full
	default:
		l.entries[e.addr()], answer.Addr = e, e.addr()
		l.bySource.add(source, 1)
		l.log.Info("listed", "name", listing.Name, "address", e.addr().String())
	}
	return answer
}

func (l *list) remove(e *entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.entries[e.addr()] == e {
		delete(l.entries, e.addr())
		l.bySource.add(sourceOf(e.ip), -1)
	}
}

// page returns the list, the fullest match first.
func (l *list) page() meetwire.List {
	l.mu.Lock()
	defer l.mu.Unlock()
	matches := make([]meetwire.Listed, 0, len(l.entries))
	for addr, e := range l.entries {
		matches = append(matches, meetwire.Listed{Addr: addr, Listing: e.listing})
	}
	slices.SortFunc(matches, func(a, b meetwire.Listed) int { return cmp.Or(b.Riders-a.Riders, a.Addr.Compare(b.Addr)) })
	return meetwire.List{Matches: matches}
}

func (l *list) len() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.entries)
}

func (l *list) close() error { return l.challenger.Close() }

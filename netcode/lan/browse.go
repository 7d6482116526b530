package lan

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/miekg/dns"

	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

const (
	maxAddresses  = 4 // of one match
	maxMatches    = 32
	queryInterval = time.Second
	// Hosts tell the group when they start, so it is asked less and less often (RFC 6762, section 5.2).
	maxGroupInterval = 8 * time.Second
	// A match is dropped when it has not answered its probe for this long.
	probeTimeout = 3 * time.Second
)

// Match is a match on the LAN. Its text is cleaned for showing.
type Match struct {
	netcode.Info // of another version's match only Name is known
	Addr         netip.AddrPort
	Ping         time.Duration
	OtherVersion bool
}

// Browser keeps a list of the matches on the LAN until it is closed.
type Browser struct {
	stop  context.CancelFunc
	done  sync.WaitGroup
	probe func(context.Context, netip.AddrPort) (transport.ProbeReply, error)

	mu      sync.Mutex
	watched map[string]map[netip.AddrPort]*Match // by instance and address; nil until the host has answered there
}

// Browse starts looking, in the background.
func Browse() *Browser {
	ctx, b := newBrowser()
	b.done.Go(func() {
		for ctx.Err() == nil {
			b.query(ctx)
		}
	})
	b.done.Go(func() { b.queryGroup(ctx) })
	return b
}

func newBrowser() (context.Context, *Browser) {
	ctx, stop := context.WithCancel(context.Background())
	return ctx, &Browser{stop: stop, probe: transport.Probe, watched: map[string]map[netip.AddrPort]*Match{}}
}

// Matches returns at most 32 matches, by name. It is cheap enough for every frame.
func (b *Browser) Matches() []Match {
	b.mu.Lock()
	defer b.mu.Unlock()
	var matches []Match
	for _, addresses := range b.watched {
		var first *Match
		for _, m := range addresses {
			if m != nil && (first == nil || m.Addr.Compare(first.Addr) < 0) {
				first = m
			}
		}
		if first != nil {
			matches = append(matches, *first)
		}
	}
	slices.SortFunc(matches, func(a, b Match) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.Addr.Compare(b.Addr)) })
	// A host that has been restarted answers for its old announcement as well.
	return slices.CompactFunc(matches, func(a, b Match) bool { return a.Addr == b.Addr })
}

// Close stops looking.
func (b *Browser) Close() {
	b.stop()
	b.done.Wait()
}

// query sends a one-shot query on every link and listens for one interval.
// Answers to it come straight back, so another program may have port 5353 to itself.
func (b *Browser) query(ctx context.Context) {
	round, cancel := context.WithTimeout(ctx, queryInterval)
	defer cancel()
	for _, l := range multicastLinks() {
		conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: l.subnet.Addr().AsSlice()})
		if err != nil {
			continue
		}
		defer conn.Close()
		multicast(conn, l, &dns.Msg{MsgHdr: dns.MsgHdr{Id: dns.Id()}, Question: browseQuestion()})
		b.done.Go(func() {
			readDatagrams(conn, func(datagram []byte, from netip.AddrPort) { b.hear(ctx, []ifaceAddr{l}, datagram, from) })
		})
	}
	<-round.Done()
}

// queryGroup asks from port 5353 and listens on the group, since a firewall may admit no other answer.
func (b *Browser) queryGroup(ctx context.Context) {
	var socket groupSocket
	defer socket.close()
	var joined atomic.Pointer[[]ifaceAddr]
	hear := func(datagram []byte, from netip.AddrPort) { b.hear(ctx, *joined.Load(), datagram, from) }
	for wait := queryInterval; ctx.Err() == nil; wait = min(2*wait, maxGroupInterval) {
		links := multicastLinks()
		joined.Store(&links)
		for _, l := range links {
			if socket.join(l, hear) {
				multicast(socket.conn, l, &dns.Msg{Question: browseQuestion()})
			}
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
	}
}

func (b *Browser) hear(ctx context.Context, links []ifaceAddr, datagram []byte, from netip.AddrPort) {
	for _, l := range linksTo(links, from.Addr()) {
		b.notice(ctx, readAdverts(datagram, from.Addr(), l.subnet))
	}
}

func (b *Browser) notice(ctx context.Context, adverts []advert) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, s := range adverts {
		if b.watched[s.instance] == nil && len(b.watched) < maxMatches {
			b.watched[s.instance] = map[netip.AddrPort]*Match{}
		}
		addresses := b.watched[s.instance]
		if _, known := addresses[s.addr]; !known && addresses != nil && len(addresses) < maxAddresses {
			addresses[s.addr] = nil
			b.done.Go(func() { b.watch(ctx, s) })
		}
	}
}

// watch keeps one address's entry current for as long as its host answers there.
func (b *Browser) watch(ctx context.Context, s advert) {
	for ctx.Err() == nil {
		m, err := b.look(ctx, s)
		if err != nil {
			break
		}
		b.mu.Lock()
		b.watched[s.instance][s.addr] = &m
		b.mu.Unlock()
		select {
		case <-ctx.Done():
		case <-time.After(queryInterval):
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if delete(b.watched[s.instance], s.addr); len(b.watched[s.instance]) == 0 {
		delete(b.watched, s.instance)
	}
}

func (b *Browser) look(ctx context.Context, s advert) (Match, error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	reply, err := b.probe(ctx, s.addr)
	if err != nil {
		return Match{}, err
	}
	m := Match{Addr: s.addr, Ping: reply.Ping, OtherVersion: reply.Version != netcode.Version}
	if !m.OtherVersion {
		m.Info, err = netcode.ParseInfo(reply.Description)
	}
	m.Name = cmp.Or(m.Name, s.name, s.addr.Addr().String())
	return m, err
}

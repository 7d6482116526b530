package lan

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/miekg/dns"

	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

const (
	maxMatches    = 32
	queryInterval = time.Second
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
	watched map[string]*Match // by instance; nil until the host has answered
}

// Browse starts looking, in the background.
func Browse() *Browser {
	ctx, b := newBrowser()
	b.done.Go(func() {
		for ctx.Err() == nil {
			b.query(ctx)
		}
	})
	return b
}

func newBrowser() (context.Context, *Browser) {
	ctx, stop := context.WithCancel(context.Background())
	return ctx, &Browser{stop: stop, probe: transport.Probe, watched: map[string]*Match{}}
}

// Matches returns at most 32 matches, by name. It is cheap enough for every frame.
func (b *Browser) Matches() []Match {
	b.mu.Lock()
	defer b.mu.Unlock()
	var matches []Match
	for _, m := range b.watched {
		if m != nil {
			matches = append(matches, *m)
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
// Answers to it come straight back, which firewalls allow and port 5353 is not needed for.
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
			readDatagrams(conn, func(datagram []byte, from netip.AddrPort) {
				if l.subnet.Contains(from.Addr()) {
					b.notice(ctx, readAdverts(datagram, from.Addr(), l.subnet))
				}
			})
		})
	}
	<-round.Done()
}

func (b *Browser) notice(ctx context.Context, adverts []advert) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, s := range adverts {
		if _, known := b.watched[s.instance]; !known && len(b.watched) < maxMatches {
			b.watched[s.instance] = nil
			b.done.Go(func() { b.watch(ctx, s) })
		}
	}
}

// watch keeps one match's entry current for as long as its host answers.
func (b *Browser) watch(ctx context.Context, s advert) {
	for ctx.Err() == nil {
		m, err := b.look(ctx, s)
		if err != nil {
			break
		}
		b.mu.Lock()
		b.watched[s.instance] = &m
		b.mu.Unlock()
		select {
		case <-ctx.Done():
		case <-time.After(queryInterval):
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.watched, s.instance)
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

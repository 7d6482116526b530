package lan

import (
	"context"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/time/rate"
)

const (
	// Wi-Fi may come up after the match has begun.
	linkCheckInterval             = 3 * time.Second
	answersPerSecond, answerBurst = 50, 100
)

// Announcement tells the LAN of one match until it is closed.
//
// It has its own responder because the mdns package's would answer the whole
// internet from a rented server, gives every interface the same address, and never says goodbye.
type Announcement struct {
	stop context.CancelFunc
	done sync.WaitGroup
}

// Announce tells the LAN, in the background, of the match that listens on the
// given address. For a loopback address it opens no socket and sends nothing.
func Announce(listening netip.AddrPort, name string) *Announcement {
	ctx, stop := context.WithCancel(context.Background())
	a := &Announcement{stop: stop}
	if !listening.Addr().IsLoopback() {
		r := &responder{
			service:   newService(name, listening.Port()),
			listening: listening.Addr(),
			answers:   rate.NewLimiter(answersPerSecond, answerBurst),
			sentAt:    map[sentRecord]time.Time{},
		}
		a.done.Go(func() { r.run(ctx) })
	}
	return a
}

// Close withdraws the announcement.
func (a *Announcement) Close() {
	a.stop()
	a.done.Wait()
}

type responder struct {
	service   service
	listening netip.Addr
	answers   *rate.Limiter

	mu     sync.Mutex
	socket groupSocket
	links  []ifaceAddr
	sentAt map[sentRecord]time.Time
}

type sentRecord struct {
	iface int
	text  string
}

func (r *responder) run(ctx context.Context) {
	check := time.NewTicker(linkCheckInterval)
	defer check.Stop()
	for ctx.Err() == nil {
		r.joinLinks()
		select {
		case <-ctx.Done():
		case <-check.C:
		}
	}
	r.sayGoodbye()
	r.socket.close()
}

func (r *responder) joinLinks() {
	links := slices.DeleteFunc(multicastLinks(), func(l ifaceAddr) bool {
		return !r.listening.IsUnspecified() && l.subnet.Addr() != r.listening
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, l := range links {
		isNew := !slices.ContainsFunc(r.links, func(old ifaceAddr) bool { return old.subnet == l.subnet && old.iface.Index == l.iface.Index })
		if (isNew || r.socket.conn == nil) && r.socket.join(l, r.answer) {
			r.multicast(l, r.service.records(browseQuestion(), l.subnet.Addr()))
		}
	}
	r.links = links
}

// answer serves neighbours only, with each of our addresses that they can reach.
func (r *responder) answer(datagram []byte, from netip.AddrPort) {
	r.mu.Lock()
	defer r.mu.Unlock()
	oneShot := from.Port() != group.Port()
	for _, l := range linksTo(r.links, from.Addr()) {
		switch response := r.service.answer(datagram, l.subnet.Addr(), oneShot); {
		case response == nil:
		case !oneShot:
			r.multicast(l, response.Answer)
		case r.answers.Allow():
			send(r.socket.conn, response, from)
		}
	}
}

// multicast leaves out the records that this link has had within a second (RFC 6762, section 6).
func (r *responder) multicast(l ifaceAddr, records []dns.RR) {
	now := time.Now()
	maps.DeleteFunc(r.sentAt, func(_ sentRecord, at time.Time) bool { return now.Sub(at) >= time.Second })
	var due []dns.RR
	for _, record := range records {
		if key := (sentRecord{l.iface.Index, record.String()}); r.sentAt[key].IsZero() {
			r.sentAt[key], due = now, append(due, record)
		}
	}
	if len(due) > 0 {
		multicast(r.socket.conn, l, newResponse(due))
	}
}

func (r *responder) sayGoodbye() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.socket.conn == nil {
		return
	}
	for _, l := range r.links {
		goodbye := r.service.records(browseQuestion(), l.subnet.Addr())
		setTTL(goodbye, 0)
		r.multicast(l, goodbye)
	}
	r.links = nil
}

package lan

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/net/ipv4"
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
	reader    sync.WaitGroup

	mu    sync.Mutex
	conn  *net.UDPConn // nil until there is a link
	links []ifaceAddr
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
	r.leave()
	r.reader.Wait()
}

func (r *responder) joinLinks() {
	links := slices.DeleteFunc(multicastLinks(), func(l ifaceAddr) bool {
		return !r.listening.IsUnspecified() && l.subnet.Addr() != r.listening
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, l := range links {
		if slices.ContainsFunc(r.links, func(old ifaceAddr) bool { return old.subnet == l.subnet && old.iface.Index == l.iface.Index }) && r.conn != nil {
			continue
		}
		if r.join(l) {
			multicast(r.conn, l, newResponse(r.service.records(browseQuestion(), l.subnet.Addr())))
		}
	}
	r.links = links
}

func (r *responder) join(l ifaceAddr) bool {
	if r.conn != nil {
		// This fails for an interface that has joined already, which is as good.
		_ = ipv4.NewPacketConn(r.conn).JoinGroup(&l.iface, net.UDPAddrFromAddrPort(group))
		return true
	}
	conn, err := net.ListenMulticastUDP("udp4", &l.iface, net.UDPAddrFromAddrPort(group))
	if err != nil {
		return false
	}
	// Programs on this computer must hear us too, and some listeners trust only a TTL of 255.
	_ = ipv4.NewPacketConn(conn).SetMulticastLoopback(true)
	_ = ipv4.NewPacketConn(conn).SetMulticastTTL(255)
	r.conn = conn
	r.reader.Go(func() { readDatagrams(conn, r.answer) })
	return true
}

// answer serves neighbours only.
func (r *responder) answer(datagram []byte, from netip.AddrPort) {
	r.mu.Lock()
	defer r.mu.Unlock()
	l, ok := linkTo(r.links, from.Addr())
	if !ok {
		return
	}
	oneShot := from.Port() != group.Port()
	switch response := r.service.answer(datagram, l.subnet.Addr(), oneShot); {
	case response == nil || !r.answers.Allow():
	case oneShot:
		send(r.conn, response, from)
	default:
		multicast(r.conn, l, response)
	}
}

func (r *responder) leave() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.conn == nil {
		return
	}
	for _, l := range r.links {
		goodbye := r.service.records(browseQuestion(), l.subnet.Addr())
		setTTL(goodbye, 0)
		multicast(r.conn, l, newResponse(goodbye))
	}
	_ = r.conn.Close()
}

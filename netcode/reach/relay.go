package reach

import (
	"bytes"
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/transport"
)

const (
	// relayQueue holds a slot's datagrams to every guest, several times over.
	relayQueue = 512
	// Allocation is tried again after this long, and twice as long each time up to the second.
	minRelayRetry, maxRelayRetry = 250 * time.Millisecond, 4 * time.Second
	drainTimeout                 = 100 * time.Millisecond
	watchInterval                = 250 * time.Millisecond
)

// relay keeps a TURN allocation, and makes another when it is lost. Both sides of a
// relayed path have one on the same server, so the server need talk to nobody else,
// and a permission for our own relayed IP address lets in every peer.
type relay struct {
	mux     *mux
	deliver func(from netip.AddrPort, data []byte)
	addr    guarded[netip.AddrPort] // the relayed address; zero while there is none
	stop    func()

	checkedWith meet.Relay // the credentials of an allocation that the server has just denied

	queue               chan transport.Packet // From is the destination
	expecting, hasHeard atomic.Bool
}

func startRelay(m *mux, room *meet.Client, deliver func(from netip.AddrPort, data []byte)) *relay {
	r := &relay{mux: m, deliver: deliver, queue: make(chan transport.Packet, relayQueue)}
	r.stop = background(func(ctx context.Context) {
		for wait := minRelayRetry; ctx.Err() == nil; wait = min(2*wait, maxRelayRetry) {
			tried := room.Status()
			if slices.ContainsFunc(tried.Relay.Addrs, func(server netip.AddrPort) bool { return r.use(ctx, server, tried.Relay) }) {
				wait = minRelayRetry
			}
			// A new session brings new credentials, which are worth trying at once.
			for end := time.Now().Add(wait); ctx.Err() == nil && time.Now().Before(end) && room.Status().Session == tried.Session; {
				sleep(ctx, minRelayRetry)
			}
		}
	})
	return r
}

// Send queues a datagram, since pion's first write waits for the server.
func (r *relay) Send(_ time.Time, to netip.AddrPort, data []byte) {
	r.expect()
	offerTo(r.queue, transport.Packet{From: to, Data: bytes.Clone(data)})
}

// expect has the allocation checked if nothing comes through it soon.
func (r *relay) expect() { r.expecting.Store(true) }

// use reports whether there was an allocation at the server. Coturn ties an address to the
// first user name that it hears from there, so after a check has named one, that goes first.
func (r *relay) use(ctx context.Context, server netip.AddrPort, fresh meet.Relay) bool {
	named := r.checkedWith
	r.checkedWith = meet.Relay{}
	return named.Username != "" && r.hold(ctx, server, named) == nil || r.hold(ctx, server, fresh) == nil
}

// hold makes an allocation and serves it until it is lost. It fails only if there never was one.
func (r *relay) hold(ctx context.Context, server netip.AddrPort, service meet.Relay) error {
	client, hangUp, err := newTURNClient(r.mux, server, turn.ClientConfig{
		Username: service.Username, Password: service.Password, RequestedAddressFamily: turn.RequestedAddressFamilyIPv4,
	})
	if err != nil {
		return err
	}
	var workers sync.WaitGroup
	ended := make(chan struct{})
	defer workers.Wait()
	defer close(ended)
	defer hangUp()

	conn, err := allocate(ctx, client, service.Password)
	if err != nil {
		return err
	}
	defer conn.Close()
	a := allocation{client, conn, service, &workers}
	if !a.permitsPeers(ctx) {
		return errors.New("the relay lets in no peer")
	}
	// Pion closes an allocation by itself when a server that has restarted refuses it a channel.
	held, closed := context.WithCancel(ctx)
	defer closed()
	workers.Go(func() { r.read(conn); closed() })
	workers.Go(func() { r.write(conn, ended) })
	r.announce(addrPort(conn.LocalAddr()))
	defer r.announce(netip.AddrPort{})
	if r.watch(held, a); ctx.Err() == nil {
		if held.Err() != nil {
			r.checkedWith = service
		}
		hangUp() // there is nothing to free, and the old user name is better not heard again
	} else {
		r.drain()
	}
	return nil
}

func (r *relay) announce(addr netip.AddrPort) {
	r.addr.set(addr)
	signal(r.mux.wake)
}

func (r *relay) read(conn net.PacketConn) {
	buffer := make([]byte, transport.MaxDatagram)
	for {
		n, from, err := conn.ReadFrom(buffer)
		if _, closed := errors.AsType[*net.OpError](err); closed {
			return
		} else if err == nil {
			r.hasHeard.Store(true)
			r.deliver(addrPort(from), buffer[:n])
		}
	}
}

func (r *relay) write(conn net.PacketConn, ended <-chan struct{}) {
	own := addrPort(conn.LocalAddr())
	for {
		select {
		case <-ended:
			return
		case p := <-r.queue:
			// Any other peer would be refused, and each refusal holds up the queue for a round trip.
			if p.From.Addr() == own.Addr() {
				_, _ = conn.WriteTo(p.Data, net.UDPAddrFromAddrPort(p.From)) // lost, like any datagram
			}
		}
	}
}

// drain gives a goodbye that is still queued a moment to leave.
func (r *relay) drain() {
	for end := time.Now().Add(drainTimeout); len(r.queue) > 0 && time.Now().Before(end); {
		time.Sleep(time.Millisecond)
	}
}

// watch returns when the allocation is lost: the server has restarted, or sees us
// at another address because our router has. A line that is only down loses nothing.
func (r *relay) watch(ctx context.Context, a allocation) {
	seenAt, _ := bind(ctx, a.client) // without it, the permission tells
	for quiet := time.Duration(0); ctx.Err() == nil; sleep(ctx, watchInterval) {
		if r.hasHeard.Swap(false) {
			r.expecting.Store(false)
			quiet = 0
		} else if r.expecting.Load() {
			quiet += watchInterval
		}
		if quiet >= maxSilence && r.expecting.Swap(false) {
			switch mapped, err := bind(ctx, a.client); {
			case err != nil:
				r.expect()
			case seenAt.IsValid() && mapped != seenAt:
				return
			case !a.permitsPeers(ctx):
				r.checkedWith = a.service
				return
			default:
				quiet = 0
			}
		}
	}
}

// allocation is one of a relay's.
type allocation struct {
	client  *turn.Client
	conn    net.PacketConn
	service meet.Relay
	workers *sync.WaitGroup // they end when the client hangs up
}

// permitsPeers asks for the one permission that is needed. A server that has lost the allocation refuses, or is silent.
func (a allocation) permitsPeers(ctx context.Context) bool {
	granted := make(chan bool, 1)
	a.workers.Go(func() {
		err := a.client.CreatePermission(a.conn.LocalAddr())
		if err != nil { // it may have been only for a stale nonce
			err = a.client.CreatePermission(a.conn.LocalAddr())
		}
		granted <- err == nil
	})
	select {
	case ok := <-granted:
		return ok
	case <-time.After(stunTimeout):
	case <-ctx.Done():
	}
	return false
}

// allocate first frees an allocation that the server still holds for our address (RFC 8656, section 7.4).
func allocate(ctx context.Context, client *turn.Client, password string) (net.PacketConn, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*stunTimeout)
	defer cancel()
	conn, err := client.AllocateWithContext(ctx)
	if refusal, ok := errors.AsType[*stun.TurnError](err); !ok || refusal.ErrorCodeAttr.Code != stun.CodeAllocMismatch {
		return conn, err
	}
	refresh, noLifetime := stun.NewType(stun.MethodRefresh, stun.ClassRequest), stun.RawAttribute{Type: stun.AttrLifetime, Value: make([]byte, 4)}
	var nonce stun.Nonce
	if challenge, err := transact(ctx, client, refresh, noLifetime); err == nil && nonce.GetFrom(challenge) == nil {
		integrity := stun.NewLongTermIntegrity(client.Username().String(), client.Realm().String(), password)
		_, _ = transact(ctx, client, refresh, noLifetime, client.Username(), client.Realm(), nonce, integrity) // the next request tells
	}
	return client.AllocateWithContext(ctx)
}

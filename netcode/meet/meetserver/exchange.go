package meetserver

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pion/turn/v5"
	"golang.org/x/time/rate"

	"wyrmlance/netcode/internal/meetwire"
)

const (
	firstPort = 1024
	// allocationQueue is how many datagrams may wait for one allocation.
	allocationQueue = 256
	// datagramCost is added to each datagram's size, for its IP, UDP and TURN headers.
	datagramCost = 32
)

// standInIP is in a range that is never routed (RFC 5737).
var standInIP = netip.MustParseAddr("192.0.2.1")

var errNoAllocation = errors.New("only UDP over IPv4 is relayed, at a free port")

// exchange gives out the relayed addresses. They are no sockets: a datagram for one
// is handed to its allocation in memory. So the relay needs one port, and has no
// way to send to anyone but a member who has allocated.
type exchange struct {
	ip        netip.Addr
	guestRate int
	total     *rate.Limiter

	bytes, dropped atomic.Int64

	mu     sync.RWMutex
	ports  map[uint16]*allocation
	byUser map[user][]*allocation // oldest first
}

func newExchange(ip netip.Addr, limits Limits) *exchange {
	if !ip.Is4() || !meetwire.IsPublic(ip) {
		ip = standInIP
	}
	return &exchange{
		ip: ip, guestRate: limits.GuestRate, total: bytesPerSecond(limits.TotalRate),
		ports: map[uint16]*allocation{}, byUser: map[user][]*allocation{},
	}
}

// bytesPerSecond allows a burst of two seconds' worth.
func bytesPerSecond(n int) *rate.Limiter { return rate.NewLimiter(rate.Limit(n), 2*n) }

// AllocatePacketConn implements turn.RelayAddressGenerator.
func (x *exchange) AllocatePacketConn(request turn.AllocateListenerConfig) (net.PacketConn, net.Addr, error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	port := uint16(request.RequestedPort)
	for request.RequestedPort == 0 && (port < firstPort || x.ports[port] != nil) {
		port = rand.N[uint16](1<<16 - 1)
	}
	if request.Network != "udp4" || x.ports[port] != nil {
		return nil, nil, errNoAllocation
	}
	a := &allocation{
		exchange: x, user: parseUser(request.UserID), addr: net.UDPAddrFromAddrPort(netip.AddrPortFrom(x.ip, port)),
		quota: bytesPerSecond(x.guestRate), inbox: make(chan datagram, allocationQueue),
	}
	// A member whose router has moved them cannot release what they had at the old port.
	if held := x.byUser[a.user]; len(held) == maxAllocsPerMember {
		held[0].pushedOut = true
		x.remove(held[0])
	}
	x.ports[port], x.byUser[a.user] = a, append(x.byUser[a.user], a)
	return a, a.addr, nil
}

func (x *exchange) remove(a *allocation) {
	if port := uint16(a.addr.Port); x.ports[port] == a {
		delete(x.ports, port)
		close(a.inbox)
		if x.byUser[a.user] = slices.DeleteFunc(x.byUser[a.user], func(b *allocation) bool { return a == b }); len(x.byUser[a.user]) == 0 {
			delete(x.byUser, a.user)
		}
	}
}

// carry hands a datagram to an allocation in the sender's room, if the quotas allow.
func (x *exchange) carry(now time.Time, from *allocation, data []byte, to netip.AddrPort) bool {
	x.mu.RLock()
	defer x.mu.RUnlock()
	receiver := x.ports[to.Port()]
	if to.Addr() != x.ip || receiver == nil || receiver.user.room != from.user.room || len(data) > maxRelayedDatagram {
		return false
	}
	// A host talks to many, so the guest pays for both directions.
	payer := from
	if from.user.hosts() {
		payer = receiver
	}
	if cost := len(data) + datagramCost; !payer.quota.AllowN(now, cost) || !x.total.AllowN(now, cost) {
		return false
	}
	select {
	case receiver.inbox <- datagram{from.addr, bytes.Clone(data)}:
		return true
	default:
		return false
	}
}

// Validate implements turn.RelayAddressGenerator.
func (*exchange) Validate() error { return nil }

// AllocateListener implements turn.RelayAddressGenerator, and refuses TCP.
func (*exchange) AllocateListener(turn.AllocateListenerConfig) (net.Listener, net.Addr, error) {
	return nil, nil, errNoAllocation
}

// AllocateConn implements turn.RelayAddressGenerator, and refuses TCP.
func (*exchange) AllocateConn(turn.AllocateConnConfig) (net.Conn, error) { return nil, errNoAllocation }

type datagram struct {
	from *net.UDPAddr
	data []byte
}

// allocation is a relayed address, as the net.PacketConn that pion expects.
type allocation struct {
	exchange  *exchange
	user      user
	addr      *net.UDPAddr
	quota     *rate.Limiter
	inbox     chan datagram
	pushedOut bool // set before inbox is closed
}

func (a *allocation) WriteTo(data []byte, to net.Addr) (int, error) {
	if a.exchange.carry(time.Now(), a, data, addrOf(to)) {
		a.exchange.bytes.Add(int64(len(data)))
	} else {
		a.exchange.dropped.Add(1)
	}
	return len(data), nil
}

func (a *allocation) ReadFrom(data []byte) (int, net.Addr, error) {
	d, open := <-a.inbox
	if !open && a.pushedOut {
		return 0, nil, net.ErrClosed // On any error pion deletes the client's allocation.
	} else if !open {
		// Here it has already done so, and by now the client may have its next one.
		runtime.Goexit()
	}
	return copy(data, d.data), d.from, nil
}

func (a *allocation) Close() error {
	a.exchange.mu.Lock()
	defer a.exchange.mu.Unlock()
	a.exchange.remove(a)
	return nil
}

func (a *allocation) LocalAddr() net.Addr            { return a.addr }
func (*allocation) SetDeadline(time.Time) error      { return errors.ErrUnsupported }
func (*allocation) SetReadDeadline(time.Time) error  { return errors.ErrUnsupported }
func (*allocation) SetWriteDeadline(time.Time) error { return errors.ErrUnsupported }

package reach

import (
	"bytes"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/pion/logging"

	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/transport"
)

var noLog = &logging.DefaultLoggerFactory{Writer: io.Discard, DefaultLogLevel: logging.LogLevelDisabled}

// socket is a transport.Socket, or a simulation of one behind a router.
type socket interface {
	transport.Port
	Addr() netip.AddrPort
	Arrived() <-chan struct{}
	Divert(take func(from netip.AddrPort, data []byte))
	SendNow(to netip.AddrPort, data []byte)
	Inject(from netip.AddrPort, data []byte)
	Close() error
	localAddrs() []netip.AddrPort
}

type udpSocket struct{ *transport.Socket }

func (s udpSocket) localAddrs() []netip.AddrPort { return lan.Addresses(s.Addr()) }

func openUDP(remote netip.AddrPort) (socket, error) {
	s, err := transport.Open(remote)
	return udpSocket{s}, err
}

// mux shares a socket among the game, STUN, ICE and TURN. Each subscriber is
// offered every datagram that is not the game's, and picks out its own.
type mux struct {
	socket
	// wake tells the owner's loop that one of its parts has news.
	wake chan struct{}

	mu          sync.Mutex
	subscribers []*subscriber // replaced, never changed
}

// subscriber is called on the socket's reader, and must not block.
type subscriber func(from netip.AddrPort, data []byte)

func newMux(s socket) *mux {
	m := &mux{socket: s, wake: make(chan struct{}, 1)}
	s.Divert(func(from netip.AddrPort, data []byte) {
		m.mu.Lock()
		subscribers := m.subscribers
		m.mu.Unlock()
		for _, take := range subscribers {
			(*take)(from, data)
		}
	})
	return m
}

func (m *mux) subscribe(take subscriber) (cancel func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.subscribers = append(slices.Clip(m.subscribers), &take)
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.subscribers = slices.DeleteFunc(slices.Clone(m.subscribers), func(s *subscriber) bool { return s == &take })
	}
}

// muxConn is the shared socket as pion wants it. It reads what it is fed, and closing it leaves the socket open.
type muxConn struct {
	socket
	fed    chan transport.Packet
	closed chan struct{}
	once   sync.Once
}

const maxFed = 32

func (m *mux) newConn() *muxConn {
	return &muxConn{socket: m.socket, fed: make(chan transport.Packet, maxFed), closed: make(chan struct{})}
}

func (c *muxConn) feed(from netip.AddrPort, data []byte) {
	offerTo(c.fed, transport.Packet{From: from, Data: bytes.Clone(data)})
}

func (c *muxConn) ReadFrom(buffer []byte) (int, net.Addr, error) {
	select {
	case p := <-c.fed:
		return copy(buffer, p.Data), net.UDPAddrFromAddrPort(p.From), nil
	case <-c.closed:
		return 0, nil, net.ErrClosed
	}
}

func (c *muxConn) WriteTo(data []byte, to net.Addr) (int, error) {
	select {
	case <-c.closed:
		return 0, net.ErrClosed
	default:
		c.SendNow(addrPort(to), data)
		return len(data), nil
	}
}

func (c *muxConn) Close() error {
	c.once.Do(func() { close(c.closed) })
	return nil
}

func (c *muxConn) LocalAddr() net.Addr            { return net.UDPAddrFromAddrPort(c.Addr()) }
func (*muxConn) SetDeadline(time.Time) error      { return nil }
func (*muxConn) SetReadDeadline(time.Time) error  { return nil }
func (*muxConn) SetWriteDeadline(time.Time) error { return nil }

func addrPort(a net.Addr) netip.AddrPort {
	udp, _ := a.(*net.UDPAddr) // pion gives no other kind
	return netip.AddrPortFrom(udp.AddrPort().Addr().Unmap(), udp.AddrPort().Port())
}

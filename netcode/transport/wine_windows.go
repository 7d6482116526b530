package transport

import (
	"errors"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/windows"
)

// wineTimeout is how long a call on a wineConn may block, and so how long Close may wait.
const wineTimeout = writeTimeout

// wineConn is a blocking Winsock socket. The net package sets SIO_UDP_NETRESET
// on each UDP socket, and gives up where that is unknown, as it is in Wine.
type wineConn struct {
	socket windows.Handle
	local  netip.AddrPort
	closed atomic.Bool
	// inUse keeps the handle from being closed, and then reused, under a call.
	inUse sync.RWMutex
}

// listenUnderWine opens a wineConn if the net package's refusal was Wine's.
func listenUnderWine(local netip.AddrPort, refusal error) (udpConn, error) {
	if !errors.Is(refusal, windows.WSAEOPNOTSUPP) {
		return nil, refusal
	}
	if local.Addr().IsValid() {
		return openWineConn(local)
	}
	conn, err := openWineConn(netip.AddrPortFrom(netip.IPv6Unspecified(), local.Port()))
	if errors.Is(err, windows.WSAEAFNOSUPPORT) {
		return openWineConn(netip.AddrPortFrom(netip.IPv4Unspecified(), local.Port()))
	}
	return conn, err
}

func openWineConn(local netip.AddrPort) (udpConn, error) {
	family := windows.AF_INET6
	if local.Addr().Is4() {
		family = windows.AF_INET
	}
	socket, err := windows.Socket(family, windows.SOCK_DGRAM, windows.IPPROTO_UDP)
	if err != nil {
		return nil, err
	}
	c := &wineConn{socket: socket, local: local}
	if err := c.bind(); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

func (c *wineConn) bind() error {
	// As in the net package, one socket serves both families. An IPv4 socket refuses this.
	_ = windows.SetsockoptInt(c.socket, windows.IPPROTO_IPV6, windows.IPV6_V6ONLY, 0)
	_ = windows.SetsockoptInt(c.socket, windows.SOL_SOCKET, windows.SO_RCVBUF, kernelBuffer)
	const sendTimeout = 0x1005 // SO_SNDTIMEO, which the windows package does not name
	for _, option := range []int{windows.SO_RCVTIMEO, sendTimeout} {
		if err := windows.SetsockoptInt(c.socket, windows.SOL_SOCKET, option, int(wineTimeout.Milliseconds())); err != nil {
			return err
		}
	}
	if err := windows.Bind(c.socket, c.sockaddr(c.local)); err != nil {
		return err
	}
	bound, err := windows.Getsockname(c.socket)
	c.local = addrPort(bound)
	return err
}

func (c *wineConn) sockaddr(a netip.AddrPort) windows.Sockaddr {
	if ip := a.Addr().Unmap(); c.local.Addr().Is4() && ip.Is4() {
		return &windows.SockaddrInet4{Addr: ip.As4(), Port: int(a.Port())}
	}
	return &windows.SockaddrInet6{Addr: a.Addr().As16(), Port: int(a.Port())}
}

func addrPort(a windows.Sockaddr) netip.AddrPort {
	switch a := a.(type) {
	case *windows.SockaddrInet4:
		return netip.AddrPortFrom(netip.AddrFrom4(a.Addr), uint16(a.Port))
	case *windows.SockaddrInet6:
		return netip.AddrPortFrom(netip.AddrFrom16(a.Addr), uint16(a.Port))
	}
	return netip.AddrPort{}
}

func (c *wineConn) ReadFromUDPAddrPort(buffer []byte) (int, netip.AddrPort, error) {
	c.inUse.RLock()
	defer c.inUse.RUnlock()
	for !c.closed.Load() {
		if n, from, err := windows.Recvfrom(c.socket, buffer, 0); !errors.Is(err, windows.WSAETIMEDOUT) {
			return n, addrPort(from), err
		}
	}
	return 0, netip.AddrPort{}, net.ErrClosed
}

func (c *wineConn) WriteToUDPAddrPort(data []byte, to netip.AddrPort) (int, error) {
	c.inUse.RLock()
	defer c.inUse.RUnlock()
	if c.closed.Load() {
		return 0, net.ErrClosed
	}
	return len(data), windows.Sendto(c.socket, data, 0, c.sockaddr(to))
}

// SetWriteDeadline has nothing to do: each write has its own time-out.
func (c *wineConn) SetWriteDeadline(time.Time) error { return nil }

func (c *wineConn) LocalAddr() net.Addr { return net.UDPAddrFromAddrPort(c.local) }

func (c *wineConn) Close() error {
	if c.closed.Swap(true) {
		return net.ErrClosed
	}
	c.inUse.Lock()
	defer c.inUse.Unlock()
	return windows.Closesocket(c.socket)
}

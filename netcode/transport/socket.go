package transport

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"wyrmlance/netcode/internal/multihome"
)

const (
	// Room for a burst from every peer while the process is not scheduled.
	kernelBuffer = 1 << 20
	// A write waits only when the kernel's buffer is full; then the datagrams are better lost.
	writeTimeout  = 100 * time.Millisecond
	lookupTimeout = 5 * time.Second

	// Go's names for the errors of other systems do not match these.
	winsockDenied   = syscall.Errno(10013)
	winsockInUse    = syscall.Errno(10048)
	winsockNotLocal = syscall.Errno(10049)
)

// udpConn is what a Socket needs of a net.UDPConn.
type udpConn interface {
	ReadFromUDPAddrPort([]byte) (int, netip.AddrPort, error)
	WriteToUDPAddrPort([]byte, netip.AddrPort) (int, error)
	SetWriteDeadline(time.Time) error
	LocalAddr() net.Addr
	Close() error
}

// Socket is a Port on UDP. It is safe for one receiver and any number of senders.
type Socket struct {
	conn    udpConn
	inbox   *inbox
	stopped chan struct{}
	divert  atomic.Pointer[func(from netip.AddrPort, data []byte)]

	mu     sync.Mutex
	queued batch
	writer batchWriter
}

// Listen opens a host's socket. With an empty host it serves IPv4 and IPv6 on every interface,
// and answers each guest from the address that it dialled. Of a name's addresses it takes the first that is local.
func Listen(address string) (*Socket, error) {
	a, err := ParseListenAddress(address)
	if err != nil {
		return nil, err
	}
	locals := []netip.AddrPort{netip.AddrPortFrom(netip.Addr{}, a.Port)}
	if a.Host != "" {
		ctx, cancel := context.WithTimeout(context.Background(), lookupTimeout)
		defer cancel()
		if locals, err = a.ResolveAll(ctx); err != nil {
			return nil, err
		}
	}
	for _, local := range locals {
		var s *Socket
		if s, err = bind(local); err == nil {
			return s, nil
		} else if !isNotLocal(err) {
			break
		}
	}
	return nil, listenError(a, err)
}

func isNotLocal(err error) bool {
	return errors.Is(err, syscall.EADDRNOTAVAIL) || errors.Is(err, winsockNotLocal)
}

func listenError(a Address, err error) error {
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, winsockInUse):
		return fmt.Errorf("UDP port %d is already in use: close the other host or choose another port", a.Port)
	case errors.Is(err, winsockDenied):
		return fmt.Errorf("UDP port %d is in use by another program or reserved by Windows: choose another port", a.Port)
	case errors.Is(err, os.ErrPermission):
		return fmt.Errorf("no permission to use UDP port %d: choose a port above 1023", a.Port)
	case isNotLocal(err):
		return fmt.Errorf("cannot listen on %s: it is not an address of this computer", a.Host)
	}
	return fmt.Errorf("cannot listen on %s: %w", a, err)
}

// Open opens a guest's socket for talking to remote. It stays on loopback when
// remote is there, so that no firewall asks the player anything.
func Open(remote netip.AddrPort) (*Socket, error) {
	var local netip.Addr
	if ip := remote.Addr().Unmap(); ip.IsLoopback() && ip.Is4() {
		local = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	} else if ip.IsLoopback() {
		local = netip.IPv6Loopback()
	}
	s, err := bind(netip.AddrPortFrom(local, 0))
	if err != nil {
		return nil, fmt.Errorf("cannot open a UDP port to reach %s: %w", remote, err)
	}
	return s, nil
}

func bind(local netip.AddrPort) (*Socket, error) {
	conn, err := listenUDP(local)
	if err != nil {
		conn, err = listenUnderWine(local, err)
	}
	if err != nil {
		return nil, err
	}
	s := &Socket{conn: conn, inbox: newInbox(), stopped: make(chan struct{})}
	go s.read()
	return s, nil
}

func listenUDP(local netip.AddrPort) (udpConn, error) {
	network := "udp"
	if local.Addr().Is4() {
		network = "udp4"
	}
	conn, err := net.ListenUDP(network, net.UDPAddrFromAddrPort(local))
	if err != nil {
		return nil, err
	}
	// Smaller buffers than these still work.
	_ = conn.SetReadBuffer(kernelBuffer)
	_ = conn.SetWriteBuffer(kernelBuffer)
	return multihome.New(conn), nil
}

// Addr returns the address that the socket is bound to, with the real port.
func (s *Socket) Addr() netip.AddrPort { return unmap(s.conn.LocalAddr().(*net.UDPAddr).AddrPort()) }

// Arrived signals that a datagram has come since the last signal was taken.
func (s *Socket) Arrived() <-chan struct{} { return s.inbox.arrived }

// Receive implements Port.
func (s *Socket) Receive(now time.Time) (Packet, bool) { return s.inbox.take(now) }

// Send implements Port.
func (s *Socket) Send(now time.Time, to netip.AddrPort, data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queued.add(to, now, data)
}

// Flush implements Port. A datagram that cannot be sent is lost, like any other.
func (s *Socket) Flush(time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queued.entries) == 0 {
		return
	}
	_ = s.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	s.writer.write(s.conn, &s.queued)
	s.queued.clear()
}

// Close sends what is queued, frees the port and waits for the reader to end.
func (s *Socket) Close() error {
	s.Flush(time.Now())
	err := s.conn.Close()
	<-s.stopped
	return err
}

func (s *Socket) read() {
	defer close(s.stopped)
	buffer := make([]byte, maxShared)
	for failures := 0; ; {
		n, from, err := s.conn.ReadFromUDPAddrPort(buffer)
		switch {
		case err == nil:
			failures = 0
			s.deliver(unmap(from), buffer[:n])
		case errors.Is(err, net.ErrClosed):
			return
		default:
			// Windows reports a stranger's oversize datagram as an error. Only one that never ends is worth a pause.
			if failures++; failures%100 == 0 {
				time.Sleep(time.Millisecond)
			}
		}
	}
}

func writeEach(conn udpConn, b *batch) {
	for _, e := range b.entries {
		_, _ = conn.WriteToUDPAddrPort(b.data(e), e.peer)
	}
}

func unmap(a netip.AddrPort) netip.AddrPort { return netip.AddrPortFrom(a.Addr().Unmap(), a.Port()) }

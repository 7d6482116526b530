package meetserver

import (
	"errors"
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/pion/stun/v4"

	"wyrmlance/netcode/internal/multihome"
)

const (
	stalledAfter = 2 * time.Second
	// socketBuffer holds a burst from every relayed match at once.
	socketBuffer = 4 << 20
)

// udpSocket is the UDP port as pion reads it. It drops requests beyond each
// source's allowance, since an answer may be going to a forged address.
type udpSocket struct {
	*multihome.Conn
	requests  *buckets
	answered  func(from netip.AddrPort, request []byte) bool // true: pion need not see it
	started   time.Time
	busySince atomic.Int64 // as a time since started; zero while waiting for a datagram
}

func newUDPSocket(udp *net.UDPConn, salt string) *udpSocket {
	_ = udp.SetReadBuffer(socketBuffer) // The system may grant less.
	return &udpSocket{Conn: multihome.New(udp), requests: newBuckets(udpRequests, salt), started: time.Now()}
}

// ReadFrom fails only when the socket is closed, because any error ends pion's loop for good.
func (s *udpSocket) ReadFrom(data []byte) (int, net.Addr, error) {
	s.busySince.Store(0)
	for {
		n, from, err := s.ReadFromUDPAddrPort(data)
		if errors.Is(err, net.ErrClosed) {
			return 0, nil, err
		}
		if err == nil && (!isRequest(data[:n]) || s.requests.of(from.Addr()).Allow() && !s.answered(from, data[:n])) {
			s.busySince.Store(int64(time.Since(s.started)))
			return n, net.UDPAddrFromAddrPort(from), nil
		}
	}
}

// isRequest reads the two class bits of a STUN message (RFC 8489, 5). Channel data begins with 01.
func isRequest(datagram []byte) bool {
	return stun.IsMessage(datagram) && datagram[0]&0xc0 != 0x40 && datagram[0]&0x01 == 0 && datagram[1]&0x10 == 0
}

func (s *udpSocket) stalled() bool {
	since := time.Duration(s.busySince.Load())
	return since != 0 && time.Since(s.started)-since > stalledAfter
}

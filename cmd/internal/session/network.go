package session

import (
	"net/netip"

	"wyrmlance/netcode/transport"
)

// Socket is what a session needs of a transport.Socket.
type Socket interface {
	transport.Port
	Addr() netip.AddrPort
	Close() error
}

// Network opens sockets. One in memory lets online matches run on simulated time.
type Network interface {
	Listen(address string) (Socket, error)
	Open(remote netip.AddrPort) (Socket, error)
}

// UDP is the real Network.
type UDP struct{}

// Listen implements Network.
func (UDP) Listen(address string) (Socket, error) { return transport.Listen(address) }

// Open implements Network.
func (UDP) Open(remote netip.AddrPort) (Socket, error) { return transport.Open(remote) }

package session

import (
	"net/netip"

	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// Socket is what a session needs of a transport.Socket.
type Socket interface {
	transport.Port
	Addr() netip.AddrPort
	Close() error
}

// Route is what a session needs of a reach.Guest.
type Route interface {
	transport.Port
	Status() reach.GuestStatus
	Addr() netip.AddrPort
	Close()
}

// Network opens sockets. One in memory lets online matches run on simulated time.
type Network interface {
	Listen(address string) (Socket, error)
	Join(target reach.Target, config reach.JoinConfig) Route
}

// UDP is the real Network.
type UDP struct{}

// Listen implements Network.
func (UDP) Listen(address string) (Socket, error) { return transport.Listen(address) }

// Join implements Network.
func (UDP) Join(target reach.Target, config reach.JoinConfig) Route {
	return reach.Join(target, config)
}

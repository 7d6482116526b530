package session

import (
	"net/netip"

	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// HostPort is what a session needs of a reach.Host and its socket.
type HostPort interface {
	transport.Port
	Addr() netip.AddrPort
	Invite(config reach.InviteConfig)
	Accept(reply string) error
	List(listing meet.Listing)
	Status() reach.HostStatus
	Close()
}

// Route is what a session needs of a reach.Guest.
type Route interface {
	transport.Port
	Status() reach.GuestStatus
	Addr() netip.AddrPort
	Pass() transport.Pass
	Activate()
	Close()
}

// Network opens sockets. One in memory lets online matches run on simulated time.
type Network interface {
	Listen(address string) (HostPort, error)
	Join(target reach.Target, config reach.JoinConfig) Route
}

// UDP is the real Network.
type UDP struct{}

// Listen implements Network.
func (UDP) Listen(address string) (HostPort, error) {
	socket, err := transport.Listen(address)
	if err != nil {
		return nil, err
	}
	return udpHost{reach.NewHost(socket), socket}, nil
}

// Join implements Network.
func (UDP) Join(target reach.Target, config reach.JoinConfig) Route {
	return reach.Join(target, config)
}

type udpHost struct {
	*reach.Host
	socket *transport.Socket
}

func (h udpHost) Addr() netip.AddrPort { return h.socket.Addr() }

func (h udpHost) Close() {
	h.Host.Close()
	_ = h.socket.Close() // nothing is left to lose
}

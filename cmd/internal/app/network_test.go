package app

import (
	"net/netip"
	"time"

	"wyrmlance/cmd/internal/session"
	"wyrmlance/netcode/transport"
)

// network is a session.Network in memory. Its addresses pass for loopback ones,
// so a host announces nothing and does not take its guests for its own player.
type network struct{ *transport.Network }

func (n network) Listen(string) (session.Socket, error)       { return socket{n.Attach()}, nil }
func (n network) Open(netip.AddrPort) (session.Socket, error) { return socket{n.Attach()}, nil }

type socket struct{ *transport.MemoryPort }

func (s socket) Addr() netip.AddrPort { return inBlock(127, s.MemoryPort.Addr()) }

func (s socket) Send(now time.Time, to netip.AddrPort, data []byte) {
	s.MemoryPort.Send(now, inBlock(s.MemoryPort.Addr().Addr().As4()[0], to), data)
}

func (s socket) Receive(now time.Time) (transport.Packet, bool) {
	packet, ok := s.MemoryPort.Receive(now)
	if ok {
		packet.From = inBlock(127, packet.From)
	}
	return packet, ok
}

func inBlock(block byte, address netip.AddrPort) netip.AddrPort {
	ip := address.Addr().As4()
	ip[0] = block
	return netip.AddrPortFrom(netip.AddrFrom4(ip), address.Port())
}

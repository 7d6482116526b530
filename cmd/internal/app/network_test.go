package app

import (
	"net/netip"
	"time"

	"wyrmlance/cmd/internal/session"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// network is a session.Network in memory. Its addresses pass for loopback ones,
// so a host announces nothing and does not take its guests for its own player.
type network struct{ *transport.Network }

func (n network) Listen(string) (session.Socket, error) { return socket{n.Attach()}, nil }

func (n network) Join(target reach.Target, _ reach.JoinConfig) session.Route {
	r := &route{socket: socket{n.Attach()}, status: reach.GuestStatus{Stage: reach.Found}}
	if r.host, r.status.Err = netip.ParseAddrPort(target.String()); r.status.Err != nil {
		r.status.Stage = reach.Failed
	}
	return r
}

type route struct {
	socket
	host   netip.AddrPort
	status reach.GuestStatus
}

func (r *route) Status() reach.GuestStatus { return r.status }
func (r *route) Addr() netip.AddrPort      { return r.host }
func (r *route) Close()                    { _ = r.socket.Close() }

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

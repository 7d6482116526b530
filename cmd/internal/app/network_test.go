package app

import (
	"net/netip"
	"time"

	"wyrmlance/cmd/internal/session"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// network is a session.Network in memory. Its addresses pass for loopback ones,
// so a host announces nothing and does not take its guests for its own player.
// A test plays the part of the routers and the servers, through host and route.
type network struct {
	*transport.Network
	host  *hostPort // the last of each
	route *route
}

func (n *network) Listen(string) (session.HostPort, error) {
	n.host = &hostPort{socket: socket{n.Attach()}}
	return n.host, nil
}

// Join leaves a guest with an invite Trying.
func (n *network) Join(target reach.Target, config reach.JoinConfig) session.Route {
	r := &route{socket: socket{n.Attach()}, config: config, status: reach.GuestStatus{Stage: reach.Found}}
	if n.route = r; target.IsInvite() {
		r.status.Stage = reach.Trying
	} else if r.host, r.status.Err = netip.ParseAddrPort(target.String()); r.status.Err != nil {
		r.status.Stage = reach.Failed
	}
	return r
}

// connect ends the last guest's search, with the pass of an invite.
func (n *network) connect(invite reach.InviteConfig) {
	n.route.host, n.route.pass, n.route.status = n.host.Addr(), invite.Pass, reach.GuestStatus{Stage: reach.Found, Via: reach.Direct}
}

type hostPort struct {
	socket
	invites []reach.InviteConfig
	replies []string
	listing meet.Listing
	status  reach.HostStatus
}

func (h *hostPort) Invite(config reach.InviteConfig) {
	h.invites, h.status = append(h.invites, config), reach.HostStatus{}
}

func (h *hostPort) Accept(reply string) error {
	h.replies = append(h.replies, reply)
	return nil
}

func (h *hostPort) List(listing meet.Listing) { h.listing = listing }
func (h *hostPort) Status() reach.HostStatus  { return h.status }

type route struct {
	socket
	config reach.JoinConfig
	host   netip.AddrPort
	pass   transport.Pass
	status reach.GuestStatus
}

func (r *route) Status() reach.GuestStatus { return r.status }
func (*route) Activate()                   {}
func (r *route) Addr() netip.AddrPort      { return r.host }
func (r *route) Pass() transport.Pass      { return r.pass }

type socket struct{ *transport.MemoryPort }

func (s socket) Close() { _ = s.MemoryPort.Close() }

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

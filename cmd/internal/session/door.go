package session

import (
	"cmp"
	"slices"

	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// door is an heir's socket, and from its takeover on that host's other sockets too.
//
// The match's room gets a socket of its own: a relay keeps rooms apart, and gives a socket one allocation.
type door struct {
	transport.Port
	ways   *Ways
	socket HostPort
	memory *transport.Network
	inside *transport.MemoryPort

	invite    reach.InviteConfig
	invited   bool
	code      string
	publicity netcode.Publicity

	front   HostPort // nil until it takes over, or if none could be opened
	closers []func()
}

func (d *door) Ask(p netcode.Publicity) {
	var stun []string
	if d.publicity = p; p.STUN != "" {
		stun = []string{cmp.Or(d.ways.STUN, p.STUN)}
	}
	if !d.invited || d.invite.Meet != p.Meet || !slices.Equal(d.invite.STUN, stun) {
		d.invited, d.invite.Meet, d.invite.STUN = true, p.Meet, stun
		d.socket.Invite(d.invite)
	}
}

// Code stays as it was while a new one is made.
func (d *door) Code() string {
	d.code = cmp.Or(d.socket.Status().Long, d.code)
	return d.code
}

// Admit drops a reply that does no good. The host learns that its guest has not come through.
func (d *door) Admit(reply string) { _ = d.socket.Accept(reply) }

func (d *door) Inside() netcode.Way {
	port := d.memory.Attach()
	return insideWay{d.ways.link(port), port, d.inside.Addr()}
}

// Front prefers the usual port, which friends need not type and which the router may forward.
func (d *door) Front() transport.Port {
	for _, port := range []uint16{transport.DefaultPort, 0} {
		if front, err := d.ways.listen(port); err == nil {
			d.front, d.closers = front, append(d.closers, front.Close)
			return front
		}
	}
	return transport.NewNetwork().Attach() // the match goes on among its members
}

func (d *door) Serve(host *netcode.Host) {
	d.closers = append(d.closers, serve(host))
	d.invite.Standby = false
	d.socket.Invite(d.invite)
	if d.ways.hosted = nil; d.front != nil {
		r := announce(host, d.front)
		r.Invites.inherit(Servers{Meet: d.invite.Meet, STUN: d.invite.STUN}, d.publicity)
		d.ways.hosted, d.closers = r, append(d.closers, r.announcement.Close)
	}
}

func (d *door) Close() {
	for _, closer := range slices.Backward(d.closers) {
		closer()
	}
	d.socket.Close()
}

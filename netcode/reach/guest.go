package reach

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"time"

	"wyrmlance/netcode/transport"
)

const lookupTimeout = 8 * time.Second

// Progress says how far a guest has come.
type Progress uint8

// The steps of a join. The last two are final.
const (
	Looking      Progress = iota // for the host's addresses, by name or at a meeting server
	Trying                       // those addresses
	AwaitingHost                 // none has answered, and they are tried on until the host has pasted the Reply
	Found                        // the Guest is ready for a client
	Failed
)

// NoSTUN in place of a STUN server's address asks nobody.
const NoSTUN = "none"

// JoinConfig sets up a Guest. No field matters for a plain address.
type JoinConfig struct {
	STUN string // a server to ask in place of the invite's, or NoSTUN
	Meet string // the meeting server of a short code that names none
	// Standby keeps the way for later, until Activate: it sends next to nothing unless a datagram
	// goes unanswered, and looks for no better path than the relay.
	Standby bool
}

// GuestStatus is what a joining screen shows.
type GuestStatus struct {
	Stage Progress
	Reply string // while AwaitingHost. It changes if the guest's addresses do
	Via   Via    // once Found
	// Err is why it Failed. Before it is Found, it is what to say if the player gives up.
	Err error
}

// Guest is a guest's way to one host. Once it has Found one it is a transport.Port,
// which sends everything to that host.
type Guest struct {
	open   func(remote netip.AddrPort) (socket, error)
	stop   func()
	status guarded[GuestStatus]
	paths  paths

	// These are set before the status says Found.
	sockets []socket
	addr    netip.AddrPort
	pass    transport.Pass
}

// Join starts looking for a way to the target, in the background.
func Join(target Target, config JoinConfig) *Guest { return join(target, config, openUDP) }

func join(target Target, config JoinConfig, open func(netip.AddrPort) (socket, error)) *Guest {
	g := &Guest{open: open, paths: paths{standby: config.Standby}}
	g.status.set(GuestStatus{Err: transport.ErrNoAnswer})
	g.stop = background(func(ctx context.Context) {
		var err error
		if target.IsInvite() {
			err = g.follow(ctx, target, config)
		} else {
			err = g.lookUp(ctx, target.address)
		}
		if err != nil {
			g.status.set(GuestStatus{Stage: Failed, Err: err})
		}
	})
	return g
}

// Status returns how things stand. It does not block.
func (g *Guest) Status() GuestStatus {
	status := g.status.get()
	if via, _ := g.paths.state(time.Time{}); via != "" && status.Stage == Found {
		status.Via = via
	}
	return status
}

// Activate ends JoinConfig.Standby.
func (g *Guest) Activate() { g.paths.setStandby(false) }

// Addr returns the address that stands for the host, whichever path is in use.
func (g *Guest) Addr() netip.AddrPort { return g.addr }

// Pass returns what the client must bring to the handshake. It is zero for a plain address.
func (g *Guest) Pass() transport.Pass { return g.pass }

// Send implements transport.Port.
func (g *Guest) Send(now time.Time, _ netip.AddrPort, data []byte) { g.paths.send(now, data) }

// Flush implements transport.Port.
func (g *Guest) Flush(now time.Time) {
	for _, s := range g.sockets {
		s.Flush(now)
	}
}

// Receive implements transport.Port.
func (g *Guest) Receive(now time.Time) (transport.Packet, bool) {
	for _, s := range g.sockets {
		if p, ok := s.Receive(now); ok {
			g.paths.heard(p.From, p.At)
			return p, true
		}
	}
	return transport.Packet{}, false
}

// Close stops looking, sends what is queued and closes the sockets.
func (g *Guest) Close() {
	g.stop()
	for _, s := range g.sockets {
		_ = s.Close() // nothing is left to lose
	}
}

func (g *Guest) found(addr netip.AddrPort, pass transport.Pass) {
	g.addr, g.pass = addr, pass
	g.status.set(GuestStatus{Stage: Found, Via: Direct})
}

// lookUp makes a path of each address that this computer can send to.
func (g *Guest) lookUp(ctx context.Context, address transport.Address) error {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	addrs, err := address.ResolveAll(ctx)
	for _, addr := range addrs {
		s, failure := g.socketFor(addr)
		if err = errors.Join(err, failure); failure == nil {
			g.paths.add(path{Direct, s, addr})
		}
	}
	if len(g.sockets) == 0 {
		return err
	}
	g.found(addrs[0], transport.Pass{})
	return nil
}

// socketFor shares one socket among all addresses but those on loopback, which has one for each family.
func (g *Guest) socketFor(remote netip.AddrPort) (socket, error) {
	if i := slices.IndexFunc(g.sockets, func(s socket) bool {
		local := s.Addr().Addr()
		return local.IsUnspecified() || remote.Addr().IsLoopback() && local.Is4() == remote.Addr().Is4()
	}); i >= 0 {
		return g.sockets[i], nil
	}
	s, err := g.open(remote)
	if err == nil {
		g.sockets = append(g.sockets, s)
	}
	return s, err
}

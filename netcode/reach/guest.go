package reach

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"time"

	"wyrmlance/netcode/transport"
)

const lookupTimeout = 8 * time.Second

// Progress says how far a guest has come.
type Progress uint8

// The steps of a join. The last two are final.
const (
	Looking Progress = iota // for the host's addresses
	Found                   // the Guest is ready for a client
	Failed
)

// JoinConfig sets up a Guest.
type JoinConfig struct{}

// GuestStatus is what a joining screen shows.
type GuestStatus struct {
	Stage Progress
	Err   error // why it Failed
}

// Guest is a guest's way to one host. Once it has Found one it is a transport.Port,
// which sends everything to that host.
type Guest struct {
	stop  context.CancelFunc
	done  sync.WaitGroup
	paths paths

	// These are set before the status says Found.
	sockets []*transport.Socket
	addr    netip.AddrPort

	mu     sync.Mutex
	status GuestStatus
}

// Join starts looking for a way to the target, in the background.
func Join(target Target, _ JoinConfig) *Guest {
	ctx, stop := context.WithCancel(context.Background())
	g := &Guest{stop: stop}
	g.done.Go(func() {
		if err := g.lookUp(ctx, target.address); err != nil {
			g.report(GuestStatus{Stage: Failed, Err: err})
		}
	})
	return g
}

// Status returns how things stand. It does not block.
func (g *Guest) Status() GuestStatus {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.status
}

// Addr returns the address that stands for the host, whichever path is in use.
func (g *Guest) Addr() netip.AddrPort { return g.addr }

// Send implements transport.Port.
func (g *Guest) Send(now time.Time, _ netip.AddrPort, data []byte) { g.paths.send(now, data) }

// Flush implements transport.Port.
func (g *Guest) Flush(now time.Time) {
	for _, socket := range g.sockets {
		socket.Flush(now)
	}
}

// Receive implements transport.Port.
func (g *Guest) Receive(now time.Time) (transport.Packet, bool) {
	for _, socket := range g.sockets {
		if p, ok := socket.Receive(now); ok {
			g.paths.heard(p.From, p.At)
			return p, true
		}
	}
	return transport.Packet{}, false
}

// Close stops looking, sends what is queued and closes the sockets.
func (g *Guest) Close() {
	g.stop()
	g.done.Wait()
	for _, socket := range g.sockets {
		_ = socket.Close() // nothing is left to lose
	}
}

func (g *Guest) report(s GuestStatus) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.status = s
}

// lookUp makes a path of each address that this computer can send to.
func (g *Guest) lookUp(ctx context.Context, address transport.Address) error {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	addrs, err := address.ResolveAll(ctx)
	for _, addr := range addrs {
		socket, failure := g.socketFor(addr)
		if err = errors.Join(err, failure); failure == nil {
			g.paths.add(path{socket, addr})
		}
	}
	if len(g.sockets) == 0 {
		return err
	}
	g.addr = addrs[0]
	g.report(GuestStatus{Stage: Found})
	return nil
}

// socketFor shares one socket among all addresses but those on loopback, which has one for each family.
func (g *Guest) socketFor(remote netip.AddrPort) (*transport.Socket, error) {
	if i := slices.IndexFunc(g.sockets, func(s *transport.Socket) bool {
		local := s.Addr().Addr()
		return local.IsUnspecified() || remote.Addr().IsLoopback() && local.Is4() == remote.Addr().Is4()
	}); i >= 0 {
		return g.sockets[i], nil
	}
	socket, err := transport.Open(remote)
	if err == nil {
		g.sockets = append(g.sockets, socket)
	}
	return socket, err
}

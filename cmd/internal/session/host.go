package session

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// Host starts a match that others can join, and returns where it listens. The
// host has a goroutine of its own and its player joins in memory, so a window
// that stalls stops nobody else.
func Host(listen string, host netcode.HostConfig, config Config) (*Session, netip.AddrPort, error) {
	socket, err := transport.Listen(listen)
	if err != nil {
		return nil, netip.AddrPort{}, err
	}
	network := transport.NewNetwork()
	inside := network.Attach()
	config.Client.Password, host.Owner = host.Password, config.Client.Token

	s := newSession(config)
	s.Host = netcode.NewHost(transport.Merge(socket, inside), host)
	ctx, stop := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { s.Host.Serve(ctx) })
	s.closers = append(s.closers, func() {
		stop()
		serving.Wait()
		s.Host.Close(time.Now(), "the host closed the match")
		_ = socket.Close() // nothing is left to lose
	})
	s.connect(network.Attach(), inside.Addr())
	return s, socket.Addr(), nil
}

package session

import (
	"context"
	"sync"
	"time"

	"wyrmlance/netcode"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

// Host starts a match that others can join, and announces it on the LAN. The
// host has a goroutine of its own and its player joins in memory, so a window
// that stalls stops nobody else.
func Host(listen string, host netcode.HostConfig, config Config) (*Session, error) {
	socket, err := config.Network.Listen(listen)
	if err != nil {
		return nil, err
	}
	network := transport.NewNetwork()
	inside := network.Attach()
	config.Client.Password, host.Owner, host.OnTick = host.Password, config.Client.Token, config.Record.Record

	s := newSession(config)
	s.Host = netcode.NewHost(transport.Merge(socket, inside), host)
	ctx, stop := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { s.Host.Serve(ctx) })
	s.closers = append(s.closers, func() {
		stop()
		serving.Wait()
		s.Host.End(time.Now(), reason.HostClosed)
		socket.Close()
	})
	s.connect(network.Attach(), inside.Addr())
	s.Reachability = &Reachability{Listening: socket.Addr(), announcement: lan.Announce(socket.Addr(), host.Name)}
	s.Reachability.Invites = Invites{host: s.Host, port: socket, onCode: config.OnInvite}
	s.Reachability.Refresh()
	return s, nil
}

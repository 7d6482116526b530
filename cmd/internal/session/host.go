package session

import (
	"context"
	"sync"
	"time"

	"wyrmlance/netcode"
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
	first := netcode.NewHost(transport.Merge(socket, inside), host)
	stop := serve(first)
	s.Host, s.hostRecords = first, true
	s.closers = append(s.closers, func() {
		stop()
		first.End(time.Now(), reason.HostClosed)
		socket.Close()
	})
	s.connect(network.Attach(), inside.Addr())
	s.standReady(socket.Addr().Addr(), "")
	s.Reachability = announce(first, socket)
	s.Reachability.Invites.onCode = config.OnInvite
	return s, nil
}

// serve runs a host on a goroutine of its own.
func serve(host *netcode.Host) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { host.Serve(ctx) })
	return func() {
		cancel()
		serving.Wait()
	}
}

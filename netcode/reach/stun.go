package reach

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/transport/v5/stdnet"
	"github.com/pion/turn/v5"

	"wyrmlance/netcode/transport"
)

const (
	stunPort = 3478
	// maxSTUNServers is how many of a list are asked, and how many addresses of each.
	maxSTUNServers = 4
	// stunTimeout is time for four requests.
	stunTimeout = 2 * time.Second
	// stunInterval keeps the router's mapping, which may last only 30 s unused.
	stunInterval = 15 * time.Second
)

// ErrNoSTUN says that no STUN server told this computer its public address.
var ErrNoSTUN = errors.New("the STUN server did not answer")

// ParseSTUN reads a STUN server's address, whose port is 3478 unless it names one.
func ParseSTUN(text string) (transport.Address, error) {
	a, err := transport.ParseAddress(text)
	if _, _, noPort := net.SplitHostPort(strings.TrimSpace(text)); err == nil && noPort != nil {
		a.Port = stunPort
	}
	return a, err
}

// reflexive is the socket's address as a STUN server sees it.
type reflexive struct {
	known  bool // each server has had its chance
	addr   netip.AddrPort
	server transport.Address
	err    error // of the latest try; addr stays from the last that succeeded
}

// discovery learns the reflexive address and keeps it current. Without servers it sends nothing.
type discovery struct {
	servers []transport.Address
	result  guarded[reflexive]
	again   chan struct{}
	stop    func()
}

func discover(m *mux, servers []transport.Address) *discovery {
	d := &discovery{servers: servers, again: make(chan struct{}, 1)}
	d.stop = background(func(ctx context.Context) {
		for found := (reflexive{known: true}); ctx.Err() == nil; {
			found.ask(ctx, m, servers[:min(len(servers), maxSTUNServers)])
			d.result.set(found)
			signal(m.wake)
			sleep(ctx, time.Second)
			select {
			case <-ctx.Done():
			case <-d.again:
			case <-time.After(stunInterval - time.Second):
			}
		}
	})
	return d
}

// refresh asks again soon: the router may have given the socket another port.
func (d *discovery) refresh() { signal(d.again) }

// ask begins with the server that answered last, so that an invite stays the same.
func (r *reflexive) ask(ctx context.Context, m *mux, servers []transport.Address) {
	first := max(0, slices.Index(servers, r.server))
	for _, server := range slices.Concat(servers[first:], servers[:first]) {
		var addr netip.AddrPort
		if addr, r.err = askServer(ctx, m, server); r.err == nil {
			r.addr, r.server = addr, server
			return
		}
	}
}

func askServer(ctx context.Context, m *mux, server transport.Address) (netip.AddrPort, error) {
	failure := fmt.Errorf("%w at %v", ErrNoSTUN, server)
	if _, err := netip.ParseAddr(server.Host); err != nil && server.Host != "localhost" && m.Addr().Addr().IsLoopback() {
		return netip.AddrPort{}, failure // and not even its name goes out
	}
	lookup, cancel := context.WithTimeout(ctx, stunTimeout)
	defer cancel()
	addrs, err := server.ResolveAll(lookup)
	if err != nil {
		return netip.AddrPort{}, fmt.Errorf("%w: %w", ErrNoSTUN, err)
	}
	for _, addr := range addrs[:min(len(addrs), maxSTUNServers)] {
		if mapped, err := mappedAt(ctx, m, addr); err == nil {
			return mapped, nil
		}
	}
	return netip.AddrPort{}, failure
}

func mappedAt(ctx context.Context, m *mux, server netip.AddrPort) (netip.AddrPort, error) {
	client, hangUp, err := newTURNClient(m, server, turn.ClientConfig{})
	if err != nil {
		return netip.AddrPort{}, err
	}
	defer hangUp()
	return bind(ctx, client)
}

// bind makes one Binding transaction, and returns where the server sees us.
func bind(ctx context.Context, client *turn.Client) (netip.AddrPort, error) {
	response, err := transact(ctx, client, stun.BindingRequest)
	if err != nil {
		return netip.AddrPort{}, err
	}
	var mapped stun.XORMappedAddress
	err = mapped.GetFrom(response)
	return addrPort(&net.UDPAddr{IP: mapped.IP, Port: mapped.Port}), err
}

// newTURNClient returns pion's client, which serves for plain STUN too, on the shared socket.
func newTURNClient(m *mux, server netip.AddrPort, config turn.ClientConfig) (client *turn.Client, hangUp func(), err error) {
	config.TURNServerAddr, config.Conn, config.Net, config.LoggerFactory = server.String(), m.newConn(), &stdnet.Net{}, noLog
	if client, err = turn.NewClient(&config); err != nil {
		return nil, nil, err
	}
	unsubscribe := m.subscribe(func(from netip.AddrPort, data []byte) {
		if from == server {
			_, _ = client.HandleInbound(data, client.TURNServerAddr()) // what it cannot read is dropped
		}
	})
	return client, func() {
		unsubscribe()
		_ = config.Conn.Close() // first, so that no new transaction can begin
		client.Close()
	}, nil
}

func transact(ctx context.Context, client *turn.Client, parts ...stun.Setter) (*stun.Message, error) {
	request, err := stun.Build(append([]stun.Setter{stun.TransactionID}, parts...)...)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, stunTimeout)
	defer cancel()
	result, err := client.PerformTransactionWithContext(request, client.TURNServerAddr(), false, ctx)
	return result.Msg, err
}

package session

import (
	"context"
	"math/rand/v2"
	"net/netip"
	"sync"
	"time"

	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
)

// Ways is the netcode.Ways of a real machine. A guest reaches an heir as it would a
// host, by a long invite; that one has no secret, and so admits nobody new.
type Ways struct {
	Network Network
	Near    netip.Addr      // the host's address: a match on loopback stays there
	STUN    string          // as in reach.JoinConfig
	Link    *transport.Link // the simulated link, which each way copies
}

// Open implements netcode.Ways.
func (w Ways) Open(match transport.MatchID) (netcode.Door, error) {
	listen := ":0"
	if w.Near.IsLoopback() {
		listen = netip.AddrPortFrom(w.Near, 0).String()
	}
	port, err := w.Network.Listen(listen)
	if err != nil {
		return nil, err
	}
	return &door{HostPort: port, match: match, ownSTUN: w.STUN}, nil
}

// Reach implements netcode.Ways.
func (w Ways) Reach(code string) (netcode.Way, error) {
	target, err := reach.Parse(code)
	if err != nil {
		return nil, err
	}
	route := w.Network.Join(target, reach.JoinConfig{STUN: w.STUN})
	link := transport.NewLink(route, w.Link.Conditions(), rand.Uint64())
	return &way{Link: link, route: route, model: w.Link, stopPump: link.Pump()}, nil
}

type door struct {
	HostPort
	match   transport.MatchID
	ownSTUN string
	servers netcode.Servers
	stop    func() // nil until it serves
}

// Ask leaves the meeting server for later, since a match has one room and the host is in it.
func (d *door) Ask(servers netcode.Servers) {
	if d.ownSTUN != "" && servers.STUN != "" {
		servers.STUN = d.ownSTUN
	}
	d.servers = servers
	d.Invite(reach.InviteConfig{Pass: transport.Pass{Match: d.match}, STUN: d.stun()})
}

func (d *door) stun() []string {
	if d.servers.STUN == "" {
		return nil
	}
	return []string{d.servers.STUN}
}

func (d *door) Code() string { return d.Status().Long }

// Admit drops a reply that does no good. The host learns that its guest has not come through.
func (d *door) Admit(reply string) { _ = d.Accept(reply) }

func (d *door) Serve(host *netcode.Host) {
	d.stop = serve(host)
	d.Invite(reach.InviteConfig{Pass: host.Pass(), Key: host.Key(), STUN: d.stun(), Meet: d.servers.Meet})
}

func (d *door) Close() {
	if d.stop != nil {
		d.stop()
	}
	d.HostPort.Close()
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

type way struct {
	*transport.Link
	route    Route
	model    *transport.Link
	stopPump func()
}

func (w *way) Found() (netip.AddrPort, string) {
	if status := w.route.Status(); status.Stage != reach.Found {
		return netip.AddrPort{}, status.Reply
	}
	return w.route.Addr(), ""
}

func (w *way) Flush(now time.Time) {
	if conditions := w.model.Conditions(); conditions != w.Conditions() {
		w.Set(conditions)
	}
	w.Link.Flush(now)
}

func (w *way) Close() {
	w.stopPump()
	w.route.Close()
}

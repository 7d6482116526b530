package session

import (
	"math/rand/v2"
	"net/netip"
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

	route  Route         // to the heir that the match last moved to; nil if that is this machine
	hosted *Reachability // of the last takeover here
}

// Route returns what the match runs over since it has moved, or nil if it is hosted here.
func (w *Ways) Route() Route { return w.route }

// Open implements netcode.Ways.
func (w *Ways) Open(match transport.MatchID) (netcode.Door, error) {
	socket, err := w.listen(0)
	if err != nil {
		return nil, err
	}
	d := &door{ways: w, socket: socket, memory: transport.NewNetwork()}
	// The key is for a room of its own, since the host is in the match's.
	d.invite = reach.InviteConfig{Pass: transport.Pass{Match: match}, Key: transport.NewKey(), Standby: true}
	d.inside = d.memory.Attach()
	d.Port = transport.Merge(socket, d.inside)
	return d, nil
}

func (w *Ways) listen(port uint16) (HostPort, error) {
	if w.Near.IsLoopback() { // where the old host may want its port again
		return w.Network.Listen(netip.AddrPortFrom(w.Near, 0).String())
	}
	return w.Network.Listen(transport.Address{Port: port}.String())
}

// Reach implements netcode.Ways.
func (w *Ways) Reach(code string) (netcode.Way, error) {
	target, err := reach.Parse(code)
	if err != nil {
		return nil, err
	}
	route := w.Network.Join(target, reach.JoinConfig{STUN: w.STUN, Standby: true})
	return routedWay{w.link(route), route}, nil
}

// linkedPort is a port behind a copy of the simulated link.
type linkedPort struct {
	*transport.Link
	ways     *Ways
	stopPump func()
}

func (w *Ways) link(port transport.Port) linkedPort {
	link := transport.NewLink(port, w.Link.Conditions(), rand.Uint64())
	return linkedPort{link, w, link.Pump()}
}

func (p linkedPort) Flush(now time.Time) {
	p.Set(p.ways.Link.Conditions())
	p.Link.Flush(now)
}

// routedWay leads to another machine's door.
type routedWay struct {
	linkedPort
	route Route
}

func (w routedWay) Found() (netip.AddrPort, string) {
	if status := w.route.Status(); status.Stage != reach.Found {
		return netip.AddrPort{}, status.Reply
	}
	return w.route.Addr(), ""
}

func (w routedWay) Activate() {
	w.route.Activate()
	w.ways.route = w.route
}

func (w routedWay) Close() {
	w.stopPump()
	w.route.Close()
}

// insideWay leads to this machine's own.
type insideWay struct {
	linkedPort
	port *transport.MemoryPort
	door netip.AddrPort
}

func (w insideWay) Found() (netip.AddrPort, string) { return w.door, "" }
func (w insideWay) Activate()                       { w.ways.route = nil }

func (w insideWay) Close() {
	w.stopPump()
	_ = w.port.Close() // it cannot fail
}

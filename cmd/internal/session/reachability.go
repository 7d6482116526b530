package session

import (
	"net/netip"
	"sync"

	"wyrmlance/netcode"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/portmap"
)

// Reachability is how friends find and reach a match that is hosted here.
type Reachability struct {
	Listening netip.AddrPort
	Invites   Invites
	Router    *portmap.Mapping // nil unless the player wants it

	local        []netip.AddrPort
	announcement *lan.Announcement
	closing      sync.WaitGroup
}

// announce makes a match known on the LAN, and ready for invites.
func announce(host *netcode.Host, port HostPort) *Reachability {
	r := &Reachability{Listening: port.Addr(), Invites: Invites{host: host, port: port}, announcement: lan.Announce(port.Addr(), host.Info().Name)}
	r.Refresh()
	return r
}

// OpenRouter asks the router for its port anew, or gives the port back.
func (r *Reachability) OpenRouter(open bool) {
	if r.Router != nil {
		r.closing.Go(r.Router.Close)
	}
	if r.Router = nil; open {
		r.Router = portmap.Open(r.Listening)
	}
}

// Refresh asks the system for this machine's addresses.
func (r *Reachability) Refresh() { r.local = lan.Addresses(r.Listening) }

// Local returns at least one address of this machine, the likeliest first.
func (r *Reachability) Local() []netip.AddrPort { return r.local }

func (r *Reachability) close() {
	r.announcement.Close()
	r.OpenRouter(false)
	r.closing.Wait()
}

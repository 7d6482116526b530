package session

import (
	"net/netip"
	"sync"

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

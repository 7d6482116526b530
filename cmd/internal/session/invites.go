package session

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"wyrmlance/netcode"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/portmap"
	"wyrmlance/netcode/reach"
)

// listingInterval is how often a listed match is described anew.
const listingInterval = time.Second

// Servers are those that may be asked for help in reaching a friend.
type Servers struct {
	Meet string   // or none
	STUN []string // with none, the meeting server's is asked
	// SpareSTUN stands in for a meeting server that cannot be reached.
	SpareSTUN []string
}

// Invites lets friends anywhere into a match that is hosted here. It asks nobody
// anything before Start.
type Invites struct {
	Listed bool // the match is to be on the meeting server's public list

	host   *netcode.Host
	port   HostPort
	onCode func(code string) // may be nil

	servers    *Servers // nil before Start
	router     *portmap.Mapping
	spare      bool        // SpareSTUN is in use
	inherited  bool        // the servers are the last host's, and stay so that its code goes on working
	codeSecret meet.Secret // likewise, until the invite is withdrawn
	stun       string      // the server that answered last
	status     reach.HostStatus
	code       string // that onCode was last given
	listedAt   time.Time
}

// Start makes an invite in the background, or brings it up to other servers.
func (v *Invites) Start(servers Servers) {
	old := v.servers
	if v.inherited {
		return
	}
	if old == nil || old.Meet != servers.Meet || !slices.Equal(old.STUN, servers.STUN) || !slices.Equal(old.SpareSTUN, servers.SpareSTUN) {
		v.servers, v.spare = new(servers), false
		v.configure()
	}
}

// inherit goes on with the last host's code and listing, if it had invited.
func (v *Invites) inherit(servers Servers, p netcode.Publicity) {
	if servers.Meet != "" || len(servers.STUN) > 0 {
		v.servers, v.inherited, v.codeSecret, v.stun, v.Listed = &servers, true, p.Code, p.STUN, p.Listed
		v.configure()
	}
}

// Started reports whether the player has chosen to invite.
func (v *Invites) Started() bool { return v.servers != nil }

// Status returns how things stood at the session's last update.
func (v *Invites) Status() *reach.HostStatus { return &v.status }

// Withdraw makes a new invite, and the old one worthless. Those who are in the match stay.
func (v *Invites) Withdraw() {
	v.host.RenewInvite()
	v.codeSecret = meet.Secret{}
	v.configure()
}

// Accept lets in the guest whose reply this is.
func (v *Invites) Accept(reply string) error { return v.port.Accept(reply) }

func (v *Invites) configure() {
	config := reach.InviteConfig{Pass: v.host.Pass(), Key: v.host.Key(), Code: v.codeSecret, STUN: v.servers.STUN, Meet: v.servers.Meet}
	if router := v.router; router != nil {
		config.Mapped = func() netip.AddrPort { return router.Status().Addr }
	}
	if v.spare {
		config.STUN = v.servers.SpareSTUN
	}
	v.port.Invite(config)
	v.status = reach.HostStatus{}
	v.tellHeirs()
}

func (v *Invites) tellHeirs() {
	code := cmp.Or(v.codeSecret, reach.CodeSecret(v.host.Pass()))
	v.host.Heirs().SetPublicity(netcode.Publicity{Meet: v.servers.Meet, STUN: v.stun, Code: code, Listed: v.Listed})
}

func (v *Invites) update(now time.Time, router *portmap.Mapping) {
	if !v.Started() {
		v.router = router
		return
	}
	if v.status = v.port.Status(); v.status.Code != "" && v.status.STUN != v.stun {
		v.stun = v.status.STUN
		v.tellHeirs()
	}
	noRoom := v.status.MeetErr != nil && v.status.Code == v.status.Long
	if toSpare := noRoom && !v.spare && len(v.servers.SpareSTUN) > 0; toSpare || router != v.router {
		v.router, v.spare = router, v.spare || toSpare
		v.configure()
	}
	if code := v.status.Code; code != "" && code != v.code && v.onCode != nil {
		v.code = code
		v.onCode(code)
	}
	if now.Sub(v.listedAt) >= listingInterval {
		v.listedAt = now
		v.port.List(v.listing())
		v.tellHeirs()
	}
}

func (v *Invites) listing() meet.Listing {
	if !v.Listed {
		return meet.Listing{}
	}
	info := v.host.Info()
	return meet.Listing{Name: info.Name, Mode: info.Mode.String(), Riders: info.Riders, Seats: info.Seats, Locked: info.Locked}
}

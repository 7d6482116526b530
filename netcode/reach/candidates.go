package reach

import (
	"encoding/json"
	"net/netip"
	"slices"

	"wyrmlance/netcode/transport"
)

const (
	// maxCandidates is how many addresses a machine may give for itself.
	maxCandidates = 8
	// Three more may come from outside: the router's mapping, STUN's answer and a port forwarded by hand.
	maxLocalIPv4, maxLocalIPv6 = 3, 2
)

// candidates lists the addresses at which a machine may be reached, nearest first.
func candidates(local []netip.AddrPort, outside ...netip.AddrPort) (addrs []netip.AddrPort) {
	room := map[bool]int{true: maxLocalIPv4, false: maxLocalIPv6}
	for _, a := range local {
		if is4 := a.Addr().Is4(); room[is4] > 0 && isCandidate(a) {
			room[is4]--
			addrs = append(addrs, a)
		}
	}
	for _, a := range outside {
		if isCandidate(a) && !slices.Contains(addrs, a) {
			addrs = append(addrs, a)
		}
	}
	return addrs
}

// isCandidate is true of one machine's address, so that nobody can have us send to a group.
func isCandidate(a netip.AddrPort) bool {
	ip := a.Addr()
	return a.Port() != 0 && !ip.Is4In6() && ip.Zone() == "" && (ip.IsGlobalUnicast() || ip.IsLoopback() || ip.Is4() && ip.IsLinkLocalUnicast())
}

func areCandidates(addrs []netip.AddrPort) bool {
	return len(addrs) <= maxCandidates && !slices.ContainsFunc(addrs, func(a netip.AddrPort) bool { return !isCandidate(a) })
}

// isPublic is false of an address that means another machine in each home.
func isPublic(a netip.AddrPort) bool { return a.Addr().IsGlobalUnicast() && !a.Addr().IsPrivate() }

// offer is what a guest and a host tell each other through a meeting server. Each one is complete.
type offer struct {
	Guest   guestID          `json:"guest,omitzero"`
	Match   [16]byte         `json:"match,omitzero"`
	Secret  [16]byte         `json:"secret,omitzero"` // only to a guest who came by the present code
	Addrs   []netip.AddrPort `json:"addrs"`
	Relayed netip.AddrPort   `json:"relayed,omitzero"`
}

func (o offer) pass() transport.Pass { return transport.Pass{Match: o.Match, Secret: o.Secret} }

func (o offer) encode() []byte {
	data, _ := json.Marshal(o) // none of its types can fail
	return data
}

func parseOffer(data []byte) (o offer, ok bool) {
	err := json.Unmarshal(data, &o)
	return o, err == nil && areCandidates(o.Addrs)
}

// Package lan lets players on one network find each other's matches.
//
// A host announces where it listens over multicast DNS, on IPv4. A browser asks who
// is there and then probes each host through the transport, so what it lists is
// current and known to be reachable. All of it runs in the background: a game
// screen reads the results once a frame. Nothing here joins a match.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// ifaceAddr is one address of this computer, on one interface.
type ifaceAddr struct {
	iface  net.Interface
	subnet netip.Prefix // its Addr is ours
}

func localLinks() []ifaceAddr {
	var links []ifaceAddr
	ifaces, _ := net.Interfaces() // with no list there is no network to use
	for _, iface := range ifaces {
		if iface.Flags&net.FlagUp == 0 {
			continue
		}
		addrs, _ := iface.Addrs()
		for _, addr := range addrs {
			if subnet, err := netip.ParsePrefix(addr.String()); err == nil {
				links = append(links, ifaceAddr{iface, subnet})
			}
		}
	}
	return links
}

// multicastLinks includes loopback, so that two windows on a computer with no network find each other.
func multicastLinks() []ifaceAddr {
	return slices.DeleteFunc(localLinks(), func(l ifaceAddr) bool {
		return !l.subnet.Addr().Is4() || l.iface.Flags&(net.FlagMulticast|net.FlagLoopback) == 0
	})
}

// linksTo returns the links on which peer is a neighbour: a docked laptop has two.
func linksTo(links []ifaceAddr, peer netip.Addr) []ifaceAddr {
	return slices.DeleteFunc(slices.Clone(links), func(l ifaceAddr) bool { return !l.subnet.Contains(peer) })
}

// Addresses returns where friends can reach a host that listens on the given
// address, the likeliest first. It asks the system, so call it now and then, not every frame.
func Addresses(listening netip.AddrPort) []netip.AddrPort {
	links := localLinks()
	if listening.Addr() == netip.IPv6Unspecified() {
		links = slices.DeleteFunc(links, ifaceAddr.answersFromAnother)
	}
	return addresses(listening, links)
}

// answersFromAnother finds the IPv6 addresses that the system passes over for a
// temporary one when it sends. A friend's firewall would drop such an answer.
func (l ifaceAddr) answersFromAnother() bool {
	if ip := l.subnet.Addr(); ip.Is4() || !ip.IsGlobalUnicast() {
		return false
	}
	// Connecting a UDP socket sends nothing, but makes the system choose.
	conn, err := net.DialUDP("udp6", nil, net.UDPAddrFromAddrPort(netip.AddrPortFrom(l.subnet.Masked().Addr(), 9)))
	if err != nil {
		return false
	}
	defer conn.Close()
	return conn.LocalAddr().(*net.UDPAddr).AddrPort().Addr() != l.subnet.Addr()
}

func addresses(listening netip.AddrPort, links []ifaceAddr) []netip.AddrPort {
	if !listening.Addr().IsUnspecified() {
		return []netip.AddrPort{listening}
	}
	links = slices.DeleteFunc(links, func(l ifaceAddr) bool {
		ip := l.subnet.Addr()
		return ip.IsLoopback() || ip.Is6() && (listening.Addr().Is4() || ip.IsLinkLocalUnicast())
	})
	slices.SortStableFunc(links, func(a, b ifaceAddr) int { return cmp.Compare(a.rank(), b.rank()) })
	var found []netip.AddrPort
	for _, l := range links {
		found = append(found, netip.AddrPortFrom(l.subnet.Addr(), listening.Port()))
	}
	if found == nil {
		return []netip.AddrPort{netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), listening.Port())}
	}
	return found
}

// Bridges to containers and virtual machines lead to no friend.
var virtualInterfaces = []string{"docker", "br-", "virbr", "veth", "vmnet", "vmware", "vboxnet", "virtualbox", "lxc", "lxd", "podman"}

func (l ifaceAddr) rank() int {
	name, ip := strings.ToLower(l.iface.Name), l.subnet.Addr()
	switch {
	case ip.IsLinkLocalUnicast(), slices.ContainsFunc(virtualInterfaces, func(v string) bool { return strings.HasPrefix(name, v) }):
		return 3
	case ip.Is6():
		return 2
	case l.iface.Flags&net.FlagPointToPoint != 0:
		return 1
	}
	return 0
}

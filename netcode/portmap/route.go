package portmap

import (
	"errors"
	"net"
	"net/netip"
	"slices"

	"github.com/jackpal/gateway"
)

var (
	errNoRoute = errors.New("the listening address has no way out through a gateway")
	errRefused = errors.New("the router refused")
)

// Providers put these between their own NAT and a customer's router (RFC 6598, RFC 7335).
var providerBlocks = []netip.Prefix{netip.MustParsePrefix("100.64.0.0/10"), netip.MustParsePrefix("192.0.0.0/29")}

func isPublic(ip netip.Addr) bool {
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && !slices.ContainsFunc(providerBlocks, func(p netip.Prefix) bool { return p.Contains(ip) })
}

func defaultRoute(listening netip.AddrPort) (route, error) {
	if isPublic(listening.Addr()) {
		return route{local: listening}, nil
	}
	ip, err := gateway.DiscoverGateway()
	if err != nil {
		return route{}, err
	}
	// Connecting a UDP socket sends nothing, but tells which address faces the gateway.
	conn, err := net.DialUDP("udp4", nil, &net.UDPAddr{IP: ip, Port: 9})
	if err != nil {
		return route{}, err
	}
	defer conn.Close()
	local, remote := conn.LocalAddr().(*net.UDPAddr).AddrPort(), conn.RemoteAddr().(*net.UDPAddr).AddrPort()
	way := route{netip.AddrPortFrom(local.Addr().Unmap(), listening.Port()), remote.Addr().Unmap()}
	if way.gateway.IsLoopback() || way.gateway.IsUnspecified() || !listening.Addr().IsUnspecified() && listening != way.local {
		return route{}, errNoRoute
	}
	return way, nil
}

//go:build !windows

package multihome

import (
	"net"

	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
)

// An IPv6 socket reports on IPv4 datagrams too; an IPv4 socket refuses the first call.
func reportDestinations(conn *net.UDPConn) {
	if ipv6.NewPacketConn(conn).SetControlMessage(ipv6.FlagDst, true) != nil {
		_ = ipv4.NewPacketConn(conn).SetControlMessage(ipv4.FlagDst, true)
	}
}

// replyControl names the source alone, and leaves the interface to the routes.
func replyControl(received []byte) []byte {
	var v4 ipv4.ControlMessage
	var v6 ipv6.ControlMessage
	if v6.Parse(received) == nil && v6.Dst != nil {
		if v4.Dst = v6.Dst.To4(); v4.Dst == nil {
			return (&ipv6.ControlMessage{Src: v6.Dst}).Marshal()
		}
	} else if v4.Parse(received) != nil {
		return nil
	}
	return (&ipv4.ControlMessage{Src: v4.Dst}).Marshal()
}

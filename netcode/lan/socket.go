package lan

import (
	"errors"
	"net"
	"net/netip"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
)

// send ignores errors: everything here is repeated, or can be done without.
func send(conn *net.UDPConn, message *dns.Msg, to netip.AddrPort) {
	if datagram, err := message.Pack(); err == nil {
		_, _ = conn.WriteToUDPAddrPort(datagram, to)
	}
}

func multicast(conn *net.UDPConn, l ifaceAddr, message *dns.Msg) {
	if ipv4.NewPacketConn(conn).SetMulticastInterface(&l.iface) == nil {
		send(conn, message, group)
	}
}

// readDatagrams hands on what arrives until conn is closed.
func readDatagrams(conn *net.UDPConn, handle func(datagram []byte, from netip.AddrPort)) {
	buffer := make([]byte, maxMessage)
	for {
		n, from, err := conn.ReadFromUDPAddrPort(buffer)
		switch {
		case err == nil:
			handle(buffer[:n], from)
		case errors.Is(err, net.ErrClosed):
			return
		default:
			time.Sleep(time.Millisecond)
		}
	}
}

package lan

import (
	"errors"
	"net"
	"net/netip"
	"sync"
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

// groupSocket is a member of the mDNS group, on port 5353, on the links that it has joined.
type groupSocket struct {
	conn   *net.UDPConn // nil until there is a link
	reader sync.WaitGroup
}

// join reports whether the socket is open. The first call to succeed starts handing datagrams to handle.
func (g *groupSocket) join(l ifaceAddr, handle func(datagram []byte, from netip.AddrPort)) bool {
	if g.conn != nil {
		// This fails for an interface that has joined already, which is as good.
		_ = ipv4.NewPacketConn(g.conn).JoinGroup(&l.iface, net.UDPAddrFromAddrPort(group))
		return true
	}
	conn, err := net.ListenMulticastUDP("udp4", &l.iface, net.UDPAddrFromAddrPort(group))
	if err != nil {
		return false
	}
	// Programs on this computer must hear us too, and some listeners trust only a TTL of 255.
	_ = ipv4.NewPacketConn(conn).SetMulticastLoopback(true)
	_ = ipv4.NewPacketConn(conn).SetMulticastTTL(255)
	g.conn = conn
	g.reader.Go(func() { readDatagrams(conn, handle) })
	return true
}

func (g *groupSocket) close() {
	if g.conn != nil {
		_ = g.conn.Close()
		g.reader.Wait()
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

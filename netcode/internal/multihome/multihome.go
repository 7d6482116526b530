// Package multihome makes a UDP socket that listens on every address answer each
// peer from the address that the peer dialled. Left alone, the system picks one
// by its routes, and the peer's firewall drops an answer from any other.
package multihome

import (
	"net"
	"net/netip"
	"sync"
)

const (
	// maxPeers bounds each of the two generations of the table of peers.
	maxPeers = 8192
	// maxLocals bounds the table of this computer's own addresses.
	maxLocals   = 256
	controlSize = 128
)

// Conn is a net.PacketConn for one reader and any number of writers.
type Conn struct {
	*net.UDPConn
	received [controlSize]byte
	replies  map[string][]byte // the control message to answer with, by the one received

	mu            sync.Mutex
	recent, older map[netip.AddrPort][]byte
}

// New wraps conn. Where the system does not say which address was dialled, it goes on choosing.
func New(conn *net.UDPConn) *Conn {
	if conn.LocalAddr().(*net.UDPAddr).IP.IsUnspecified() {
		reportDestinations(conn)
	}
	return &Conn{UDPConn: conn, replies: map[string][]byte{}, recent: map[netip.AddrPort][]byte{}}
}

// ReadFromUDPAddrPort reads a datagram and notes where it was sent. An IPv4 source is never given in IPv6's form.
func (c *Conn) ReadFromUDPAddrPort(data []byte) (int, netip.AddrPort, error) {
	n, controlLength, _, from, err := c.ReadMsgUDPAddrPort(data, c.received[:])
	if from = unmap(from); err == nil && controlLength > 0 {
		c.remember(from, c.replyTo(c.received[:controlLength]))
	}
	return n, from, err
}

// WriteToUDPAddrPort sends from the address that the peer last dialled, if this computer still has it.
func (c *Conn) WriteToUDPAddrPort(data []byte, to netip.AddrPort) (int, error) {
	to = unmap(to)
	if control := c.Control(to); control != nil {
		if n, _, err := c.WriteMsgUDPAddrPort(data, control, to); err == nil {
			return n, nil
		}
	}
	return c.UDPConn.WriteToUDPAddrPort(data, to)
}

// ReadFrom implements net.PacketConn.
func (c *Conn) ReadFrom(data []byte) (int, net.Addr, error) {
	n, from, err := c.ReadFromUDPAddrPort(data)
	return n, net.UDPAddrFromAddrPort(from), err
}

// WriteTo implements net.PacketConn.
func (c *Conn) WriteTo(data []byte, to net.Addr) (int, error) {
	if udp, ok := to.(*net.UDPAddr); ok {
		return c.WriteToUDPAddrPort(data, udp.AddrPort())
	}
	return c.UDPConn.WriteTo(data, to)
}

// Control returns the control message that a datagram to peer needs, or nil.
func (c *Conn) Control(peer netip.AddrPort) []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	if control, ok := c.recent[peer]; ok {
		return control
	}
	return c.older[peer]
}

func (c *Conn) replyTo(received []byte) []byte {
	control, known := c.replies[string(received)]
	if !known {
		if len(c.replies) == maxLocals {
			clear(c.replies)
		}
		control = replyControl(received)
		c.replies[string(received)] = control
	}
	return control
}

func (c *Conn) remember(peer netip.AddrPort, control []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.recent) == maxPeers {
		c.older, c.recent = c.recent, map[netip.AddrPort][]byte{}
	}
	c.recent[peer] = control
}

func unmap(a netip.AddrPort) netip.AddrPort { return netip.AddrPortFrom(a.Addr().Unmap(), a.Port()) }

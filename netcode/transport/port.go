package transport

import (
	"net/netip"
	"time"
)

// MaxDatagram is the size of the largest datagram, without IP and UDP headers.
const MaxDatagram = 1200

// Packet is a datagram that has arrived.
type Packet struct {
	From netip.AddrPort
	Data []byte    // valid until the next Receive
	At   time.Time // when it arrived, which may be before it is read
}

// Port is one end of a network: a socket, or a place in memory. No method blocks.
type Port interface {
	// Send copies a datagram and queues it.
	Send(now time.Time, to netip.AddrPort, data []byte)
	// Flush sends what is queued and due.
	Flush(now time.Time)
	// Receive returns the next datagram that has arrived by now.
	Receive(now time.Time) (Packet, bool)
}

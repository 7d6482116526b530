package transport

import (
	"net/netip"
	"sync"
	"time"
)

// Addresses in memory come from a reserved block that no real peer has.
const memoryBlock = 240

// Network joins ports inside one process, with no delay. It is safe for concurrent use.
type Network struct {
	mu       sync.Mutex
	ports    map[netip.AddrPort]*MemoryPort
	assigned uint32
}

// NewNetwork returns a network with no ports.
func NewNetwork() *Network { return &Network{ports: map[netip.AddrPort]*MemoryPort{}} }

// Attach returns a new port with an IP address of its own.
func (n *Network) Attach() *MemoryPort {
	p := &MemoryPort{network: n, inbox: newInbox()}
	p.Move()
	return p
}

// MemoryPort is a Port on a Network.
type MemoryPort struct {
	network *Network
	inbox   *inbox
	addr    netip.AddrPort // guarded by network.mu
	emptyAt time.Time      // when the receiver last found nothing
}

// Addr returns the port's present address.
func (p *MemoryPort) Addr() netip.AddrPort {
	p.network.mu.Lock()
	defer p.network.mu.Unlock()
	return p.addr
}

// Move gives the port a new address, as a change of Wi-Fi would. What is sent to the old one is lost.
func (p *MemoryPort) Move() {
	n := p.network
	n.mu.Lock()
	defer n.mu.Unlock()
	delete(n.ports, p.addr)
	n.assigned++
	ip := [4]byte{memoryBlock, byte(n.assigned >> 16), byte(n.assigned >> 8), byte(n.assigned)}
	p.addr = netip.AddrPortFrom(netip.AddrFrom4(ip), DefaultPort)
	n.ports[p.addr] = p
}

// Close takes the port off its network.
func (p *MemoryPort) Close() error {
	p.network.mu.Lock()
	defer p.network.mu.Unlock()
	delete(p.network.ports, p.addr)
	return nil
}

// Arrived signals that a datagram has come since the last signal was taken.
func (p *MemoryPort) Arrived() <-chan struct{} { return p.inbox.arrived }

// Send implements Port. The datagram arrives at once.
func (p *MemoryPort) Send(now time.Time, to netip.AddrPort, data []byte) {
	p.network.mu.Lock()
	from, peer := p.addr, p.network.ports[to]
	p.network.mu.Unlock()
	if peer != nil {
		peer.inbox.put(from, now, data)
	}
}

// Flush implements Port.
func (p *MemoryPort) Flush(time.Time) {}

// Receive implements Port. The sender's clock may differ from the receiver's, so
// the time of arrival is kept between the receiver's last look and this one.
func (p *MemoryPort) Receive(now time.Time) (Packet, bool) {
	packet, ok := p.inbox.take(now)
	if !ok {
		p.emptyAt = now
	} else if packet.At.Before(p.emptyAt) {
		packet.At = p.emptyAt
	}
	return packet, ok
}

// Merge returns one port for a host that serves guests on a socket and its own player in memory.
func Merge(socket Port, memory *MemoryPort) Port { return merged{socket, memory} }

type merged struct {
	socket Port
	memory *MemoryPort
}

func (m merged) Send(now time.Time, to netip.AddrPort, data []byte) {
	if InMemory(to) {
		m.memory.Send(now, to, data)
	} else {
		m.socket.Send(now, to, data)
	}
}

func (m merged) Flush(now time.Time) { m.socket.Flush(now) }

func (m merged) Receive(now time.Time) (Packet, bool) {
	if p, ok := m.memory.Receive(now); ok {
		return p, true
	}
	for range maxBatchPackets {
		// Nobody outside may pose as the hosting player.
		if p, ok := m.socket.Receive(now); !ok || !InMemory(p.From) {
			return p, ok
		}
	}
	return Packet{}, false
}

// InMemory reports whether an address belongs to a Network.
func InMemory(a netip.AddrPort) bool { return a.Addr().Is4() && a.Addr().As4()[0] == memoryBlock }

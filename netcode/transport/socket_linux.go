package transport

import (
	"net"

	"golang.org/x/net/ipv4"

	"wyrmlance/netcode/internal/multihome"
)

// batchWriter sends a whole batch with one sendmmsg.
type batchWriter struct {
	conn     *ipv4.PacketConn // its WriteBatch serves IPv6 sockets as well
	messages []ipv4.Message
}

func (w *batchWriter) write(conn udpConn, b *batch) {
	if len(b.entries) == 1 {
		writeEach(conn, b)
		return
	}
	udp := conn.(*multihome.Conn)
	if w.conn == nil {
		w.conn = ipv4.NewPacketConn(udp.UDPConn)
	}
	for len(w.messages) < len(b.entries) {
		w.messages = append(w.messages, ipv4.Message{Buffers: make([][]byte, 1), Addr: &net.UDPAddr{}})
	}
	for i, e := range b.entries {
		ip, to := e.peer.Addr().As16(), w.messages[i].Addr.(*net.UDPAddr)
		to.IP, to.Port, to.Zone = append(to.IP[:0], ip[:]...), int(e.peer.Port()), e.peer.Addr().Zone()
		w.messages[i].Buffers[0], w.messages[i].OOB = b.data(e), udp.Control(e.peer)
	}
	for next := 0; next < len(b.entries); {
		sent, _ := w.conn.WriteBatch(w.messages[next:len(b.entries)], 0)
		if sent <= 0 {
			// The call stops at a peer that cannot be reached, or not from the address
			// that it dialled. That peer gets a try of its own, and holds up no other.
			_, _ = conn.WriteToUDPAddrPort(b.data(b.entries[next]), b.entries[next].peer)
		}
		next += max(sent, 1)
	}
}

package transport

import (
	"net"

	"golang.org/x/net/ipv4"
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
	if w.conn == nil {
		w.conn = ipv4.NewPacketConn(conn.(*net.UDPConn))
	}
	for len(w.messages) < len(b.entries) {
		w.messages = append(w.messages, ipv4.Message{Buffers: make([][]byte, 1), Addr: &net.UDPAddr{}})
	}
	for i, e := range b.entries {
		ip, to := e.peer.Addr().As16(), w.messages[i].Addr.(*net.UDPAddr)
		to.IP, to.Port, to.Zone = append(to.IP[:0], ip[:]...), int(e.peer.Port()), e.peer.Addr().Zone()
		w.messages[i].Buffers[0] = b.data(e)
	}
	for rest := w.messages[:len(b.entries)]; len(rest) > 0; {
		// The call stops at a peer that cannot be reached, who must not hold up the others.
		sent, _ := w.conn.WriteBatch(rest, 0)
		rest = rest[max(sent, 1):]
	}
}

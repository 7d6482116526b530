package transport

import (
	"net/netip"
	"time"
)

// A router keeps a mapping for one port, so STUN and TURN must use the game's own
// socket. Their datagrams are told from ours by the first byte (RFC 7983).

// maxShared has room for a datagram of ours inside a relay's.
const maxShared = 1500

// Divert hands the datagrams of other protocols to take, as they arrive, instead
// of queueing them. It must not block, and the data lasts only for the call.
func (s *Socket) Divert(take func(from netip.AddrPort, data []byte)) { s.divert.Store(&take) }

// SendNow sends another protocol's datagram, past the queue.
func (s *Socket) SendNow(to netip.AddrPort, data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	_, _ = s.conn.WriteToUDPAddrPort(data, to)
}

// Inject queues a datagram that another protocol has carried here, as if it had arrived by itself.
func (s *Socket) Inject(from netip.AddrPort, data []byte) { s.inbox.put(from, time.Now(), data) }

func (s *Socket) deliver(from netip.AddrPort, data []byte) {
	if take := s.divert.Load(); take != nil && len(data) > 0 && data[0] < firstConnID>>8 {
		(*take)(from, data)
	} else {
		s.Inject(from, data)
	}
}

package meetserver

import (
	"cmp"
	"io"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/pion/logging"
	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"
)

const realm = "wyrmlance"

// relay is pion's STUN and TURN server, with our rules on who may have what.
type relay struct {
	turn     *turn.Server
	socket   *udpSocket
	exchange *exchange
	secret   string
	limit    int

	mu       sync.Mutex
	clients  map[netip.AddrPort]*relayClient // one for each allocation
	expires  map[user]time.Time              // the newest credentials of those who have one
	byUser   tally[user]
	byRoom   tally[string]
	bySource tally[netip.Prefix]
}

type relayClient struct {
	user        user
	channels    int
	allocations int // 2 for a moment, if the end of one is reported after the start of the next
}

func newRelay(udp *net.UDPConn, config Config, secret string) (r *relay, err error) {
	r = &relay{
		socket: newUDPSocket(udp, config.Salt), secret: secret, limit: config.Limits.Allocations,
		exchange: newExchange(cmp.Or(config.Public, addrOf(udp.LocalAddr()).Addr()), config.Limits),
		clients:  map[netip.AddrPort]*relayClient{}, expires: map[user]time.Time{},
		byUser: tally[user]{}, byRoom: tally[string]{}, bySource: tally[netip.Prefix]{},
	}
	r.socket.answered = r.answerMismatch
	r.turn, err = turn.NewServer(turn.ServerConfig{
		PacketConnConfigs: []turn.PacketConnConfig{{PacketConn: r.socket, RelayAddressGenerator: r.exchange, PermissionHandler: r.permit}},
		Realm:             realm,
		AuthHandler: func(request *turn.RequestAttributes) (string, []byte, bool) {
			return r.authenticate(time.Now(), request.Username)
		},
		QuotaHandler: r.hasRoom,
		EventHandler: turn.EventHandler{
			OnAllocationCreated: func(from, _ net.Addr, _, name, _ string, _ net.Addr, _ int) { r.allocated(addrOf(from), name, 1) },
			OnAllocationDeleted: func(from, _ net.Addr, _, name, _ string) { r.allocated(addrOf(from), name, -1) },
			OnChannelCreated:    func(from, _ net.Addr, _, _, _ string, _, _ net.Addr, _ uint16) { r.bound(addrOf(from), 1) },
			OnChannelDeleted:    func(from, _ net.Addr, _, _, _ string, _, _ net.Addr, _ uint16) { r.bound(addrOf(from), -1) },
		},
		// One family for all lets a guest with only IPv6 reach a host with only IPv4.
		StrictAddressFamily: true,
		// It would log a line for any stranger's datagram.
		LoggerFactory: &logging.DefaultLoggerFactory{Writer: io.Discard, DefaultLogLevel: logging.LogLevelDisabled},
	})
	return r, err
}

func addrOf(addr net.Addr) netip.AddrPort {
	udp := addr.(*net.UDPAddr).AddrPort()
	return netip.AddrPortFrom(udp.Addr().Unmap(), udp.Port())
}

// authenticate returns the key that a request must be signed with. An allocation
// keeps its first credentials, so those hold for as long as the member gets new ones.
func (r *relay) authenticate(now time.Time, username string) (name string, key []byte, ok bool) {
	u, expires := parseUsername(username)
	r.mu.Lock()
	defer r.mu.Unlock()
	return u.String(), turn.GenerateAuthKey(username, realm, passwordFor(username, r.secret)), now.Before(expires) || now.Before(r.expires[u])
}

// answerMismatch tells a member that they have no allocation, as when their router
// has moved them to another port. RFC 8656, 5 asks for this; pion stays silent.
func (r *relay) answerMismatch(from netip.AddrPort, datagram []byte) bool {
	r.mu.Lock()
	allocated := r.clients[from] != nil
	r.mu.Unlock()
	request, username := stun.Message{Raw: datagram}, stun.Username{}
	if allocated || request.Decode() != nil || request.Type.Method == stun.MethodAllocate || username.GetFrom(&request) != nil {
		return false
	}
	_, key, ok := r.authenticate(time.Now(), username.String())
	if !ok || stun.MessageIntegrity(key).Check(&request) != nil {
		return false
	}
	answer, err := stun.Build(&request, stun.NewType(request.Type.Method, stun.ClassErrorResponse), stun.CodeAllocMismatch, stun.MessageIntegrity(key))
	if err == nil {
		_, _ = r.socket.WriteToUDPAddrPort(answer.Raw, from) // The client asks again.
	}
	return true
}

func (r *relay) renew(u user, expires time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byUser[u] > 0 {
		r.expires[u] = expires
	}
}

func (r *relay) hasRoom(name, _ string, from net.Addr) bool {
	u := parseUser(name)
	r.mu.Lock()
	defer r.mu.Unlock()
	// The guests cannot use up the host's share of the room.
	return len(r.clients) < r.limit && (u.hosts() || r.byRoom[u.room] < maxAllocsPerRoom) &&
		r.bySource[sourceOf(addrOf(from).Addr())] < maxAllocsPerSource
}

func (r *relay) allocated(from netip.AddrPort, name string, change int) {
	u := parseUser(name)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.byUser.add(u, change)
	r.byRoom.add(u.room, change)
	r.bySource.add(sourceOf(from.Addr()), change)
	client := cmp.Or(r.clients[from], new(relayClient))
	r.clients[from] = client
	if client.allocations += change; client.allocations == 0 {
		delete(r.clients, from)
	} else if change > 0 {
		client.user = u
	}
	if r.byUser[u] == 0 {
		delete(r.expires, u)
	}
}

func (r *relay) bound(from netip.AddrPort, change int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if client := r.clients[from]; client != nil {
		client.channels += change
	}
}

// permit refuses every peer but the relay's own address. A permission has no
// port, so it is the exchange that keeps rooms apart.
func (r *relay) permit(from net.Addr, peer net.IP) bool {
	ip, _ := netip.AddrFromSlice(peer)
	r.mu.Lock()
	defer r.mu.Unlock()
	client := r.clients[addrOf(from)]
	return ip.Unmap() == r.exchange.ip && client != nil && (client.channels < maxChannelsOfGuest || client.user.hosts() && client.channels < maxChannelsOfHost)
}

func (r *relay) count() (allocations, bytes, dropped int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return int64(len(r.clients)), r.exchange.bytes.Load(), r.exchange.dropped.Load()
}

func (r *relay) close() { _ = r.turn.Close() } // It only closes the socket.

package reach

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pion/stun/v4"
	"go.uber.org/goleak"

	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

const (
	simSTUN = "203.0.113.1:3478"
	// mappingLife is the shortest that routers are known to keep an unused mapping.
	mappingLife = 30 * time.Second
)

// world is homes and a STUN server on simulated time.
type world struct {
	testing.TB
	delay time.Duration // each way
	loss  float64

	mu     sync.Mutex
	random *rand.Rand
	homes  map[netip.Addr]*simHome
	sent   map[netip.AddrPort]int // datagrams that were not the game's, by destination
}

func simulate(t *testing.T, seed uint64, scenario func(*world)) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{TB: t, delay: 75 * time.Millisecond, loss: 0.02, random: rand.New(rand.NewPCG(seed, 0))}
		w.homes, w.sent = map[netip.Addr]*simHome{}, map[netip.AddrPort]int{}
		scenario(w)
	})
}

// simHome has a router that gives each socket one port, a new one after it has lain unused, and lets in only answers.
type simHome struct {
	*world
	public    netip.Addr
	forwarded bool // port 7420, to the first machine
	sockets   map[netip.AddrPort]*simSocket
	lastPort  uint16
}

func (w *world) newHome() *simHome {
	w.mu.Lock()
	defer w.mu.Unlock()
	h := &simHome{world: w, public: netip.AddrFrom4([4]byte{198, 51, 100, byte(1 + len(w.homes))}), sockets: map[netip.AddrPort]*simSocket{}, lastPort: 40000}
	w.homes[h.public] = h
	return h
}

type simSocket struct {
	home   *simHome
	addr   netip.AddrPort
	queue  chan transport.Packet
	divert guarded[func(netip.AddrPort, []byte)]

	// The router's mapping, guarded by the world's lock.
	port   uint16
	usedAt time.Time
	peers  map[netip.AddrPort]time.Time
}

// newSocket puts each socket on a machine of its own, from 192.168.1.2 on.
func (h *simHome) newSocket(port uint16) *simSocket {
	h.mu.Lock()
	defer h.mu.Unlock()
	addr := netip.AddrPortFrom(netip.AddrFrom4([4]byte{192, 168, 1, byte(2 + len(h.sockets))}), port)
	h.sockets[addr] = &simSocket{home: h, addr: addr, queue: make(chan transport.Packet, 1024)}
	return h.sockets[addr]
}

func (s *simSocket) SendNow(to netip.AddrPort, data []byte) {
	h, data := s.home, bytes.Clone(data)
	h.mu.Lock()
	defer h.mu.Unlock()
	if stun.IsMessage(data) {
		h.sent[to]++
	}
	if neighbour := h.sockets[to]; neighbour != nil {
		time.AfterFunc(time.Millisecond, func() { neighbour.arrive(s.addr, data) })
	}
	if !isPublic(to) {
		return
	}
	if time.Since(s.usedAt) > mappingLife {
		h.lastPort++
		s.port, s.peers = h.lastPort, map[netip.AddrPort]time.Time{}
	}
	if h.forwarded && s.addr.Port() == transport.DefaultPort && to.String() != simSTUN {
		h.travel(netip.AddrPortFrom(h.public, transport.DefaultPort), to, data)
		return
	}
	s.usedAt, s.peers[to] = time.Now(), time.Now()
	h.travel(netip.AddrPortFrom(h.public, s.port), to, data)
}

func (w *world) travel(from, to netip.AddrPort, data []byte) {
	if w.random.Float64() >= w.loss {
		time.AfterFunc(w.delay, func() {
			if s := w.route(from, to, data); s != nil {
				s.arrive(from, data)
			}
		})
	}
}

func (w *world) route(from, to netip.AddrPort, data []byte) *simSocket {
	w.mu.Lock()
	defer w.mu.Unlock()
	if request := new(stun.Message); to.String() == simSTUN && stun.Decode(data, request) == nil {
		w.travel(to, from, stun.MustBuild(request, stun.BindingSuccess, &stun.XORMappedAddress{IP: from.Addr().AsSlice(), Port: int(from.Port())}).Raw)
	}
	if home := w.homes[to.Addr()]; home != nil && from.Addr() != to.Addr() {
		for _, s := range home.sockets {
			if s.port == to.Port() && time.Since(s.peers[from]) <= mappingLife || home.forwarded && s.addr.Port() == to.Port() {
				return s
			}
		}
	}
	return nil
}

func (s *simSocket) arrive(from netip.AddrPort, data []byte) {
	if divert := s.divert.get(); divert != nil && stun.IsMessage(data) {
		divert(from, data)
	} else {
		s.Inject(from, data)
	}
}

func (s *simSocket) Receive(time.Time) (p transport.Packet, ok bool) {
	select {
	case p, ok = <-s.queue:
	default:
	}
	return p, ok
}

func (s *simSocket) Inject(from netip.AddrPort, data []byte) {
	offerTo(s.queue, transport.Packet{From: from, Data: data, At: time.Now()})
}

func (s *simSocket) Send(_ time.Time, to netip.AddrPort, data []byte) { s.SendNow(to, data) }
func (s *simSocket) Divert(take func(netip.AddrPort, []byte))         { s.divert.set(take) }
func (s *simSocket) Addr() netip.AddrPort                             { return s.addr }
func (s *simSocket) localAddrs() []netip.AddrPort                     { return []netip.AddrPort{s.addr} }
func (*simSocket) Flush(time.Time)                                    {}
func (*simSocket) Arrived() <-chan struct{}                           { return nil }
func (*simSocket) Close() error                                       { return nil }

func (w *world) await(what string, limit time.Duration, done func() bool) {
	w.Helper()
	for start := time.Now(); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > limit {
			w.Fatalf("waited over %v for %s", limit, what)
		}
	}
}

// simMatch is a match with a password, and its invite.
type simMatch struct {
	*Host
	world *world
	match *netcode.Host
}

func (h *simHome) host() *simMatch { return h.hostOn(h.newSocket(transport.DefaultPort)) }

func (w *world) hostOn(s socket) *simMatch {
	m := &simMatch{Host: newHost(s), world: w}
	m.match = netcode.NewHost(m.Host, netcode.HostConfig{Password: "ember"})
	w.Cleanup(m.Close)
	stop := background(m.match.Serve)
	w.Cleanup(stop)
	stopReach := m.stop
	m.stop = func() { stop(); stopReach() }
	return m
}

func (m *simMatch) invite(stun ...string) string {
	m.Invite(InviteConfig{Pass: m.match.Pass(), STUN: stun})
	m.world.await("the invite", time.Minute, func() bool { return m.Status().Code != "" })
	return m.Status().Code
}

// simFriend pastes a code, and plays when there is a way.
type simFriend struct {
	*Guest
	client guarded[netcode.Status]
}

func (h *simHome) join(code string, config JoinConfig) *simFriend {
	target, err := Parse(code)
	if err != nil {
		h.Fatal(err)
	}
	f := &simFriend{Guest: join(target, config, func(netip.AddrPort) (socket, error) { return h.newSocket(50000), nil })}
	h.Cleanup(f.Close)
	h.Cleanup(background(func(ctx context.Context) {
		var client *netcode.Client
		for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
			if client != nil {
				client.Update(time.Now(), nil)
				f.client.set(client.Status())
			} else if f.Status().Stage == Found {
				client = netcode.NewClient(f, f.Addr(), netcode.ClientConfig{Pass: f.Pass()})
			}
		}
	}))
	return f
}

func (f *simFriend) isPlaying() bool { return f.client.get().Stage == netcode.StagePlaying }
func (f *simFriend) hasReply() bool  { return f.Status().Reply != "" }
func (f *simFriend) hasEnded() bool  { return f.client.get().Stage == netcode.StageEnded }

// asked returns how many STUN messages have gone to each address since the last call.
func (w *world) asked() (sent map[netip.AddrPort]int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	sent, w.sent = w.sent, map[netip.AddrPort]int{}
	return sent
}

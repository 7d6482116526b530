package transport

import (
	"bytes"
	"net/netip"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/netcode/internal/kcpclock"
)

const (
	testVersion   = 7
	flushInterval = 25 * time.Millisecond
	pollInterval  = 5 * time.Millisecond
)

var typicalLink = Conditions{RTT: 100 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.02}

// side is a Handler that keeps everything it is told.
type side struct {
	conns     []*Conn
	greetings [][]byte
	fresh     [][]byte
	messages  [][]byte
	closed    []error
	refusal   error
	payload   []byte // sent as the fresh payload of every flush
}

func (s *side) Opened(c *Conn, greeting []byte) error {
	if s.refusal == nil {
		s.conns, s.greetings = append(s.conns, c), append(s.greetings, bytes.Clone(greeting))
	}
	return s.refusal
}
func (s *side) Fresh(_ *Conn, p []byte, _ time.Time) { s.fresh = append(s.fresh, bytes.Clone(p)) }
func (s *side) Message(_ *Conn, m []byte, _ time.Time) {
	s.messages = append(s.messages, bytes.Clone(m))
}
func (s *side) Closed(_ *Conn, reason error) { s.closed = append(s.closed, reason) }

func (s *side) flush(now time.Time, port Port) {
	for _, c := range s.conns {
		c.Flush(now, s.payload)
	}
	port.Flush(now)
}

// tap is the host's port. It records the traffic and lets a test forge arrivals.
type tap struct {
	*MemoryPort
	forged   []Packet
	in, out  []Packet // in out, From is the destination
	disguise func(netip.AddrPort) netip.AddrPort
	reveal   map[netip.AddrPort]netip.AddrPort
}

func (t *tap) Send(now time.Time, to netip.AddrPort, data []byte) {
	t.out = append(t.out, Packet{to, bytes.Clone(data), now})
	if actual, ok := t.reveal[to]; ok {
		to = actual
	}
	t.MemoryPort.Send(now, to, data)
}

func (t *tap) Receive(now time.Time) (Packet, bool) {
	if len(t.forged) > 0 {
		p := t.forged[0]
		t.forged, p.At = t.forged[1:], now
		return p, true
	}
	p, ok := t.MemoryPort.Receive(now)
	if ok && t.disguise != nil {
		shown := t.disguise(p.From)
		if t.reveal != nil {
			t.reveal[shown] = p.From
		}
		p.From = shown
	}
	if ok {
		t.in = append(t.in, Packet{p.From, bytes.Clone(p.Data), p.At})
	}
	return p, ok
}

type player struct {
	side
	port   *MemoryPort
	link   *Link
	dialer *Dialer
	err    error
	asleep bool
}

// rig is a listener and its dialers on simulated time.
type rig struct {
	*testing.T
	network  *Network
	tap      *tap
	listener *Listener
	host     side
	players  []*player
	seed     uint64
	polls    int
}

func simulate(t *testing.T, c ListenConfig, scenario func(*rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		kcpclock.Align()
		r := &rig{T: t, network: NewNetwork()}
		r.tap = &tap{MemoryPort: r.network.Attach(), reveal: map[netip.AddrPort]netip.AddrPort{}}
		c.Version = testVersion
		r.listener = NewListener(r.tap, c)
		scenario(r)
	})
}

func (r *rig) dial(link Conditions, c DialConfig) *player {
	if c.Version == 0 {
		c.Version = testVersion
	}
	r.seed++
	p := &player{port: r.network.Attach()}
	p.link = NewLink(p.port, link, r.seed)
	p.dialer = Dial(p.link, r.tap.Addr(), c)
	r.players = append(r.players, p)
	return p
}

// attempt dials and waits for the outcome.
func (r *rig) attempt(link Conditions, c DialConfig) *player {
	r.Helper()
	p := r.dial(link, c)
	r.await("an outcome", 20*time.Second, func() bool { return p.err != nil || len(p.conns) > 0 })
	return p
}

// join returns a connected player and both ends of its connection.
func (r *rig) join(link Conditions) (p *player, up, down *Conn) {
	r.Helper()
	if p = r.attempt(link, DialConfig{}); p.err != nil {
		r.Fatalf("cannot join: %v", p.err)
	}
	return p, p.conns[0], r.host.conns[len(r.host.conns)-1]
}

func (r *rig) step() {
	now := time.Now()
	flushing := r.polls%int(flushInterval/pollInterval) == 0
	r.polls++
	for _, p := range r.players {
		if p.asleep {
			continue
		}
		if p.err = p.dialer.Poll(now, p); flushing {
			p.flush(now, p.link)
		}
	}
	r.players = slices.DeleteFunc(r.players, func(p *player) bool { return p.err != nil })
	if r.listener.Poll(now, &r.host); flushing {
		r.host.flush(now, r.tap)
	}
	time.Sleep(pollInterval)
}

func (r *rig) run(d time.Duration) {
	for range d / pollInterval {
		r.step()
	}
}

// await runs until done and returns how long that took.
func (r *rig) await(what string, limit time.Duration, done func() bool) time.Duration {
	r.Helper()
	start := time.Now()
	for !done() {
		if time.Since(start) > limit {
			r.Fatalf("waited over %v for %s", limit, what)
		}
		r.step()
	}
	return time.Since(start)
}

func pattern(size, salt int) []byte {
	data := make([]byte, size)
	for i := range data {
		data[i] = byte(i*31 + i>>8 + salt)
	}
	return data
}

func (r *rig) send(c *Conn, message []byte) {
	r.Helper()
	if err := c.Send(message); err != nil {
		r.Fatal(err)
	}
}

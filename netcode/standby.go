package netcode

import (
	"cmp"
	"math/rand/v2"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/succession"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

const (
	// stragglers is how long an heir that has a majority waits for the rest: first for
	// their votes, then for their greetings.
	stragglers = 500 * time.Millisecond
	// A vote can be slow to read, and an honest guest changes its own only every few seconds.
	votesPerSecond, voteBurst = 2, 8
)

// standby is an heir's end of a takeover, which has two rounds. A majority of votes
// lets it claim the newest tick that any voter has. A majority of greetings, which
// each guest gives to one heir only, lets it host.
//
// From then on it belongs to the Host, and shows late guests the claim.
type standby struct {
	door     Door
	memory   *transport.Network
	inside   *transport.MemoryPort
	port     transport.Port
	listener *transport.Listener
	key      transport.Key
	roster   roster.Roster

	now      time.Time
	callers  []*caller
	insists  bool      // it needs no majority
	quorumAt time.Time // since when this round has had one
	claim    *wire.Claim
	host     *Host
}

// caller is a guest's connection to an heir, until it is the host's.
type caller struct {
	sideLink
	member   MemberID
	quota    *rate.Limiter
	vote     wire.Vote
	shown    bool   // the claim
	greeting []byte // with which it has accepted that
}

// newStandby returns nil if this machine cannot host. The host then finds that nobody reaches it.
func newStandby(s *Succession) *standby {
	key, err := s.key.Inherit(s.will.Deed)
	if err != nil {
		return nil
	}
	door, err := s.ways.Open(key.Match())
	if err != nil {
		return nil
	}
	door.Ask(s.will.Servers)
	b := &standby{door: door, key: key, memory: transport.NewNetwork()}
	b.inside = b.memory.Attach()
	b.port = transport.Merge(door, b.inside)
	b.listener = transport.NewListener(b.port, transport.ListenConfig{
		Version: Version, Password: s.will.Password, Key: key,
		Knows: func(c transport.Credential) bool { return b.members().Expects(roster.Credential(c)) },
		Describe: func() []byte {
			if b.host == nil {
				return nil
			}
			return wire.Info(b.host.info()).Append(nil)
		},
	})
	return b
}

func (b *standby) members() *roster.Roster {
	if b.host != nil {
		return &b.host.roster
	}
	return &b.roster
}

// ownWay lets the heir's own client vote and join like any other.
func (b *standby) ownWay() Way { return memoryWay{b.memory.Attach(), b.inside.Addr()} }

type memoryWay struct {
	*transport.MemoryPort
	to netip.AddrPort
}

func (w memoryWay) Found() (netip.AddrPort, string) { return w.to, "" }
func (w memoryWay) Close()                          { _ = w.MemoryPort.Close() } // it cannot fail

func (b *standby) close(now time.Time) {
	for _, c := range b.callers {
		c.conn.End(now, reason.Behind) // one who has greeted goes on looking
	}
	b.door.Close()
}

// poll serves the port, before the takeover and after it.
func (b *standby) poll(now time.Time) {
	b.now = now
	b.listener.Poll(now, b)
	for _, c := range b.callers {
		if b.claim != nil && !c.shown {
			c.shown = true
			c.say(now, b.claim)
		}
		c.flush(now)
	}
	b.port.Flush(now)
}

func (b *standby) update(s *Succession) {
	c := s.client
	b.poll(c.now)
	if s.left {
		if old := b.roster.Member(b.roster.Host); old != nil {
			old.Deposed = true
		}
	}
	switch {
	case b.claim != nil:
		if b.agreed(c.self, func(c *caller) bool { return c.greeting != nil }, func(c *caller) bool { return c.vote.Cast }) {
			b.takeOver(s)
		}
	case b.agreed(c.self, func(c *caller) bool { return c.vote.Cast }, func(*caller) bool { return true }) && s.backed == c.self:
		b.makeClaim(c)
	}
}

// agreed reports whether a round is over: this machine and a majority have answered,
// and so have all who are awaited, or else they have had their time.
func (b *standby) agreed(self MemberID, answered, awaited func(*caller) bool) bool {
	count, own, complete := 0, false, true
	for _, c := range b.callers {
		if m := b.roster.Member(c.member); !answered(c) {
			complete = complete && !awaited(c)
		} else if own = own || c.member == self; m != nil && !m.Deposed {
			count++
		}
	}
	if !own || !b.insists && !succession.Majority(count, b.roster.Voters(0)) {
		b.quorumAt = time.Time{}
		return false
	}
	b.quorumAt = cmp.Or(b.quorumAt, b.now)
	return complete || b.now.Sub(b.quorumAt) >= stragglers
}

func (b *standby) makeClaim(c *Client) {
	c.park()
	slices.SortStableFunc(b.callers, func(x, y *caller) int { return cmp.Compare(x.vote.Recap.Through, y.vote.Recap.Through) })
	for _, voter := range b.callers {
		c.timeline.extend(&voter.vote.Recap)
	}
	b.claim, b.quorumAt = &wire.Claim{Epoch: rand.Uint32(), Recap: c.timeline.recap()}, time.Time{}
	b.poll(c.now)
}

// takeOver starts the host at the claimed tick, with all who have greeted it.
func (b *standby) takeOver(s *Succession) {
	c := s.client
	match, lobby := c.Match()
	match.Arena = s.will.Arena
	h := NewHost(b.port, HostConfig{
		Match: match, Lobby: lobby, Name: s.will.Name, Password: s.will.Password, Seed: s.will.Seed,
		Owner: c.config.Token, Key: b.key, Secret: s.will.Secret,
	})
	b.listener.SetSecret(s.will.Secret)
	h.heirs.servers = s.will.Servers
	h.listener, h.standby, h.roster, b.host = b.listener, b, b.roster, h
	h.roster.Departed = slices.DeleteFunc(slices.Clone(s.will.Departed), func(d roster.Departure) bool { return h.roster.Member(d.ID) != nil })

	var present []MemberID
	greeters := slices.DeleteFunc(slices.Clone(b.callers), func(c *caller) bool { return c.greeting == nil })
	for _, greeter := range greeters {
		present = append(present, greeter.member)
	}
	world := c.timeline.World(c.timeline.confirmed)
	h.roster.Inherit(&world.State, c.self, present)
	h.beginEpoch(*world)
	h.sequencer.SetEpoch(b.claim.Epoch)
	h.keepTime(c.now)
	h.schedule(nil)
	for _, greeter := range greeters {
		b.promote(greeter)
	}
	h.Update(c.now)
	s.standby, s.will, s.host, s.door = nil, nil, h, b.door
	b.door.Serve(h)
}

// promote gives a caller's connection to the host.
func (b *standby) promote(c *caller) {
	b.forget(c)
	if err := (*hostHandler)(b.host).Opened(c.conn, c.greeting); err != nil {
		c.conn.End(b.now, err)
	}
}

func (b *standby) forget(c *caller) {
	b.callers = slices.DeleteFunc(b.callers, func(other *caller) bool { return other == c })
}

func (b *standby) callerOn(conn *transport.Conn) *caller {
	if i := slices.IndexFunc(b.callers, func(c *caller) bool { return c.conn == conn }); i >= 0 {
		return b.callers[i]
	}
	return nil
}

func (b *standby) Opened(conn *transport.Conn, data []byte) error {
	_, notGreeting := wire.FromClient(data)
	m := b.members().Holder(roster.Credential(conn.Credential()))
	switch {
	case notGreeting == nil && b.host != nil:
		return (*hostHandler)(b.host).Opened(conn, data)
	case notGreeting == nil || m == nil:
		return reason.Busy
	}
	if i := slices.IndexFunc(b.callers, func(c *caller) bool { return c.member == m.ID }); i >= 0 {
		b.callers[i].conn.End(b.now, reason.Replaced)
		b.forget(b.callers[i])
	}
	b.callers = append(b.callers, &caller{sideLink: sideLink{conn: conn}, member: m.ID, quota: rate.NewLimiter(votesPerSecond, voteBurst)})
	return nil
}

func (b *standby) Message(conn *transport.Conn, data []byte, at time.Time) {
	c := b.callerOn(conn)
	if c == nil {
		if b.host != nil {
			(*hostHandler)(b.host).Message(conn, data, at)
		}
		return
	}
	if !c.quota.AllowN(b.now, 1) {
		return
	}
	c.busyAt = b.now
	message, _ := wire.InTakeover(data)
	switch m := message.(type) {
	case *wire.Vote:
		c.vote = *m
	case *wire.Greeting:
		if c.greeting = slices.Clone(data); b.host != nil {
			b.promote(c)
		}
	}
}

func (b *standby) Fresh(conn *transport.Conn, payload []byte, at time.Time) {
	if b.host != nil {
		(*hostHandler)(b.host).Fresh(conn, payload, at)
	}
}

func (b *standby) Closed(conn *transport.Conn, why error) {
	if b.forget(b.callerOn(conn)); b.host != nil {
		(*hostHandler)(b.host).Closed(conn, why)
	}
}

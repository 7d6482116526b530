package netcode

import (
	"cmp"
	"math/rand/v2"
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
	// An heir that has a majority waits for each of the rest this long, and two of their round
	// trips, but no more than maxStraggle: first for their votes, then for their greetings.
	straggle, maxStraggle = 150 * time.Millisecond, 750 * time.Millisecond
	// claimTimeout is how long a claim waits for a majority of greetings. The host may be back.
	claimTimeout = 2 * time.Second
	// maxHurried is for how many guests a home's line can carry everything twice.
	maxHurried = 16
	// A vote can be slow to read, and an honest guest changes its own only every few seconds.
	votesPerSecond, voteBurst = 2, 8
)

// standby is an heir's end of a takeover, which has two rounds. A majority of votes
// lets it claim the newest tick that any voter has. A majority of greetings, which
// each guest gives to one heir only, lets it host.
//
// From then on it belongs to the Host, and shows late guests the claim.
type standby struct {
	succession *Succession
	estate
	door     Door
	port     doubledPort
	listener *transport.Listener

	now       time.Time
	callers   []*caller
	insists   bool      // it needs no majority
	quorumAt  time.Time // since when this round has had one
	claim     *wire.Claim
	claimedAt time.Time
	host      *Host
}

// caller is a guest's connection to an heir, until it is the host's.
type caller struct {
	conn     *transport.Conn
	quota    *rate.Limiter
	answered uint64 // of the bytes that it has sent

	vote     wire.Vote
	shown    bool         // the claim
	report   *wire.Report // its commands for the first ticks
	greeting []byte       // with which it has accepted the claim
}

func (c *caller) credential() roster.Credential { return roster.Credential(c.conn.Credential()) }
func (c *caller) voted() bool                   { return c.vote.Cast }
func (c *caller) greeted() bool                 { return c.greeting != nil }

// newStandby returns nil if this machine cannot host. The host then finds that nobody reaches it.
func newStandby(s *Succession, e estate) *standby {
	door, err := s.ways.Open(e.key.Match())
	if err != nil {
		return nil
	}
	b := &standby{succession: s, estate: e, door: door, port: doubledPort{Port: door}, now: s.client.now}
	b.listener = transport.NewListener(&b.port, transport.ListenConfig{Version: Version, Key: e.key, Knows: b.knows, Describe: b.describe})
	return b
}

func (b *standby) knows(c transport.Credential) bool {
	if b.host != nil {
		return b.host.expects(c)
	}
	return b.roster.Holder(roster.Credential(c)) != nil
}

// describe says nothing until this machine hosts.
func (b *standby) describe() []byte {
	if b.host == nil {
		return nil
	}
	return wire.Info(b.host.info()).Append(nil)
}

// code is empty until this machine could host.
func (b *standby) code() string {
	if b == nil || b.will == nil || b.roster.Members == nil {
		return ""
	}
	return b.door.Code()
}

// take reads what the host sends its heirs.
func (b *standby) take(message wire.Message) {
	switch m := message.(type) {
	case *wire.Will:
		b.will = m
		b.door.Ask(m.Publicity)
	case *wire.Bequest:
		b.takeBequest(m)
	case *wire.Roster:
		b.roster = m.Roster
	case *wire.Approach:
		b.door.Admit(m.Reply)
	}
}

func (b *standby) close() {
	if b.claim != nil {
		b.withdraw()
	}
	b.door.Close()
}

// withdraw drops the claim, and with it everyone who may have heard of it. They call again.
func (b *standby) withdraw() {
	for _, c := range b.callers {
		c.conn.End(b.now, reason.Behind)
	}
	b.callers, b.claim, b.quorumAt, b.insists = nil, nil, time.Time{}, false
}

// poll serves the door, before the takeover and after it.
func (b *standby) poll(now time.Time) {
	b.now = now
	b.listener.Poll(now, b)
	for _, c := range b.callers {
		if b.claim != nil && !c.shown {
			c.shown = true
			_ = c.conn.Send(wire.Encode(b.claimFor(c))) // it is the connection's first message
		}
		if heard := c.conn.Stats().BytesIn; heard != c.answered {
			c.answered = heard
			c.conn.Prompt()
		}
		c.conn.Flush(now, nil)
	}
	b.port.Flush(now)
}

// claimFor leaves out the ticks that a voter has.
func (b *standby) claimFor(c *caller) *wire.Claim {
	claim := *b.claim
	if c.voted() {
		claim.Recap = claim.Recap.After(c.vote.Recap.Through)
	}
	return &claim
}

func (b *standby) update() {
	s, c := b.succession, b.succession.client
	b.poll(c.now)
	if old := b.roster.Member(b.roster.Host); old != nil && s.takeover.left {
		old.Deposed = true
	}
	b.insists = b.insists && s.takeover.lost()
	switch {
	case b.code() == "":
	case b.claim == nil:
		if b.agreed((*caller).voted, b.present) && s.takeover.backed == c.self {
			b.makeClaim()
		}
	case b.agreed((*caller).greeted, (*caller).voted) && b.isPledged():
		b.takeOver()
	case b.now.Sub(b.claimedAt) > claimTimeout+maxStraggle:
		b.withdraw()
	}
}

// isPledged reports whether this machine's own client still stands by the claim, and at its tick.
func (b *standby) isPledged() bool {
	c, a := b.succession.client, b.succession.takeover.pledged
	return a != nil && a.greeted && a.Member == c.self && c.timeline.confirmed == b.claim.Recap.Through
}

// present is false of the old host too, unless it has stayed as a guest.
func (b *standby) present(c *caller) bool {
	m := b.roster.Holder(c.credential())
	return m != nil && !m.Away && (m.ID != b.roster.Host || b.now.Sub(c.conn.Stats().LastHeard) < straggle)
}

// agreed reports whether a round is over: this machine and a majority have answered,
// and so have all who are awaited, or else they have had their time.
func (b *standby) agreed(answered, awaited func(*caller) bool) bool {
	count, own, patience := 0, false, time.Duration(0)
	for _, c := range b.callers {
		switch m := b.roster.Holder(c.credential()); {
		case answered(c) && m != nil:
			if own = own || m.ID == b.succession.client.self; !m.Deposed {
				count++
			}
		case awaited(c):
			patience = max(patience, min(straggle+2*c.conn.Stats().RTT, maxStraggle))
		}
	}
	if !own || !b.insists && !succession.Majority(count, b.roster.Voters(0)) {
		b.quorumAt = time.Time{}
		return false
	}
	b.quorumAt = cmp.Or(b.quorumAt, b.now)
	return b.now.Sub(b.quorumAt) >= patience
}

func (b *standby) makeClaim() {
	c := b.succession.client
	c.park()
	slices.SortStableFunc(b.callers, func(x, y *caller) int { return cmp.Compare(x.vote.Recap.Through, y.vote.Recap.Through) })
	for _, voter := range b.callers {
		c.timeline.extend(&voter.vote.Recap)
	}
	b.claim = &wire.Claim{Epoch: rand.Uint32(), Insisted: b.insists, Recap: c.timeline.recap()}
	b.claimedAt, b.quorumAt = b.now, time.Time{}
	b.hurry()
	b.poll(b.now)
}

func (b *standby) hurry() {
	if len(b.callers) <= maxHurried {
		b.port.hurry(b.now)
	}
}

// takeOver starts the host at the claimed tick, with all who have greeted it.
func (b *standby) takeOver() {
	s := b.succession
	greeters := slices.DeleteFunc(slices.Clone(b.callers), func(c *caller) bool { return !c.greeted() })
	var present []MemberID
	for _, greeter := range greeters {
		if m := b.roster.Holder(greeter.credential()); m != nil {
			present = append(present, m.ID)
		}
	}
	h := b.inherit(frontPort{b.door.Front(), &b.port}, s.client, present)
	h.sequencer.SetEpoch(b.claim.Epoch)
	h.pause = s.takeover.pause.anew(b.now)
	h.standby, b.host = b, h
	h.heirs.named.inherit(s.order.Heirs, s.client.self, h.roster.Electorate())
	b.hurry()
	for _, greeter := range greeters {
		if p := b.promote(greeter); p != nil && greeter.report != nil {
			(*hostHandler)(h).takeReport(p, greeter.report, b.now)
		}
	}
	h.autopilot.TakeOver(&h.sequencer, &h.roster.Seats)
	h.Update(b.now)
	s.takeover.move(s.takeover.pledged)
	s.standby, s.host, s.door = nil, h, b.door
	b.door.Serve(h)
}

// promote gives a caller's connection to the host, and returns nil if that refuses it.
func (b *standby) promote(c *caller) *peer {
	b.forget(c)
	c.conn.SetIdle(b.now, false)
	if err := (*hostHandler)(b.host).Opened(c.conn, c.greeting); err != nil {
		c.conn.End(b.now, err)
	}
	return b.host.byConn[c.conn]
}

func (b *standby) forget(c *caller) {
	b.callers = slices.DeleteFunc(b.callers, func(other *caller) bool { return other == c })
}

func (b *standby) find(match func(*caller) bool) *caller {
	if i := slices.IndexFunc(b.callers, match); i >= 0 {
		return b.callers[i]
	}
	return nil
}

func (b *standby) callerOn(conn *transport.Conn) *caller {
	return b.find(func(c *caller) bool { return c.conn == conn })
}

// Opened admits members only. One with a greeting means the host, and one without the heir.
func (b *standby) Opened(conn *transport.Conn, greeting []byte) error {
	switch known := b.knows(conn.Credential()); {
	case slices.Equal(greeting, resignation):
		b.takeResignation(roster.Credential(conn.Credential()))
		return reason.Busy
	case b.host == nil && (!known || len(greeting) > 0):
		return reason.Busy
	case !known:
		return reason.Invite
	case len(greeting) > 0:
		return (*hostHandler)(b.host).Opened(conn, greeting)
	}
	if old := b.find(func(c *caller) bool { return c.conn.Credential() == conn.Credential() }); old != nil {
		old.conn.End(b.now, reason.Replaced)
		b.forget(old)
	}
	conn.SetIdle(b.now, true)
	b.callers = append(b.callers, &caller{conn: conn, quota: rate.NewLimiter(votesPerSecond, voteBurst)})
	return nil
}

func (b *standby) Message(conn *transport.Conn, data []byte, at time.Time) {
	c := b.callerOn(conn)
	if c == nil && b.host != nil {
		(*hostHandler)(b.host).Message(conn, data, at)
	}
	if c == nil || !c.quota.AllowN(b.now, 1) {
		return
	}
	message, _ := wire.InTakeover(data)
	switch m := message.(type) {
	case *wire.Vote:
		c.vote = *m
	case *wire.Report:
		c.report = m
	case *wire.Greeting:
		if c.shown {
			c.greeting = slices.Clone(data)
		}
		if c.shown && b.host != nil {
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

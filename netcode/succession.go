package netcode

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

const (
	// hostSilence is how long a host, or an heir, may be silent before a guest gives it up.
	hostSilence = 2500 * time.Millisecond
	// voteTurn is how long a guest backs an heir that makes no claim, before it tries the other.
	voteTurn = 3 * time.Second
	// heirTimeout is how long a guest looks for an heir after the host has left.
	heirTimeout = 10 * time.Second
)

// ErrNoHeir ends a match whose host is gone, when no heir can be reached or has a majority.
var ErrNoHeir = errors.New("the host is gone, and no other rider could take the match over")

// Ways opens the ports that a Succession needs. No method may block.
type Ways interface {
	// Open makes a port at which a match's guests can reach this machine.
	Open(match transport.MatchID) (Door, error)
	// Reach starts looking for the Door that has a code.
	Reach(code string) (Way, error)
}

// Servers names a meeting server and a STUN server. Either may be empty.
type Servers = wire.Servers

// Door is an heir's port.
type Door interface {
	transport.Port
	Ask(servers Servers) // comes first, and whenever they change
	Code() string        // what leads here; empty until it is known
	Admit(reply string)  // lets a Way through the routers
	Serve(host *Host)    // runs the host from now until Close
	Close()
}

// Way is a guest's port to one Door.
type Way interface {
	transport.Port
	// Found returns the Door's address once there is one. Until then there may be a reply for it.
	Found() (addr netip.AddrPort, reply string)
	Close()
}

// Succession makes a client's match outlive its host. It keeps a connection to each
// heir, votes when the host is lost, moves the client to the heir that wins, and
// stands ready itself when it is named. The client's Update drives it.
type Succession struct {
	client *Client
	ways   Ways
	key    transport.Key

	order      wire.Order
	approaches []*approach // in the order's order
	standby    *standby    // nil unless this machine is an heir
	will       *wire.Will
	host       *Host // nil unless the match is hosted here
	door       Door  // of a host that was an heir
	way        Way   // that the client has moved to

	conn    *transport.Conn // the one on which the candidacy was made
	offered wire.Candidacy
	pulse   pulse

	lostAt  time.Time // zero while the host is well
	left    bool      // the host has said that it hands the match on
	backed  MemberID  // the heir that has the vote
	pledged *approach // whose claim is accepted, while the client catches up
	moving  bool      // the client has greeted an heir, and waits for its snapshot
}

// NewSuccession joins a client before its first Update. Host is the one that runs on
// this machine, or nil. A host without such a client never hands its match on.
func NewSuccession(client *Client, host *Host, ways Ways) *Succession {
	client.succession = &Succession{client: client, host: host, ways: ways, key: transport.NewKey()}
	return client.succession
}

// Host returns the host that runs on this machine now, or nil, and its Door if it was an heir.
func (s *Succession) Host() (*Host, Door) { return s.host, s.door }

// Heir returns who is taking the match over, or zero while the host is well or no heir answers.
func (s *Succession) Heir() MemberID {
	if s.moving {
		return s.order.Host
	}
	return s.backed
}

// CanInsist reports whether the host is lost and this machine could go on without a majority.
func (s *Succession) CanInsist() bool { return !s.lostAt.IsZero() && s.standby != nil }

// Insist takes the match over with whoever is here, if CanInsist.
func (s *Succession) Insist() {
	if s.CanInsist() {
		s.standby.insists = true
	}
}

// Close leaves the match, hands it on if it is hosted here and an heir stands ready,
// and closes what Ways has opened.
func (s *Succession) Close(now time.Time) {
	if s.host != nil && !s.host.Heirs().HandOn(now) {
		s.host.End(now, reason.HostClosed)
	}
	s.client.Close(now)
	s.takeOrder(&wire.Order{})
	s.closeLink()
	s.host = nil
}

func (s *Succession) closeLink() {
	if s.way != nil {
		s.way.Close()
	}
	if s.door != nil {
		s.door.Close()
	}
	s.way, s.door = nil, nil
}

func (s *Succession) take(message wire.Message) {
	switch m := message.(type) {
	case *wire.Order:
		s.takeOrder(m)
	case *wire.Will:
		if s.standby != nil && m.Servers != s.will.Servers {
			s.standby.door.Ask(m.Servers)
		}
		s.will = m
	case *wire.Roster:
		if s.standby == nil && s.will != nil {
			s.standby = newStandby(s)
		}
		if s.standby != nil {
			s.standby.roster = m.Roster
		}
	case *wire.Approach:
		if s.standby != nil {
			s.standby.door.Admit(m.Reply)
		}
	}
}

func (s *Succession) takeOrder(order *wire.Order) {
	before := s.approaches
	s.order, s.approaches = *order, nil
	for _, heir := range order.Heirs {
		if i := slices.IndexFunc(before, func(a *approach) bool { return a.Heir == heir }); i >= 0 {
			s.approaches = append(s.approaches, before[i])
			before = slices.Delete(before, i, i+1)
		} else {
			s.approaches = append(s.approaches, &approach{Heir: heir})
		}
	}
	for _, a := range before {
		a.close(s.client.now)
	}
	if s.standby != nil && !slices.ContainsFunc(order.Heirs, func(h wire.Heir) bool { return h.Member == s.client.self }) {
		s.standby.close(s.client.now)
		s.standby, s.will = nil, nil
	}
}

// hostLeft takes a host's goodbye, and reports whether the match may go on.
func (s *Succession) hostLeft(why error) bool {
	if s == nil || !errors.Is(why, reason.Moved) {
		return false
	}
	named := func(a *approach) bool { return int(uint16(a.Member)) == reason.Of(why).Count }
	if i := slices.IndexFunc(s.approaches, named); i > 0 {
		s.approaches[0], s.approaches[i] = s.approaches[i], s.approaches[0]
	}
	s.left, s.lostAt, s.host = true, s.client.now, nil
	s.client.park()
	return true
}

// arrived is told of a connection's first snapshot, and reports whether it ends a move.
func (s *Succession) arrived() (moved bool) {
	if s != nil {
		moved, s.moving, s.left = s.moving, false, false
	}
	return moved
}

func (s *Succession) update() {
	c := s.client
	if c.frame.Epoch == 0 || c.status.Stage == StageEnded {
		return
	}
	s.watchHost()
	for _, a := range s.approaches {
		a.update(s)
	}
	s.offer()
	if s.pledged == nil {
		s.vote()
	}
	if s.standby != nil {
		s.standby.update(s)
	}
	switch {
	case s.pledged != nil && c.timeline.confirmed == c.timeline.received:
		s.move()
	case s.moving && c.link.conn != nil:
		c.link.conn.Prompt()
		c.link.openedAt = c.now // the snapshot is taken when all are here, not when they greet
	case s.left && c.now.Sub(s.lostAt) > heirTimeout:
		c.end(ErrNoHeir)
	case s.left && s.backed == 0 && c.link.parked && c.self != s.order.Host && c.now.Sub(s.lostAt) > redialInterval:
		// No heir answers, but the way to the old host may lead through a room that the new one has taken.
		c.link.parked, c.config.Pass.Match = false, s.order.Match
		c.lose(reason.Moved)
	}
}

func (s *Succession) watchHost() {
	c := s.client
	if c.following() || s.pulse.at.IsZero() {
		s.pulse.feel(c.now, c.link.conn)
	}
	switch silent := s.pulse.silent(c.now) && s.host == nil; {
	case s.left && !s.moving, s.pledged != nil:
	case !silent:
		s.lostAt = time.Time{}
	case s.lostAt.IsZero():
		s.lostAt = c.now
	}
}

// offer keeps the host told of this machine's candidacy, and of its ways to the heirs.
func (s *Succession) offer() {
	c := s.client
	if !c.following() {
		return
	}
	anew, offered := s.conn != c.link.conn, s.offered
	if s.conn = c.link.conn; anew {
		s.offered.Key = s.key.Public()
	}
	if s.offered.Code = ""; s.standby != nil {
		s.offered.Code = s.standby.door.Code()
	}
	if anew || s.offered != offered {
		c.link.say(&s.offered)
	}
	for _, a := range s.approaches {
		if state := (wire.Approach{Heir: a.Member, Reached: a.conn != nil, Reply: a.reply}); anew || state != a.told {
			a.told = state
			c.link.say(&state)
		}
	}
}

// vote backs one heir at a time, and only while the host is lost.
func (s *Succession) vote() {
	c := s.client
	var answering []*approach
	for _, a := range s.approaches {
		if a.conn == nil || a.pulse.silent(c.now) {
			continue
		}
		answering = append(answering, a)
		switch {
		case a.claim == nil:
		case s.host != nil:
			if s.host.Heirs().yield(c.now, a.Member) {
				s.hostLeft(reason.Moved)
				return
			}
		case !s.lostAt.IsZero():
			s.pledge(a)
			return
		}
	}
	if s.backed = 0; !s.lostAt.IsZero() && len(answering) > 0 {
		s.backed = answering[int(c.now.Sub(s.lostAt)/voteTurn)%len(answering)].Member
		if s.standby != nil && s.standby.insists {
			s.backed = c.self
		}
	}
	for _, a := range s.approaches {
		a.vote(c, a.Member == s.backed)
	}
}

// pledge accepts an heir's claim. The old host gets no goodbye: it must count this
// machine as lost to learn that it has been replaced.
func (s *Succession) pledge(a *approach) {
	c := s.client
	if s.moving && c.link.dialer != nil {
		c.link.dialer.End(c.now, reason.Left) // from an heir that never began
	}
	c.park()
	c.timeline.follow(a.claim)
	s.pledged, s.backed = a, a.Member
	for _, other := range s.approaches {
		other.vote(c, other == a)
	}
}

// move makes the connection to the heir the client's own.
func (s *Succession) move() {
	c, a := s.client, s.pledged
	s.closeLink()
	s.approaches = slices.DeleteFunc(s.approaches, func(other *approach) bool { return other == a })
	s.way, s.order.Host, s.moving = a.way, a.Member, true
	s.pledged, s.backed, s.left, s.lostAt, s.pulse = nil, 0, false, time.Time{}, pulse{at: c.now}
	c.config.Pass.Match = s.order.Match
	c.link = clientLink{port: a.way, host: a.addr, dialer: a.dialer, conn: a.conn, lostAt: c.now, openedAt: c.now, greeted: c.players, reportDue: true}
	if a.conn == nil {
		c.lose(fmt.Errorf("its heir: %w", transport.ErrSilent))
	}
	c.link.say(c.greeting())
}

// pulse notes when a connection last brought anything.
type pulse struct {
	bytes uint64
	at    time.Time
}

func (p *pulse) feel(now time.Time, conn *transport.Conn) {
	if conn != nil && conn.Stats().BytesIn != p.bytes {
		p.bytes, p.at = conn.Stats().BytesIn, now
	}
}

func (p *pulse) silent(now time.Time) bool { return now.Sub(p.at) >= hostSilence }

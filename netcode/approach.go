package netcode

import (
	"net/netip"
	"time"

	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

// standbyInterval is how often a guest and an heir show each other that they are there.
// Package reach takes a path for broken after a second.
const standbyInterval = 850 * time.Millisecond

// sideLink is a connection between a guest and an heir. It is nearly silent until it is needed.
type sideLink struct {
	conn      *transport.Conn // nil while there is none
	flushedAt time.Time
	busyAt    time.Time // of the last message, either way
}

func (l *sideLink) say(now time.Time, message wire.Message) {
	_ = l.conn.Send(wire.Encode(message)) // a backlog belongs to a link that is about to be lost
	l.conn.Flush(now, nil)
	l.busyAt = now
}

func (l *sideLink) flush(now time.Time) {
	if since := now.Sub(l.flushedAt); since >= standbyInterval || since >= flushInterval && now.Sub(l.busyAt) < hostSilence {
		l.flushedAt = now
		l.conn.Prompt()
		l.conn.Flush(now, nil)
	}
}

// approach is a guest's way to one heir.
type approach struct {
	wire.Heir
	sideLink
	way      Way // nil until the heir has a code
	addr     netip.AddrPort
	reply    string
	dialer   *transport.Dialer
	dialedAt time.Time
	pulse    pulse

	told     wire.Approach // to the host
	voted    bool
	claim    *wire.Claim
	heardOut bool
}

func (a *approach) update(s *Succession) {
	c := s.client
	switch {
	case a.way != nil, a.Code == "":
	case a.Member == c.self && s.standby != nil:
		a.way = s.standby.ownWay()
	case a.Member != c.self && a.dialedAt.IsZero():
		if way, err := s.ways.Reach(a.Code); err == nil { // or else the host learns that this heir is not reached
			a.way = way
		} else {
			a.dialedAt = c.now
		}
	}
	if a.way != nil && !a.addr.IsValid() {
		a.addr, a.reply = a.way.Found()
	}
	if !a.addr.IsValid() {
		return
	}
	if a.dialer == nil && c.now.Sub(a.dialedAt) >= redialInterval {
		a.dialedAt = c.now
		a.dialer = transport.Dial(a.way, a.addr, transport.DialConfig{
			Version: Version, Pass: transport.Pass{Match: s.order.Match}, Token: c.config.Token, Greeting: wire.Encode(&wire.Vote{}),
		})
	}
	if a.dialer != nil && a.dialer.Poll(c.now, a) != nil {
		a.dialer = nil
	}
	if a.conn != nil {
		a.pulse.feel(c.now, a.conn)
		a.flush(c.now)
	}
	a.way.Flush(c.now)
}

func (a *approach) vote(c *Client, cast bool) {
	if a.conn == nil || a.voted == cast {
		return
	}
	vote := &wire.Vote{Cast: cast}
	if a.voted = cast; cast {
		vote.Recap = c.timeline.recap()
	}
	a.say(c.now, vote)
	a.way.Flush(c.now)
}

func (a *approach) close(now time.Time) {
	if a.dialer != nil {
		a.dialer.End(now, reason.Left)
	}
	if a.way != nil {
		a.way.Close()
	}
}

func (a *approach) Opened(conn *transport.Conn, _ []byte) error {
	a.conn = conn
	return nil
}

// Message reads one claim at most, since an heir has no more to say.
func (a *approach) Message(_ *transport.Conn, data []byte, _ time.Time) {
	if !a.heardOut {
		message, _ := wire.InTakeover(data)
		a.claim, _ = message.(*wire.Claim)
		a.heardOut = true
	}
}

func (*approach) Fresh(*transport.Conn, []byte, time.Time) {}

func (a *approach) Closed(*transport.Conn, error) {
	a.conn, a.dialer, a.voted, a.claim, a.heardOut = nil, nil, false, nil, false
}

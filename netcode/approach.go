package netcode

import (
	"bytes"
	"cmp"
	"net/netip"
	"time"

	"wyrmlance/netcode/internal/succession"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

const (
	// A guest pings, and an heir only answers. The slowest pace keeps a router's mapping, which
	// may last only 30 s; the next follows a ping that is unanswered; the fastest, a host in doubt.
	idlePing, repeatPing, alertPing = 10 * time.Second, 500 * time.Millisecond, 50 * time.Millisecond
	// An heir that leaves pings unanswered is passed over, and later dialled anew.
	heirSilence, heirHangUp = 1500 * time.Millisecond, 5 * time.Second
	// searchPause keeps the search for an heir that cannot be reached from costing much.
	searchPause = 4 * time.Minute
)

// approach is a guest's way to one heir, and its connection there.
type approach struct {
	wire.Heir
	way       Way // nil until the heir has a code, and between searches
	port      doubledPort
	addr      netip.AddrPort
	reply     string
	hopefulAt time.Time     // when the search began, or the heir last answered
	told      wire.Approach // to the host

	dialer   *transport.Dialer
	dialedAt time.Time
	call
}

// call is what lasts for one connection to an heir.
type call struct {
	conn              *transport.Conn // nil while there is none
	pingedAt, heardAt time.Time
	askedAt           time.Time // of the first ping that is unanswered

	voted   bool
	claim   *wire.Claim
	greeted bool
	hosted  [][]byte // what the heir has said since it began to host
}

// update keeps the connection. While the guest is on the alert it spares no traffic.
func (a *approach) update(s *Succession, alert bool) {
	c := s.client
	if a.search(s, alert); !a.addr.IsValid() {
		return
	}
	if a.dialer == nil && c.now.Sub(a.dialedAt) >= redialInterval {
		a.dialedAt = c.now
		a.dialer = transport.Dial(&a.port, a.addr, transport.DialConfig{
			Version: Version, Pass: transport.Pass{Match: s.order.Match}, Token: c.config.Token, Retry: repeatPing / 2,
		})
	}
	if a.dialer != nil && a.dialer.Poll(c.now, a) != nil {
		a.dialer = nil
	}
	if a.conn != nil {
		a.ping(c.now, alert)
	}
}

// search opens the way, and closes it for a while if it leads nowhere.
func (a *approach) search(s *Succession, alert bool) {
	now, pause := s.client.now, searchPause
	if alert {
		pause = redialInterval
	}
	switch waited := now.Sub(a.hopefulAt); {
	case a.Code == "":
	case a.way == nil && waited >= pause:
		a.way, a.hopefulAt = s.wayTo(a.Heir), now
		a.port.Port = a.way
	case a.way == nil:
	case alert || a.answers(now):
		a.hopefulAt = now
	case waited >= succession.Trial:
		a.close(now)
	}
	if a.way != nil && !a.addr.IsValid() {
		a.addr, a.reply = a.way.Found()
	}
}

func (a *approach) ping(now time.Time, alert bool) {
	if heardAt := a.conn.Stats().LastHeard; !heardAt.Equal(a.heardAt) {
		a.heardAt, a.askedAt = heardAt, time.Time{}
	}
	interval := idlePing
	switch {
	case a.unanswered(now) >= heirHangUp:
		a.hangUp(now)
		return
	case alert:
		interval = alertPing
	case !a.askedAt.IsZero():
		interval = repeatPing
	}
	if now.Sub(a.pingedAt) >= interval {
		a.pingedAt, a.askedAt = now, cmp.Or(a.askedAt, now)
		a.conn.Prompt()
	}
	a.conn.SetIdle(now, true)
	a.conn.Flush(now, nil)
	a.port.Flush(now)
}

func (a *approach) unanswered(now time.Time) time.Duration { return now.Sub(cmp.Or(a.askedAt, now)) }

func (a *approach) answers(now time.Time) bool {
	return a.conn != nil && a.unanswered(now) < heirSilence
}

// report returns how far the guest has come, and whether the host has yet to be told.
func (a *approach) report(now time.Time) (state wire.Approach, isNews bool) {
	if state = (wire.Approach{Heir: a.Member, Reached: a.answers(now), Reply: a.reply}); state.Reached {
		state.RTT = a.conn.Stats().RTT
		if a.told.Reached && !succession.Shorter(state.RTT, a.told.RTT) && !succession.Shorter(a.told.RTT, state.RTT) {
			state.RTT = a.told.RTT
		}
	}
	isNews, a.told = state != a.told, state
	return state, isNews
}

func (a *approach) say(now time.Time, messages ...wire.Message) {
	for _, message := range messages {
		_ = a.conn.Send(wire.Encode(message)) // a backlog belongs to a link that is about to be lost
	}
	a.port.hurry(now)
	a.conn.Flush(now, nil)
	a.port.Flush(now)
}

// hangUp says goodbye only to take a vote back. An idle connection costs the heir nothing.
func (a *approach) hangUp(now time.Time) {
	if a.voted {
		a.dialer.End(now, reason.Behind) // which keeps the seat, should the heir be hosting by now
	}
	a.dialer, a.call = nil, call{}
}

func (a *approach) close(now time.Time) {
	if a.hangUp(now); a.way != nil {
		a.way.Close()
	}
	a.way, a.addr, a.reply = nil, netip.AddrPort{}, ""
}

func (a *approach) Opened(conn *transport.Conn, _ []byte) error {
	a.conn = conn
	return nil
}

// Message reads one claim. An heir says no more until it hosts.
func (a *approach) Message(_ *transport.Conn, data []byte, at time.Time) {
	switch {
	case a.greeted:
		a.hosted = append(a.hosted, bytes.Clone(data))
	case a.claim == nil:
		message, _ := wire.InTakeover(data)
		if a.claim, _ = message.(*wire.Claim); a.claim == nil {
			a.hangUp(at)
		}
	}
}

func (*approach) Fresh(*transport.Conn, []byte, time.Time) {}

func (a *approach) Closed(*transport.Conn, error) { a.dialer, a.call = nil, call{} }

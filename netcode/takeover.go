package netcode

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

// What a guest does as its host stays silent.
const (
	alertAfter = 750 * time.Millisecond  // it finds out which heirs still answer
	holdAfter  = awayAfter               // it drops its prediction, which a living host has voided too by now
	voteAfter  = 2500 * time.Millisecond // it gives the host up
)

const (
	// voteTurn is how long a guest backs an heir that makes no claim, before it tries the next.
	voteTurn = 3 * time.Second
	// heirTimeout is how long a guest looks for an heir after the host has left.
	heirTimeout = 10 * time.Second
	// shortRecap is enough for the heir of a host that has left, since it was not away.
	shortRecap = game.Tick(awayAfter/game.TickLength) + 2
)

// takeover is a guest's end of a change of host:
//
//	the host is lost -> vote -> the heir's claim -> pledge, catch up, greet -> the heir hosts -> move
//
// Up to the move, each step can be taken back.
type takeover struct {
	*Succession

	heardAt time.Time // from the host
	pause   pause     // as the host last had it
	lostAt  time.Time // zero while the host is well
	left    bool      // the host has said that it hands the match on

	backed  MemberID  // the heir that has the vote or the pledge
	pledged *approach // whose claim is accepted
	moved   bool      // the client has the heir's connection, and not yet its snapshot
}

func (t *takeover) lost() bool { return !t.lostAt.IsZero() }

func (t *takeover) silence() time.Duration {
	if t.host != nil {
		return 0
	}
	return t.client.now.Sub(t.heardAt)
}

// alert is also true of a host that may have been replaced.
func (t *takeover) alert() bool {
	return t.lost() || t.client.link.parked || t.silence() >= alertAfter || t.host != nil && t.host.Heirs().isDeserted()
}

// holds reports whether the client is to stand still.
func (s *Succession) holds() bool {
	return s != nil && s.client.status.Stage != StageEnded &&
		(s.client.link.parked || s.takeover.moved || len(s.approaches) > 0 && s.takeover.silence() >= holdAfter)
}

func (t *takeover) watchHost() {
	c := t.client
	if c.following() {
		t.heardAt, t.pause = c.link.conn.Stats().LastHeard, c.pause
	}
	if t.silence() >= voteAfter {
		t.lostAt = cmp.Or(t.lostAt, c.now)
	} else if !t.left {
		t.lostAt = time.Time{}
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
	s.takeover.left, s.takeover.lostAt, s.host = true, s.client.now, nil
	s.client.park()
	return true
}

func (t *takeover) update() {
	c := t.client
	switch a := t.pledged; {
	case a == nil:
		if t.vote(); t.pledged == nil {
			t.fallBack()
		}
	case a.claim == nil || !a.answers(c.now):
		a.hangUp(c.now)
		t.pledged = nil
	case len(a.hosted) > 0:
		t.move(a)
	case !a.greeted && c.timeline.confirmed == c.timeline.received:
		t.greet(a)
	}
}

// vote backs one heir at a time, and only while the host is lost.
func (t *takeover) vote() {
	c := t.client
	var answering []MemberID
	for _, a := range t.approaches {
		if !a.answers(c.now) {
			continue
		}
		if a.claim != nil && t.accepts(a) {
			t.pledge(a)
			return
		}
		if t.lost() && !a.Former {
			answering = append(answering, a.Member)
		}
	}
	switch {
	case t.moved && !t.lost():
	case t.standby != nil && t.standby.insists:
		t.back(c.self)
	case len(answering) > 0:
		t.back(answering[int(c.now.Sub(t.lostAt)/voteTurn)%len(answering)])
	default:
		t.back(0)
	}
}

func (t *takeover) back(heir MemberID) {
	t.backed = heir
	for _, a := range t.approaches {
		if cast := a.Member == heir; a.conn != nil && a.voted != cast {
			vote := &wire.Vote{Cast: cast}
			if a.voted = cast; cast {
				vote.Recap = t.recap()
			}
			a.say(t.client.now, vote)
		}
	}
}

func (t *takeover) recap() wire.Recap {
	r := t.client.timeline.recap()
	if t.left {
		return r.After(r.Through - shortRecap)
	}
	return r
}

// accepts reports whether a claim is to be followed. One that no majority is behind may take nothing back.
func (t *takeover) accepts(a *approach) bool {
	c := t.client
	if a.claim.Insisted && !c.timeline.leadsTo(&a.claim.Recap) {
		return false
	}
	if t.host != nil && t.host.Heirs().yield(c.now, a.Member) {
		t.hostLeft(reason.Moved)
	}
	return t.lost() || a.claim.Epoch == t.greeted && t.greeted != 0
}

// pledge accepts an heir's claim. The old host gets no goodbye: it must count this
// machine as lost to learn that it has been replaced.
func (t *takeover) pledge(a *approach) {
	t.client.park()
	t.client.timeline.extend(&a.claim.Recap)
	t.pledged, t.moved, a.voted = a, false, true
	t.back(a.Member)
}

// greet brings the commands that the players have made for the heir's first ticks,
// since no new ones could be there in time.
func (t *takeover) greet(a *approach) {
	c, report := t.client, new(wire.Report)
	t.greeted = a.claim.Epoch
	if a.greeted = true; c.timeline.confirmed == a.claim.Recap.Through {
		c.timeline.own.keepOnly(c.timeline.confirmed, min(2+game.Tick(a.conn.Stats().RTT/game.TickLength), wire.ReportTicks))
		c.timeline.own.report(report)
	}
	a.say(c.now, report, c.greeting())
}

// move makes the connection to the heir the client's own.
func (t *takeover) move(a *approach) {
	c := t.client
	t.closeLink()
	t.approaches = slices.DeleteFunc(t.approaches, func(other *approach) bool { return other == a })
	t.way, t.order.Host, t.ready = a.way, a.Member, 0
	*t = takeover{Succession: t.Succession, heardAt: c.now, backed: a.Member, moved: true}
	a.way.Activate()
	a.conn.SetIdle(c.now, false)
	c.timeline.descend(a.claim)
	c.config.Pass.Match = t.order.Match
	c.link = clientLink{port: &a.port, host: a.addr, dialer: a.dialer, conn: a.conn, lostAt: c.now, openedAt: c.now, greeted: c.players, reportDue: true}
	c.link.say(&c.players)
	for _, message := range a.hosted {
		(*clientHandler)(c).Message(a.conn, message, c.now)
	}
}

// fallBack has the client dial the old host's address again when no takeover is under way.
// After a goodbye that may still help: the way may lead through a room that an heir has taken.
func (t *takeover) fallBack() {
	c := t.client
	switch waited := c.now.Sub(t.lostAt); {
	case t.left && waited > heirTimeout:
		c.end(ErrNoHeir)
	case !c.link.parked, t.standby != nil && t.standby.claim != nil:
	case !t.left:
		c.unpark(transport.ErrSilent)
	case t.backed == 0 && waited > redialInterval && c.self != t.order.Host:
		c.config.Pass.Match = t.order.Match
		c.unpark(reason.Moved)
	}
}

// arrived is told of a connection's first snapshot, and reports whether it ends a move.
func (s *Succession) arrived() (moved bool) {
	if s != nil {
		moved = s.takeover.moved
		s.takeover = takeover{Succession: s, heardAt: s.client.now}
	}
	return moved
}

// park gives the host up without a word, and dials no more.
func (c *Client) park() {
	c.hangUp()
	c.link.dialer, c.link.parked = nil, true
}

func (c *Client) unpark(why error) {
	c.link.parked = false
	c.lose(why)
}

// holdStill confirms the last ticks before a pause or a change of host. After a long
// silence it also drops the prediction, so that the picture waits where play will go on.
func (c *Client) holdStill() {
	t, f, holds := &c.timeline, &c.frame, c.succession.holds()
	if !holds && !c.pause.on {
		return
	}
	t.findReceived()
	if holds && c.succession.takeover.silence() >= holdAfter && t.predicted > t.received {
		t.predicted, f.Predicted, c.clock.shown = t.received, t.received, float64(t.received)
		c.beginFrame()
		f.Restarted = true
	}
	c.clock.shown = max(c.clock.shown, float64(t.received))
	stage := c.status.Stage
	if c.simulate(); holds {
		c.status.Stage = max(stage, StageTroubled)
	}
}

// keepOnly forgets all commands but those for some ticks after one.
func (o *ownCommands) keepOnly(after, ticks game.Tick) {
	old := *o
	o.restart(after)
	for tick := after + 1; tick <= min(after+ticks, old.newest) && old.newest-tick < wire.QueueTicks; tick++ {
		o.add(*old.at(tick))
	}
}

package netcode

import (
	"errors"
	"fmt"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

const (
	// inboxLength is how many bulletins can wait for an earlier one.
	inboxLength = 64
	// maxBehind is how many ticks a client makes up for by simulating them. Past
	// that a snapshot is quicker.
	maxBehind = 100
	// maxWaitingChanges is more than a host's limit, since a client lets go of changes later.
	maxWaitingChanges = 4 * wire.MaxScheduled
	// Arenas are slow to read, so a host may not send them without end. An honest
	// one sends at most one a tick.
	arenasPerSecond, arenaBurst = 2 * game.TicksPerSecond, 128
)

var (
	errTooManyChanges = errors.New("too many changes are waiting")
	errTooManyArenas  = errors.New("it sends arenas too fast")
)

// inbox puts bulletins in order, whichever lane brings them first.
type inbox struct {
	sync    uint8 // zero: no snapshot on this connection yet
	asked   bool  // for a snapshot
	next    uint16
	passed  uint16 // the newest news began here, so those before it will not come again
	trouble wire.Trouble
	waiting [inboxLength][]byte // empty: not here yet
	news    wire.News
}

// missing returns how many bulletins, from the next on, the fresh lane has lost for good.
func (in *inbox) missing() (n uint8) {
	for int16(in.passed-in.next) > int16(n) && n < wire.MaxMissing && (n >= inboxLength || len(in.waiting[(in.next+uint16(n))%inboxLength]) == 0) {
		n++
	}
	return n
}

// clientHandler is a Client as its dialer sees it.
type clientHandler Client

func (ch *clientHandler) Opened(conn *transport.Conn, _ []byte) error {
	c := (*Client)(ch)
	c.link.conn, c.link.openedAt = conn, c.now
	if c.players != c.link.greeted {
		c.link.say(&c.players)
	}
	return nil
}

func (ch *clientHandler) Closed(_ *transport.Conn, why error) {
	c := (*Client)(ch)
	if c.succession.hostLeft(why) {
		return
	}
	if _, told := errors.AsType[*transport.ClosedError](why); told && !errors.Is(why, reason.Behind) {
		c.end(why)
	} else {
		c.lose(why)
	}
}

func (ch *clientHandler) Fresh(_ *transport.Conn, payload []byte, _ time.Time) {
	c := (*Client)(ch)
	err := c.inbox.news.Read(payload)
	if err == nil {
		err = c.takeNews(&c.inbox.news)
	}
	c.leaveIfUnreadable(err)
}

func (ch *clientHandler) Message(_ *transport.Conn, data []byte, _ time.Time) {
	c := (*Client)(ch)
	if c.link.conn == nil {
		return
	}
	message, err := wire.FromHost(data, &c.inbox.news)
	if err == nil {
		err = c.takeMessage(message)
	}
	c.leaveIfUnreadable(err)
}

func (c *Client) leaveIfUnreadable(err error) {
	if err != nil {
		c.leave(c.now, fmt.Errorf("cannot read what the host sent: %w", err))
	}
}

func (c *Client) takeMessage(message wire.Message) error {
	if !c.arenaQuota.AllowN(c.now, arenasIn(message)) {
		return errTooManyArenas
	}
	switch m := message.(type) {
	case *wire.News:
		return c.takeNews(m)
	case *wire.Snapshot:
		return c.takeSnapshot(m)
	case *wire.Schedule:
		return c.takeSchedule(m)
	case *wire.Seats:
		c.timeline.own.places, c.timeline.needsRecheck = *m, true
	case *wire.Members:
		return c.takeMembers(m)
	case *wire.Pause:
		if c.following() {
			c.pause.take(m, c.now)
		}
	case *wire.Setup:
		c.setup = *m
	case *wire.Evidence:
		if c.suspect != nil && c.suspect.Tick == m.State.Tick && c.config.OnMismatch != nil {
			c.config.OnMismatch(c.suspect, &m.State)
		}
		c.suspect = nil
	case *wire.Chat:
		c.notify(Notice{Kind: NoticeChat, Member: m.Member, From: m.From, Name: m.Name.String(), Text: m.Text})
	case *wire.Refusal:
		c.notify(Notice{Kind: NoticeRefused, Err: m.Reason, Text: m.Reason.Error()})
	default:
		if c.succession != nil {
			c.succession.take(m)
		}
	}
	return nil
}

func arenasIn(message wire.Message) int {
	switch m := message.(type) {
	case *wire.Snapshot:
		return 1 + m.Schedule.Arenas()
	case *wire.Schedule:
		return m.Arenas()
	case *wire.Deed, *wire.Will, *wire.Order: // these can open ports, which is as slow
		return 1
	case *wire.Bequest:
		if m.Arena != nil {
			return 1
		}
	}
	return 0
}

func (c *Client) takeNews(news *wire.News) error {
	in, t := &c.inbox, &c.timeline
	if !c.following() || news.Sync != in.sync {
		return nil
	}
	if news.Timed {
		c.clock.measure(news.Transit)
	}
	c.clock.minDelay, in.trouble = int(news.MinDelay), news.Trouble
	if int16(news.First-in.passed) > 0 {
		// A gap that has just opened is reported at once.
		c.link.reportDue = c.link.reportDue || in.missing() == 0 && int16(news.First-in.next) > 0
		in.passed = news.First
	}
	for i, bulletin := range news.Bulletins {
		if number := news.First + uint16(i); number-in.next < inboxLength {
			in.waiting[number%inboxLength] = append(in.waiting[number%inboxLength][:0], bulletin...)
		}
	}
	for ; len(in.waiting[in.next%inboxLength]) > 0; in.next++ {
		if t.log.Ran-t.confirmed >= maxBehind {
			c.askForSnapshot(&wire.Resync{})
			break
		}
		bulletin := &in.waiting[in.next%inboxLength]
		if err := t.log.ReadBulletin(*bulletin); err != nil {
			return err
		}
		*bulletin, t.needsRecheck = (*bulletin)[:0], true
	}
	for _, hint := range news.Hints {
		t.log.Hint(wire.Expand(uint16(hint.Tick), t.log.Ran), hint.Seat, hint.Command)
		t.needsRecheck = true
	}
	return nil
}

func (c *Client) takeSchedule(schedule *wire.Schedule) error {
	t := &c.timeline
	if !c.following() {
		return nil
	}
	if t.log.Waiting()+len(schedule.Changes) > maxWaitingChanges {
		return errTooManyChanges
	}
	for _, change := range schedule.Changes {
		t.log.Schedule(change)
	}
	t.needsRecheck = true
	return nil
}

// takeSnapshot starts over from a full state: to join, to catch up or to repair.
func (c *Client) takeSnapshot(s *wire.Snapshot) error {
	t, f, tick := &c.timeline, &c.frame, s.World.Tick
	joining := !c.following()
	newEpoch := f.Epoch == 0 || s.Epoch != t.journal.lineage.Epoch
	if newEpoch {
		t.journal.lineage = wire.Lineage{Epoch: s.Epoch}
		f.Epoch++
	}
	moved := joining && c.succession.arrived()
	if joining || newEpoch || c.pause.on {
		c.pause = pause{}
		// The host takes a joiner's snapshot as the connection opens, so one that
		// had to be sent again is stale by the wait.
		var age time.Duration
		if joining {
			age = c.now.Sub(c.link.openedAt)
		}
		c.clock.restart(tick, c.localTime(), c.link.conn.Stats().RTT, age)
		if !moved || newEpoch || tick != t.confirmed { // or else the heir has the commands that were kept
			t.own.restart(tick)
		}
	}
	if joining {
		c.status.Err = nil
		if moved {
			host := c.succession.order.Host
			c.notify(Notice{Kind: NoticeMigrated, Member: host, Name: nameIn(c.members, host)})
		} else {
			c.notify(Notice{Kind: NoticeJoined})
		}
	}
	c.clock.command = max(c.clock.command, float64(tick))

	c.inbox.sync, c.inbox.next, c.inbox.passed, c.inbox.asked = s.Sync, s.Next, s.Next, false
	for i := range c.inbox.waiting {
		c.inbox.waiting[i] = c.inbox.waiting[i][:0]
	}
	t.log.Load(s)
	t.log.ClearChanges()
	t.restart(&s.World)
	f.Predicted, f.Confirmed = tick, tick
	c.beginFrame()
	f.Restarted = true
	return c.takeSchedule(&s.Schedule)
}

// askForRepair reports a hash mismatch, which is always a bug.
func (c *Client) askForRepair(tick game.Tick) {
	if !c.inbox.asked {
		ours := c.timeline.World(tick).State
		c.suspect = &ours
		c.askForSnapshot(&wire.Resync{Mismatch: true, Tick: tick})
	}
}

func (c *Client) askForSnapshot(request *wire.Resync) {
	if c.inbox.asked {
		return
	}
	c.inbox.asked = true
	c.link.say(request)
	if request.Mismatch {
		c.status.Repairs++
		c.notify(Notice{Kind: NoticeRepair})
	} else {
		c.status.Resyncs++
		c.notify(Notice{Kind: NoticeResync})
	}
}

package netcode

import (
	"errors"
	"fmt"
	"math"
	"net/netip"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/transport"
)

const (
	// redialInterval is the least time between two attempts to get back in.
	redialInterval = time.Second
	// flushInterval is how often KCP gets a turn when there is no report to send.
	flushInterval = game.TickLength / 2
	// maxReportGap keeps reports going while the clock stands still.
	maxReportGap = 3 * flushInterval
)

// clientLink is a client's connection, and its attempts to get one.
type clientLink struct {
	port   transport.Port
	host   netip.AddrPort
	dialer *transport.Dialer
	conn   *transport.Conn // nil while there is none
	parked bool            // the host is given up, and there is no other yet

	dialedAt, openedAt, lostAt time.Time
	greeted                    wire.Players

	reportDue             bool
	lastFlush, lastReport time.Time
	scratch               []byte
}

// say sends a message if there is a connection. One that is refused for its
// backlog belongs to a link that is about to be lost.
func (l *clientLink) say(message wire.Message) {
	if l.conn != nil {
		_ = l.conn.Send(wire.Encode(message))
	}
}

// receive dials when there is no connection, and takes in what has arrived.
func (c *Client) receive() {
	l := &c.link
	if c.status.Stage == StageReconnecting && l.conn == nil && c.now.Sub(l.lostAt) > HoldSeats {
		why := fmt.Errorf("the host at %v did not come back within two minutes", l.host)
		if c.succession != nil && c.succession.order.Host != 0 {
			why = ErrNoHeir
		}
		c.end(why)
	}
	if l.dialer == nil && !l.parked && c.status.Stage != StageEnded && c.now.Sub(l.dialedAt) >= redialInterval {
		c.dial()
	}
	if l.dialer == nil {
		return
	}
	if err := l.dialer.Poll(c.now, (*clientHandler)(c)); err != nil {
		l.dialer = nil
		if c.status.Stage != StageReconnecting || !worthRetrying(err) {
			c.end(err)
		}
	}
}

func worthRetrying(err error) bool {
	return errors.Is(err, transport.ErrNoAnswer) || errors.Is(err, transport.ErrTooManyGuesses) || errors.Is(err, reason.Busy) || errors.Is(err, reason.Moved)
}

func (c *Client) dial() {
	l := &c.link
	l.dialedAt, l.greeted = c.now, c.players
	l.dialer = transport.Dial(l.port, l.host, transport.DialConfig{
		Version:  Version,
		Password: c.config.Password,
		Pass:     c.config.Pass,
		Token:    c.config.Token,
		Greeting: wire.Encode(c.greeting()),
	})
}

func (c *Client) greeting() *wire.Greeting {
	return &wire.Greeting{KCPOnly: c.config.NoFreshLane, Players: c.players}
}

// lose starts the attempts to get back in. The host holds the seats meanwhile.
func (c *Client) lose(why error) {
	c.hangUp()
	c.link.dialer = nil
	if c.status.Stage == StageConnecting {
		c.end(why)
		return
	}
	if c.status.Stage != StageReconnecting {
		c.link.lostAt = c.now
		c.status.Stage, c.status.Err = StageReconnecting, fmt.Errorf("lost the host: %w", why)
		c.notify(Notice{Kind: NoticeLost, Err: c.status.Err, Text: c.status.Err.Error()})
	}
}

func (c *Client) end(why error) {
	if c.status.Stage == StageEnded {
		return
	}
	c.hangUp()
	c.link.dialer = nil
	c.status.Stage, c.status.Err = StageEnded, why
	if c.frame.Epoch != 0 {
		c.notify(Notice{Kind: NoticeLeft})
	}
}

func (c *Client) hangUp() {
	c.status = c.Status()
	c.link.conn = nil
	c.inbox.sync, c.pause = 0, pause{}
}

// Close leaves the match and frees the seats at once.
func (c *Client) Close(now time.Time) { c.leave(now, nil) }

func (c *Client) leave(now time.Time, why error) {
	// The host may have given a seat already, while the handshake is still under way here.
	if dialer := c.link.dialer; dialer != nil {
		dialer.End(now, reason.Left)
		c.link.port.Flush(now)
	}
	c.end(why)
}

// send reports each new command or draft at once.
func (c *Client) send() {
	l := &c.link
	defer l.port.Flush(c.now)
	if l.conn == nil || !l.reportDue && c.now.Sub(l.lastFlush) < flushInterval {
		return
	}
	var fresh []byte
	if c.following() && (l.reportDue || c.now.Sub(l.lastReport) >= maxReportGap) {
		fresh = c.report()
	}
	l.reportDue, l.lastFlush = false, c.now
	l.conn.Flush(c.now, fresh)
}

// report returns the fresh lane's payload, or sends it over KCP.
func (c *Client) report() []byte {
	l := &c.link
	l.lastReport = c.now
	report := wire.Report{
		Sync: c.inbox.sync, Next: c.inbox.next, Missing: c.inbox.missing(),
		Loss:  uint8(min(math.Ceil(100*l.conn.Stats().Loss), wire.MaxLoss)),
		Stamp: uint16(c.localTime().Milliseconds()), Delay: uint8(c.clock.delay),
	}
	c.timeline.own.report(&report)
	if c.config.NoFreshLane {
		onHeap := report
		l.say(&onHeap)
		return nil
	}
	l.scratch = report.Append(l.scratch[:0])
	return l.scratch
}

package meet

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"net/netip"
	"time"

	"github.com/coder/websocket"

	"wyrmlance/netcode/internal/meetwire"
)

const (
	// A client dials again after an eighth of the time that it has been out, within these bounds.
	soonestRedial, latestRedial = 200 * time.Millisecond, 15 * time.Second

	// listInterval is the least time between two changes to a listing.
	listInterval = time.Second
	// After this many challenges are lost the port counts as closed, and is tried at each keep-alive.
	maxChallenges = 4
)

// run keeps the client in its room.
func (c *Client) run(ctx context.Context) {
	for outSince := time.Now(); ; {
		conn := connection{Client: c}
		err := conn.run(ctx)
		if conn.welcome.Room != "" && !errors.Is(err, ErrReplaced) {
			outSince = time.Now()
		}
		if ctx.Err() != nil || c.leave(err) {
			return
		}
		// The jitter spreads out the thousands who lost one server in the same moment.
		pause := min(max(time.Since(outSince)/8, soonestRedial), latestRedial)
		select {
		case <-time.After(pause/2 + rand.N(pause)):
		case <-ctx.Done():
			return
		}
	}
}

// leave notes why a connection ended, and reports whether that is final.
func (c *Client) leave(err error) (ended bool) {
	c.update(func() {
		ended = !c.hosts && c.hello.Room == "" && !errors.Is(err, ErrUnreachable)
		// Two hosts of one room would otherwise take it from each other for ever.
		if errors.Is(err, ErrReplaced) {
			c.hello.Yield = true
		}
		c.status.Open, c.status.Listed, c.status.Err, c.status.Ended = false, netip.AddrPort{}, err, ended
	})
	return ended
}

// connection is a Client's state for as long as one WebSocket lasts.
type connection struct {
	*Client
	socket   *websocket.Conn
	remote   netip.Addr
	welcome  meetwire.Welcome // the latest
	overdue  <-chan time.Time // nil unless a request awaits its answer
	sent     meetwire.Request // the invite, listing and proof that the server has
	unproved int              // challenges since the port was named
}

func (c *connection) run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if err := c.open(ctx); err != nil {
		return err
	}
	defer c.socket.CloseNow()
	notices, lost := make(chan meetwire.Notice), make(chan error, 1)
	c.done.Go(func() { lost <- c.read(ctx, notices) })

	keepAlive, list := time.NewTicker(meetwire.KeepAlive), time.NewTicker(listInterval)
	defer keepAlive.Stop()
	defer list.Stop()
	c.sendHello(ctx)
	for {
		select {
		case notice := <-notices:
			if err := c.handle(ctx, notice); err != nil {
				return err
			}
		case signal := <-c.outbox:
			c.send(ctx, meetwire.Request{Signal: &signal})
		case <-c.wake:
			c.sendChanges(ctx, false)
		case <-list.C:
			c.sendChanges(ctx, c.unproved < maxChallenges)
		case <-keepAlive.C:
			c.send(ctx, meetwire.Request{})
			c.sendChanges(ctx, true)
		case <-c.overdue:
			return unreachable(c.server, errSilent)
		case err := <-lost:
			return err
		}
	}
}

func (c *connection) open(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	visit := c.server.visit()
	socket, response, err := websocket.Dial(ctx, c.server.url+meetwire.RoomPath, &websocket.DialOptions{HTTPClient: visit.httpClient()})
	if err != nil {
		return visit.failure(response, err)
	}
	socket.SetReadLimit(meetwire.MaxMessage)
	c.socket, c.remote = socket, <-visit.remote
	return nil
}

func (c *connection) read(ctx context.Context, notices chan<- meetwire.Notice) error {
	for {
		_, data, err := c.socket.Read(ctx)
		if err != nil {
			return unreachable(c.server, errors.New("the connection was lost"))
		}
		notice, err := meetwire.ReadNotice(data)
		if err != nil {
			return ErrVersion
		}
		select {
		case notices <- notice:
		case <-ctx.Done():
		}
	}
}

func (c *connection) send(ctx context.Context, request meetwire.Request) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	_ = c.socket.Write(ctx, websocket.MessageText, meetwire.Encode(request)) // The reader fails too, after any refusal.
	if c.overdue == nil {
		c.overdue = time.After(answerTimeout)
	}
}

func (c *connection) sendHello(ctx context.Context) {
	c.mu.Lock()
	hello := c.hello
	c.mu.Unlock()
	c.sent = meetwire.Request{Invite: hello.Invite, Listing: new(Listing)}
	c.send(ctx, meetwire.Request{Hello: &hello})
	c.sendChanges(ctx, false)
}

// sendChanges brings the server up to date. With retry, it asks again for a listing that was refused.
func (c *connection) sendChanges(ctx context.Context, retry bool) {
	c.mu.Lock()
	wanted := meetwire.Request{Invite: c.hello.Invite, Listing: new(c.listing), Proof: c.proof}
	retry = retry && c.listing.Port != 0 && !c.status.Listed.IsValid()
	c.mu.Unlock()
	if !bytes.Equal(wanted.Invite, c.sent.Invite) {
		c.send(ctx, meetwire.Request{Invite: wanted.Invite})
	}
	if wanted.Listing.Port != c.sent.Listing.Port {
		c.unproved = 0
	}
	if c.hosts && (retry || *wanted.Listing != *c.sent.Listing || !bytes.Equal(wanted.Proof, c.sent.Proof)) {
		c.send(ctx, meetwire.Request{Listing: wanted.Listing, Proof: wanted.Proof})
	}
	c.sent = wanted
}

func (c *connection) handle(ctx context.Context, notice meetwire.Notice) error {
	c.overdue = nil
	switch {
	case notice.Welcome != nil:
		c.enter(ctx, *notice.Welcome)
	case notice.Signal != nil:
		offer(c.inbox, *notice.Signal)
		offer(c.changed, struct{}{})
	case notice.Listed != nil:
		c.noteListed(*notice.Listed)
	}
	return errorFor(notice.Refusal)
}

func (c *connection) enter(ctx context.Context, w meetwire.Welcome) {
	before := c.Status()
	stun, relay := before.STUN, before.Relay.Addrs
	if w.STUN != c.welcome.STUN || stun == nil {
		stun = c.server.resolve(ctx, c.remote, w.STUN)
	}
	if w.Relay == w.STUN {
		relay = stun
	} else if w.Relay != c.welcome.Relay || w.Relay == "" || relay == nil {
		relay = c.server.resolve(ctx, c.remote, w.Relay)
	}
	c.update(func() {
		s := &c.status
		s.Open, s.Boot, s.STUN, s.Err = w.Host != 0, w.Boot, stun, nil
		if s.Open {
			s.Relay = Relay{relay, w.Username, w.Password}
			if w.Host != c.welcome.Host {
				s.Session++
			}
		}
		if !c.hosts {
			c.hello.Room = w.Room
		} else if bytes.Equal(w.Invite, c.hello.Invite) {
			s.Code, c.hello.Yield = Code{w.Code, c.server}, false
		}
	})
	c.welcome = w
}

func (c *connection) noteListed(answer meetwire.Listed) {
	err := errorFor(answer.Refusal)
	if err != nil {
		if c.unproved++; errors.Is(err, ErrUnproved) && c.unproved < maxChallenges {
			return
		}
	}
	c.update(func() {
		if answer.Port == c.listing.Port {
			c.status.Listed, c.status.ListErr = answer.Addr, err
		}
	})
}

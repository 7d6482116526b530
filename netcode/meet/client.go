package meet

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"net/netip"
	"sync"

	"wyrmlance/netcode/internal/meetwire"
)

// MaxSignal is the most bytes that one signal carries.
const MaxSignal = meetwire.MaxSignal

// maxQueued is how many signals may wait in each direction. More are dropped.
const maxQueued = 256

// Secret is random bytes that a host keeps to itself.
type Secret = [32]byte

// Peer names a guest in a room. It stays the same when the guest or the server comes back.
type Peer = meetwire.Peer

// Signal is a message from the other side. Like a datagram it may be lost.
type Signal struct {
	Data []byte

	// Only a host is told these.
	From    Peer
	Addr    netip.Addr // where the server sees the guest
	Invited bool       // the guest holds the room's present code
}

// Relay is a TURN server and the credentials for it. They are good for a new
// allocation for some minutes; an allocation keeps those that it was made with.
type Relay struct {
	Addrs              []netip.AddrPort // IPv4 first; none if the server has no relay
	Username, Password string
}

// Status is where a client stands. While it is not Open, the rest is as it last was.
type Status struct {
	Open    bool   // this client and the host are both in the room
	Session int    // counts the times that it has become Open
	Boot    uint64 // changes when the server has restarted, and so lost its allocations
	Code    Code   // zero while a host waits for one
	STUN    []netip.AddrPort
	Relay   Relay

	Listed  netip.AddrPort // where the public list shows the match
	ListErr error

	Err   error // why the client is not in the room
	Ended bool  // it has stopped trying: only a guest who was never let in does
}

// Client stays in one room until it is closed, and dials again whenever it loses
// the server. No method but Close blocks, and any goroutine may call them.
type Client struct {
	server  Server
	hosts   bool
	stop    context.CancelFunc
	done    sync.WaitGroup
	changed chan struct{}
	wake    chan struct{} // the invite, the listing or the proof has changed
	outbox  chan meetwire.Signal
	inbox   chan meetwire.Signal

	mu      sync.Mutex
	status  Status
	hello   meetwire.Hello
	listing Listing
	proof   []byte
}

// Host opens the room that belongs to a secret, or takes it over. The same two
// secrets give the same code at the same server, also after either has restarted.
func Host(server Server, room, invite Secret) *Client {
	return start(server, Code{}, meetwire.Hello{Secret: server.disguise(room), Invite: server.disguise(invite)})
}

// Join enters the room that has a code.
func Join(code Code) *Client {
	return start(code.Server, code, meetwire.Hello{Secret: []byte(rand.Text()), Code: code.Room})
}

// disguise gives a server something that is of no use at any other, or in the match.
func (s Server) disguise(secret Secret) []byte {
	mac := hmac.New(sha256.New, secret[:])
	mac.Write([]byte(s.url))
	return mac.Sum(nil)
}

func start(server Server, code Code, hello meetwire.Hello) *Client {
	ctx, stop := context.WithCancel(context.Background())
	hello.Version = meetwire.Version
	c := &Client{
		server: server, hosts: hello.Invite != nil, stop: stop, hello: hello, status: Status{Code: code},
		changed: make(chan struct{}, 1), wake: make(chan struct{}, 1),
		outbox: make(chan meetwire.Signal, maxQueued), inbox: make(chan meetwire.Signal, maxQueued),
	}
	c.done.Go(func() { c.run(ctx) })
	return c
}

// Status returns where the client stands.
func (c *Client) Status() Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.status
}

// Changed receives when Status may have changed or a signal has come.
func (c *Client) Changed() <-chan struct{} { return c.changed }

// Send queues a signal of at most MaxSignal bytes. A guest's goes to the host, whatever to is.
// Sending also finds out within seconds whether the connection has silently died.
func (c *Client) Send(to Peer, data []byte) {
	if len(data) <= MaxSignal {
		offer(c.outbox, meetwire.Signal{Peer: to, Data: bytes.Clone(data)})
	}
}

// Receive returns the next signal, if one has come.
func (c *Client) Receive() (Signal, bool) {
	select {
	case s := <-c.inbox:
		// The code is compared only now, in case it was withdrawn while the signal waited.
		invited := s.Code != "" && s.Code == c.Status().Code.Room
		return Signal{Data: s.Data, From: s.Peer, Addr: s.Addr, Invited: invited}, true
	default:
		return Signal{}, false
	}
}

// SetInvite withdraws a host's code and asks for the one that goes with invite.
// The guests in the room stay, and so does their relay.
func (c *Client) SetInvite(invite Secret) {
	c.update(func() {
		if disguised := c.server.disguise(invite); c.hosts && !bytes.Equal(disguised, c.hello.Invite) {
			c.hello.Invite, c.status.Code = disguised, Code{}
		}
	})
	offer(c.wake, struct{}{})
}

// List puts a host's match on the public list, or with the zero Listing takes it
// off. The server first sends a datagram to the port, which must be given to Prove.
func (c *Client) List(listing Listing) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if listing = listing.Clean(); listing.Port != c.listing.Port {
		c.status.Listed, c.status.ListErr = netip.AddrPort{}, nil
		offer(c.wake, struct{}{})
	}
	c.listing = listing
}

// Prove reports whether a datagram is the server's challenge, and answers it.
func (c *Client) Prove(datagram []byte) bool {
	proof := meetwire.ReadChallenge(datagram)
	c.mu.Lock()
	defer c.mu.Unlock()
	if proof != nil && c.listing.Port != 0 && !c.status.Listed.IsValid() {
		c.proof = proof
		offer(c.wake, struct{}{})
	}
	return proof != nil
}

// Close leaves the room.
func (c *Client) Close() {
	c.stop()
	c.done.Wait()
}

func (c *Client) update(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
	offer(c.changed, struct{}{})
}

// offer sends unless the channel is full.
func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}

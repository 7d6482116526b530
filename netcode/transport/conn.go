package transport

import (
	"encoding/binary"
	"net/netip"
	"time"

	"wyrmlance/netcode/reason"
)

// MaxFresh is the size of the largest fresh payload. It leaves room for one KCP
// segment, so neither lane can starve the other.
const MaxFresh = maxBody - freshLengthSize - segmentHeaderSize - maxSegment

const (
	frameHeaderSize = 4 // the kind, the echo and the hold
	freshLengthSize = 2
	overhead        = sealedHeaderSize + frameHeaderSize + tagSize
	maxBody         = MaxDatagram - overhead

	keepAlive = 250 * time.Millisecond
	silence   = 5 * time.Second
	// A peer that talks but has heard nothing from us for this long is on a one-way link.
	oneWayTimeout = silence + time.Second

	goodbyeCopies = 6
	retryInterval = 100 * time.Millisecond
)

// frameKind says what a sealed datagram holds.
type frameKind uint8

const (
	frameFresh     frameKind = iota // the fresh payload; empty in a keep-alive
	frameBothLanes                  // the fresh payload's length, that payload, KCP segments
	frameLogin                      // a login
	frameVerdict                    // the answer to a login
	frameChallenge                  // a secret sent to a new address
	frameResponse                   // that secret, sent back
	frameGoodbye                    // the reason
)

// Handler is told what happens on connections. The slices it is given last only for the call.
type Handler interface {
	// Opened announces a connection. On a Listener an error refuses it, and its
	// reason.Of reaches the dialer in a *RefusedError. On a Dialer greeting is nil.
	Opened(c *Conn, greeting []byte) error
	// Fresh gives a payload at most once, in the order of arrival.
	Fresh(c *Conn, payload []byte, at time.Time)
	// Message gives each message once, in the order of sending.
	Message(c *Conn, message []byte, at time.Time)
	// Closed gives ErrSilent, ErrProtocol or a *ClosedError. It is not called after a local End.
	Closed(c *Conn, reason error)
}

// Stats are a connection's measurements.
type Stats struct {
	RTT               time.Duration // smoothed, without the time that the peer held its answer
	SteadyRTT         time.Duration // the same, without a stall that is over
	Queue             time.Duration // how far the round trip now stands above its recent least
	Jitter            time.Duration // the round trip's mean deviation
	Loss              float64       // the share of the peer's last 256 datagrams that never came
	BytesIn, BytesOut uint64        // with IP and UDP headers
	LastHeard         time.Time
	Backlog           int // bytes of messages not yet acknowledged, at most MaxBacklog
}

// endpoint is what the connections on one port share.
type endpoint struct {
	port     Port
	outgoing [MaxDatagram]byte
	incoming [MaxDatagram]byte
}

// Conn is one side of a connection. It belongs to the goroutine that polls its Listener or Dialer.
type Conn struct {
	endpoint   *endpoint
	addr       netip.AddrPort
	credential Credential
	sealer     sealer
	rtt        rttEstimator
	newPath    pathValidation
	mtu        blackHole
	stream     *stream // nil unless the connection is open
	goodbye    []byte  // non-nil after a local End
	idle       bool

	lastSent, lastHeard time.Time
	bytesIn, bytesOut   uint64
}

func newConn(now time.Time, e *endpoint, addr netip.AddrPort, s sealer) *Conn {
	return &Conn{endpoint: e, addr: addr, sealer: s, rtt: rttEstimator{start: now}}
}

// Addr returns the peer's latest proven address.
func (c *Conn) Addr() netip.AddrPort { return c.addr }

// Credential returns what a Listener's guest has proved itself by.
func (c *Conn) Credential() Credential { return c.credential }

// Stats returns the measurements so far.
func (c *Conn) Stats() Stats {
	s := Stats{
		RTT: c.rtt.smoothed, SteadyRTT: c.rtt.steady(), Queue: c.rtt.queue(),
		Jitter: c.rtt.jitter, Loss: c.sealer.received.loss(),
		BytesIn: c.bytesIn, BytesOut: c.bytesOut, LastHeard: c.lastHeard,
	}
	if c.isOpen() {
		s.Backlog = c.stream.backlog()
	}
	return s
}

// Unsent reports whether the KCP lane has bytes that the next Flush would send for the first time.
func (c *Conn) Unsent() bool {
	return c.isOpen() && c.stream.unsent.Len() > 0 && len(c.stream.inFlight) < kcpWindow
}

// Send copies a message into the KCP lane. It fails with ErrTooLong, ErrBacklog
// or ErrClosed, and then nothing of the message is sent.
func (c *Conn) Send(message []byte) error {
	if !c.isOpen() {
		return ErrClosed
	}
	return c.stream.send(message)
}

// Flush queues at most one datagram on the port: the fresh payload and as much of
// the KCP lane as fits, or now and then a keep-alive. Call it at least 10 times a
// second, then flush the port. A payload over MaxFresh is left out, as if it were lost.
//
// On a path that drops large datagrams, a payload that leaves KCP no room in a small one follows in its own.
func (c *Conn) Flush(now time.Time, fresh []byte) {
	if !c.isOpen() {
		return
	}
	if len(fresh) > MaxFresh {
		fresh = nil
	}
	limit := c.mtu.bodyLimit(now)
	apart := len(fresh) > MaxFresh-(maxBody-limit)
	if apart {
		defer c.send(now, frameFresh, fresh) // last, so that it is the one echoed if it arrives
		fresh = nil
	}
	room := limit - freshLengthSize - len(fresh)
	switch {
	case c.stream.prepare(room, c.rtt.provenAt):
		datagram := binary.BigEndian.AppendUint16(c.begin(now, frameBothLanes), uint16(len(fresh)))
		c.finish(now, c.addr, c.stream.appendSegments(append(datagram, fresh...), room, now))
	case len(fresh) > 0 || apart || c.keepAliveDue(now):
		c.send(now, frameFresh, fresh)
	}
}

// Prompt makes the next Flush send a datagram even if it is empty. A lost message is
// found only by what is sent after it, so this speeds up a quiet connection.
func (c *Conn) Prompt() { c.lastSent = time.Time{} }

// End tells the peer why, at once and several times over, and again for as long
// as the peer talks on and this side is polled. Undelivered messages are dropped.
func (c *Conn) End(now time.Time, why error) {
	if c.isOpen() {
		c.sayGoodbye(now, why)
	}
}

func (c *Conn) sayGoodbye(now time.Time, why error) {
	c.stream, c.goodbye = nil, reason.Of(why).Append(nil)
	for range goodbyeCopies {
		c.send(now, frameGoodbye, c.goodbye)
	}
	c.endpoint.port.Flush(now)
}

func (c *Conn) open(now time.Time) { c.stream, c.lastHeard, c.rtt.provenAt = newStream(), now, now }

func (c *Conn) isOpen() bool { return c.stream != nil }

func (c *Conn) send(now time.Time, kind frameKind, body []byte) {
	c.finish(now, c.addr, append(c.begin(now, kind), body...))
}

func (c *Conn) begin(now time.Time, kind frameKind) []byte {
	datagram := c.sealer.begin(c.endpoint.outgoing[:])
	datagram = binary.BigEndian.AppendUint16(datagram, uint16(kind)<<echoBits|uint16(c.sealer.received.newest&echoMask))
	return binary.BigEndian.AppendUint16(datagram, c.rtt.hold(now))
}

func (c *Conn) finish(now time.Time, to netip.AddrPort, datagram []byte) {
	datagram = c.sealer.seal(datagram)
	c.rtt.sent(now, c.sealer.sent)
	c.mtu.sent(c.sealer.sent, len(datagram))
	c.lastSent = now
	c.bytesOut += wireSize(to, len(datagram))
	c.endpoint.port.Send(now, to, datagram)
}

// frame is the content of a sealed datagram.
type frame struct {
	kind   frameKind
	body   []byte
	at     time.Time
	newest bool // no later datagram has arrived before it
}

// unseal opens a datagram that bears this connection's ID, and measures with it.
func (c *Conn) unseal(p Packet) (frame, bool) {
	content, sequence, ok := c.sealer.open(c.endpoint.incoming[:], p.Data)
	if !ok || len(content) < frameHeaderSize {
		return frame{}, false
	}
	word, hold := binary.BigEndian.Uint16(content), binary.BigEndian.Uint16(content[2:])
	f := frame{frameKind(word >> echoBits), content[frameHeaderSize:], p.At, sequence == c.sealer.received.newest}
	if f.newest {
		c.rtt.newestAt = p.At
	}
	if p.At.After(c.lastHeard) {
		c.lastHeard = p.At
	}
	if echoed, ok := c.rtt.heard(p.At, c.sealer.sent, word&echoMask, hold); ok {
		c.mtu.echoed(p.At, echoed, c.rtt.smoothed)
	}
	c.bytesIn += wireSize(p.From, len(p.Data))
	return f, true
}

// handle acts on a frame that comes after the handshake.
func (c *Conn) handle(now time.Time, f frame, h Handler) {
	if !c.isOpen() {
		if c.goodbye != nil && f.kind != frameGoodbye && now.Sub(c.lastSent) >= retryInterval {
			c.send(now, frameGoodbye, c.goodbye)
		}
		return
	}
	switch f.kind {
	case frameFresh:
		c.deliver(f.body, nil, f.at, h)
	case frameBothLanes:
		if len(f.body) < freshLengthSize || int(binary.BigEndian.Uint16(f.body)) > len(f.body)-freshLengthSize {
			c.drop(ErrProtocol, h)
			return
		}
		split := freshLengthSize + int(binary.BigEndian.Uint16(f.body))
		c.deliver(f.body[freshLengthSize:split:split], f.body[split:], f.at, h)
	case frameGoodbye:
		why := reason.Read(f.body)
		c.drop(&ClosedError{why.Error(), why}, h)
	}
}

// deliver gives messages first, because the fresh payload may build on them.
// The handler may close the connection in any call.
func (c *Conn) deliver(fresh, segments []byte, at time.Time, h Handler) {
	if len(segments) > 0 {
		err := c.stream.receive(segments, func(message []byte) bool {
			h.Message(c, message, at)
			return c.isOpen()
		})
		if err != nil {
			c.drop(err, h)
		}
	}
	if len(fresh) > 0 && c.isOpen() {
		h.Fresh(c, fresh, at)
	}
}

func (c *Conn) checkSilence(now time.Time, h Handler) {
	if c.isOpen() && c.timedOut(now) {
		c.drop(ErrSilent, h)
	}
}

func (c *Conn) drop(why error, h Handler) {
	c.stream = nil
	h.Closed(c, why)
}

// wireSize adds the IP and UDP headers to a datagram's size.
func wireSize(peer netip.AddrPort, size int) uint64 {
	if peer.Addr().Is4() {
		return uint64(size) + 20 + 8
	}
	return uint64(size) + 40 + 8
}

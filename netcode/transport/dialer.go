package transport

import (
	"cmp"
	"crypto/ed25519"
	"encoding/binary"
	"fmt"
	"net/netip"
	"time"

	"github.com/flynn/noise"

	"wyrmlance/netcode/reason"
)

// DialConfig sets up a Dialer.
type DialConfig struct {
	Version  uint32
	Password string
	Greeting []byte        // given to the host's Handler.Opened; at most MaxGreeting bytes
	Pass     Pass          // from an invite
	Token    Token         // zero: a random one
	Retry    time.Duration // how long a request waits before it is repeated; zero: 100 ms
}

type dialStep uint8

const (
	awaitCookie dialStep = iota
	awaitAccept
	awaitVerdict
	connected
)

// Dialer is a guest's end of the transport: one attempt to connect, and then that connection.
type Dialer struct {
	endpoint endpoint
	to       netip.AddrPort
	config   DialConfig
	nonce    uint64

	step      dialStep
	request   []byte // repeated until it is answered
	stepBegan time.Time
	askedAt   time.Time
	verdict   verdict

	handshake *noise.HandshakeState
	conn      *Conn
	err       error
}

// Dial prepares an attempt, which begins with the first Poll. A later Dialer may use the same port.
func Dial(port Port, to netip.AddrPort, c DialConfig) *Dialer {
	c.Password, c.Greeting = CleanPassword(c.Password), append([]byte{}, c.Greeting...)
	c.Token = cmp.Or(c.Token, Token(NewSecret()))
	d := &Dialer{endpoint: endpoint{port: port}, to: unmap(to), config: c, nonce: randomUint64()}
	d.request = padTo(plainHeader{plainHello, c.Version, d.nonce}.append(nil), helloSize)
	if len(c.Greeting) > MaxGreeting {
		d.err = fmt.Errorf("greeting of %d bytes: %w", len(c.Greeting), ErrTooLong)
	}
	return d
}

// Poll reads what has arrived, drives the handshake and tells h what happened.
// Once the attempt has failed it always returns why: ErrPassword, ErrTooManyGuesses,
// ErrFalseHost, a *VersionError, a *RefusedError, or ErrNoAnswer after 5 s without progress.
// The end of an open connection goes to h alone.
func (d *Dialer) Poll(now time.Time, h Handler) error {
	for i := 0; i < maxBatchPackets && d.err == nil; i++ {
		p, ok := d.endpoint.port.Receive(now)
		if !ok {
			break
		}
		// The source is not checked: a host with several addresses may answer from any.
		if header, body, ok := parsePlain(p.Data); ok {
			d.receivePlain(now, header, body)
		} else if id, ok := sealedID(p.Data); ok && d.conn != nil && id == d.conn.sealer.id {
			d.receiveSealed(now, p, h)
		}
	}
	if d.step == connected {
		d.conn.checkSilence(now, h)
	} else if d.err == nil {
		d.ask(now)
	}
	d.endpoint.port.Flush(now)
	return d.err
}

// End closes the connection, or gives up the attempt. The host may have let the
// guest in already, with its answer still on the way, so it is told as well.
func (d *Dialer) End(now time.Time, why error) {
	switch {
	case d.step == connected:
		d.conn.End(now, why)
	case d.err == nil:
		if d.err = ErrClosed; d.step == awaitVerdict {
			d.conn.sayGoodbye(now, why)
		}
	}
}

func (d *Dialer) ask(now time.Time) {
	if d.stepBegan.IsZero() {
		d.stepBegan = now
	}
	switch late := now.Sub(d.stepBegan) >= silence; {
	case late && d.verdict == verdictWait:
		d.err = ErrTooManyGuesses
	case late:
		d.err = noAnswer(d.to)
	case now.Sub(d.askedAt) < cmp.Or(d.config.Retry, retryInterval):
	case d.step == awaitVerdict:
		d.askedAt = now
		d.conn.send(now, frameLogin, d.request)
	default:
		d.askedAt = now
		d.endpoint.port.Send(now, d.to, d.request)
	}
}

func (d *Dialer) advance(step dialStep, request []byte) {
	d.step, d.request, d.stepBegan, d.askedAt = step, request, time.Time{}, time.Time{}
}

func (d *Dialer) receivePlain(now time.Time, header plainHeader, body []byte) {
	switch {
	case header.nonce != d.nonce:
	case d.step == awaitCookie && header.kind == plainOtherVersion && header.version != d.config.Version:
		d.err = &VersionError{Ours: d.config.Version, Theirs: header.version}
	case d.step == awaitCookie && header.kind == plainCookie && len(body) == cookieSize+1 && int(body[cookieSize]) <= MaxHandovers:
		d.err = d.offer(body[:cookieSize], int(body[cookieSize]))
	case d.step == awaitAccept && header.kind == plainAccept:
		d.logIn(now, body)
	}
}

func (d *Dialer) offer(cookie []byte, handovers int) (err error) {
	if d.handshake, err = newHandshake(true, d.config.Version, d.nonce); err != nil {
		return err
	}
	request := append(plainHeader{plainOffer, d.config.Version, d.nonce}.append(nil), cookie...)
	if request, _, _, err = d.handshake.WriteMessage(request, nil); err != nil {
		return err
	}
	d.advance(awaitAccept, padTo(request, offerSize(handovers)))
	return nil
}

// logIn gives nothing away until the host has proved which match it has.
func (d *Dialer) logIn(now time.Time, accept []byte) {
	if plainHeaderSize+len(accept) != len(d.request) {
		return
	}
	split := len(accept) - ed25519.SignatureSize
	payload, out, in, err := d.handshake.ReadMessage(nil, accept[:split])
	if err != nil {
		return
	}
	id, chain, hash := connID(binary.BigEndian.Uint16(payload)), payload[2:], d.handshake.ChannelBinding()
	match := matchOf(chain)
	if host, ok := holderOf(chain); !ok || !verify(host, forHost, hash, accept[split:]) || match != cmp.Or(d.config.Pass.Match, match) {
		d.err = ErrFalseHost
		return
	}
	d.conn = newConn(now, &d.endpoint, d.to, newSealer(id, out, in))
	d.advance(awaitVerdict, newLogin(&d.config, match, hash).bytes())
	d.handshake = nil
}

func (d *Dialer) receiveSealed(now time.Time, p Packet, h Handler) {
	f, ok := d.conn.unseal(p)
	if !ok {
		return
	}
	d.conn.respond(now, f)
	if d.step == awaitVerdict && d.welcomed(f) {
		d.advance(connected, nil)
		d.conn.open(now)
		if d.err = h.Opened(d.conn, nil); d.err != nil {
			d.conn.End(now, d.err)
		}
	}
	if d.step == connected {
		d.conn.handle(now, f, h)
	}
}

// welcomed reads the verdict. Any other frame says as much as a welcome that was lost.
func (d *Dialer) welcomed(f frame) bool {
	if f.kind != frameVerdict {
		return true
	}
	if len(f.body) == 0 {
		return false
	}
	switch d.verdict = verdict(f.body[0]); {
	case d.verdict == verdictRefused:
		why := reason.Read(f.body[1:])
		d.err = &RefusedError{why.Error(), why}
	case d.verdict == verdictWrongPassword && d.config.Password == "":
		d.err = errNeedsPassword
	case d.verdict == verdictWrongPassword:
		d.err = ErrPassword
	}
	return d.verdict == verdictWelcome
}

package transport

import (
	"cmp"
	"crypto/ed25519"
	"encoding/binary"
	"net/netip"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"wyrmlance/netcode/reason"
)

const (
	defaultMaxConns = 256
	// Unfinished and ended connections are kept to answer repeats. Beyond this many, the oldest goes.
	maxLingering = 1024

	// Key exchanges are the only dear work that a stranger can cause.
	exchangesPerSecond, exchangeBurst             = 400, 64
	sourceExchangesPerSecond, sourceExchangeBurst = 100, 128
	// Only wrong passwords count, so any number of honest players can share an address.
	guessesPerSecond, guessBurst = 0.5, 8
	probesPerSecond, probeBurst  = 500, 100
)

// ListenConfig sets up a Listener.
type ListenConfig struct {
	Version  uint32        // dialers of any other version are told so
	Password string        // empty: anyone may join
	MaxConns int           // 0 means 256
	Describe func() []byte // answers probes from within Poll, in at most MaxDescription bytes; may be nil

	Key    Key    // zero: a new match's
	Secret Secret // zero: no invite is good
	// Knows, if set, is asked from within Poll whether a guest is in the match
	// already. Such a guest needs neither the password nor an invite.
	Knows func(Credential) bool
}

// Listener is a host's end of the transport.
type Listener struct {
	endpoint  endpoint
	config    ListenConfig
	cookies   cookies
	signer    ed25519.PrivateKey
	verifiers Verifiers

	guests    []*guest // oldest first
	byID      map[connID]*guest
	byAttempt map[attempt]*guest

	exchanges, probes        *rate.Limiter
	sourceExchanges, guesses sourceLimit
}

// attempt names one run of a Dialer.
type attempt struct {
	from  netip.AddrPort
	nonce uint64
}

// guest is a connection with what its handshake needs. Answers are kept, since any may be lost.
type guest struct {
	conn      *Conn
	attempt   attempt
	accept    []byte
	hash      []byte    // the handshake's
	verdict   []byte    // nil until the login is judged
	keepUntil time.Time // unless the connection is open
}

// NewListener serves dialers on a port.
func NewListener(port Port, c ListenConfig) *Listener {
	c.MaxConns = min(cmp.Or(c.MaxConns, defaultMaxConns), connIDs/2)
	if c.Key == (Key{}) {
		c.Key = NewKey()
	}
	l := &Listener{
		signer:          c.Key.private(),
		endpoint:        endpoint{port: port},
		config:          c,
		cookies:         newCookies(),
		byID:            map[connID]*guest{},
		byAttempt:       map[attempt]*guest{},
		exchanges:       rate.NewLimiter(exchangesPerSecond, exchangeBurst),
		probes:          rate.NewLimiter(probesPerSecond, probeBurst),
		sourceExchanges: newSourceLimit(sourceExchangesPerSecond, sourceExchangeBurst),
		guesses:         newSourceLimit(guessesPerSecond, guessBurst),
	}
	if password := CleanPassword(c.Password); password != "" {
		l.verifiers.Password = publicOf(passwordKey(password, c.Key.Match()))
	}
	l.SetSecret(c.Secret)
	return l
}

// Pass returns what an invite to this listener carries.
func (l *Listener) Pass() Pass { return Pass{l.config.Key.Match(), l.config.Secret} }

// Locked reports whether there is a password.
func (l *Listener) Locked() bool { return l.verifiers.Password != PublicKey{} }

// Poll reads what has arrived, answers handshakes and probes, and tells h what happened.
func (l *Listener) Poll(now time.Time, h Handler) {
	for range maxBatchPackets {
		p, ok := l.endpoint.port.Receive(now)
		if !ok {
			break
		}
		if header, body, ok := parsePlain(p.Data); ok {
			l.receivePlain(now, p, header, body)
		} else if id, ok := sealedID(p.Data); ok && l.byID[id] != nil {
			l.receiveSealed(now, p, l.byID[id], h)
		}
	}
	l.expire(now, h)
	l.endpoint.port.Flush(now)
}

func (l *Listener) receivePlain(now time.Time, p Packet, header plainHeader, body []byte) {
	switch handovers := l.config.Key.handovers(); {
	case header.kind.fromHost():
	case header.kind == plainProbe:
		if len(p.Data) >= probeSize && l.probes.AllowN(now, 1) {
			l.answer(now, p, plainDescription, header.nonce, l.describe())
		}
	case header.version != l.config.Version:
		l.answer(now, p, plainOtherVersion, header.nonce, nil)
	case header.kind == plainHello:
		l.answer(now, p, plainCookie, header.nonce, append(l.cookies.bake(now, p.From, header.nonce), byte(handovers)))
	case header.kind == plainOffer && len(p.Data) == offerSize(handovers) && l.cookies.valid(body[:cookieSize], now, p.From, header.nonce):
		a := attempt{p.From, header.nonce}
		if l.byAttempt[a] == nil && l.mayExchange(now, p.From) {
			l.exchangeKeys(now, a, body[cookieSize:][:publicKeySize])
		}
		if g := l.byAttempt[a]; g != nil {
			l.answer(now, p, plainAccept, header.nonce, g.accept)
		}
	}
}

// answer never sends more than the request held, so a forged source gains nothing.
func (l *Listener) answer(now time.Time, request Packet, kind plainKind, nonce uint64, body []byte) {
	if plainHeaderSize+len(body) <= len(request.Data) {
		header := plainHeader{kind, l.config.Version, nonce}
		l.endpoint.port.Send(now, request.From, append(header.append(l.endpoint.outgoing[:0]), body...))
	}
}

func (l *Listener) describe() []byte {
	if l.config.Describe == nil {
		return nil
	}
	description := l.config.Describe()
	return description[:min(len(description), MaxDescription)]
}

func (l *Listener) mayExchange(now time.Time, from netip.AddrPort) bool {
	return l.exchanges.TokensAt(now) >= 1 && l.sourceExchanges.bucket(now, from.Addr()).AllowN(now, 1) && l.exchanges.AllowN(now, 1)
}

func (l *Listener) exchangeKeys(now time.Time, a attempt, offer []byte) {
	handshake, err := newHandshake(false, l.config.Version, a.nonce)
	if err != nil {
		return
	}
	if _, _, _, err := handshake.ReadMessage(nil, offer); err != nil {
		return
	}
	id := l.freeID()
	accept, in, out, err := handshake.WriteMessage(nil, append(binary.BigEndian.AppendUint16(nil, uint16(id)), l.config.Key.chain...))
	if err != nil {
		return
	}
	if len(l.guests)-l.countOpen() >= maxLingering {
		oldest := slices.IndexFunc(l.guests, func(g *guest) bool { return !g.conn.isOpen() })
		l.unindex(l.guests[oldest])
		l.guests = slices.Delete(l.guests, oldest, oldest+1)
	}
	g := &guest{
		conn:      newConn(now, &l.endpoint, a.from, newSealer(id, out, in)),
		attempt:   a,
		accept:    append(accept, sign(l.signer, forHost, handshake.ChannelBinding())...),
		hash:      handshake.ChannelBinding(),
		keepUntil: now.Add(2 * silence),
	}
	l.guests, l.byID[id], l.byAttempt[a] = append(l.guests, g), g, g
}

func (l *Listener) receiveSealed(now time.Time, p Packet, g *guest, h Handler) {
	f, ok := g.conn.unseal(p)
	if !ok {
		return
	}
	if g.conn.isOpen() {
		g.conn.follow(now, p, f)
	}
	if f.kind == frameGoodbye && !g.conn.isOpen() {
		g.verdict = []byte{byte(verdictRefused)} // in case it has overtaken the login
	}
	if f.kind != frameLogin || g.conn.goodbye != nil {
		g.conn.handle(now, f, h)
		return
	}
	login, ok := parseLogin(f.body)
	if !ok {
		return
	}
	if g.verdict == nil || verdict(g.verdict[0]) == verdictWait {
		g.verdict = l.judge(now, g, &login, h)
	}
	g.conn.send(now, frameVerdict, g.verdict)
}

// judge decides a login, and opens the connection if it is welcome.
func (l *Listener) judge(now time.Time, g *guest, login *login, h Handler) []byte {
	// A secret is too long to guess, so only passwords are rationed.
	switch {
	case l.config.Knows != nil && l.config.Knows(login.credential):
	case login.invited:
		if !login.proves(g.hash, l.verifiers.Invites...) {
			return refusal(reason.Invite)
		}
	case l.Locked():
		guesses := l.guesses.bucket(now, g.attempt.from.Addr())
		if guesses.TokensAt(now) < 1 {
			return []byte{byte(verdictWait)}
		}
		if !login.proves(g.hash, l.verifiers.Password) {
			guesses.AllowN(now, 1)
			return []byte{byte(verdictWrongPassword)}
		}
	}
	if !verify(login.credential[:], forGuest, g.hash, login.signature[:]) {
		return refusal(reason.Unreadable)
	}
	if l.countOpen() >= l.config.MaxConns {
		return refusal(reason.Full)
	}
	g.conn.credential = login.credential
	g.conn.open(now)
	if err := h.Opened(g.conn, login.greeting); err != nil {
		g.conn.stream = nil
		return refusal(err)
	}
	return []byte{byte(verdictWelcome)}
}

func refusal(why error) []byte { return reason.Of(why).Append([]byte{byte(verdictRefused)}) }

func (l *Listener) expire(now time.Time, h Handler) {
	for _, g := range l.guests {
		if g.conn.checkSilence(now, h); g.conn.isOpen() {
			g.keepUntil = now.Add(silence)
		}
	}
	l.guests = slices.DeleteFunc(l.guests, func(g *guest) bool {
		over := now.After(g.keepUntil)
		if over {
			l.unindex(g)
		}
		return over
	})
}

func (l *Listener) unindex(g *guest) {
	delete(l.byID, g.conn.sealer.id)
	delete(l.byAttempt, g.attempt)
}

func (l *Listener) countOpen() (n int) {
	for _, g := range l.guests {
		if g.conn.isOpen() {
			n++
		}
	}
	return n
}

func (l *Listener) freeID() connID {
	for {
		if id := connID(firstConnID + randomUint64()%connIDs); l.byID[id] == nil {
			return id
		}
	}
}

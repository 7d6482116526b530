package meetserver

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"sync"
	"time"

	"wyrmlance/netcode/internal/meetwire"
)

// rooms is who is in which room. It is a state machine: requests and the time go
// in, and notices come out through each member's tell.
type rooms struct {
	limits      Limits
	salt        []byte
	boot        uint64
	credentials issuer
	guesses     *buckets
	log         *slog.Logger

	mu       sync.Mutex
	byID     map[string]*room
	byCode   map[string]*room // those that have a host
	bySource tally[netip.Prefix]
	totals   Totals
}

// room lasts while anyone is in it, so that guests can wait for their host to come back.
type room struct {
	id     string // known to its members, who come back by it
	tag    string // stands for it in the log and at the relay
	code   string
	invite []byte
	host   *member
	term   uint64 // differs for each host
	guests map[meetwire.Peer]*member
}

type member struct {
	addr netip.Addr
	tell func(meetwire.Notice) // never waits

	room *room
	peer meetwire.Peer
	code string // what a guest came with
}

func (m *member) hosts() bool { return m.peer == 0 }

// present is false once another connection has taken the member's place.
func (m *member) present() bool { return m.room.host == m || m.room.guests[m.peer] == m }

func newRooms(config Config, credentials issuer) *rooms {
	return &rooms{
		limits: config.Limits, salt: []byte(config.Salt), boot: rand.Uint64() | 1, credentials: credentials, log: config.Log,
		guesses: newBuckets(wrongCodes, config.Salt),
		byID:    map[string]*room{}, byCode: map[string]*room{}, bySource: tally[netip.Prefix]{},
	}
}

// hash makes IDs and codes follow from the clients' secrets, so that nothing need be stored.
func (rs *rooms) hash(purpose string, data []byte) []byte {
	mac := hmac.New(sha256.New, rs.salt)
	mac.Write([]byte(purpose + "\x00"))
	mac.Write(data)
	return mac.Sum(nil)
}

// enter lets a member in, or tells them why not.
func (rs *rooms) enter(now time.Time, m *member, hello meetwire.Hello) bool {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	refusal := meetwire.OtherVersion
	switch {
	case hello.Version != meetwire.Version:
	case len(hello.Invite) > 0:
		refusal = rs.open(now, m, hello)
	default:
		refusal = rs.join(now, m, hello)
	}
	if refusal != "" {
		rs.totals.Refusals++
		rs.log.Debug("refused", "address", m.addr.String(), "cause", string(refusal))
		m.tell(meetwire.Notice{Refusal: refusal})
	}
	return refusal == ""
}

func (rs *rooms) find(id string) *room {
	if r := rs.byID[id]; r != nil {
		return r
	}
	return &room{id: id, tag: hex.EncodeToString(rs.hash("tag", []byte(id))[:12])}
}

func (rs *rooms) open(now time.Time, m *member, hello meetwire.Hello) meetwire.Refusal {
	r := rs.find(hex.EncodeToString(rs.hash("room", hello.Secret)[:16]))
	source, old := sourceOf(m.addr), r.host
	switch {
	case old != nil && hello.Yield:
		return meetwire.Replaced
	case old == nil && len(rs.byCode) >= rs.limits.Rooms,
		(old == nil || sourceOf(old.addr) != source) && rs.bySource[source] >= rs.limits.RoomsPerAddress:
		return meetwire.Full
	case old != nil:
		old.tell(meetwire.Notice{Refusal: meetwire.Replaced})
		rs.bySource.add(sourceOf(old.addr), -1)
	}
	rs.totals.Opened++
	rs.bySource.add(source, 1)
	rs.byID[r.id], m.room, r.host, r.term = r, r, m, uint64(rs.totals.Opened)
	rs.setCode(r, hello.Invite)
	rs.log.Info("room opened", "room", r.tag, "address", m.addr.String())
	rs.welcome(now, m)
	rs.welcomeGuests(now, r)
	return ""
}

// setCode gives a room the first of its codes that no other room holds.
func (rs *rooms) setCode(r *room, invite []byte) {
	delete(rs.byCode, r.code)
	hash := rs.hash("code"+r.id, invite)
	for rs.byCode[meetwire.NewCode(hash)] != nil {
		hash = rs.hash("next", hash)
	}
	r.code, r.invite = meetwire.NewCode(hash), invite
	rs.byCode[r.code] = r
}

func (rs *rooms) join(now time.Time, m *member, hello meetwire.Hello) meetwire.Refusal {
	r, guesses := rs.byCode[hello.Code], rs.guesses.of(m.addr)
	switch {
	case hello.Room != "":
		// An ID is too long to guess, and its host may be a moment behind after a restart.
		r = rs.find(hello.Room)
	case guesses.TokensAt(now) < 1:
		// A right code must get this answer too, or the guessing could go on.
		return meetwire.TooManyGuesses
	case r == nil:
		guesses.AllowN(now, 1)
		rs.totals.WrongCodes++
		return meetwire.UnknownCode
	}
	peer := meetwire.Peer(cmp.Or(binary.BigEndian.Uint64(rs.hash("peer"+r.id, hello.Secret)), 1))
	if old := r.guests[peer]; old != nil {
		old.tell(meetwire.Notice{Refusal: meetwire.Replaced})
	} else if len(r.guests) >= maxGuestsInRoom || rs.totals.Guests >= int64(rs.limits.Guests) {
		return meetwire.Full
	} else {
		rs.totals.Guests++
	}
	if r.guests == nil {
		r.guests = map[meetwire.Peer]*member{}
	}
	rs.totals.Joins++
	rs.byID[r.id], r.guests[peer] = r, m
	m.room, m.peer, m.code = r, peer, hello.Code
	rs.log.Debug("guest entered", "room", r.tag, "address", m.addr.String())
	rs.welcome(now, m)
	return ""
}

func (rs *rooms) leave(now time.Time, m *member) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r := m.room
	switch {
	case !m.present():
		return
	case m.hosts():
		delete(rs.byCode, r.code)
		rs.bySource.add(sourceOf(m.addr), -1)
		r.host, r.term, r.code = nil, 0, ""
		rs.log.Info("room closed", "room", r.tag)
		rs.welcomeGuests(now, r)
	default:
		delete(r.guests, m.peer)
		rs.totals.Guests--
	}
	if r.host == nil && len(r.guests) == 0 {
		delete(rs.byID, r.id)
	}
}

// handle answers any request but the first.
func (rs *rooms) handle(now time.Time, m *member, request meetwire.Request) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	switch {
	case !m.present():
	case request.Signal != nil:
		rs.pass(m, *request.Signal)
		m.tell(meetwire.Notice{})
	case len(request.Invite) > 0 && m.hosts():
		rs.setCode(m.room, request.Invite)
		fallthrough
	default:
		rs.welcome(now, m)
	}
}

// pass takes a signal from the host to one guest, or from a guest to the host.
func (rs *rooms) pass(from *member, signal meetwire.Signal) {
	to, passed := from.room.guests[signal.Peer], meetwire.Signal{Data: signal.Data}
	if !from.hosts() {
		to, passed.Peer, passed.Addr, passed.Code = from.room.host, from.peer, from.addr, from.code
	}
	if to != nil {
		rs.totals.Signals++
		to.tell(meetwire.Notice{Signal: &passed})
	}
}

func (rs *rooms) welcome(now time.Time, m *member) {
	r := m.room
	w := meetwire.Welcome{Boot: rs.boot, Room: r.id, Host: r.term, STUN: rs.credentials.stun}
	if m.hosts() {
		w.Code, w.Invite = r.code, r.invite
	}
	// Anyone can wait in a room that has no host.
	if r.host != nil {
		w.Relay, w.Username, w.Password = rs.credentials.issue(now, user{r.tag, m.peer})
	}
	m.tell(meetwire.Notice{Welcome: &w})
}

func (rs *rooms) welcomeGuests(now time.Time, r *room) {
	for _, guest := range r.guests {
		rs.welcome(now, guest)
	}
}

func (rs *rooms) countRefusal() {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.totals.Refusals++
}

func (rs *rooms) count() Totals {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	totals := rs.totals
	totals.Rooms = int64(len(rs.byCode))
	return totals
}

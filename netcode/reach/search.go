package reach

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"github.com/pion/stun/v4"

	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/transport"
)

const (
	stepInterval = 250 * time.Millisecond

	// Checks are quick when there is something new to try, and then slow for as long as it takes.
	quickInterval, quickRound = 100 * time.Millisecond, 3 * time.Second
	slowInterval, slowRound   = 500 * time.Millisecond, 30 * time.Second

	// headStart is how long a direct path is waited for before the relay is taken, or a refusal believed.
	headStart = time.Second
	// replyAfter is how long the invite's addresses are tried before the player is asked to help.
	replyAfter = 4 * time.Second
	// meetingTimeout bounds the wait for a meeting server, and then for a path by its help.
	meetingTimeout = 15 * time.Second
	// A guest signals this often: while relayed, to keep the host's checks going, and while cut off.
	relayedCallInterval, cutOffCallInterval = 10 * time.Second, time.Second
	// relayLinger keeps the relay until the host has surely followed the guest to a direct path.
	relayLinger = 3 * time.Second
)

// ErrNoRoute says that neither a direct path nor a relay leads to the host.
var ErrNoRoute = errors.New("no route to the host")

var (
	errUntried       = fmt.Errorf("%w: none of the invite's addresses has answered", ErrNoRoute)
	errReplyFailed   = fmt.Errorf("%w: send the host the reply; if they have pasted it, these routers need a meeting server", ErrNoRoute)
	errRoomIsSilent  = fmt.Errorf("%w: the meeting server does not answer", ErrNoRoute)
	errHostIsSilent  = fmt.Errorf("%w: it does not answer at the meeting server", ErrNoRoute)
	errNoRelayEither = fmt.Errorf("%w: it cannot be reached directly, and the meeting server's relay cannot be used", ErrNoRoute)
)

// search finds a guest a path to the host of an invite, and a better or a new one
// whenever it needs one. While a direct path is alive it sends nothing.
type search struct {
	guest  *Guest
	mux    *mux
	id     guestID
	invite invite
	short  bool                       // the host's addresses and the pass come from the room
	stun   func() []transport.Address // whom to ask
	room   *meet.Client               // nil without a meeting server

	host      offer
	refusedBy guarded[netip.AddrPort]

	// These are nil while they are not needed.
	discovery *discovery
	relay     *relay
	checks    *checks

	began, knownAt, foundAt, neededAt, roundEnds time.Time
	called                                       struct {
		offer   []byte
		session int
		at      time.Time
	}
}

// follow runs a search until ctx ends. It can fail only before a path is found.
func (g *Guest) follow(ctx context.Context, target Target, config JoinConfig) (err error) {
	s := &search{guest: g, short: target.invite == nil}
	_, _ = rand.Read(s.id[:]) // documented never to fail
	if s.invite, err = target.resolve(config.Meet); err != nil {
		return err
	}
	if s.stun, err = s.chooseSTUN(config.STUN); err != nil {
		return err
	}
	var roomChanged <-chan struct{}
	if s.invite.room != (meet.Code{}) {
		s.room = meet.Join(s.invite.room)
		defer s.room.Close()
		roomChanged = s.room.Changed()
	}
	if err := s.open(ctx); err != nil {
		return err
	}
	defer s.rest()
	ticker := time.NewTicker(stepInterval)
	defer ticker.Stop()
	for ctx.Err() == nil && err == nil {
		err = s.step(time.Now())
		select {
		case <-ctx.Done():
		case <-ticker.C:
		case <-s.mux.wake:
		case <-roomChanged:
		}
	}
	return err
}

func (s *search) chooseSTUN(override string) (func() []transport.Address, error) {
	var servers []transport.Address
	switch {
	case override == NoSTUN:
	case override != "":
		server, err := ParseSTUN(override)
		if err != nil {
			return nil, err
		}
		servers = append(servers, server)
	case s.short:
		return func() []transport.Address { return stunOf(s.room.Status()) }, nil
	case s.invite.stun != transport.Address{}:
		servers = append(servers, s.invite.stun)
	}
	return func() []transport.Address { return servers }, nil
}

func stunOf(room meet.Status) (servers []transport.Address) {
	for _, a := range room.STUN {
		servers = append(servers, transport.Address{Host: a.Addr().String(), Port: a.Port()})
	}
	return servers
}

// open makes the socket, which stays on loopback if all that it will talk to is there.
func (s *search) open(ctx context.Context) error {
	remote := s.invite.addrs
	if s.short {
		room, err := s.awaitRoom(ctx)
		if err != nil {
			return err
		}
		remote = room.STUN
	}
	var farthest netip.AddrPort
	if len(remote) > 0 && !slices.ContainsFunc(remote, func(a netip.AddrPort) bool { return !a.Addr().IsLoopback() }) {
		farthest = remote[0]
	}
	socket, err := s.guest.socketFor(farthest)
	if err != nil {
		return err
	}
	s.mux, s.began = newMux(socket), time.Now()
	if !s.short {
		s.host, s.knownAt = offer{Addrs: s.invite.addrs}, s.began
		s.mux.subscribe(s.noteRefusal)
	}
	return nil
}

func (s *search) awaitRoom(ctx context.Context) (meet.Status, error) {
	ctx, cancel := context.WithTimeout(ctx, meetingTimeout)
	defer cancel()
	for {
		room := s.room.Status()
		if room.Open || room.Ended {
			return room, room.Err
		}
		err := cmp.Or(room.Err, errRoomIsSilent)
		s.guest.status.set(GuestStatus{Stage: Looking, Err: err})
		select {
		case <-ctx.Done():
			return room, err
		case <-s.room.Changed():
		}
	}
}

func (s *search) step(now time.Time) error {
	var room meet.Status
	if s.room != nil {
		room = s.room.Status()
		s.readAnswers(now)
	}
	// A move in the middle of the handshake would cost it a second.
	if s.checks != nil && s.checks.selected.get().IsValid() && now.Sub(s.foundAt) >= headStart {
		s.use(now, path{Direct, s.mux, s.checks.selected.get()})
	}
	via, alive := s.guest.paths.state(now)
	if alive && via == Direct {
		if s.endChecks(); now.Sub(s.neededAt) >= relayLinger {
			s.rest()
		}
		return nil
	}
	if s.neededAt = now; alive && s.guest.paths.onStandby() && now.Sub(s.foundAt) >= quickRound {
		s.stopLooking()
		return nil
	}
	own := s.gather(room, alive)
	relayed := s.relayedPath(own)
	s.guest.paths.setRelay(relayed)
	s.call(now, room, own, alive)
	if err := s.check(now); !s.foundAt.IsZero() {
		return nil // the next step tries again
	} else if err != nil {
		return err
	}
	return s.advance(now, room, own, relayed)
}

func (s *search) use(now time.Time, good path) {
	if s.guest.paths.use(now, good); s.foundAt.IsZero() {
		s.foundAt = now
		s.guest.found(good.to, s.invite.pass)
	}
}

func (s *search) readAnswers(now time.Time) {
	for answer, ok := s.room.Receive(); ok; answer, ok = s.room.Receive() {
		host, valid := parseOffer(answer.Data)
		if !valid {
			continue
		}
		if s.knownAt.IsZero() {
			s.invite.pass, s.knownAt = host.pass(), now
		}
		if !slices.Equal(host.Addrs, s.host.Addrs) {
			s.endChecks()
		}
		s.host = host
	}
}

// gather keeps the guest's own addresses current, and returns them.
func (s *search) gather(room meet.Status, alive bool) offer {
	if s.discovery == nil {
		s.discovery = discover(s.mux, s.stun())
	} else if !alive && !s.foundAt.IsZero() {
		s.discovery.refresh()
	}
	own := offer{Guest: s.id, Addrs: candidates(s.mux.localAddrs(), s.discovery.result.get().addr)}
	if s.relay == nil && len(room.Relay.Addrs) > 0 {
		s.relay = startRelay(s.mux, s.room, s.mux.Inject)
	}
	if s.relay != nil {
		own.Relayed = s.relay.addr.get()
	}
	return own
}

// relayedPath is zero until both sides have an allocation.
func (s *search) relayedPath(own offer) path {
	if !own.Relayed.IsValid() || !s.host.Relayed.IsValid() {
		return path{}
	}
	return path{Relay, s.relay, s.host.Relayed}
}

// call sends the host the guest's offer, which the host answers with its own.
func (s *search) call(now time.Time, room meet.Status, own offer, alive bool) {
	interval, data, last := cutOffCallInterval, own.encode(), &s.called
	if alive {
		interval = relayedCallInterval
	}
	if room.Open && (room.Session != last.session || !bytes.Equal(data, last.offer) || now.Sub(last.at) >= interval) {
		last.offer, last.session, last.at = data, room.Session, now
		s.room.Send(0, data)
	}
}

// check keeps a round of connectivity checks going. Each round is a new agent, so none grows old.
func (s *search) check(now time.Time) (err error) {
	interval, round := quickInterval, quickRound
	switch {
	case s.knownAt.IsZero(), s.checks != nil && (now.Before(s.roundEnds) || s.checks.selected.get().IsValid()):
		return nil
	case s.checks != nil:
		s.endChecks()
		interval, round = slowInterval, slowRound
	case s.guest.paths.onStandby():
		interval = stepInterval
	}
	s.roundEnds = now.Add(round)
	s.checks, err = startChecks(s.mux, checkPlan{match: s.invite.pass.Match, guest: s.id, remote: s.host.Addrs, interval: interval})
	return err
}

// advance settles for less than a direct path when it is time to, and says how things stand.
func (s *search) advance(now time.Time, room meet.Status, own offer, relayed path) error {
	overdue := !s.knownAt.IsZero() && now.Sub(s.knownAt) >= headStart
	reflexive, stranger := s.discovery.result.get(), s.refusedBy.get()
	switch {
	case overdue && relayed.via == Relay:
		s.use(now, relayed)
	case overdue && !room.Open && s.standsForHost(stranger, reflexive.addr):
		s.use(now, path{Direct, s.mux, stranger}) // the handshake will say what is wrong with it
	case s.short:
		status := GuestStatus{Stage: Trying, Err: errNoRelayEither}
		if s.knownAt.IsZero() {
			status = GuestStatus{Stage: Looking, Err: errHostIsSilent}
		}
		if s.guest.status.set(status); room.Ended {
			return room.Err
		} else if now.Sub(s.began) >= meetingTimeout {
			return status.Err
		}
	case reflexive.known && (now.Sub(s.began) >= replyAfter || overdue && s.room == nil && s.guest.paths.onStandby()):
		code := reply{tagOf(s.invite.pass), s.id, own.Addrs}.code()
		s.guest.status.set(GuestStatus{Stage: AwaitingHost, Reply: code, Err: errReplyFailed})
	default:
		s.guest.status.set(GuestStatus{Stage: Trying, Err: errUntried})
	}
	return nil
}

// noteRefusal notes an address of the invite's at which another match is hosted. A public one says most.
func (s *search) noteRefusal(from netip.AddrPort, data []byte) {
	if stunType(data) == stun.BindingError && slices.Contains(s.invite.addrs, from) && !isPublic(s.refusedBy.get()) {
		s.refusedBy.set(from)
	}
}

// standsForHost is false of a private address unless the guest is in the host's home: each home has the same ones.
func (s *search) standsForHost(addr, own netip.AddrPort) bool {
	atHome := func(a netip.AddrPort) bool { return a.Addr() == own.Addr() }
	return addr.IsValid() && (isPublic(addr) || !slices.ContainsFunc(s.invite.addrs, isPublic) || slices.ContainsFunc(s.invite.addrs, atHome))
}

func (s *search) endChecks() {
	s.checks.stop()
	s.checks = nil
}

func (s *search) stopLooking() {
	if s.endChecks(); s.discovery != nil {
		s.discovery.stop()
		s.discovery = nil
	}
}

func (s *search) rest() {
	if s.stopLooking(); s.relay != nil {
		s.guest.paths.setRelay(path{})
		s.relay.stop()
	}
	s.relay, s.called.offer, s.host.Relayed = nil, nil, netip.AddrPort{}
}

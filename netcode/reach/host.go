package reach

import (
	"context"
	"errors"
	"net/netip"
	"sync/atomic"
	"time"

	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/transport"
)

// ErrBusy says that a host is punching for as many guests as it may.
var ErrBusy = errors.New("too many guests are being let in at once: paste the reply again in a moment")

// InviteConfig says what a host's invites hold, and whom it may ask for help with them.
type InviteConfig struct {
	Pass transport.Pass
	Key  transport.Key // the match's, which proves its room at the meeting server
	// Code decides the short code. Zero: CodeSecret of the Pass.
	Code meet.Secret
	// Standby says that guests are silent for long spells, and that nothing is wrong then.
	Standby bool
	// STUN servers are asked in turn until one answers; at most four. With none, the meeting server's is, if there is one.
	STUN   []string
	Meet   string                // the meeting server, or ""
	Mapped func() netip.AddrPort // the port that the router has opened, if any; may be nil
}

// ReplyOutcome says what has come of a reply.
type ReplyOutcome uint8

// The outcomes. Punching goes on for a while after NeedsMeetingServer, which may still become Punched.
const (
	NoReply ReplyOutcome = iota
	Punching
	Punched
	NeedsMeetingServer // or the guest has stopped waiting
)

// HostStatus is what an inviting screen shows.
type HostStatus struct {
	Code   string // the one to give out: short once there is a room, or else Long. Empty until it is known
	Long   string
	Public bool // the invite has an address beyond the LAN

	STUN string // the server that has answered, if any

	STUNErr, MeetErr error
	Reply            ReplyOutcome // of the last that was accepted

	Listed  netip.AddrPort // where the public list shows the match
	ListErr error
}

// Host is a host's socket, with the means for guests anywhere to reach it. It is a
// transport.Port. Until Invite is called it only answers, and asks nobody anything.
type Host struct {
	mux     *mux
	puncher puncher
	relayed *relayedGuests
	stop    func()

	config   guarded[*InviteConfig] // nil before the first Invite
	listing  guarded[meet.Listing]
	pasted   guarded[pastedReply]
	status   guarded[publishedStatus]
	changed  chan struct{}
	hasHeard atomic.Bool // from beyond the router, since the inviter last looked
}

type pastedReply struct {
	guest guestID
	at    time.Time
}

// publishedStatus names its config, so that a withdrawn code is never shown.
type publishedStatus struct {
	HostStatus
	config *InviteConfig
}

// NewHost takes over a socket's datagrams. Close the Host before the socket.
func NewHost(socket *transport.Socket) *Host { return newHost(udpSocket{socket}) }

func newHost(s socket) *Host {
	m := newMux(s)
	h := &Host{mux: m, puncher: puncher{mux: m, running: map[guestID]*punch{}}, relayed: newRelayedGuests(), changed: make(chan struct{}, 1)}
	m.subscribe(h.answerCheck)
	h.stop = background(func(ctx context.Context) { (&inviter{host: h}).run(ctx) })
	return h
}

// Invite starts making an invite, in the background. Call it again when the pass or a setting changes.
func (h *Host) Invite(config InviteConfig) {
	h.config.set(&config)
	signal(h.mux.wake)
}

// List puts the match on its meeting server's public list; the zero listing takes it
// off. The Port is filled in here. It may be called as often as the caller likes.
func (h *Host) List(listing meet.Listing) { h.listing.set(listing) }

// Accept starts punching through to the guest whose reply this is. The status says what comes of it.
func (h *Host) Accept(text string) error {
	r, err := parseReply(text)
	config, now := h.config.get(), time.Now()
	switch {
	case err != nil:
		return err
	case config == nil || r.to != tagOf(config.Pass):
		return ErrOtherInvite
	case !h.puncher.start(now, config.Pass.Match, r.guest, r.addrs):
		return ErrBusy
	}
	h.pasted.set(pastedReply{r.guest, now})
	signal(h.mux.wake)
	return nil
}

// Status returns how things stand. It does not block.
func (h *Host) Status() HostStatus {
	if status := h.status.get(); status.config == h.config.get() {
		return status.HostStatus
	}
	return HostStatus{}
}

// Changed signals that the status has changed since the last signal was taken.
func (h *Host) Changed() <-chan struct{} { return h.changed }

// Arrived signals that a datagram has come since the last signal was taken.
func (h *Host) Arrived() <-chan struct{} { return h.mux.Arrived() }

// Send implements transport.Port.
func (h *Host) Send(now time.Time, to netip.AddrPort, data []byte) {
	if !h.relayed.send(now, to, data) {
		h.mux.Send(now, to, data)
	}
}

// Flush implements transport.Port.
func (h *Host) Flush(now time.Time) { h.mux.Flush(now) }

// Receive implements transport.Port.
func (h *Host) Receive(now time.Time) (transport.Packet, bool) {
	p, ok := h.mux.Receive(now)
	if ok && isPublic(p.From) {
		h.hasHeard.Store(true)
	}
	return p, ok
}

// Close gives up the room and the relay. It leaves the socket open.
func (h *Host) Close() { h.stop() }

func (h *Host) answerCheck(from netip.AddrPort, data []byte) {
	var match transport.MatchID
	if config := h.config.get(); config != nil {
		match = config.Pass.Match
	}
	answer, nominated := answerCheck(match, from, data)
	if answer != nil {
		h.mux.SendNow(from, answer)
	}
	if nominated != "" {
		h.puncher.noteThrough(nominated)
	}
}

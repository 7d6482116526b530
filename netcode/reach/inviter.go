package reach

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"time"

	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/transport"
)

const (
	// roomTimeout is how long the short code is waited for, before the long one is given out.
	roomTimeout = 5 * time.Second
	// punchTimeout is how long a reply may take to work, before the host is told that it has not.
	punchTimeout = 5 * time.Second
	// localsInterval is how often the system is asked for this computer's addresses.
	localsInterval = 3 * time.Second
)

// inviter is a Host's background work: it keeps the invite current, and answers guests at the meeting server.
type inviter struct {
	host      *Host
	config    *InviteConfig
	configErr struct{ stun, meet error }
	stun      []transport.Address
	since     time.Time // of the config

	discovery *discovery
	seenAt    netip.AddrPort // by STUN, at the last step
	heardAt   time.Time      // from any guest beyond the router
	locals    []netip.AddrPort
	localsAt  time.Time

	room      *meet.Client // nil without a meeting server
	leaveRoom func()
	callers   map[meet.Peer]*caller
	relay     *relay // nil while no guest needs it
}

// caller is a guest who has signalled lately, and is told of any change.
type caller struct {
	invited  bool
	calledAt time.Time
	answered []byte
}

func (v *inviter) run(ctx context.Context) {
	defer v.close()
	for ctx.Err() == nil {
		var tick <-chan time.Time
		var roomChanged <-chan struct{}
		if config := v.host.config.get(); config != nil {
			v.step(time.Now(), config)
			tick = time.After(stepInterval)
		}
		if v.room != nil {
			roomChanged = v.room.Changed()
		}
		select {
		case <-ctx.Done():
		case <-tick:
		case <-roomChanged:
		case <-v.host.mux.wake:
		}
	}
}

func (v *inviter) step(now time.Time, config *InviteConfig) {
	if config != v.config {
		v.configure(now, config)
	}
	var room meet.Status
	if v.room != nil {
		room = v.room.Status()
	}
	outside := v.discover(room)
	v.watchRouter(now, outside.addr)
	addrs, publicPort := v.gather(now, outside)
	if v.room != nil {
		v.takeCalls(now)
		v.keepRelay(now)
		v.answerCalls(now, addrs)
		v.list(publicPort)
	}
	v.host.puncher.expire(now)
	v.publish(v.describe(now, room, outside, addrs))
}

func (v *inviter) configure(now time.Time, config *InviteConfig) {
	if v.config == nil || v.config.Meet != config.Meet || v.config.Pass.Match != config.Pass.Match {
		v.closeRoom()
		v.configErr.meet = v.openRoom(config)
	} else if v.room != nil {
		v.room.SetInvite(config.codeSecret())
	}
	if v.config != nil && v.config.Pass != config.Pass {
		clear(v.callers) // what they came by is no longer the present code
		v.host.pasted.set(pastedReply{})
	}
	v.config, v.since, v.stun, v.configErr.stun = config, now, nil, nil
	for _, text := range config.STUN {
		if server, err := ParseSTUN(text); err == nil {
			v.stun = append(v.stun, server)
		} else if text != NoSTUN {
			v.configErr.stun = err
		}
	}
}

// CodeSecret returns what the short code of a pass follows from. It does not give the pass away.
func CodeSecret(pass transport.Pass) meet.Secret { return sha256.Sum256(pass.Secret[:]) }

func (c *InviteConfig) codeSecret() meet.Secret { return cmp.Or(c.Code, CodeSecret(c.Pass)) }

func (v *inviter) openRoom(config *InviteConfig) error {
	var server meet.Server
	if err := server.UnmarshalText([]byte(config.Meet)); err != nil || server.IsZero() {
		return err
	}
	room := meet.Host(server, config.Key.Derive("room"), config.codeSecret())
	v.room, v.callers = room, map[meet.Peer]*caller{}
	v.leaveRoom = v.host.mux.subscribe(func(_ netip.AddrPort, data []byte) { room.Prove(data) })
	return nil
}

// discover keeps asking the STUN servers that the config or the room names.
func (v *inviter) discover(room meet.Status) reflexive {
	servers := v.stun
	if len(v.config.STUN) == 0 {
		servers = stunOf(room)
	}
	if v.discovery == nil || !slices.Equal(servers, v.discovery.servers) {
		if v.discovery != nil {
			v.discovery.stop()
		}
		v.discovery = discover(v.host.mux, servers)
	}
	return v.discovery.result.get()
}

// watchRouter notices soon when the router has forgotten its mappings: every guest beyond
// it falls silent at once. The WebSocket has then died too, which only sending on it shows.
func (v *inviter) watchRouter(now time.Time, seenAt netip.AddrPort) {
	if v.host.hasHeard.Swap(false) || v.config.Standby {
		v.heardAt = now
	} else if silence := now.Sub(v.heardAt); silence >= maxSilence/2 && silence < 3*maxSilence {
		v.discovery.refresh()
	}
	if v.room != nil && v.seenAt.IsValid() && v.seenAt != seenAt {
		v.room.Send(0, nil)
	}
	v.seenAt = seenAt
}

// gather returns the host's addresses, and the port at which strangers are likeliest to get in.
func (v *inviter) gather(now time.Time, outside reflexive) (addrs []netip.AddrPort, publicPort uint16) {
	if now.Sub(v.localsAt) >= localsInterval {
		v.locals, v.localsAt = v.host.mux.localAddrs(), now
	}
	var mapped netip.AddrPort
	if v.config.Mapped != nil {
		mapped = v.config.Mapped()
	}
	// A port that is forwarded by hand keeps its number, whichever the router gave for STUN.
	port := v.host.mux.Addr().Port()
	return candidates(v.locals, mapped, outside.addr, netip.AddrPortFrom(outside.addr.Addr(), port)), cmp.Or(mapped.Port(), port)
}

func (v *inviter) takeCalls(now time.Time) {
	for call, ok := v.room.Receive(); ok; call, ok = v.room.Receive() {
		guest, valid := parseOffer(call.Data)
		if !valid || v.callers[call.From] == nil && len(v.callers) == maxGuests {
			continue
		}
		v.callers[call.From] = &caller{invited: call.Invited, calledAt: now}
		v.host.puncher.start(now, v.config.Pass.Match, guest.Guest, guest.Addrs)
		v.discovery.refresh()
		if guest.Relayed.IsValid() {
			v.host.relayed.admit(now, call, guest.Relayed)
		}
		if v.relay != nil {
			v.relay.expect()
		}
	}
}

// keepRelay holds an allocation only while a guest may use it, so that an idle room costs its server little.
func (v *inviter) keepRelay(now time.Time) {
	guests := v.host.relayed
	if !guests.expire(now) {
		v.closeRelay()
	} else if v.relay == nil {
		v.relay = startRelay(v.host.mux, v.room, func(from netip.AddrPort, data []byte) {
			if alias, ok := guests.aliasOf(from); ok {
				v.host.mux.Inject(alias, data)
			}
		})
		guests.useRelay(v.relay)
	}
}

func (v *inviter) answerCalls(now time.Time, addrs []netip.AddrPort) {
	maps.DeleteFunc(v.callers, func(_ meet.Peer, c *caller) bool { return now.Sub(c.calledAt) >= punchFor })
	for peer, c := range v.callers {
		own := offer{Match: v.config.Pass.Match, Addrs: addrs}
		if c.invited {
			own.Secret = v.config.Pass.Secret
		}
		if v.relay != nil {
			own.Relayed = v.relay.addr.get()
		}
		if data := own.encode(); !bytes.Equal(data, c.answered) {
			c.answered = data
			v.room.Send(peer, data)
		}
	}
}

func (v *inviter) list(publicPort uint16) {
	listing := v.host.listing.get()
	if listing != (meet.Listing{}) {
		listing.Port = publicPort
	}
	v.room.List(listing)
}

func (v *inviter) describe(now time.Time, room meet.Status, outside reflexive, addrs []netip.AddrPort) HostStatus {
	status := HostStatus{
		Public:  slices.ContainsFunc(addrs, isPublic),
		STUNErr: cmp.Or(outside.err, v.configErr.stun), MeetErr: cmp.Or(room.Err, v.configErr.meet),
		Reply:  v.replyOutcome(now),
		Listed: room.Listed, ListErr: room.ListErr,
	}
	if outside.server != (transport.Address{}) {
		status.STUN = outside.server.String()
	}
	long := invite{pass: v.config.Pass, addrs: addrs, stun: outside.server}
	if room.Code != (meet.Code{}) {
		long.room, status.Code = room.Code, room.Code.String()
	} else if v.room != nil && room.Err == nil && now.Sub(v.since) < roomTimeout {
		return status
	}
	if outside.known {
		status.Long = long.code()
		status.Code = cmp.Or(status.Code, status.Long)
	}
	return status
}

func (v *inviter) replyOutcome(now time.Time) ReplyOutcome {
	switch pasted := v.host.pasted.get(); {
	case pasted.at.IsZero():
		return NoReply
	case !v.host.puncher.throughAt(pasted.guest).IsZero():
		return Punched
	case now.Sub(pasted.at) < punchTimeout:
		return Punching
	}
	return NeedsMeetingServer
}

func (v *inviter) publish(status HostStatus) {
	old := v.host.status.get()
	v.host.status.set(publishedStatus{status, v.config})
	// Errors are made anew each time, so it is their words that are compared.
	if old.config != v.config || fmt.Sprint(old.HostStatus) != fmt.Sprint(status) {
		signal(v.host.changed)
	}
}

func (v *inviter) closeRelay() {
	if v.relay != nil {
		v.host.relayed.useRelay(nil)
		v.relay.stop()
		v.relay = nil
	}
}

func (v *inviter) closeRoom() {
	if v.closeRelay(); v.room != nil {
		v.leaveRoom()
		v.room.Close()
		v.room = nil
	}
}

func (v *inviter) close() {
	v.closeRoom()
	v.host.puncher.expire(time.Now().Add(2 * punchFor))
	if v.discovery != nil {
		v.discovery.stop()
	}
}

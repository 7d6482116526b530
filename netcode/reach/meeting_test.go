package reach

import (
	"errors"
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/meet/meetserver"
	"wyrmlance/netcode/transport"
)

// These run on loopback, in real time.

func await(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	(&world{TB: tb}).await(what, time.Minute, done)
}

func listen(tb testing.TB) *transport.Socket {
	socket, err := transport.Listen("127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { socket.Close() })
	return socket
}

func startMeetingServer(t *testing.T) *meetserver.Server {
	server, err := meetserver.Listen(meetserver.Config{Listen: "127.0.0.1:0"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Close() })
	return server
}

func newConfig(meetingServer string) InviteConfig {
	key := transport.NewKey()
	return InviteConfig{Pass: transport.Pass{Match: key.Match(), Secret: transport.NewSecret()}, Key: key, Meet: meetingServer}
}

func startHost(tb testing.TB, config InviteConfig) *Host {
	host := NewHost(listen(tb))
	tb.Cleanup(host.Close)
	host.Invite(config)
	await(tb, "the codes", func() bool { return host.Status().Long != "" })
	return host
}

// arrive returns a guest that has Found its way or Failed.
func arrive(tb testing.TB, code string) *Guest {
	target, err := Parse(code)
	if err != nil {
		tb.Fatal(err)
	}
	guest := Join(target, JoinConfig{})
	tb.Cleanup(guest.Close)
	await(tb, "an outcome", func() bool { return guest.Status().Stage >= Found })
	return guest
}

func TestShortCodeGivesThePassUntilItIsWithdrawn(t *testing.T) {
	config := newConfig(startMeetingServer(t).Addr().String())
	host := startHost(t, config)
	old := host.Status().Code
	if guest := arrive(t, old); !meet.IsCode(old) || guest.Pass() != config.Pass {
		t.Fatalf("by %s: %+v", old, guest.Status())
	}
	config.Pass.Secret = transport.NewSecret()
	host.Invite(config)
	await(t, "the new code", func() bool { return host.Status().Code != "" })
	if guest := arrive(t, host.Status().Code); guest.Pass() != config.Pass {
		t.Errorf("by the new code: %+v", guest.Status())
	}
	if err := arrive(t, old).Status().Err; !errors.Is(err, meet.ErrUnknownCode) {
		t.Errorf("by the old code: %v", err)
	}
}

func TestGuestWhoWaitsInTheRoomIsNotToldTheNewSecret(t *testing.T) {
	config := newConfig(startMeetingServer(t).Addr().String())
	host := startHost(t, config)
	code, _ := meet.ParseCode(host.Status().Code, meet.Server{})
	room := meet.Join(code)
	defer room.Close()
	await(t, "the room", func() bool { return room.Status().Open })
	config.Pass.Secret = transport.NewSecret()
	host.Invite(config)
	await(t, "the new code", func() bool { return host.Status().Code != "" })
	room.Send(0, offer{}.encode())
	await(t, "an answer", func() bool {
		answer, ok := room.Receive()
		if o, _ := parseOffer(answer.Data); ok && o.pass() != (transport.Pass{Match: config.Pass.Match}) {
			t.Errorf("told %s", answer.Data)
		}
		return ok
	})
}

func TestLongInviteIsGivenWhileTheMeetingServerIsDown(t *testing.T) {
	server := startMeetingServer(t)
	server.Close()
	host := startHost(t, newConfig(server.Addr().String()))
	if status := host.Status(); status.Code != status.Long || !errors.Is(status.MeetErr, meet.ErrUnreachable) || arrive(t, status.Code).Status().Stage != Found {
		t.Errorf("got %+v", status)
	}
}

func TestHostProvesItsPortAndIsListed(t *testing.T) {
	host := startHost(t, newConfig(startMeetingServer(t).Addr().String()))
	host.List(meet.Listing{Name: "Lair"})
	await(t, "the listing", func() bool { return host.Status().Listed == host.mux.Addr() })
	host.List(meet.Listing{})
	await(t, "its end", func() bool { return !host.Status().Listed.IsValid() })
}

func TestAllocationThatWasNeverFreedGivesWay(t *testing.T) {
	server, _ := meet.ParseServer(startMeetingServer(t).Addr().String())
	room := meet.Host(server, meet.Secret{1}, meet.Secret{2})
	defer room.Close()
	await(t, "the room", func() bool { return room.Status().Open })
	m, service := newMux(udpSocket{listen(t)}), room.Status().Relay
	client, hangUp, err := newTURNClient(m, service.Addrs[0], turn.ClientConfig{Username: service.Username, Password: service.Password})
	if err != nil {
		t.Fatal(err)
	}
	conn, err := client.Allocate()
	if err != nil {
		t.Fatal(err)
	}
	hangUp()
	conn.Close() // too late for the server to hear
	r := startRelay(m, room, m.Inject)
	defer r.stop()
	await(t, "another", func() bool { return r.addr.get().IsValid() })
}

// channelSpoiler refuses each channel with a 400, as a coturn does that has restarted.
type channelSpoiler struct {
	udpSocket
	service     meet.Relay
	deliver     func(from netip.AddrPort, data []byte)
	allocations atomic.Int32 // requests for one
}

func (s *channelSpoiler) Divert(take func(from netip.AddrPort, data []byte)) {
	s.deliver = take
	s.udpSocket.Divert(take)
}

func (s *channelSpoiler) SendNow(to netip.AddrPort, data []byte) {
	switch request := (&stun.Message{Raw: data}); {
	case request.Decode() != nil:
	case request.Type.Method == stun.MethodAllocate:
		s.allocations.Add(1)
	case request.Type.Method == stun.MethodChannelBind:
		realm, _ := request.Get(stun.AttrRealm)
		seal := stun.NewLongTermIntegrity(s.service.Username, string(realm), s.service.Password)
		go s.deliver(to, stun.MustBuild(request, stun.NewType(stun.MethodChannelBind, stun.ClassErrorResponse), stun.CodeBadRequest, seal).Raw)
		return
	}
	s.udpSocket.SendNow(to, data)
}

func TestAllocationThatIsRefusedAChannelIsMadeAgain(t *testing.T) {
	server, _ := meet.ParseServer(startMeetingServer(t).Addr().String())
	room := meet.Host(server, meet.Secret{1}, meet.Secret{2})
	defer room.Close()
	await(t, "the room", func() bool { return room.Status().Open })
	spoiler := &channelSpoiler{udpSocket: udpSocket{listen(t)}, service: room.Status().Relay}
	m := newMux(spoiler)
	r := startRelay(m, room, m.Inject)
	defer r.stop()
	await(t, "an allocation", func() bool { return r.addr.get().IsValid() })
	before := spoiler.allocations.Load()
	r.Send(time.Now(), r.addr.get(), []byte("hello"))
	await(t, "another", func() bool { return spoiler.allocations.Load() > before && r.addr.get().IsValid() })
}

func TestRelayedGuestsKeepTheirOwnAddresses(t *testing.T) {
	table, now := newRelayedGuests(), time.Now()
	relayed := func(port int) netip.AddrPort {
		return netip.AddrPortFrom(netip.MustParseAddr("192.0.2.1"), uint16(port))
	}
	call := func(n int) meet.Signal {
		return meet.Signal{From: meet.Peer(n), Addr: netip.AddrFrom4([4]byte{198, 51, 100, byte(n % 2)})}
	}
	aliases := map[netip.AddrPort]bool{}
	for n := range maxGuests + 10 {
		table.admit(now, call(n), relayed(2000+n))
		if alias, ok := table.aliasOf(relayed(2000 + n)); ok != (n < maxGuests) || ok && (alias.Addr() != call(n).Addr || aliases[alias]) {
			t.Fatalf("guest %d is %v", n, alias)
		} else {
			aliases[alias] = true
		}
	}
	first, _ := table.aliasOf(relayed(2000))
	table.admit(now, call(1), relayed(2000))
	table.admit(now, call(0), relayed(2000))
	table.admit(now, call(1), relayed(2000))
	if alias, _ := table.aliasOf(relayed(2000)); alias != first {
		t.Error("one guest has taken another's relayed address")
	}
	table.admit(now, call(0), relayed(9000))
	if alias, _ := table.aliasOf(relayed(9000)); alias != first {
		t.Error("a new allocation has changed a guest's alias")
	}
	if table.expire(time.Now().Add(relayedTimeout)) || len(table.byAlias)+len(table.byRelayed) > 0 {
		t.Error("guests who have gone are kept")
	}
}

// BenchmarkDirectPath sends a datagram each way on loopback, with and without this package round the sockets.
func BenchmarkDirectPath(b *testing.B) {
	exchange := func(b *testing.B, host, guest transport.Port, to netip.AddrPort, atHost, atGuest <-chan struct{}) {
		data := append([]byte{0xc0}, make([]byte, 150)...)
		pass := func(from, to transport.Port, addr netip.AddrPort, arrived <-chan struct{}) netip.AddrPort {
			now := time.Now()
			from.Send(now, addr, data)
			for from.Flush(now); ; <-arrived {
				if p, ok := to.Receive(now); ok {
					return p.From
				}
			}
		}
		b.ReportAllocs()
		for b.Loop() {
			pass(host, guest, pass(guest, host, to, atHost), atGuest)
		}
	}
	b.Run("bare", func(b *testing.B) {
		host, guest := listen(b), listen(b)
		exchange(b, host, guest, host.Addr(), host.Arrived(), guest.Arrived())
	})
	b.Run("invited", func(b *testing.B) {
		host := startHost(b, newConfig(""))
		guest := arrive(b, host.Status().Code)
		exchange(b, host, guest, guest.Addr(), host.Arrived(), guest.sockets[0].Arrived())
	})
}

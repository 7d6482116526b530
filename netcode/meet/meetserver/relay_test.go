package meetserver

import (
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/pion/logging"
	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"wyrmlance/netcode/internal/meetwire"
)

// turnClient is pion's client, on a socket of its own.
type turnClient struct {
	*turn.Client
	socket net.PacketConn
}

func newTURNClient(t testing.TB, server netip.AddrPort, username, password string) turnClient {
	t.Helper()
	return newTURNClientAt(t, server.Addr(), server, username, password)
}

func newTURNClientAt(t testing.TB, local netip.Addr, server netip.AddrPort, username, password string) turnClient {
	t.Helper()
	socket, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.AddrPortFrom(local, 0)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { socket.Close() })
	client, err := turn.NewClient(&turn.ClientConfig{
		STUNServerAddr: server.String(), TURNServerAddr: server.String(), Conn: socket, Username: username, Password: password,
		RequestedAddressFamily: turn.RequestedAddressFamilyIPv4, LoggerFactory: &logging.DefaultLoggerFactory{Writer: io.Discard},
	})
	if err == nil {
		err = client.Listen()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return turnClient{client, socket}
}

// relayed is an allocation.
type relayed struct {
	net.PacketConn
	client turnClient
}

func allocate(t testing.TB, server netip.AddrPort, w meetwire.Welcome) relayed {
	t.Helper()
	return newTURNClient(t, server, w.Username, w.Password).allocate(t)
}

func (client turnClient) allocate(t testing.TB) relayed {
	t.Helper()
	conn, err := client.Allocate()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	if err := client.CreatePermission(conn.LocalAddr()); err != nil {
		t.Fatal(err)
	}
	return relayed{conn, client}
}

func (r relayed) send(t testing.TB, to net.PacketConn, text string) {
	t.Helper()
	if _, err := r.WriteTo([]byte(text), to.LocalAddr()); err != nil {
		t.Fatal(err)
	}
}

func expect(t testing.TB, at, from net.PacketConn, text string) {
	t.Helper()
	data := make([]byte, 2000)
	_ = at.SetReadDeadline(time.Now().Add(time.Minute))
	if n, addr, err := at.ReadFrom(data); err != nil || string(data[:n]) != text || addr.String() != from.LocalAddr().String() {
		t.Fatalf("got %.20q from %v, %v; want %.20q", data[:n], addr, err, text)
	}
}

func TestRelayJoinsMembersOfOneRoomOnly(t *testing.T) {
	server := start(t, Config{})
	addr := server.Addr()
	_, hostWelcome := enter(t, addr, "", "host", "")
	_, guestWelcome := enter(t, addr, "", "guest", hostWelcome.Code)
	_, otherWelcome := enter(t, addr, "", "other host", "")
	host, guest, stranger := allocate(t, addr, hostWelcome), allocate(t, addr, guestWelcome), allocate(t, addr, otherWelcome)

	stranger.send(t, host, "from another room")
	eventually(t, "dropped", func() bool { return server.Totals().Dropped == 1 })
	full := strings.Repeat("x", 1200)
	guest.send(t, host, full)
	expect(t, host, guest, full)
	host.send(t, guest, "welcome")
	expect(t, guest, host, "welcome")

	// Only permissions are asked for: nothing is sent towards these.
	for _, ip := range []string{"127.0.0.1", "10.0.0.1", "192.168.1.1", "169.254.0.1", "0.0.0.0", "224.0.0.1", "198.51.100.6", "::1", "fe80::1"} {
		if guest.client.CreatePermission(&net.UDPAddr{IP: net.ParseIP(ip), Port: 9}) == nil {
			t.Errorf("%s is permitted", ip)
		}
	}
	if _, err := newTURNClient(t, addr, guestWelcome.Username, guestWelcome.Password).AllocateTCP(); err == nil {
		t.Error("TCP is relayed")
	}
	if mapped, err := guest.client.SendBindingRequest(); err != nil || mapped.String() != guest.client.socket.LocalAddr().String() {
		t.Errorf("STUN says %v, %v", mapped, err)
	}
}

func TestClientOverIPv6IsRelayedAtThePublicIPv4Address(t *testing.T) {
	server := start(t, Config{Listen: "[::1]:0", Public: netip.MustParseAddr("203.0.113.1")})
	_, w := enter(t, server.Addr(), "", "host", "")
	if got := addrOf(allocate(t, server.Addr(), w).LocalAddr()).Addr(); got.String() != "203.0.113.1" || !strings.HasPrefix(w.Relay, "203.0.113.1:") {
		t.Errorf("the relay is at %s, and relays at %v", w.Relay, got)
	}
}

func TestRelayRefusesWrongCredentialsAndTooManyAllocations(t *testing.T) {
	server := start(t, Config{Limits: Limits{Allocations: 2}})
	addr := server.Addr()
	refused := func(username, password, code string) {
		t.Helper()
		if _, err := newTURNClient(t, addr, username, password).Allocate(); err == nil || !strings.Contains(err.Error(), code) {
			t.Errorf("%s: %v, not %s", username, err, code)
		}
	}
	_, w := enter(t, addr, "", "host", "")
	_, other := enter(t, addr, "", "other", "")
	refused(other.Username, w.Password, "401")
	_, username, password := server.rooms.credentials.issue(time.Now().Add(-credentialLife-time.Second), user{"room", 1})
	refused(username, password, "401")

	first := allocate(t, addr, w)
	allocate(t, addr, other)
	refused(other.Username, other.Password, "486")
	first.Close()
	eventually(t, "released", func() bool { return server.Totals().Allocations == 1 })
	allocate(t, addr, other)
}

// A router that keeps moving a member to new ports leaves an allocation behind each time.
func TestMembersNewAllocationPushesOutTheirOldest(t *testing.T) {
	server := start(t, Config{})
	_, w := enter(t, server.Addr(), "", "host", "")
	var all []relayed
	for range 2 * maxAllocsPerMember {
		all = append(all, allocate(t, server.Addr(), w))
	}
	eventually(t, "pushed out", func() bool { return server.Totals().Allocations == maxAllocsPerMember })
	oldestKept, newest := all[maxAllocsPerMember], all[len(all)-1]
	newest.send(t, oldestKept, "still there")
	expect(t, oldestKept, newest, "still there")
}

func TestAllocationKeepsItsCredentialsForAsLongAsItsMemberStays(t *testing.T) {
	server := start(t, Config{})
	_, w := enter(t, server.Addr(), "", "host", "")
	allocate(t, server.Addr(), w)
	u, _ := parseUsername(w.Username)
	good := func(after time.Duration) bool {
		_, _, ok := server.relay.authenticate(time.Now().Add(after), w.Username)
		return ok
	}
	before := good(time.Hour)
	server.rooms.credentials.issue(time.Now().Add(time.Hour), u)
	if before || !good(time.Hour) || good(time.Hour+credentialLife) {
		t.Errorf("good after an hour: %v alone, %v with a keep-alive, %v long after that", before, good(time.Hour), good(time.Hour+credentialLife))
	}
}

func TestMemberAtANewPortIsToldThatTheAllocationIsGone(t *testing.T) {
	server := start(t, Config{})
	_, w := enter(t, server.Addr(), "", "host", "")
	key := stun.NewLongTermIntegrity(w.Username, realm, w.Password)
	request := stun.MustBuild(stun.TransactionID, stun.NewType(stun.MethodRefresh, stun.ClassRequest), stun.NewUsername(w.Username), stun.NewRealm(realm), key)
	conn, err := net.Dial("udp", server.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	_, _ = request.WriteTo(conn)
	answer, code := &stun.Message{Raw: make([]byte, 0, 1500)}, stun.ErrorCodeAttribute{}
	if _, err := answer.ReadFrom(conn); err != nil || answer.Parse(&code) != nil || code.Code != stun.CodeAllocMismatch || key.Check(answer) != nil {
		t.Errorf("the answer is %v, %v", code, err)
	}
}

func TestWithoutItsOwnRelayTheServerStillAnswersSTUN(t *testing.T) {
	for relay, config := range map[string]Config{"": {NoRelay: true}, "turn.example:3478": {Coturn: []string{"turn.example:3478"}, CoturnSecret: "s"}} {
		server := start(t, config)
		_, w := enter(t, server.Addr(), "", "host", "")
		client := newTURNClient(t, server.Addr(), w.Username, w.Password)
		_, stunErr := client.SendBindingRequest()
		if _, err := client.Allocate(); err == nil || stunErr != nil || w.Relay != relay {
			t.Errorf("the relay is %q; allocating gave %v and STUN %v", w.Relay, err, stunErr)
		}
	}
}

func TestQuotasHoldForEachGuestAndForAll(t *testing.T) {
	x, now := newExchange(netip.Addr{}, Limits{GuestRate: 10_000, TotalRate: 25_000}), time.Unix(1e9, 0)
	var members []*allocation
	for peer := range meetwire.Peer(4) {
		conn, _, _ := x.AllocatePacketConn(turn.AllocateListenerConfig{Network: "udp4", UserID: user{"room", peer}.String()})
		members = append(members, conn.(*allocation))
	}
	// In a minute, each pair tries to pass 100 kB a second.
	kilobytes := func(pairs ...[2]int) (carried [3]int) {
		now = now.Add(time.Hour)
		for range 6000 {
			now = now.Add(10 * time.Millisecond)
			for i, pair := range pairs {
				if to := members[pair[1]]; x.carry(now, members[pair[0]], make([]byte, 1000-datagramCost), addrOf(to.addr)) {
					<-to.inbox
					carried[i]++
				}
			}
		}
		return carried
	}
	if got := kilobytes([2]int{0, 1}, [2]int{1, 0}, [2]int{0, 2}); got[0]+got[1] != 619 || got[2] != 619 {
		t.Errorf("to one guest, from them, and to another: %v kB", got)
	}
	if got := kilobytes([2]int{1, 0}, [2]int{2, 0}, [2]int{3, 0}); got[0]+got[1]+got[2] > 1550 || got[0]+got[1]+got[2] < 1500 {
		t.Errorf("three guests: %v kB", got)
	}
}

func TestGarbageDoesNotStopTheUDPPort(t *testing.T) {
	server := start(t, Config{})
	client := newTURNClient(t, server.Addr(), "", "")
	for _, garbage := range []string{"", "\x40\x00\xff\xff", strings.Repeat("\x00", 3000), "\x00\x01\xff\xff\x21\x12\xa4\x42123456789012"} {
		_, _ = client.socket.WriteTo([]byte(garbage), net.UDPAddrFromAddrPort(server.Addr()))
	}
	if _, err := client.SendBindingRequest(); err != nil || server.Health() != nil {
		t.Fatal(err, server.Health())
	}
}

func TestOnlyRequestsCountAgainstASource(t *testing.T) {
	udp, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer udp.Close()
	socket := newUDPSocket(udp, "")
	socket.requests, socket.answered = newBuckets(allowance{burst: 2}, ""), func(netip.AddrPort, []byte) bool { return false }
	request := string(stun.MustBuild(stun.BindingRequest).Raw)
	indication := string(stun.MustBuild(stun.NewType(stun.MethodSend, stun.ClassIndication)).Raw)
	channelData := "\x40\x00" + request[2:]
	for _, datagram := range []string{request, request, request, indication, channelData} {
		_, _ = udp.WriteTo([]byte(datagram), udp.LocalAddr())
	}
	for _, datagram := range []string{request, request, indication, channelData} {
		expect(t, socket, udp, datagram)
	}
	if socket.started = socket.started.Add(-time.Minute); !socket.stalled() {
		t.Error("a minute on one datagram is no stall")
	}
}

func FuzzUDPPort(f *testing.F) {
	server := start(f, Config{})
	_, w := enter(f, server.Addr(), "", "host", "")
	f.Add(stun.MustBuild(stun.TransactionID, stun.NewType(stun.MethodRefresh, stun.ClassRequest), stun.NewUsername(w.Username)).Raw)
	f.Fuzz(func(t *testing.T, datagram []byte) {
		if isRequest(datagram) && server.relay.answerMismatch(server.Addr(), datagram) {
			t.Fatal("a request without the password was answered")
		}
	})
}

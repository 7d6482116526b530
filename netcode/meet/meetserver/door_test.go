package meetserver

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"wyrmlance/netcode/internal/meetwire"
)

var loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}

func start(t testing.TB, config Config) *Server {
	t.Helper()
	config.Listen = cmp.Or(config.Listen, "127.0.0.1:0")
	server, err := Listen(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server
}

// line is a bare WebSocket to a server.
type line struct {
	t testing.TB
	*websocket.Conn
}

// ring calls a server, as a proxy would if behalf is set. It returns the HTTP status of a refusal.
func ring(t testing.TB, server netip.AddrPort, behalf string) (line, int) {
	t.Helper()
	header := http.Header{}
	if behalf != "" {
		header.Set("X-Forwarded-For", behalf)
	}
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	socket, response, err := websocket.Dial(t.Context(), "ws://"+server.String()+meetwire.RoomPath, &websocket.DialOptions{HTTPClient: client, HTTPHeader: header})
	if response == nil {
		t.Fatal(err)
	}
	if err != nil {
		return line{}, response.StatusCode
	}
	t.Cleanup(func() { socket.CloseNow() })
	return line{t, socket}, 0
}

func (l line) say(data []byte) meetwire.Notice {
	l.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	err := l.Write(ctx, websocket.MessageText, data)
	if err == nil {
		_, data, err = l.Read(ctx)
	}
	if err != nil {
		l.t.Fatal(err)
	}
	notice, _ := meetwire.ReadNotice(data)
	return notice
}

// enter hosts a room, or with a code joins one.
func enter(t testing.TB, server netip.AddrPort, behalf, name, code string) (line, meetwire.Welcome) {
	t.Helper()
	hello := meetwire.Hello{Version: meetwire.Version, Secret: fmt.Appendf(nil, "%16s", name), Code: code}
	if code == "" {
		hello.Invite = []byte("invite")
	}
	l, status := ring(t, server, behalf)
	if status != 0 {
		t.Fatalf("HTTP %d", status)
	}
	notice := l.say(meetwire.Encode(meetwire.Request{Hello: &hello}))
	if notice.Welcome == nil {
		t.Fatalf("refused: %s", notice.Refusal)
	}
	return l, *notice.Welcome
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for end := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("never: %s", what)
		}
	}
}

func proxiedDoor() *door {
	return &door{proxies: append([]netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}, loopback...), log: slog.New(slog.DiscardHandler)}
}

func TestOnlyTrustedProxiesAreBelieved(t *testing.T) {
	for _, c := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:9", nil, "192.0.2.1"},
		{"192.0.2.1:9", []string{"192.0.2.2"}, "192.0.2.1"},
		{"127.0.0.1:9", nil, "127.0.0.1"},
		{"127.0.0.1:9", []string{"192.0.2.2"}, "192.0.2.2"},
		{"[::ffff:127.0.0.1]:9", []string{"[2001:db8::1]:5555"}, "2001:db8::1"},
		{"127.0.0.1:9", []string{"192.0.2.66, 10.0.0.9,192.0.2.2"}, "192.0.2.2"},
		{"127.0.0.1:9", []string{"192.0.2.66", "192.0.2.2 , 10.0.0.9"}, "192.0.2.2"},
		{"127.0.0.1:9", []string{"192.0.2.66, unknown"}, "invalid IP"},
	} {
		if got, _ := proxiedDoor().caller(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded}}); got.String() != c.want {
			t.Errorf("%s for %q: %v", c.peer, c.forwarded, got)
		}
	}
}

func FuzzForwardedFor(f *testing.F) {
	f.Add("192.0.2.66, [::1]:80,10.0.0.1")
	f.Fuzz(func(t *testing.T, forged string) {
		request := &http.Request{RemoteAddr: "127.0.0.1:9", Header: http.Header{"X-Forwarded-For": {forged + ", 192.0.2.2"}}}
		if got, _ := proxiedDoor().caller(request); got.String() != "192.0.2.2" {
			t.Fatalf("passed for %v", got)
		}
	})
}

func TestBadFirstMessagesAreRefusedByName(t *testing.T) {
	server := start(t, Config{})
	for text, want := range map[string]meetwire.Refusal{
		`{"hello":{"version":2,"future":[1]}}`:                  meetwire.OtherVersion,
		`{"hello":{"version":2,"secret":{"reshaped":true}}}`:    meetwire.OtherVersion,
		`{"hello":{"version":1,"secret":"","code":"K7QF2M9X"}}`: meetwire.Malformed,
		`{}`:    meetwire.Malformed,
		`hello`: meetwire.Malformed,
	} {
		l, _ := ring(t, server.Addr(), "")
		if got := l.say([]byte(text)).Refusal; got != want {
			t.Errorf("%s: %q", text, got)
		}
		l.CloseNow()
	}
	l, _ := enter(t, server.Addr(), "", "h", "")
	_ = l.Write(t.Context(), websocket.MessageText, []byte(strings.Repeat(" ", meetwire.MaxMessage)+"{}"))
	if _, _, err := l.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("a long message gave %v", err)
	}
}

func TestHelloThatArrivesWithTheUpgradeIsRead(t *testing.T) {
	conn, err := net.Dial("tcp", start(t, Config{}).Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	hello := `{"hello":{"version":2}}`
	fmt.Fprintf(conn, "GET /room HTTP/1.1\r\nHost: h\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"+
		"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n%s%s", []byte{0x81, 0x80 | byte(len(hello)), 0, 0, 0, 0}, hello)
	if answer, err := bufio.NewReader(conn).ReadString('}'); !strings.HasSuffix(answer, `{"refusal":"version"}`) {
		t.Errorf("read %q, %v", answer, err)
	}
}

func TestOneSourceCannotTakeEveryConnection(t *testing.T) {
	server := start(t, Config{Proxies: loopback})
	for range maxConnsPerSource {
		if _, status := ring(t, server.Addr(), "192.0.2.1"); status != 0 {
			t.Fatalf("HTTP %d", status)
		}
	}
	if _, status := ring(t, server.Addr(), "192.0.2.1"); status != http.StatusTooManyRequests {
		t.Errorf("one more got HTTP %d", status)
	}
	enter(t, server.Addr(), "192.0.2.2", "h", "")
}

func TestConnectionsThatSayNothingAreBounded(t *testing.T) {
	server := start(t, Config{})
	var last net.Conn
	for range maxConnsPerSource + 1 {
		conn, err := net.Dial("tcp", server.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		last = conn
	}
	// The others are still open when it is closed, so it was not for silence.
	_, _ = last.Read(make([]byte, 1))
	server.door.mu.Lock()
	defer server.door.mu.Unlock()
	if open := len(server.door.unfinished); open != maxConnsPerSource {
		t.Errorf("%d are open", open)
	}
}

func TestMemberWhoReadsNothingHasABoundedBacklog(t *testing.T) {
	c := &connection{backlog: 1} // as while a write is stuck
	for range 1000 {
		c.tell(meetwire.Notice{Signal: &meetwire.Signal{Data: make([]byte, meetwire.MaxSignal)}})
	}
	if c.backlog > maxBacklog || len(c.queue) == 0 {
		t.Errorf("%d notices of %d bytes wait", len(c.queue), c.backlog)
	}
}

func TestListHasItsLimitsAndForgetsWhoLeaves(t *testing.T) {
	l, err := newList(netip.MustParseAddr("127.0.0.1"), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer l.close()
	var entries []*entry
	for source := range 40 {
		for port := range uint16(10) {
			// An address that is not known to be the host's own is sent nothing.
			e, listing := newEntry(netip.AddrFrom4([4]byte{127, 0, 1, byte(source)}), false), meetwire.Listing{Port: port + 1, Riders: source, Seats: 64}
			if answer := l.put(e, listing, make([]byte, meetwire.ProofSize)); answer.Refusal != meetwire.Unproved {
				t.Fatalf("with no proof: %+v", answer)
			}
			if answer := l.put(e, listing, e.proof[:]); (answer.Refusal == meetwire.Full) != (port >= 8 || source >= 32) {
				t.Fatalf("source %d, port %d: %+v", source, port, answer)
			}
			entries = append(entries, e)
		}
	}
	if page := l.page().Matches; len(page) != meetwire.MaxListed || page[0].Riders != 31 {
		t.Errorf("%d are listed, the first with %d riders", len(page), page[0].Riders)
	}
	if old := entries[0].proof; l.put(entries[0], meetwire.Listing{Port: 99}, old[:]).Refusal != meetwire.Unproved {
		t.Error("one port's proof listed another")
	}
	for _, e := range entries {
		l.remove(e)
	}
	if l.len()+len(l.bySource) > 0 {
		t.Errorf("left behind: %v %v", l.entries, l.bySource)
	}
}

package meet

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"wyrmlance/netcode"
	"wyrmlance/netcode/internal/meetwire"
	"wyrmlance/netcode/meet/meetserver"
	"wyrmlance/netcode/transport"
)

// Importing kcp-go starts goroutines that never end, hence IgnoreCurrent.
func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

func serve(t *testing.T, config meetserver.Config) (*meetserver.Server, Server) {
	t.Helper()
	if config.Listen == "" {
		config.Listen = "127.0.0.1:0"
	}
	server, err := meetserver.Listen(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server, mustServer(t, server.Addr().String())
}

func closing(t *testing.T, c *Client) *Client {
	t.Cleanup(c.Close)
	return c
}

// await looks again only when the client says that something has changed.
func await(t *testing.T, c *Client, what string, done func(Status) bool) Status {
	t.Helper()
	for deadline := time.After(time.Minute); ; {
		if status := c.Status(); done(status) {
			return status
		}
		select {
		case <-c.Changed():
		case <-deadline:
			t.Fatalf("never %s: %+v", what, c.Status())
		}
	}
}

func open(t *testing.T, c *Client) Status {
	t.Helper()
	return await(t, c, "open", func(s Status) bool { return s.Open && s.Code.Room != "" })
}

func refusal(t *testing.T, code Code) error {
	t.Helper()
	return await(t, closing(t, Join(code)), "refused", func(s Status) bool { return s.Ended || s.Open }).Err
}

func receive(t *testing.T, c *Client) (signal Signal) {
	t.Helper()
	await(t, c, "signalled", func(Status) (ok bool) { signal, ok = c.Receive(); return ok })
	return signal
}

func exchange(t *testing.T, guest, host *Client) Signal {
	t.Helper()
	guest.Send(0, []byte("knock"))
	knock := receive(t, host)
	host.Send(knock.From, []byte("come in"))
	if answer := receive(t, guest); string(knock.Data) != "knock" || string(answer.Data) != "come in" || answer.Addr.IsValid() {
		t.Errorf("the host got %+v and the guest %+v", knock, answer)
	}
	return knock
}

func TestGuestsWithTheCodeSignalTheirHost(t *testing.T) {
	running, server := serve(t, meetserver.Config{})
	host := closing(t, Host(server, Secret{1}, Secret{2}))
	status := open(t, host)
	first, second := closing(t, Join(status.Code)), closing(t, Join(status.Code))
	a, b := exchange(t, first, host), exchange(t, second, host)
	if !a.Invited || a.Addr != netip.MustParseAddr("127.0.0.1") || a.From == b.From {
		t.Errorf("the host got %+v and %+v", a, b)
	}
	if s := open(t, first); len(s.STUN) != 1 || s.STUN[0] != running.Addr() || s.Relay.Addrs[0] != running.Addr() || s.Relay.Username == status.Relay.Username {
		t.Errorf("the guest has %+v", s)
	}
}

func TestCodeAndGuestsComeBackAfterARestart(t *testing.T) {
	running, server := serve(t, meetserver.Config{Salt: "pepper"})
	host := closing(t, Host(server, Secret{1}, Secret{2}))
	code := open(t, host).Code
	guest := closing(t, Join(code))
	knock, before := exchange(t, guest, host), open(t, guest)

	running.Close()
	if s := await(t, guest, "out", func(s Status) bool { return !s.Open }); s.Ended || !errors.Is(s.Err, ErrUnreachable) {
		t.Errorf("with no server: %+v", s)
	}
	// The host's program restarts too, and so comes back after its guest.
	host.Close()
	serve(t, meetserver.Config{Listen: server.String(), Salt: "pepper"})
	await(t, guest, "waiting for the host", func(s Status) bool { return s.Boot != before.Boot })
	host = closing(t, Host(server, Secret{1}, Secret{2}))
	if again, after := open(t, host).Code, open(t, guest); again != code || after.Session != before.Session+1 {
		t.Errorf("%v became %v, and the guest has %+v", code, again, after)
	}
	if again := exchange(t, guest, host); again.From != knock.From || !again.Invited {
		t.Errorf("the guest was %+v and is %+v", knock, again)
	}
}

func TestWithdrawnCodeLetsNobodyInAndItsGuestsStayUninvited(t *testing.T) {
	running, server := serve(t, meetserver.Config{})
	host := closing(t, Host(server, Secret{1}, Secret{2}))
	old := open(t, host).Code
	guest := closing(t, Join(old))
	guest.Send(0, []byte("sent before"))
	await(t, host, "signalled", func(Status) bool { return running.Totals().Signals == 1 })

	host.SetInvite(Secret{3})
	if host.Status().Code == old || receive(t, host).Invited {
		t.Error("the old code still counts at the host")
	}
	fresh := open(t, host).Code
	if err := refusal(t, old); !errors.Is(err, ErrUnknownCode) || !strings.Contains(err.Error(), "invite") {
		t.Errorf("the old code gave %v", err)
	}
	if exchange(t, guest, host).Invited || !exchange(t, closing(t, Join(fresh)), host).Invited {
		t.Error("only the new code is an invite")
	}
}

func TestHeirTakesTheRoomAndTheOldHostWaitsItsTurn(t *testing.T) {
	running, server := serve(t, meetserver.Config{})
	old := closing(t, Host(server, Secret{1}, Secret{2}))
	guest := closing(t, Join(open(t, old).Code))
	open(t, guest)
	heir := closing(t, Host(server, Secret{1}, Secret{2}))
	await(t, old, "refused twice", func(s Status) bool { return errors.Is(s.Err, ErrReplaced) && running.Totals().Refusals >= 2 })
	if s := await(t, guest, "told", func(s Status) bool { return s.Session > 1 }); s.Session != 2 || !exchange(t, guest, heir).Invited {
		t.Errorf("the guest has %+v", s)
	}
	heir.Close()
	open(t, old)
}

func TestSecretsAreGoodAtOneServerOnly(t *testing.T) {
	_, one := serve(t, meetserver.Config{})
	_, other := serve(t, meetserver.Config{})
	if a, b := open(t, closing(t, Host(one, Secret{1}, Secret{2}))), open(t, closing(t, Host(other, Secret{1}, Secret{2}))); a.Code.Room == b.Code.Room {
		t.Errorf("both servers were given what makes %s", a.Code.Room)
	}
}

func TestWhatIsNoMeetingServerIsNamed(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	defer elsewhere.Close()
	website := httptest.NewServer(http.RedirectHandler(elsewhere.URL, http.StatusFound))
	server := mustServer(t, website.URL)
	host := closing(t, Host(server, Secret{}, Secret{}))
	_, listErr := List(t.Context(), server)
	for _, err := range []error{listErr, await(t, host, "failed", func(s Status) bool { return s.Err != nil }).Err} {
		if !errors.Is(err, ErrUnreachable) || !strings.Contains(err.Error(), "HTTP 302") {
			t.Errorf("got %v", err)
		}
	}
	website.Close()
	await(t, host, "refused", func(s Status) bool { return strings.Contains(s.Err.Error(), "refused") })
}

// pipes is a listener in memory.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (pipes) Close() error   { return nil }
func (pipes) Addr() net.Addr { return &net.TCPAddr{} }

func TestIdleClientStaysAndASilentConnectionIsReplaced(t *testing.T) {
	defer func(direct func(context.Context, string, string) (net.Conn, error)) { dial = direct }(dial)
	synctest.Test(t, func(t *testing.T) {
		listener := make(pipes)
		defer close(listener)
		dial = func(context.Context, string, string) (net.Conn, error) {
			near, far := net.Pipe()
			listener <- far
			return near, nil
		}
		var connections, forgotten atomic.Int64
		go http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { //nolint:errcheck // It ends with the listener.
			socket, _ := websocket.Accept(w, r, nil)
			defer socket.CloseNow()
			for number := connections.Add(1); ; {
				// As a proxy does, it hangs up after an idle minute.
				ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
				_, _, err := socket.Read(ctx)
				if err == nil && number > forgotten.Load() {
					err = socket.Write(ctx, websocket.MessageText, meetwire.Encode(meetwire.Notice{Welcome: &meetwire.Welcome{Room: "r", Host: 1}}))
				}
				if cancel(); err != nil {
					return
				}
			}
		}))
		guest := Join(Code{"K7QF2M9X", mustServer(t, "127.0.0.1")})
		defer guest.Close()
		expect := func(after time.Duration, session int) {
			t.Helper()
			if time.Sleep(after); !guest.Status().Open || guest.Status().Session != session {
				t.Fatalf("after %v: %+v", after, guest.Status())
			}
		}
		expect(time.Hour+time.Second, 1)
		forgotten.Store(1)
		guest.Send(0, nil)
		expect(6*time.Second, 2)
		forgotten.Store(2)
		expect(21*time.Second, 3)
	})
}

// proving is a game's port that gives challenges to its client.
type proving struct {
	*transport.Socket
	client *Client
}

func (p proving) Receive(now time.Time) (transport.Packet, bool) {
	for {
		if packet, ok := p.Socket.Receive(now); !ok || !p.client.Prove(packet.Data) {
			return packet, ok
		}
	}
}

func TestMatchIsListedOnceItsPortHasAnswered(t *testing.T) {
	t.Parallel()
	_, server := serve(t, meetserver.Config{})
	socket, err := transport.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	listing := Listing{Port: socket.Addr().Port(), Name: "Ember\x1b[2J\n<b>", Mode: "melee", Seats: 8, Locked: true}
	host, pretender := closing(t, Host(server, Secret{1}, Secret{})), closing(t, Host(server, Secret{2}, Secret{}))
	match := netcode.NewHost(proving{socket, host}, netcode.HostConfig{Name: "Ember", Password: "p"})

	// The port is another's, at the same address.
	pretender.List(listing)
	if s := await(t, pretender, "answered", func(s Status) bool { return s.ListErr != nil || s.Listed.IsValid() }); !errors.Is(s.ListErr, ErrUnproved) {
		t.Fatalf("the pretender has %+v", s)
	}
	pretender.Close()

	host.List(listing)
	playUntil := func(what string, done func() bool) {
		t.Helper()
		for end := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
			if match.Update(time.Now()); time.Now().After(end) {
				t.Fatalf("never %s", what)
			}
		}
	}
	playUntil("listed", func() bool { return host.Status().Listed == socket.Addr() })
	if list, err := List(t.Context(), server); err != nil || len(list) != 1 || list[0] != (Listed{socket.Addr(), listing.Clean()}) {
		t.Errorf("the list is %+v, %v", list, err)
	}
	browser := Browse(server)
	defer browser.Close()
	playUntil("found", func() bool { return len(browser.Matches()) > 0 })
	if m := browser.Matches()[0]; m.Name != "Ember" || !m.Locked || m.Ping <= 0 || m.Addr != socket.Addr() {
		t.Errorf("the browser shows %+v", m)
	}

	host.List(Listing{})
	playUntil("off the list", func() bool { list, err := List(t.Context(), server); return err == nil && len(list) == 0 })
}

package transport

import (
	"bytes"
	"context"
	"net"
	"net/netip"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) {
	// kcp-go starts its session timers when it is imported.
	goleak.VerifyTestMain(m, goleak.IgnoreCurrent())
}

func listenOn(tb testing.TB, address string) *Socket {
	tb.Helper()
	s, err := Listen(address)
	if err != nil && strings.HasPrefix(address, "[") {
		tb.Skipf("no IPv6: %v", err)
	} else if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { s.Close() })
	return s
}

func openTo(t *testing.T, remote netip.AddrPort) *Socket {
	t.Helper()
	s, err := Open(remote)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func receive(t *testing.T, s *Socket) Packet {
	t.Helper()
	for timeout := time.After(20 * time.Second); ; {
		if p, ok := s.Receive(time.Now()); ok {
			return p
		}
		select {
		case <-s.Arrived():
		case <-timeout:
			t.Fatal("nothing arrived")
		}
	}
}

func TestSocketAnswersABatchOfGuests(t *testing.T) {
	for _, address := range []string{"127.0.0.1:0", "[::1]:0"} {
		t.Run(address, func(t *testing.T) {
			host := listenOn(t, address)
			// The kernel refuses port 0, and the rest of the batch must still go.
			host.Send(time.Now(), netip.AddrPortFrom(host.Addr().Addr(), 0), []byte("nobody"))
			var guests []*Socket
			for i := range 5 {
				guest, before := openTo(t, host.Addr()), time.Now()
				guest.Send(before, host.Addr(), pattern(MaxDatagram, i))
				guest.Flush(before)
				p := receive(t, host)
				if p.From != guest.Addr() || !p.From.Addr().IsLoopback() || p.At.Before(before) {
					t.Fatalf("from %v at %v", p.From, p.At)
				}
				host.Send(time.Now(), p.From, p.Data)
				guests = append(guests, guest)
			}
			host.Flush(time.Now())
			for i, guest := range guests {
				if !bytes.Equal(receive(t, guest).Data, pattern(MaxDatagram, i)) {
					t.Errorf("guest %d got another's answer", i)
				}
			}
		})
	}
}

func TestSocketDropsOversizeDatagramsAndReadsOn(t *testing.T) {
	host := listenOn(t, "127.0.0.1:0")
	conn, err := net.Dial("udp", host.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	for _, size := range []int{MaxDatagram + 1, 9000, 3} {
		if _, err := conn.Write(make([]byte, size)); err != nil {
			t.Fatal(err)
		}
	}
	if p := receive(t, host); len(p.Data) != 3 {
		t.Errorf("got %d bytes", len(p.Data))
	}
}

func TestListenNamesWhatIsWrong(t *testing.T) {
	for address, says := range map[string]string{
		listenOn(t, "127.0.0.1:0").Addr().String(): "in use",
		"127.0.0.1:70000":                          "bad port",
		"7420":                                     "a port needs a colon",
	} {
		if _, err := Listen(address); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %q", address, err, says)
		}
	}
}

func TestWinsockErrorsGetThePlainMessages(t *testing.T) {
	for errno, says := range map[syscall.Errno]string{10013: "in use", 10048: "in use", 10049: "not an address of this computer"} {
		cause := &net.OpError{Op: "listen", Net: "udp", Err: os.NewSyscallError("bind", errno)}
		if err := listenError(Address{"192.0.2.1", 7420}, cause); !strings.Contains(err.Error(), says) {
			t.Errorf("%d: got %v, want %q", uint(errno), err, says)
		}
	}
}

func TestProbeOverARealSocket(t *testing.T) {
	host := listenOn(t, "127.0.0.1:0")
	listener := NewListener(host, ListenConfig{Version: 3, Describe: func() []byte { return []byte("lair") }})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		for ctx.Err() == nil {
			listener.Poll(time.Now(), &side{})
			time.Sleep(time.Millisecond)
		}
	}()
	if reply, err := Probe(ctx, host.Addr()); err != nil || reply.Version != 3 || string(reply.Description) != "lair" {
		t.Errorf("got %+v, %v", reply, err)
	}
}

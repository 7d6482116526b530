package transport

import (
	"net"
	"net/netip"
	"testing"
	"time"
)

// counter is a Handler that keeps only its connections.
type counter struct {
	side
	payloads int
}

func (h *counter) Fresh(*Conn, []byte, time.Time) { h.payloads++ }

// pair is one connection on a clock of its own.
type pair struct {
	now         time.Time
	hostPort    Port
	guestPort   Port
	listener    *Listener
	dialer      *Dialer
	host, guest counter
}

func newPair(tb testing.TB) *pair {
	network := NewNetwork()
	hostPort := network.Attach()
	p := &pair{now: time.Unix(1e9, 0), hostPort: hostPort, guestPort: NewLink(network.Attach(), typicalLink, 1)}
	p.listener, p.dialer = NewListener(hostPort, ListenConfig{}), Dial(p.guestPort, hostPort.Addr(), DialConfig{})
	p.host.payload, p.guest.payload = pattern(120, 0), pattern(12, 0)
	for range 30 {
		p.exchange()
	}
	if p.host.payloads == 0 || p.guest.payloads == 0 {
		tb.Fatal("not connected")
	}
	return p
}

func (p *pair) exchange() {
	p.now = p.now.Add(flushInterval)
	_ = p.dialer.Poll(p.now, &p.guest)
	p.guest.flush(p.now, p.guestPort)
	p.listener.Poll(p.now, &p.host)
	p.host.flush(p.now, p.hostPort)
}

func TestFreshLaneAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(1000, newPair(t).exchange); n > 0 {
		t.Errorf("%v allocations for a datagram each way", n)
	}
}

func BenchmarkDatagramEachWay(b *testing.B) {
	p := newPair(b)
	b.ReportAllocs()
	for b.Loop() {
		p.exchange()
	}
}

func BenchmarkHostKeyExchange(b *testing.B) {
	l, key := NewListener(NewNetwork().Attach(), ListenConfig{}), pattern(publicKeySize, 1)
	for n := 0; b.Loop(); n++ {
		l.exchangeKeys(time.Time{}, attempt{stranger(n), 0}, key)
	}
}

func BenchmarkSocketFlushTo64(b *testing.B) {
	host, data := listenOn(b, "127.0.0.1:0"), pattern(150, 0)
	var peers []netip.AddrPort
	for range 64 {
		// Nobody reads these, so that only the sending is timed.
		conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
		if err != nil {
			b.Fatal(err)
		}
		defer conn.Close()
		peers = append(peers, conn.LocalAddr().(*net.UDPAddr).AddrPort())
	}
	b.ReportAllocs()
	for b.Loop() {
		for _, peer := range peers {
			host.Send(time.Time{}, peer, data)
		}
		host.Flush(time.Time{})
	}
}

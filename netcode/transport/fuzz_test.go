package transport

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/xtaci/kcp-go/v5"
)

func FuzzParseAddress(f *testing.F) {
	for _, seed := range []string{"a.b", " 1.2.3.4:5 ", "[::1]:2", "fe80::1%eth0", ":0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		a, err := ParseAddress(text)
		shown := a.String()
		if err != nil {
			shown = err.Error()
		} else if again, err := ParseAddress(shown); err != nil || again != a {
			t.Errorf("%+v read back as %+v, %v", a, again, err)
		}
		if strings.ContainsFunc(shown, unicode.IsControl) {
			t.Errorf("%q is not one safe line", shown)
		}
	})
}

// FuzzStrangersDatagram gives one datagram to a listener, and to a dialer in each plain step.
func FuzzStrangersDatagram(f *testing.F) {
	const nonce = 5
	now, from := time.Unix(1e9, 0), stranger(1)
	for kind, size := range []int{plainHeaderSize, probeSize, 40, helloSize, helloSize, offerSize(0), acceptSize} {
		f.Add(append(plainHeader{plainKind(kind), testVersion, nonce}.append(nil), pattern(size-plainHeaderSize, 1)...), true)
	}
	f.Fuzz(func(t *testing.T, data []byte, goodCookie bool) {
		var h side
		port := &tap{MemoryPort: NewNetwork().Attach(), forged: []Packet{{From: from, Data: data}}}
		l := NewListener(port, ListenConfig{Version: testVersion, Describe: func() []byte { return make([]byte, 999) }})
		if header, body, ok := parsePlain(data); ok && goodCookie {
			copy(body, l.cookies.bake(now, from, header.nonce))
		}
		if l.Poll(now, &h); bytesFor(port.out, from) > len(data) {
			t.Errorf("%d bytes answered %d", bytesFor(port.out, from), len(data))
		}
		d := Dial(port, from, DialConfig{Version: testVersion})
		d.nonce = nonce
		cookie := padTo(plainHeader{plainCookie, testVersion, nonce}.append(nil), helloSize)
		port.forged = []Packet{{Data: data}, {Data: cookie}, {Data: data}}
		if _ = d.Poll(now, &h); len(h.conns) > 0 {
			t.Error("a connection opened")
		}
	})
}

// FuzzPeersFrames plays a peer who has the keys and seals anything. The script is
// a run of frames, each as its kind, its length and its body.
func FuzzPeersFrames(f *testing.F) {
	push := segment{command: kcp.IKCP_CMD_PUSH, size: 3, data: [maxSegment]byte{2, 'h', 'i'}}
	ack := segment{command: kcp.IKCP_CMD_ACK, number: 1, cumulative: 1}
	lanes := ack.appendWire(push.appendWire([]byte{0, 1, 'f'}))
	for kind := range frameGoodbye + 1 {
		f.Add(append([]byte{byte(kind), byte(len(lanes))}, lanes...), kind%2 == 0)
	}
	f.Fuzz(func(t *testing.T, script []byte, fromHost bool) {
		p := newPair(t)
		sender, receiver, h := p.guest.conns[0], p.host.conns[0], &p.host
		if fromHost {
			sender, receiver, h = receiver, sender, &p.guest
		}
		_ = receiver.Send(pattern(3000, 0))
		for len(script) >= 2 {
			size := min(int(script[1]), len(script)-2)
			sender.send(p.now, frameKind(script[0]%16), script[2:][:size])
			script = script[2+size:]
			p.exchange()
		}
		for range 8 {
			p.exchange()
		}
		if s := receiver.stream; s != nil && (s.backlog() < 0 || s.backlog() > 3002 || len(s.acks) > kcpWindow+1 || len(s.pushes) > kcpWindow) {
			t.Errorf("backlog %d, %d and %d held", s.backlog(), len(s.acks), len(s.pushes))
		}
		if len(h.conns) != 1 || len(h.closed) > 1 {
			t.Errorf("opened %d times, closed with %v", len(h.conns), h.closed)
		}
	})
}

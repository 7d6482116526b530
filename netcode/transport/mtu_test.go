package transport

import (
	"bytes"
	"net/netip"
	"slices"
	"testing"
	"time"
)

// narrowPath drops what an MTU of 576 cannot carry, both ways.
type narrowPath struct{ Port }

const narrowest = 576 - 20 - 8

func (n narrowPath) Send(now time.Time, to netip.AddrPort, data []byte) {
	if len(data) <= narrowest {
		n.Port.Send(now, to, data)
	}
}

func (n narrowPath) Receive(now time.Time) (Packet, bool) {
	for {
		if p, ok := n.Port.Receive(now); len(p.Data) <= narrowest {
			return p, ok
		}
	}
}

func TestMessagesCrossAPathThatDropsLargeDatagrams(t *testing.T) {
	for _, fresh := range []int{0, 100, 400, MaxFresh} {
		simulate(t, ListenConfig{}, func(r *rig) {
			p, up, down := r.join(typicalLink)
			p.link.inner = narrowPath{p.port}
			r.host.payload = pattern(fresh, 1)
			for range 2 { // the second time, large datagrams are being tried again
				message := pattern(8<<10, 2)
				p.messages, r.host.messages = nil, nil
				r.send(down, message)
				r.send(up, message)
				r.await("the messages", 5*time.Second, func() bool { return len(p.messages)*len(r.host.messages) > 0 })
				if r.run(smallFor); !bytes.Equal(p.messages[0], message) || len(p.closed)+len(r.host.closed) > 0 {
					r.Fatalf("with %d fresh bytes: closed for %v, %v", fresh, p.closed, r.host.closed)
				}
			}
			if fresh == 400 && len(p.fresh) < int(2*smallFor/flushInterval)*9/10 {
				r.Errorf("only %d fresh payloads came", len(p.fresh))
			}
		})
	}
}

func TestAnOutageIsNotTakenForANarrowPath(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, _, down := r.join(typicalLink)
		r.send(down, make([]byte, MaxMessage))
		p.link.Set(Conditions{CutIn: true, CutOut: true})
		r.run(3 * time.Second)
		p.link.Set(typicalLink)
		r.run(1500 * time.Millisecond)
		r.tap.out = nil
		if r.run(time.Second); !slices.ContainsFunc(r.tap.out, func(p Packet) bool { return len(p.Data) > narrowest }) {
			r.Error("datagrams have become small")
		}
	})
}

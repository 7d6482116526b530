package transport

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"time"
)

func stranger(n int) netip.AddrPort {
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{10, byte(n >> 16), byte(n >> 8), byte(n)}), 9)
}

func bytesFor(packets []Packet, addr netip.AddrPort) (total int) {
	for _, p := range packets {
		if p.From == addr {
			total += len(p.Data)
		}
	}
	return total
}

func TestGarbageCutsAndReplaysChangeNothing(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, up, down := r.join(Conditions{})
		p.payload, r.host.payload = []byte("up"), []byte("down")
		r.send(up, []byte("once"))
		r.run(8 * time.Second) // longer than the replay window
		p.payload, r.host.payload = nil, nil
		r.run(flushInterval)
		heard, told := len(r.host.fresh), len(p.fresh)

		random, outsider := rand.New(rand.NewPCG(1, 1)), r.network.Attach()
		spoil := func(data []byte) [][]byte {
			flipped := bytes.Clone(data)
			flipped[random.IntN(len(data))] ^= 1 << random.IntN(8)
			return [][]byte{data, flipped, data[:random.IntN(len(data))], append(bytes.Clone(data), 0), pattern(random.IntN(MaxDatagram), len(data))}
		}
		for _, recorded := range slices.Concat(r.tap.in, r.tap.out) {
			for _, data := range spoil(recorded.Data) {
				r.tap.forged = append(r.tap.forged, Packet{From: p.port.Addr(), Data: data}, Packet{From: stranger(1), Data: data})
				outsider.Send(time.Now(), p.port.Addr(), data)
			}
			r.step()
		}
		if len(r.host.fresh) != heard || len(p.fresh) != told || len(r.host.messages) != 1 || len(r.host.conns) != 1 {
			r.Errorf("%d more payloads, %d messages, %d connections", len(r.host.fresh)+len(p.fresh)-heard-told, len(r.host.messages), len(r.host.conns))
		}
		if !up.isOpen() || !down.isOpen() || down.Addr() != p.port.Addr() {
			r.Errorf("closed with %v and %v, or moved to %v", p.closed, r.host.closed, down.Addr())
		}
	})
}

func TestNoAnswerIsLargerThanItsRequest(t *testing.T) {
	simulate(t, ListenConfig{Describe: func() []byte { return make([]byte, 2000) }}, func(r *rig) {
		p, _, _ := r.join(Conditions{})
		requests := []Packet{r.tap.in[1]} // the offer, whose cookie is still good
		for kind := range plainKind(10) {
			for _, version := range []uint32{testVersion, 99} {
				requests = append(requests, Packet{Data: padTo(plainHeader{kind, version, 1}.append(nil), probeSize+1)})
			}
		}
		answered := map[plainKind]bool{}
		for _, request := range requests {
			for size := range len(request.Data) + 1 {
				r.tap.out, r.tap.forged = nil, []Packet{{From: p.port.Addr(), Data: request.Data[:size]}}
				r.listener.Poll(time.Now(), &r.host)
				if sent := bytesFor(r.tap.out, p.port.Addr()); sent > size {
					r.Fatalf("%d bytes answered %x", sent, request.Data[:size])
				} else if sent > 0 {
					answered[plainKind(request.Data[len(plainMagic)])] = true
				}
			}
		}
		if !answered[plainProbe] || !answered[plainHello] || !answered[plainOffer] || answered[plainOtherVersion] || answered[plainCookie] {
			r.Errorf("answered the kinds %v", answered)
		}
	})
}

func TestCookieIsGoodOnlyForItsAddressAndForAWhile(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		r.join(Conditions{})
		offer := r.tap.in[1]
		otherIP, otherPort := netip.AddrPortFrom(stranger(1).Addr(), offer.From.Port()), netip.AddrPortFrom(offer.From.Addr(), 9)
		r.tap.forged = []Packet{{From: otherIP, Data: offer.Data}, {From: otherPort, Data: offer.Data}}
		r.players = nil
		if r.step(); len(r.listener.guests) != 1 {
			r.Error("a cookie worked from another address")
		}
		r.run(2 * cookiePeriod)
		r.tap.forged = []Packet{offer}
		if r.step(); len(r.listener.guests) != 0 {
			r.Error("an old cookie worked")
		}
	})
}

func TestHalfFinishedHandshakesCostBoundedWork(t *testing.T) {
	for name, c := range map[string]struct {
		sources, mostExchanges int
	}{
		"one source":   {1, sourceExchangeBurst + 3*sourceExchangesPerSecond},
		"many sources": {1 << 20, exchangeBurst + 3*exchangesPerSecond},
	} {
		simulate(t, ListenConfig{}, func(r *rig) {
			p, _, down := r.join(Conditions{})
			for n := range 3 * time.Second / pollInterval * 20 {
				from, nonce := stranger(int(n)%c.sources), uint64(n)
				offer := append(plainHeader{plainOffer, testVersion, nonce}.append(nil), r.listener.cookies.bake(time.Now(), from, nonce)...)
				r.tap.forged = append(r.tap.forged, Packet{From: from, Data: padTo(append(offer, pattern(publicKeySize, 1)...), offerSize(0))})
				if n%20 == 0 {
					r.step()
				}
			}
			exchanges := len(slices.DeleteFunc(r.tap.out, func(out Packet) bool { return out.From == p.port.Addr() }))
			r.tap.out = nil
			if exchanges > c.mostExchanges || exchanges < c.mostExchanges/2 || len(r.listener.byID) > maxLingering+1 || !down.isOpen() {
				r.Errorf("%s: %d key exchanges, %d kept", name, exchanges, len(r.listener.byID))
			}
			r.join(Conditions{})
			if r.run(11 * time.Second); len(r.listener.byID) != 2 || len(r.listener.byAttempt) != 2 {
				r.Errorf("%s: %d are kept afterwards", name, len(r.listener.byID))
			}
		})
	}
}

func TestForgedMoveGetsNoMoreThanItSent(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, up, down := r.join(Conditions{})
		home, victim := p.port.Addr(), stranger(1)
		r.host.payload = pattern(MaxFresh, 0)
		r.tap.disguise = func(netip.AddrPort) netip.AddrPort { return victim }
		r.tap.reveal = nil // what goes to the victim does not reach the sender
		for i := range 3 * time.Second / pollInterval {
			if i == 300 {
				up.send(time.Now(), frameResponse, make([]byte, secretSize))
			}
			if r.step(); bytesFor(r.tap.out, victim) > bytesFor(r.tap.in, victim) {
				r.Fatalf("sent %d bytes for %d", bytesFor(r.tap.out, victim), bytesFor(r.tap.in, victim))
			}
		}
		if down.Addr() != home || bytesFor(r.tap.out, victim) == 0 {
			r.Errorf("moved to %v, or never asked", down.Addr())
		}
	})
}

func TestProbeDescribesAHostOfAnyVersion(t *testing.T) {
	simulate(t, ListenConfig{Password: "ember", Describe: func() []byte { return pattern(1000, 0) }}, func(r *rig) {
		port, done := r.network.Attach(), make(chan ProbeReply, 1)
		link := NewLink(port, Conditions{}, 1)
		link.Set(Conditions{CutOut: true}) // the first request is lost
		go func() {
			reply, _ := probe(context.Background(), link, port.Arrived(), r.tap.Addr())
			done <- reply
		}()
		r.run(100 * time.Millisecond)
		link.Set(Conditions{})
		time.Sleep(180 * time.Millisecond)
		r.step()
		reply := <-done
		if reply.Version != testVersion || reply.Ping != 30*time.Millisecond || !bytes.Equal(reply.Description, pattern(MaxDescription, 0)) {
			r.Errorf("got %+v", reply)
		}
		if _, err := probe(context.Background(), port, port.Arrived(), stranger(1)); !errors.Is(err, ErrNoAnswer) {
			r.Errorf("nobody there: %v", err)
		}
	})
}

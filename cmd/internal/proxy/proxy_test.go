package proxy

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/netcode/transport"
)

const ms = time.Millisecond

// bench has a proxy before a host that echoes.
type bench struct {
	*Proxy
	t           *testing.T
	network     *transport.Network
	front, host *transport.MemoryPort
}

func onBench(t *testing.T, config Config, test func(*bench)) {
	synctest.Test(t, func(t *testing.T) {
		network := transport.NewNetwork()
		b := &bench{t: t, network: network, front: network.Attach(), host: network.Attach()}
		config.Host, config.Open = b.host.Addr(), func() (Port, error) { return network.Attach(), nil }
		b.Proxy = New(b.front, config)
		defer b.Close()
		test(b)
	})
}

func (b *bench) run(span time.Duration) {
	for range span / ms {
		time.Sleep(ms)
		if err := b.Update(time.Now()); err != nil {
			b.t.Fatal(err)
		}
		for p, ok := b.host.Receive(time.Now()); ok; p, ok = b.host.Receive(time.Now()) {
			b.host.Send(time.Now(), p.From, p.Data)
		}
	}
}

// ping returns how long a guest waits for its own datagram, or zero if that takes over two seconds.
func (b *bench) ping(guest *transport.MemoryPort) time.Duration {
	began, data := time.Now(), []byte(guest.Addr().String())
	guest.Send(began, b.front.Addr(), data)
	for range 2000 {
		b.run(ms)
		if p, ok := guest.Receive(time.Now()); ok && slices.Equal(p.Data, data) {
			return time.Since(began)
		}
	}
	return 0
}

func TestEachGuestGetsItsOwnAnswerAfterTheRoundTrip(t *testing.T) {
	onBench(t, Config{Guests: transport.Conditions{RTT: 100 * ms}}, func(b *bench) {
		for range 3 {
			if took := b.ping(b.network.Attach()); took < 100*ms || took > 102*ms {
				t.Errorf("the answer took %v", took)
			}
		}
	})
}

func TestUploadQueuesEveryGuestAndDrains(t *testing.T) {
	onBench(t, Config{HostRate: 75_000}, func(b *bench) {
		b.Upload(time.Now(), 400*ms)
		b.run(400 * ms)
		guest := b.network.Attach()
		queue, _ := b.Line(time.Now())
		if behind, after := b.ping(guest), b.ping(guest); queue < 780*ms || behind < 780*ms || after == 0 || after > 5*ms {
			t.Errorf("a queue of %v held an answer for %v, and the next for %v", queue, behind, after)
		}
	})
}

func TestGuestPastTheLimitWaitsUntilAnotherFallsSilent(t *testing.T) {
	onBench(t, Config{}, func(b *bench) {
		for range MaxGuests {
			b.network.Attach().Send(time.Now(), b.front.Addr(), []byte{1})
		}
		late := b.network.Attach()
		refused := b.ping(late) == 0
		time.Sleep(guestSilence)
		b.run(ms)
		if !refused || b.ping(late) == 0 {
			t.Errorf("refused at first: %t; %d guests now", refused, len(b.guests))
		}
	})
}

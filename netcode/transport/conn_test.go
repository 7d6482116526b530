package transport

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestPlayGoesOnWhenAnAddressChanges(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, _, down := r.join(typicalLink)
		p.payload, r.host.payload = []byte("up"), []byte("down")
		for i := range 20 {
			p.port.Move()
			r.send(down, pattern(50, i))
			r.await("the move", 400*time.Millisecond, func() bool { return down.Addr() == p.port.Addr() })
			r.await("the message", time.Second, func() bool { return len(p.messages) == i+1 })
		}
		if len(r.host.conns) != 1 || len(r.host.closed)+len(p.closed) > 0 {
			r.Errorf("closed with %v and %v", r.host.closed, p.closed)
		}
	})
}

func TestIdleConnectionStaysUpCheaply(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, up, _ := r.join(typicalLink)
		before := up.Stats().BytesOut
		r.run(time.Minute)
		if perSecond := (up.Stats().BytesOut - before) / 60; len(p.closed)+len(p.fresh) > 0 || perSecond > 210 {
			r.Errorf("%d bytes a second, closed with %v", perSecond, p.closed)
		}
	})
}

func TestBothSidesNoticeADeadLink(t *testing.T) {
	for _, cut := range []Conditions{{CutIn: true, CutOut: true}, {CutIn: true}, {CutOut: true}} {
		simulate(t, ListenConfig{}, func(r *rig) {
			p, _, _ := r.join(Conditions{})
			p.payload, r.host.payload = []byte("up"), []byte("down")
			r.run(time.Second)
			p.link.Set(cut)
			first := r.await("one side", silence+pollInterval, func() bool { return len(p.closed)+len(r.host.closed) > 0 })
			r.run(oneWayTimeout - silence + flushInterval)
			if first < silence-2*flushInterval || !slices.Equal(slices.Concat(p.closed, r.host.closed), []error{ErrSilent, ErrSilent}) {
				r.Errorf("%+v: the first after %v; %v and %v", cut, first, p.closed, r.host.closed)
			}
		})
	}
}

func TestSuspendedGuestResumesOrLearnsAtOnceThatItCannot(t *testing.T) {
	for pause, lost := range map[time.Duration]int{4 * time.Second: 0, 20 * time.Second: 1} {
		simulate(t, ListenConfig{}, func(r *rig) {
			p, _, _ := r.join(Conditions{})
			p.asleep = true
			r.run(pause)
			// A socket's reader is suspended too, so what has piled up looks new.
			p.asleep, p.port.emptyAt = false, time.Now()
			if r.step(); len(p.closed) != lost {
				r.Errorf("on waking after %v: %v", pause, p.closed)
			}
			if r.run(10 * time.Second); len(p.closed) != lost || len(r.host.closed) != lost {
				r.Errorf("later: %v and %v", p.closed, r.host.closed)
			}
		})
	}
}

func TestCloseReachesTheOtherSideWithItsReason(t *testing.T) {
	for _, firstLost := range []bool{false, true} {
		simulate(t, ListenConfig{}, func(r *rig) {
			p, _, down := r.join(Conditions{})
			p.link.Set(Conditions{CutIn: firstLost})
			down.Close(time.Now(), "kicked\x1b\n by the host")
			if r.step(); firstLost == (len(p.closed) > 0) {
				r.Fatalf("at once: %v", p.closed)
			}
			p.link.Set(Conditions{})
			r.run(keepAlive + 2*flushInterval)
			if len(p.closed) != 1 || len(r.host.closed) != 0 {
				r.Fatalf("the guest was told %v, the host %v", p.closed, r.host.closed)
			}
			if closed, ok := errors.AsType[*ClosedError](p.closed[0]); !ok || closed.Reason != "kicked by the host" {
				r.Errorf("got %q", p.closed[0])
			}
		})
	}
}

type closer struct{ side }

func (h *closer) Message(c *Conn, message []byte, at time.Time) {
	h.side.Message(c, message, at)
	c.Close(at, "enough")
}

func TestHandlerHearsNothingAfterItCloses(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, up, _ := r.join(Conditions{})
		r.send(up, []byte("one"))
		r.send(up, []byte("two"))
		time.Sleep(flushInterval)
		up.Flush(time.Now(), []byte("fresh"))
		p.link.Flush(time.Now())
		var h closer
		if r.listener.Poll(time.Now(), &h); len(h.messages) != 1 || len(h.fresh)+len(h.closed) > 0 {
			r.Errorf("heard %q, %q and %v", h.messages, h.fresh, h.closed)
		}
	})
}

func TestStatsMeasureTheLink(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, up, down := r.join(Conditions{RTT: 150 * time.Millisecond, Jitter: 20 * time.Millisecond, Loss: 0.1})
		p.payload, r.host.payload = []byte("up"), []byte("down")
		r.run(20 * time.Second)
		for _, s := range []Stats{up.Stats(), down.Stats()} {
			if (s.RTT-150*time.Millisecond).Abs() > 15*time.Millisecond || (s.Jitter-13*time.Millisecond).Abs() > 6*time.Millisecond || math.Abs(s.Loss-0.1) > 0.05 {
				r.Errorf("got %+v", s)
			}
		}
		before := up.Stats().BytesOut
		if r.run(time.Second); up.Stats().BytesOut-before != 40*(28+24+2) {
			r.Errorf("40 payloads of 2 bytes cost %d", up.Stats().BytesOut-before)
		}
	})
}

func TestSequenceNumbersRunPastSixteenBits(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, up, down := r.join(Conditions{})
		r.run(time.Second)
		for _, edge := range []uint64{1 << 15, 1 << 16, 1 << 32} {
			up.sealer.sent, down.sealer.received.newest = edge-20, edge-20
			r.host.fresh = nil
			p.link.Set(Conditions{RTT: 100 * time.Millisecond, Jitter: 50 * time.Millisecond, Duplicate: 0.5})
			p.payload = []byte("up")
			r.run(time.Second)
			p.payload = nil
			if r.run(time.Second); len(r.host.fresh) != 40 {
				r.Errorf("across %d, %d of 40 came", edge, len(r.host.fresh))
			}
		}
	})
}

func TestWindowAdmitsEachRecentNumberOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var w window
		seen := map[uint64]bool{0: true}
		for _, jump := range rapid.SliceOf(rapid.OneOf(rapid.Int64Range(-300, 300), rapid.Int64Range(-30000, 30000))).Draw(t, "jumps") {
			sequence := uint64(max(0, int64(w.newest)+jump))
			want := !seen[sequence] && sequence+replayWindow > w.newest
			if w.expand(uint16(sequence)) != sequence || w.admits(sequence) != want {
				t.Fatalf("%d with the newest at %d: want %v", sequence, w.newest, want)
			}
			if want {
				w.mark(sequence)
				seen[sequence] = true
			}
		}
	})
}

func TestOneSeedGivesOneRun(t *testing.T) {
	var runs [2]string
	for i := range runs {
		simulate(t, ListenConfig{}, func(r *rig) {
			p, up, down := r.join(Conditions{RTT: 90 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.2})
			r.send(down, pattern(30000, 0))
			took := r.await("the message", time.Minute, func() bool { return len(p.messages) > 0 })
			runs[i] = fmt.Sprint(took, up.Stats(), down.Stats())
		})
	}
	if runs[0] != runs[1] {
		t.Errorf("%s\n%s", runs[0], runs[1])
	}
}

func TestIdleConnectionIsSilentAndLastsLonger(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p := r.attempt(Conditions{}, DialConfig{})
		ends := []*Conn{p.conns[0], r.host.conns[0]}
		setIdle := func(idle bool) {
			for _, end := range ends {
				end.SetIdle(time.Now(), idle)
			}
		}
		setIdle(true)
		before := len(r.tap.in) + len(r.tap.out)
		r.run(IdleTimeout - time.Second)
		sent := len(r.tap.in) + len(r.tap.out) - before
		setIdle(false)
		if r.run(time.Second); sent > 0 || len(p.closed)+len(r.host.closed) > 0 {
			r.Fatalf("%d datagrams were sent; closed: %v, %v", sent, p.closed, r.host.closed)
		}
		setIdle(true)
		if r.run(IdleTimeout + time.Second); len(p.closed) != 1 {
			r.Error("an idle connection lasts for ever")
		}
	})
}

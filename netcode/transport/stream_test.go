package transport

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/xtaci/kcp-go/v5"
)

func TestBigMessageSharesDatagramsWithTheFreshLane(t *testing.T) {
	for _, c := range []struct {
		link  Conditions
		limit time.Duration
	}{
		{Conditions{}, 2700 * time.Millisecond},
		{typicalLink, 3200 * time.Millisecond},
		{Conditions{RTT: 300 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.1}, 7 * time.Second},
	} {
		simulate(t, ListenConfig{}, func(r *rig) {
			p, _, down := r.join(c.link)
			r.host.payload = pattern(100, 1)
			message := pattern(96<<10, 2)
			r.send(down, message)
			r.tap.out = nil
			took := r.await("the message", c.limit, func() bool { return len(p.messages) > 0 })
			if !bytes.Equal(p.messages[0], message) {
				r.Error("the message changed on its way")
			}
			if flushes := int(took/flushInterval) + 1; len(r.tap.out) > flushes+3 || len(p.fresh) < flushes*3/4 {
				r.Errorf("%d flushes made %d datagrams and %d fresh payloads", flushes, len(r.tap.out), len(p.fresh))
			}
		})
	}
}

func TestMessagesArriveOnceAndInOrderOverAnyLink(t *testing.T) {
	for seed := range uint64(25) {
		simulate(t, ListenConfig{}, func(r *rig) {
			random := rand.New(rand.NewPCG(seed, 0))
			r.seed = seed
			p, up, down := r.join(Conditions{})
			p.link.Set(Conditions{
				RTT:       time.Duration(random.IntN(400)) * time.Millisecond,
				Jitter:    time.Duration(random.IntN(80)) * time.Millisecond,
				Loss:      random.Float64() * 0.25,
				Burst:     random.Float64() * 6,
				Duplicate: random.Float64() * 0.3,
			})
			var sent [][]byte
			for i := range 80 {
				message := pattern(random.IntN(1<<random.IntN(13)), i)
				sent = append(sent, message)
				r.send(up, message)
				r.send(down, message)
				p.payload, r.host.payload = pattern(random.IntN(MaxFresh+1), i), pattern(MaxFresh, i)
				r.run(time.Duration(random.IntN(60)) * time.Millisecond)
			}
			r.await("every acknowledgement", time.Minute, func() bool { return up.Stats().Backlog+down.Stats().Backlog == 0 })
			if !slices.EqualFunc(p.messages, sent, bytes.Equal) || !slices.EqualFunc(r.host.messages, sent, bytes.Equal) {
				r.Errorf("seed %d: of %d messages, %d and %d came, or some changed", seed, len(sent), len(p.messages), len(r.host.messages))
			}
		})
	}
}

func TestSendStatesItsLimits(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, _, down := r.join(Conditions{})
		if err := down.Send(make([]byte, MaxMessage+1)); !errors.Is(err, ErrTooLong) {
			r.Errorf("one byte too many: %v", err)
		}
		r.send(down, make([]byte, MaxMessage))
		if err := down.Send(make([]byte, MaxMessage)); !errors.Is(err, ErrBacklog) {
			r.Errorf("past the backlog: %v", err)
		}
		r.await("the message", 5*time.Second, func() bool { return down.Stats().Backlog == 0 })
		if len(p.messages) != 1 || len(p.messages[0]) != MaxMessage {
			r.Errorf("%d messages came", len(p.messages))
		}
		if kept := down.stream.unsent.Cap() + p.conns[0].stream.received.Cap(); kept > 2*keptBuffer {
			r.Errorf("%d bytes of buffers are kept", kept)
		}
		down.Close(time.Now(), "")
		if err := down.Send(nil); !errors.Is(err, ErrClosed) {
			r.Errorf("after Close: %v", err)
		}
	})
}

func TestPeerThatNeverAcknowledgesCostsBoundedMemory(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, up, down := r.join(typicalLink)
		p.conns = nil // it talks and echoes, but its KCP never runs
		r.host.payload = pattern(MaxFresh, 0)
		refused := 0
		for range time.Minute / flushInterval {
			if errors.Is(down.Send(pattern(500, 0)), ErrBacklog) {
				refused++
			}
			up.send(time.Now(), frameFresh, nil)
			r.run(flushInterval)
		}
		s := down.stream
		if refused == 0 || s.backlog() > MaxBacklog || s.kcp.WaitSnd() > kcpWindow || len(s.pushes) > kcpWindow {
			r.Errorf("%d refused, backlog %d, %d in KCP, %d held", refused, s.backlog(), s.kcp.WaitSnd(), len(s.pushes))
		}
	})
}

func TestMalformedLanesEndOnlyThatConnection(t *testing.T) {
	push := func(data ...byte) []byte {
		s := segment{command: kcp.IKCP_CMD_PUSH, size: uint8(len(data))}
		copy(s.data[:], data)
		return s.appendWire([]byte{0, 0})
	}
	for name, body := range map[string][]byte{
		"no length":         {0},
		"long fresh":        {0, 9, 1},
		"cut segment":       push(1, 2, 3)[:17],
		"unknown command":   make([]byte, 2+segmentHeaderSize),
		"huge message":      push(0xff, 0xff, 0xff, 0x7f),
		"length never ends": push(bytes.Repeat([]byte{0x80}, 12)...),
	} {
		simulate(t, ListenConfig{}, func(r *rig) {
			_, _, other := r.join(Conditions{})
			_, up, _ := r.join(Conditions{})
			up.send(time.Now(), frameBothLanes, body)
			r.run(time.Second)
			if !slices.Equal(r.host.closed, []error{ErrProtocol}) || !other.isOpen() {
				r.Errorf("%s: closed with %v", name, r.host.closed)
			}
		})
	}
}

func TestWhatIsMerelyInFlightIsNotSentAgain(t *testing.T) {
	simulate(t, ListenConfig{}, func(r *rig) {
		p, _, down := r.join(Conditions{RTT: 20 * time.Millisecond})
		r.send(down, pattern(100, 1))
		r.run(time.Second)
		p.link.Set(Conditions{RTT: 2 * time.Second})
		before := down.Stats().BytesOut
		r.send(down, pattern(5000, 2))
		r.run(3 * time.Second)
		if sent := down.Stats().BytesOut - before; sent > 7000 || len(p.messages) != 2 {
			r.Errorf("5000 bytes took %d to send, and %d messages came", sent, len(p.messages))
		}
	})
}

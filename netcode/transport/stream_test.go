package transport

import (
	"bytes"
	"testing"
	"time"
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
			r.Logf("%+v: %v", c.link, took)
			if !bytes.Equal(p.messages[0], message) {
				r.Error("the message changed on its way")
			}
			if flushes := int(took/flushInterval) + 1; len(r.tap.out) > flushes+3 || len(p.fresh) < flushes*3/4 {
				r.Errorf("%d flushes made %d datagrams and %d fresh payloads", flushes, len(r.tap.out), len(p.fresh))
			}
		})
	}
}

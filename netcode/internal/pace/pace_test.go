package pace

import (
	"testing"
	"time"

	"wyrmlance/netcode/internal/wire"
)

const ms = time.Millisecond

func TestLineThatKeepsFillingIsLeftSlowForLonger(t *testing.T) {
	var line Line
	now := time.Now()
	for _, want := range []time.Duration{2, 4, 8, 16, 32, 32} {
		began := now
		for pace := line.Pace(now, 100*ms); pace == EachTick; pace = line.Pace(now, 0) {
			now = now.Add(100 * ms)
		}
		if now.Sub(began) != want*time.Second {
			t.Errorf("it stayed slow for %v, want %d s", now.Sub(began), want)
		}
		now = now.Add(time.Second)
	}
}

func TestQueueThatMostGuestsHaveIsTheHosts(t *testing.T) {
	for _, c := range []struct {
		queues  []time.Duration
		pace    Pace
		trouble wire.Trouble // of the first guest
	}{
		{[]time.Duration{500}, AtOnce, wire.TroubleBetween},
		{[]time.Duration{500, 0}, AtOnce, wire.TroubleYours},
		{[]time.Duration{100, 0, 100}, EachTick, wire.TroubleHosts},
		{[]time.Duration{0, 500, 500}, EverySecondTick, wire.TroubleNone},
	} {
		var crowd Crowd
		for _, queue := range c.queues {
			crowd.Add(queue*ms, queue > 0)
		}
		if pace, trouble := crowd.Pace(time.Now()), crowd.Trouble(c.queues[0] > 0, false); pace != c.pace || trouble != c.trouble {
			t.Errorf("queues of %d ms: pace %d, trouble %d", c.queues, pace, trouble)
		}
	}
}

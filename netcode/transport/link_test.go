package transport

import (
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestLinkDelaysLosesAndRepeatsAsTold(t *testing.T) {
	const count = 20000
	c := Conditions{RTT: 100 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.1, Burst: 4, Duplicate: 0.05}
	for _, outward := range []bool{true, false} {
		network := NewNetwork()
		near, far := network.Attach(), network.Attach()
		from, to, address := Port(NewLink(near, c, 1)), Port(far), far.Addr()
		if !outward {
			from, to, address = to, from, near.Addr()
		}
		start := time.Unix(1e9, 0)
		copies, least, most := make([]int, count), time.Hour, time.Duration(0)
		for i := range count + 100 {
			now := start.Add(time.Duration(i) * 7 * time.Millisecond)
			if i < count {
				from.Send(now, address, []byte{byte(i >> 8), byte(i)})
			}
			from.Flush(now)
			for p, ok := to.Receive(now); ok; p, ok = to.Receive(now) {
				n := int(p.Data[0])<<8 | int(p.Data[1])
				delay := p.At.Sub(start) - time.Duration(n)*7*time.Millisecond
				copies[n]++
				least, most = min(least, delay), max(most, delay)
			}
		}
		var lost, runs, twice float64
		for n, arrived := range copies {
			if arrived == 0 {
				if lost++; n == 0 || copies[n-1] > 0 {
					runs++
				}
			}
			twice += float64(arrived / 2)
		}
		if least.Round(time.Millisecond) != 40*time.Millisecond || most.Round(time.Millisecond) != 60*time.Millisecond {
			t.Errorf("delays from %v to %v", least, most)
		}
		if math.Abs(lost/count-c.Loss) > 0.015 || math.Abs(lost/runs-c.Burst) > 0.5 || math.Abs(twice/(count-lost)-c.Duplicate) > 0.01 {
			t.Errorf("%v lost in %v runs, %v twice", lost, runs, twice)
		}
	}
}

func TestPumpSendsOnTimeAndWhatIsLeftOnStopping(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := NewNetwork()
		far, link := network.Attach(), NewLink(network.Attach(), Conditions{RTT: 14 * time.Millisecond}, 1)
		stop := link.Pump()
		for range 3 {
			time.Sleep(time.Second)
			start := time.Now()
			link.Send(start, far.Addr(), []byte("on time"))
			link.Flush(start)
			if <-far.Arrived(); time.Since(start) != 7*time.Millisecond {
				t.Errorf("left after %v", time.Since(start))
			}
			far.Receive(time.Now())
		}
		link.Send(time.Now(), far.Addr(), []byte("goodbye"))
		stop()
		if p, _ := far.Receive(time.Now()); string(p.Data) != "goodbye" {
			t.Errorf("got %q", p.Data)
		}
	})
}

func TestUnreadPortHoldsABoundedNumber(t *testing.T) {
	network := NewNetwork()
	from, to := network.Attach(), network.Attach()
	for size, want := range map[int]int{1: maxBatchPackets, MaxDatagram: maxBatchBytes / MaxDatagram} {
		for range 3 * maxBatchPackets {
			from.Send(time.Time{}, to.Addr(), make([]byte, size))
		}
		held := 0
		for _, ok := to.Receive(time.Time{}); ok; _, ok = to.Receive(time.Time{}) {
			held++
		}
		if held != want {
			t.Errorf("held %d of %d bytes", held, size)
		}
	}
}

func TestArrivalIsDatedByTheReceiversClock(t *testing.T) {
	network, now := NewNetwork(), time.Unix(1e9, 0)
	from, to := network.Attach(), network.Attach()
	for skew, want := range map[time.Duration]time.Time{-time.Hour: now, time.Hour: now.Add(time.Second)} {
		to.Receive(now)
		from.Send(now.Add(skew), to.Addr(), nil)
		if p, _ := to.Receive(now.Add(time.Second)); !p.At.Equal(want) {
			t.Errorf("a sender %v off arrived at %v", skew, p.At)
		}
	}
}

func TestMergeServesBothAndKeepsImpostorsOut(t *testing.T) {
	network, now := NewNetwork(), time.Unix(1e9, 0)
	memory, local := network.Attach(), network.Attach()
	outside := &tap{MemoryPort: NewNetwork().Attach()}
	outside.forged = []Packet{{From: local.Addr(), Data: []byte("impostor")}, {From: stranger(1), Data: []byte("guest")}}
	local.Send(now, memory.Addr(), []byte("player"))
	host := Merge(outside, memory)
	for p, ok := host.Receive(now); ok; p, ok = host.Receive(now) {
		host.Send(now, p.From, p.Data)
	}
	first, _ := local.Receive(now)
	echoed := string(first.Data)
	if _, more := local.Receive(now); echoed != "player" || more || len(outside.out) != 1 || string(outside.out[0].Data) != "guest" {
		t.Errorf("echoed %q in memory and %v outside", echoed, outside.out)
	}
}

// journeys sends a datagram of 100 bytes, with its headers, every 10 ms for 30 s, and
// returns how long each took that arrived.
func journeys(c Conditions) (took []time.Duration) {
	network := NewNetwork()
	near, far := NewLink(network.Attach(), c, 1), network.Attach()
	start := time.Unix(1e9, 0)
	for i := range 3200 {
		now := start.Add(time.Duration(i) * 10 * time.Millisecond)
		if i < 3000 {
			near.Send(now, far.Addr(), append(make([]byte, 70), byte(i>>8), byte(i)))
		}
		near.Flush(now)
		for p, ok := far.Receive(now); ok; p, ok = far.Receive(now) {
			took = append(took, p.At.Sub(start)-time.Duration(int(p.Data[70])<<8|int(p.Data[71]))*10*time.Millisecond)
		}
	}
	return took
}

func TestLinkQueuesStallsAndBlacksOutAsTold(t *testing.T) {
	const ms = time.Millisecond
	for c, want := range map[Conditions]struct {
		arrived, delayed int
		longest          time.Duration
	}{
		{Rate: 5000, Queue: 500 * ms}:             {1525, 1525, 520 * ms},
		{Stall: 300 * ms}:                         {3000, 300, 300 * ms},
		{Stall: 300 * ms, Irregular: true}:        {3000, 300, 420 * ms},
		{Blackout: 300 * ms}:                      {2700, 0, 0},
		{Swell: 400 * ms, Every: 6 * time.Second}: {3000, 1500, 400 * ms},
	} {
		took := journeys(c)
		longest, arrived := slices.Max(took), len(took)
		delayed := len(slices.DeleteFunc(took, func(d time.Duration) bool { return d == 0 }))
		if math.Abs(float64(arrived-want.arrived)) > 5 || math.Abs(float64(delayed-want.delayed)) > 50 || (longest-want.longest).Abs() > 30*ms {
			t.Errorf("%+v: %d arrived and %d were delayed, by up to %v", c, arrived, delayed, longest)
		}
	}
}

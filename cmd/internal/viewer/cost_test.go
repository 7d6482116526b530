package viewer

import (
	"runtime"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/smooth"
)

// crowd plays offline among 63 bots, until every buffer has grown. Each call of
// next runs the match for a frame, and leaves that frame's presentation to show.
func crowd(mode smooth.Mode) (next func() (show func())) {
	match := netcode.NewOffline(
		netcode.HostConfig{Match: netcode.Match{Bots: game.MaxRiders - 1}},
		netcode.ClientConfig{Players: make([]game.Profile, 1)}, transport.Conditions{},
	)
	v, now := New(Config{}), time.Now()
	v.Smoother.Tuning.Mode = mode
	var frame *netcode.Frame
	show := func() { v.Show(now, frame, match.Client) }
	next = func() func() {
		now = now.Add(frameTime)
		frame = match.Update(frameTime, v.Controls())
		return show
	}
	for range 20 * time.Second / frameTime {
		next()()
	}
	return next
}

func BenchmarkShowAmong64(b *testing.B) {
	for mode := range smooth.Modes {
		b.Run(mode.String(), func(b *testing.B) {
			next := crowd(mode)
			var spent time.Duration
			for b.Loop() {
				show := next()
				began := time.Now()
				show()
				spent += time.Since(began)
			}
			b.ReportMetric(float64(spent.Nanoseconds())/float64(b.N), "ns/op")
		})
	}
}

func TestShowDoesNotAllocateSteadily(t *testing.T) {
	const frames = 300
	for _, mode := range []smooth.Mode{smooth.Curve, smooth.Ahead} {
		next, allocating := crowd(mode), 0
		for range frames {
			var before, after runtime.MemStats
			show := next()
			runtime.ReadMemStats(&before)
			show()
			if runtime.ReadMemStats(&after); after.Mallocs > before.Mallocs {
				allocating++
			}
		}
		// A buffer may still meet a new record. Anything done on each tick is one frame in seven.
		if allocating > frames/20 {
			t.Errorf("%v: %d of %d frames allocate", mode, allocating, frames)
		}
	}
}

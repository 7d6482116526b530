package debugview

import (
	"runtime"
	"testing"
	"time"

	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/smooth"
)

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// It reports the heap that a full history holds, and the time that it adds to a frame.
func BenchmarkAMinuteOfHistoryAt64Riders(b *testing.B) {
	const frames = 70 * 60
	for b.Loop() {
		match := netcode.NewOffline(netcode.HostConfig{Match: netcode.Match{Bots: 63}},
			netcode.ClientConfig{Players: make([]game.Profile, 1)}, transport.Conditions{RTT: badLink.RTT})
		smoother, tracker, controls := smooth.New(), new(cue.Tracker), restless(1)
		overlay := New(nil, nil, Match{Smoother: smoother, Client: match.Client})
		var spent time.Duration
		for range frames {
			if frame := match.Update(time.Second/60, controls); frame != nil {
				cues, log := tracker.Update(frame, cue.Local{})
				view, start := smoother.Update(frame, smooth.Local{Cues: cues}), time.Now()
				overlay.Observe(frame, view, log, time.Second/60)
				spent += time.Since(start)
			}
		}
		held := liveHeap()
		if overlay.playback.past.Len() != history.Capacity {
			b.Fatalf("the history holds %d ticks", overlay.playback.past.Len())
		}
		overlay.playback.past = history.History{}
		b.ReportMetric((held-liveHeap())/1e6, "MB")
		b.ReportMetric(spent.Seconds()*1e6/frames, "µs/frame")
		runtime.KeepAlive(overlay)
		runtime.KeepAlive(match)
	}
}

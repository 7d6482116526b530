package render_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/internal/demo"
	"wyrmlance/render/paint/painttest"
)

// BenchmarkDraw times DrawWorld and DrawHUD on successive frames of a match of
// 64, Ebitengine's queueing of the triangles included and their filling left out.
func BenchmarkDraw(b *testing.B) {
	for _, name := range []string{"caldera", "expanse"} {
		b.Run(name, func(b *testing.B) {
			s, match := newStudio(b), demo.New(arenaNamed(b, name), game.ModeMelee, game.MaxRiders, 1)
			screen, hud := ebiten.NewImage(1280, 720), render.HUD{Link: render.LinkGood, Ping: 80 * time.Millisecond}
			defer screen.Deallocate()
			match.At(300)
			frame := func(timed bool) {
				draw := s.both(match.Next(1.0/3), hud)
				painttest.Frame(b, func() {
					if timed {
						b.StartTimer()
					}
					draw(screen)
					b.StopTimer()
					screen.At(0, 0) // waits for the filling, which would compete with the next frame
				})
			}
			for range 60 {
				frame(false)
			}
			b.ReportAllocs()
			b.ResetTimer()
			for range b.N {
				frame(true)
			}
		})
	}
}

func TestMemoryStaysFlatOverRoundsAndResizes(t *testing.T) {
	s, all := newStudio(t), arenas.All()
	used := func(rounds int) (heap, video int64) {
		for round := range rounds {
			view := demo.New(all[round%len(all)], game.Mode(round%3), 8, uint64(round)).At(5)
			painttest.Shot(t, 200+2*round, 120+round%50, s.both(view, render.HUD{ShowScores: round%2 == 0}))
		}
		for range 3 {
			runtime.GC()
			painttest.Frame(t, func() {})
		}
		var stats runtime.MemStats
		var info ebiten.DebugInfo
		runtime.ReadMemStats(&stats)
		ebiten.ReadDebugInfo(&info)
		return int64(stats.HeapAlloc), info.TotalGPUImageMemoryUsageInBytes
	}
	heapBefore, videoBefore := used(42) // Ebitengine's command queues take this long to reach their size.
	heap, video := used(100)
	t.Logf("heap %d to %d KiB, images %d to %d KiB", heapBefore>>10, heap>>10, videoBefore>>10, video>>10)
	if heap-heapBefore > 4<<20 || video-videoBefore > 2<<20 {
		t.Error("memory grew")
	}
}

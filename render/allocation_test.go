// The race detector empties pools at random, which would show here as allocation.

//go:build !race

package render_test

import (
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/internal/demo"
	"wyrmlance/render/paint/painttest"
)

func TestAFrameAllocatesNothing(t *testing.T) {
	s := newStudio(t)
	screen := ebiten.NewImage(small, smallHeight)
	defer screen.Deallocate()
	for _, hud := range []render.HUD{{Link: render.LinkGood}, {ShowScores: true}} {
		draw := s.both(demo.New(arenaNamed(t, "caldera"), game.ModeMelee, game.MaxRiders, 1).At(300), hud)
		// Ebitengine's own pools take a few frames to fill, so the best frame is the steady one.
		least := ^uint64(0)
		for range 12 {
			painttest.Frame(t, func() {
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				draw(screen)
				runtime.ReadMemStats(&after)
				least = min(least, after.Mallocs-before.Mallocs)
			})
		}
		if least > 0 {
			t.Errorf("%d allocations a frame with %+v", least, hud)
		}
	}
}

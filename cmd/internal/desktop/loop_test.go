package desktop

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// rig is a game that counts its frames, in a window on a very fast machine.
type rig struct {
	loop                            *Loop
	inMenu, inUse, minimised, vsync bool
	updates, draws                  int
	holds                           atomic.Int32
}

func (r *rig) Update() error      { r.updates++; return nil }
func (r *rig) Draw(*ebiten.Image) { r.draws++ }
func (r *rig) InMenu() bool       { return r.inMenu }
func (r *rig) InUse() bool        { return r.inUse }

func (r *rig) run(d time.Duration) {
	if r.loop == nil {
		r.loop = NewLoop(r)
		r.loop.minimised, r.loop.vsync = func() bool { return r.minimised }, func() bool { return r.vsync }
		r.loop.awake.hold = func(ctx context.Context) {
			r.holds.Add(1)
			<-ctx.Done()
			r.holds.Add(-1)
		}
	}
	r.updates, r.draws = 0, 0
	for end := time.Now().Add(d); time.Now().Before(end); time.Sleep(2 * time.Millisecond) {
		_ = r.loop.Update()
		r.loop.Draw(nil)
	}
	synctest.Wait()
}

func TestOnlyAMenuWithoutVsyncIsCapped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for r, frames := range map[*rig]int{{inMenu: true}: 61, {inMenu: true, vsync: true}: 500, {}: 500} {
			if r.run(time.Second); r.draws != frames {
				t.Errorf("in a menu: %v, vsync: %v: %d frames in a second, want %d", r.inMenu, r.vsync, r.draws, frames)
			}
		}
	})
}

func TestAMinimisedGameIsUpdatedAndNotDrawn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := new(rig)
		r.run(time.Second)
		r.minimised = true
		r.run(askEvery)
		if r.run(time.Second); r.draws > 0 || r.updates == 0 {
			t.Errorf("%d updates and %d pictures", r.updates, r.draws)
		}
		r.minimised = false
		if r.run(time.Second); r.draws != r.updates {
			t.Errorf("restored, it draws %d of %d frames", r.draws, r.updates)
		}
	})
}

func TestTheScreenStaysAwakeWhileSomeonePlays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{inMenu: true}
		for _, step := range []struct {
			what             string
			inUse, minimised bool
			lasts            time.Duration
			holds            int32
		}{
			{"at the title", false, false, time.Second, 0},
			{"in a long round", true, false, 2 * awakeAfterUse, 1},
			{"at the results", false, false, time.Minute, 1},
			{"left alone", false, false, awakeAfterUse, 0},
			{"in the next round", true, false, time.Second, 1},
			{"minimised", true, true, 2 * awakeAfterUse, 0},
		} {
			r.inUse, r.minimised = step.inUse, step.minimised
			if r.run(step.lasts); r.holds.Load() != step.holds {
				t.Errorf("%s it is held %d times", step.what, r.holds.Load())
			}
		}
	})
}

func TestThePictureHasTheWindowsPixelsAtAnyScale(t *testing.T) {
	for _, density := range []float64{1.1, 1.25, 1.5, 1.75} {
		for window := 64.0; window < 4000; window++ {
			if got := pixels(window/density, density); got != window {
				t.Fatalf("at %v a window of %v pixels gets %v", density, window, got)
			}
		}
	}
	// Ebitengine makes this window 1,708 pixels wide, and goes on reporting the size asked for.
	if got := pixels(1366, 1.25); got != 1708 {
		t.Errorf("1366 at 125%% gets %v pixels", got)
	}
}

func TestAFailureOfTheGraphicsIsStillTheDisplays(t *testing.T) {
	if err := Explain(errors.New("glfw: no context")); !strings.Contains(err.Error(), "display") || Explain(nil) != nil {
		t.Error(err)
	}
}

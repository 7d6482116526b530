package app

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/game"
	"wyrmlance/netcode"
)

func TestTheClockAndTheHunterWaitForANewcomersPrompts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.Saved.Settings.Match.Mode, r.Saved.Settings.Match.Bots, r.Saved.Settings.Match.Round = game.ModeMelee, 1, 30*time.Second
		r.press(ebiten.KeyEnter, ebiten.KeyEnter)
		r.until("play", r.inPlay)
		for range 50 * game.TicksPerSecond {
			r.wait(game.TickLength)
			state := r.match().Confirmed()
			for _, event := range state.Events() {
				if event.Kind == game.EventHunter {
					t.Fatalf("a hunter comes on tick %d", state.Tick)
				}
			}
			if left := state.Round.TicksLeft(); left <= 29*game.TicksPerSecond {
				t.Fatalf("on tick %d the clock is down to %d ticks", state.Tick, left)
			}
		}
		r.until("the last prompt", func() bool {
			r.press(ebiten.KeySpace, ebiten.KeyArrowLeft, ebiten.KeyX, ebiten.KeySpace, ebiten.KeyArrowRight)
			return r.Saved.Settings.Taught
		})
		if r.wait(5 * time.Second); r.match().Round.TicksLeft() > 26*game.TicksPerSecond {
			t.Errorf("the clock still stands at %d ticks", r.match().Round.TicksLeft())
		}
	})
}

func TestASlowerGameTakesLongerAndMarksItsBests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.choose("Alone", "Game speed")
		r.Title.Play(netcode.HostConfig{Match: netcode.Match{Mode: game.ModeWaves, Round: 4 * time.Second}, Seed: 1})
		r.until("play", r.inPlay)
		from := r.match().Shown.View.Time
		if r.wait(2 * time.Second); int(r.match().Shown.View.Time-from+0.5) != game.TicksPerSecond {
			t.Errorf("two seconds at half speed are %v ticks", r.match().Shown.View.Time-from)
		}
		r.Saved.Settings.Speed = settings.FullSpeed // too late for this round
		r.sees("results")
		r.looks("results", "wave 1, slowed")
		if full, slow := settings.LoadBests(r.Saved.Store, false), settings.LoadBests(r.Saved.Store, true); full[game.ModeWaves].Wave != 0 || slow[game.ModeWaves].Wave != 1 {
			t.Errorf("the bests are %v, and slowed %v", full, slow)
		}
	})
}

func TestTwoRunningCopiesAddUpTheirLifetimeFigures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		for flaps, r := range map[int]*rig{3: newRigIn(t, data), 4: newRigIn(t, data)} {
			r.Title.Play(netcode.HostConfig{Match: netcode.Match{Mode: game.ModeWaves, Round: 3 * time.Second}, Seed: 1})
			r.until("play", r.inPlay)
			for range flaps {
				r.press(ebiten.KeySpace)
				r.wait(400 * time.Millisecond)
			}
			r.sees("results")
		}
		r := newRigIn(t, data)
		if f := r.Saved.Progress.Lifetime(); f.Flaps != 7 || f.Matches != 2 {
			t.Errorf("the figures are %+v", f)
		}
		r.choose("Alone", "Progress")
		r.looks("progress", "Flaps", "7")
	})
}

package app

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/ghost"
	"wyrmlance/cmd/internal/progress"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/scene/trials"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/game/trial"
)

func (r *rig) trial() *trial.Run { return r.scene.(*trials.Scene).Run() }

// flyRings holds right, and flaps while it is below the next ring.
func (r *rig) flyRings() {
	r.until("the last ring", func() bool {
		run := r.trial()
		if run.End != trial.Flying {
			return true
		}
		r.next.Held = []ebiten.Key{ebiten.KeyArrowRight}
		if d := run.Rider(); d.Pos.Y+4*d.Vel.Y > run.Leg().Rings[run.Ring].Y+10*game.Unit {
			r.next.Held = append(r.next.Held, ebiten.KeySpace)
		}
		return false
	})
}

func TestATrialLeavesAMedalAndAGhostAndOneKeyRestartsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.choose("Alone", "Trials")
		r.looks("trials", "First rings", "None yet")
		r.press(ebiten.KeyEnter)
		r.wait(time.Second)
		r.looks("briefing", "0.00", "Rings 0/4")
		r.flyRings()
		r.wait(time.Second)
		flown := *r.trial()
		r.looks("medal", trial.Seconds(flown.Ticks), "Next trial")
		best, _ := r.Saved.Progress.Best(progress.Trial("first-rings"))
		kept, err := ghost.Load(r.Saved.Store, "first-rings")
		if err != nil || kept == nil || len(kept.Path) != flown.Ticks+1 || int(best.Ticks) != flown.Ticks || best.Medal == progress.NoMedal {
			t.Fatalf("a run of %d ticks left %+v and the ghost %v, %v", flown.Ticks, best, kept, err)
		}

		r.press(ebiten.KeyEnter)
		if run := r.trial(); run.Ticks != 0 || run.Done != 0 || run.Rider().Pos != run.Trial.Arena.Spawns[0] {
			t.Errorf("after Enter the clock shows %d", run.Ticks)
		}
		r.press(ebiten.KeyEscape)
		r.looks("trials again", "Your best", trial.Seconds(flown.Ticks))
		r.press(ebiten.KeyEscape)
		r.sees("alone")
	})
}

func TestTheButtonThatChoosesATrialDoesNotStartItsClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.plugIn()
		r.chooseWith(byGamepad, "Alone", "Trials")
		r.pads[0].Buttons = devices.South
		r.wait(300 * time.Millisecond)
		r.pads[0].Buttons = 0
		if r.wait(time.Second); r.top() != nil || r.trial().Ticks != 0 {
			t.Fatalf("on %q the clock shows %d", r.traced, r.trial().Ticks)
		}
		r.push(0, devices.South)
		if r.wait(time.Second); r.trial().Flaps != 1 {
			t.Errorf("one press flapped %d times", r.trial().Flaps)
		}
		if r.push(0, devices.North); r.trial().Ticks != 0 {
			t.Error("the gamepad does not restart")
		}
	})
}

func TestEveryTrialStartsFromTheListAndLeadsBackToItsRow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.choose("Alone", "Trials")
		for seen := map[string]bool{}; !seen[r.trial().Trial.ID]; r.press(ebiten.KeyArrowDown) {
			course := r.trial().Trial
			seen[course.ID] = true
			if r.press(ebiten.KeyEnter); r.trial().Trial != course || r.top() != nil {
				t.Fatalf("choosing %s leads to %q", course.ID, r.traced)
			}
			if len(course.About) > 64 || len(course.Legs[0].Keys) > 1 { // drawing is slow, so only the fullest
				r.looks(course.ID)
			}
			r.press(ebiten.KeyEscape)
			if !slices.ContainsFunc(r.top().Menu.Rows(), func(row widget.Row) bool { return row.Focused && row.ID == course.ID }) {
				t.Errorf("the list does not open at %s", course.ID)
			}
		}
	})
}

func TestTheFirstFlightIsOfferedUntilItIsFlownAndShowsThePlayersOwnKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.Saved.Settings.Controls.Keyboard[settings.Flap] = []string{"Q"}
		r.Saved.ApplyControls()
		r.looks("offer", "New here?")
		r.click(title.Offer)
		r.looks("first step", "Q", r.trial().Leg().Say)
		r.press(ebiten.KeyEscape)
		r.choose("Skip the first flight")
		if r.sees("title"); r.Saved.Settings.Taught {
			t.Fatal("skipping counts as being taught")
		}

		r.press(ebiten.KeyE)
		for range r.trial().Trial.Legs {
			r.looks("step")
			r.press(ebiten.KeyEscape)
			r.choose("Skip this step")
		}
		r.sees("taught")
		r.wait(2 * time.Second)
		r.choose("Main menu")
		r.press(ebiten.KeyE)
		if r.looks("no offer"); !r.Saved.Settings.Taught || r.Canvas.Shows("New here?") || r.scene != r.Title {
			t.Errorf("the first flight is still offered, on %q", r.traced)
		}
	})
}

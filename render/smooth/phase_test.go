package smooth

import (
	"testing"

	"wyrmlance/game"
	"wyrmlance/render/geom"
)

// act is one kind of action, as the rules run it and as it is drawn.
type act struct {
	name   string
	event  game.Event
	ticks  game.Tick
	action func(*game.Dragon) *game.Action
	pose   func(*Dragon) float64
}

var acts = []act{
	{
		"flap", game.Event{Kind: game.EventFlap}, game.FlapTicks,
		func(d *game.Dragon) *game.Action { return &d.Flap }, func(d *Dragon) float64 { return d.Wing },
	},
	{
		"shot", game.Event{Kind: game.EventAim}, game.ShotTicks,
		func(d *game.Dragon) *game.Action { return &d.Shot }, func(d *Dragon) float64 { return d.Aim },
	},
	{
		"item", game.Event{Kind: game.EventCharge, Detail: uint8(game.ItemWarp)}, game.Tick(game.ItemWarp.UseTicks()),
		func(d *game.Dragon) *game.Action { return &d.Use }, func(d *Dragon) float64 { return d.Use },
	},
	{
		"lunge", game.Event{Kind: game.EventLunge}, game.LungeTicks,
		func(d *game.Dragon) *game.Action { return &d.Lunge }, func(d *Dragon) float64 { return d.Lunge },
	},
}

var hovering = flying(geom.Pt(600, 300), Vec{})

// from is a dragon that does the action some times in a row.
func (a act) from(tick game.Tick, times uint32) plot {
	return hovering.then(tick, func(since game.Tick, d *game.Dragon, world *game.World) {
		action := a.action(d)
		action.Count = min(uint32(since/a.ticks)+1, times)
		if since < a.ticks*game.Tick(times) {
			action.Age = uint8(since%a.ticks) + 1
		}
		if event := a.event; action.Age == 1 {
			event.Actor, event.Count = rider, action.Count
			emit(world, event)
		}
	})
}

// beats splits the poses drawn until a tick into one run for each action.
func (a act) beats(s *rig, until, dt float64) (beats [][]float64) {
	last := 0.0
	for s.clock < until {
		pose := a.pose(&s.show(dt).Dragons[0])
		if pose > 0 && (last == 0 || pose < last) {
			beats = append(beats, nil)
		}
		last = pose
		if pose > 0 {
			beats[len(beats)-1] = append(beats[len(beats)-1], pose)
		}
	}
	return beats
}

func TestLateActionStartsFromItsFirstPoseAndCatchesUp(t *testing.T) {
	for _, a := range acts {
		s := newRig(Lerp, hovering)
		s.show(0)
		s.correct(a.from(9, 3))
		beats := a.beats(s, float64(9+2*a.ticks)+0.5, 1/perTick)
		if len(beats) != 3 || beats[0][0] > 0.05 {
			t.Fatalf("%s: drawn as %.2f", a.name, beats)
		}
		if got, want := beats[2][len(beats[2])-1], s.frame.Alpha/float64(a.ticks); !near(got, want) {
			t.Errorf("%s: two actions on it is at %.3f, want %.3f", a.name, got, want)
		}
	}
}

func TestActionsThatAreAlreadyOverAreEachDrawn(t *testing.T) {
	for _, a := range acts {
		for _, dt := range []float64{20.0 / 240, 20.0 / 30, 20.0 / 10} {
			s := newRig(Lerp, hovering)
			s.clock, s.lead = 40, 25
			s.show(0)
			s.correct(a.from(16, 2))
			if beats := a.beats(s, 80, dt); len(beats) != 2 || len(beats[0]) < 2 || len(beats[1]) < 2 {
				t.Errorf("%s, frames of %.2f ticks: drawn as %.2f", a.name, dt, beats)
			}
		}
	}
}

func TestWithoutCatchUpALateActionLosesItsStart(t *testing.T) {
	s := newRig(Lerp, hovering)
	s.Tuning.NoCatchUp = true
	s.show(0)
	s.correct(acts[0].from(8, 1))
	if wing := s.show(0).Dragons[0].Wing; wing != 0.5 {
		t.Errorf("the wing is at %v", wing)
	}
}

func TestFalseActionEasesBackAndTheRealOneIsDrawn(t *testing.T) {
	for _, a := range acts {
		for _, share := range []float64{0.3, 0.8} {
			s := newRig(Lerp, a.from(11, 1))
			s.lead = 10
			s.run(11+share*float64(a.ticks), nil)
			last := a.pose(&s.view.Dragons[0])
			s.correct(a.from(40, 1))
			s.run(39, func(view *View) {
				pose := a.pose(&view.Dragons[0])
				if step := max(pose-last, last-pose); min(step, 1-step) > 0.05 {
					t.Fatalf("%s: the pose jumps from %v to %v", a.name, last, pose)
				}
				last = pose
			})
			if beats := a.beats(s, 60, 1/perTick); last != 0 || len(beats) != 1 {
				t.Errorf("%s: it came to rest at %v, and then was drawn as %.2f", a.name, last, beats)
			}
		}
	}
}

// A lost press leaves the count one short, so the next is promised under the
// count of a flap that has been drawn already.
func TestPressIsAnsweredUnderACountThatWasDrawnBefore(t *testing.T) {
	var wing phase
	for _, tick := range []game.Tick{10, 15} {
		wing.predict(1, tick+2)
		frame := pace{tick: tick, dt: 0.1}
		wing.follow(game.Action{}, flapTiming, &frame)
		if wing.pose() == 0 {
			t.Fatalf("the press at tick %d did not move the wings", tick)
		}
		for range 50 {
			wing.follow(game.Action{}, flapTiming, &frame)
		}
	}
}

func TestALungeParriedInItsWindUpShowsNoDash(t *testing.T) {
	s := newRig(Lerp, hovering.then(20, func(since game.Tick, d *game.Dragon, _ *game.World) {
		if d.Lunge = (game.Action{Count: 1, Age: uint8(since) + 1}); since >= 2 {
			d.Lunge.Age, d.Open = 0, 9
		}
	}))
	furthest := 0.0
	s.run(30, func(view *View) { furthest = max(furthest, view.Dragons[0].Lunge) })
	if furthest == 0 || furthest >= float64(game.LungeWindUp)/game.LungeTicks {
		t.Errorf("it is drawn to %.2f of a lunge", furthest)
	}
}

package smooth

import (
	"math"
	"math/rand/v2"
	"testing"

	"wyrmlance/game"
	"wyrmlance/render/geom"
)

func TestSteadyMotionNeverStepsBackAtAnyFrameRate(t *testing.T) {
	eachMode(t, allModes, func(t *testing.T, mode Mode) {
		random := rand.New(rand.NewPCG(1, 1))
		for _, fps := range []float64{30, 60, 144, 240, 0} {
			s := newRig(mode, flying(geom.Pt(0, 300), geom.Pt(22, 0)))
			last := s.show(0).Dragons[0].Pos
			for s.clock < 200 {
				dt := game.TicksPerSecond / fps
				if fps == 0 {
					dt = math.Pow(random.Float64(), 4) * 5
				}
				view := s.show(dt)
				d := view.Dragons[0]
				want := standard.Wrap(geom.Pt(22*view.Time, 300))
				if standard.Between(last, d.Pos).X < -1e-9 || standard.Between(want, d.Pos).Len() > 0.01 || d.Snap {
					t.Fatalf("%v fps, time %.2f: from %v to %v, want %v", fps, view.Time, last, d.Pos, want)
				}
				last = d.Pos
			}
		}
	})
}

func TestErrorShrinksByAQuarterEachTickAndARollbackOnlyBendsThePath(t *testing.T) {
	s := newRig(Lerp, flying(geom.Pt(100, 300), Vec{}))
	s.show(0.25)
	s.correct(flying(geom.Pt(100, 364), Vec{}))
	for _, step := range []struct{ dt, y float64 }{{0.5, 300}, {0.25, 302.8}, {0.5, 310.45}, {0.5, 318.1}, {1, 329.575}, {2, 344.6359375}} {
		if d := s.show(step.dt).Dragons[0]; !near(d.Pos.Y, step.y) || d.Snap {
			t.Errorf("at %v it is drawn at %v, want %v", s.clock, d.Pos.Y, step.y)
		}
	}
}

func TestCorrectionAcrossTheWrapIsSmoothAndArrives(t *testing.T) {
	eachMode(t, smoothModes, func(t *testing.T, mode Mode) {
		s := newRig(mode, flying(geom.Pt(1260, 300), Vec{}))
		last := s.show(0.3).Dragons[0].Pos
		s.correct(flying(geom.Pt(20, 300), Vec{}))
		s.run(50, func(view *View) {
			pos := view.Dragons[0].Pos
			if step := standard.Between(last, pos).X; step < -1e-9 || step > 2 || pos.X < 0 || pos.X >= 1280 {
				t.Fatalf("at %.2f it goes from %v to %v", view.Time, last, pos)
			}
			last = pos
		})
		if !near(last.X, 20) {
			t.Errorf("it ends at %v", last)
		}
	})
}

func TestNothingStreaksWhenADragonJumpsDuringACorrection(t *testing.T) {
	jump := func(by float64, marked uint16) func(game.Tick, *game.Dragon, *game.World) {
		return func(_ game.Tick, d *game.Dragon, _ *game.World) { d.Pos.Y, d.Jumps = d.Pos.Y+units(by), marked }
	}
	corrected := flying(geom.Pt(1200, 130), geom.Pt(5, 0))
	for name, plots := range map[string][2]plot{
		"a short warp":         {corrected, corrected.then(14, jump(60, 1))},
		"a warp learned late":  {corrected, corrected.then(9, jump(60, 1))},
		"a warp taken back":    {corrected.then(9, jump(60, 1)), corrected},
		"a very large mistake": {corrected, corrected.then(0, jump(400, 0))},
	} {
		eachMode(t, allModes, func(t *testing.T, mode Mode) {
			s := newRig(mode, plots[0].then(0, func(_ game.Tick, d *game.Dragon, _ *game.World) { d.Pos.Y -= units(15) }))
			s.show(0)
			s.correct(plots[0])
			last, snaps := s.show(1.5).Dragons[0].Pos, 0
			s.correct(plots[1])
			s.run(25, func(view *View) {
				d := view.Dragons[0]
				if d.Snap {
					snaps++
				} else if standard.Between(last, d.Pos).Len() > 5.01 {
					t.Errorf("%s: a streak from %v to %v", name, last, d.Pos)
				}
				last = d.Pos
			})
			if snaps != 1 {
				t.Errorf("%s: %d snaps", name, snaps)
			}
		})
	}
}

// landing falls onto a ledge at y = 400, which it reaches early in tick 15.
func landing(tick game.Tick, world *game.World) {
	flying(geom.Pt(600, 378-14*18-2), geom.Pt(0, 18))(tick, world)
	if d := &world.Dragons[0]; tick >= 15 {
		d.Pos.Y, d.Vel.Y = units(378), 0
	}
}

func TestNeitherACurveNorAnErrorSinksIntoALedge(t *testing.T) {
	eachMode(t, []Mode{Lerp, Curve}, func(t *testing.T, mode Mode) {
		for _, mistake := range []float64{0, 30} {
			s := newRig(mode, plot(landing).then(0, func(_ game.Tick, d *game.Dragon, _ *game.World) { d.Pos.Y += units(mistake) }))
			s.arena.Ledges = []game.Ledge{{Rect: game.Rect{X: units(500), Y: units(400), W: units(200), H: units(24)}}}
			s.show(1)
			s.correct(landing)
			s.run(25, func(view *View) {
				if y := view.Dragons[0].Pos.Y; y > 378.001 {
					t.Fatalf("with a mistake of %v it is at %v at %.2f", mistake, y, view.Time)
				}
			})
		}
	})
}

func TestCurveRoundsOffTheCornersThatLerpLeaves(t *testing.T) {
	falling := func(tick game.Tick, world *game.World) {
		flying(geom.Pt(600, 0), Vec{})(tick, world)
		world.Dragons[0].Pos.Y, world.Dragons[0].Vel.Y = units(float64(tick*(tick+1)/2)), units(float64(tick))
	}
	worst := func(mode Mode) (jerk float64) {
		s := newRig(mode, falling)
		s.run(12, nil)
		var ys []float64
		s.run(30, func(view *View) { ys = append(ys, view.Dragons[0].Pos.Y) })
		for i := 2; i < len(ys); i++ {
			jerk = max(jerk, math.Abs(ys[i]-2*ys[i-1]+ys[i-2]))
		}
		return jerk
	}
	if curve, lerp := worst(Curve), worst(Lerp); curve > 0.6*lerp {
		t.Errorf("the curve's jerk is %.3f and the line's %.3f", curve, lerp)
	}
}

func dying(since game.Tick, d *game.Dragon, world *game.World) {
	d.Status, d.Pos.X = game.StatusDead, d.Pos.X-d.Vel.X*game.Fixed(since)
	if since == 0 {
		emit(world, game.Event{Kind: game.EventDeath, Actor: rider, Count: 1})
	}
}

func TestFalseDeathIsAStaggerThatLeavesNoTrace(t *testing.T) {
	eachMode(t, smoothModes, func(t *testing.T, mode Mode) {
		alive := flying(geom.Pt(100, 300), geom.Pt(10, 0))
		s := newRig(mode, alive.then(12, dying))
		s.show(0)
		var stagger, most float64
		watch := func(view *View) {
			if len(view.Dragons) != 1 || view.Dragons[0].Snap || len(view.Effects)+len(view.Feed) > 0 {
				t.Fatalf("at %.2f the view has %+v and %v", view.Time, view.Dragons, view.Feed)
			}
			stagger = view.Dragons[0].Stagger
			most = max(most, stagger)
		}
		s.run(16.5, watch)
		s.correct(alive)
		s.run(40, watch)
		if most < 0.9 || stagger != 0 {
			t.Errorf("the stagger rose to %v and ended at %v", most, stagger)
		}
	})
}

func TestConfirmedDeathBurstsWhereTheDragonWasDrawn(t *testing.T) {
	s := newRig(Lerp, flying(geom.Pt(100, 300), geom.Pt(10, 0)).then(12, dying))
	view, last := s.show(0), Vec{}
	for len(view.Dragons) > 0 && s.clock < 30 {
		last = view.Dragons[0].Pos
		view = s.show(1 / perTick)
	}
	if view.Confirmed.Tick != 12 || len(view.Feed) != 1 || len(view.Effects) != 1 || math.Abs(float64(view.Effects[0].At.X)-last.X) > 1 {
		t.Errorf("it left at confirmed tick %d from %v, with %+v", view.Confirmed.Tick, last, view.Effects)
	}
	s.run(s.clock+FeedTicks+1, nil)
	if len(view.Feed)+len(view.Effects) > 0 {
		t.Errorf("%v and %v never end", view.Feed, view.Effects)
	}
}

var lob = game.Bomb{Owner: rider, Count: 1, Origin: game.Vec{X: units(1100), Y: units(300)}, Vel: game.Vec{X: units(15), Y: units(-12)}}

func TestFirebombPassesThroughTheSamePointsAt30And240FramesASecond(t *testing.T) {
	thrown := flying(Vec{}, Vec{}).then(11, func(since game.Tick, _ *game.Dragon, world *game.World) {
		world.Bombs[since%2] = lob
		world.Bombs[since%2].Age = uint8(since)
	})
	eachMode(t, smoothModes, func(t *testing.T, mode Mode) {
		slow, fast := newRig(mode, thrown), newRig(mode, thrown)
		slow.show(2)
		fast.show(2)
		for range 30 {
			view := slow.show(20.0 / 30)
			for range 7 {
				fast.show(20.0 / 240)
			}
			age := view.Time - 11
			want := standard.Wrap(geom.Pt(1100+15*age, 300-12*age+game.Gravity.Float()*age*age/2))
			for _, got := range []Vec{view.Bombs[0].Pos, fast.show(20.0 / 240).Bombs[0].Pos} {
				if standard.Between(got, want).Len() > 0.15 {
					t.Fatalf("at %.2f it is at %v, want %v", view.Time, got, want)
				}
			}
		}
	})
}

func TestBoltsEggsLedgesAndLavaMoveBetweenTicks(t *testing.T) {
	s := newRig(Lerp, func(tick game.Tick, world *game.World) {
		n := game.Fixed(tick)
		world.Bolts[tick%3] = game.Bolt{Owner: rider, Count: 1, Dir: 1, Age: uint8(tick), Pos: game.Vec{X: n * game.BoltSpeed}}
		world.Eggs[tick%2] = game.Egg{Owner: rider, Pos: game.Vec{Y: n * units(4)}}
	})
	s.arena.Ledges = []game.Ledge{{Travel: game.Vec{X: units(200)}, Period: 50}}
	s.arena.Lava.Rise, s.arena.Lava.Period = units(100), 50
	s.show(0)
	view := s.show(2.5)
	still := new(View)
	Still(still, s.World(11), s.World(12), 0.5, nil)
	ledge := (s.arena.LedgeAt(0, 11).X + s.arena.LedgeAt(0, 12).X).Float() / 2
	lava := (s.arena.LavaAt(11) + s.arena.LavaAt(12)).Float() / 2
	for _, v := range []*View{view, still} {
		if !near(v.Bolts[0].Pos.X, 11.5*game.BoltSpeed.Float()) || !near(v.Eggs[0].Pos.Y, 46) || !near(v.Ledges[0].X, ledge) || !near(v.Lava, lava) {
			t.Errorf("at %v: %+v, %+v, %+v, lava at %v", v.Time, v.Bolts, v.Eggs, v.Ledges, v.Lava)
		}
	}
}

func TestNewEpochAndNewModePutEverythingInPlace(t *testing.T) {
	s := newRig(Lerp, flying(geom.Pt(100, 300), Vec{}))
	s.show(0.5)
	for i, change := range []func(){func() { s.frame.Epoch++ }, func() { s.Tuning.Mode = Ahead }} {
		y := 320 + 20*float64(i)
		s.correct(flying(geom.Pt(100, y), Vec{}))
		change()
		if d := s.show(0.1).Dragons[0]; d.Pos.Y != y || !d.Snap {
			t.Errorf("change %d left it at %v", i, d.Pos)
		}
	}
}

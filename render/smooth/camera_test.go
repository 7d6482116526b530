package smooth

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/game"
	"wyrmlance/render/geom"
)

func largeStage(p plot, own ...game.DragonID) *rig {
	s := newRig(Lerp, p)
	s.arena.Width, s.arena.Height = units(3840), units(1440)
	copy(s.frame.Own[:], own)
	return s
}

func sees(view *View, d *Dragon) bool {
	way := geom.RingOf(view.Arena).Between(view.Camera.Centre, d.Pos)
	return math.Abs(way.X) <= view.Camera.Size.X/2 && math.Abs(way.Y) <= view.Camera.Size.Y/2
}

func TestCameraShowsAllOfAnArenaThatFits(t *testing.T) {
	if got := newRig(Lerp, hovering).show(0).Camera; got != (Camera{geom.Pt(640, 360), geom.Pt(1280, 720)}) {
		t.Errorf("got %+v", got)
	}
}

func TestCameraLeadsARiderRoundTheWrapWithoutAJolt(t *testing.T) {
	s := largeStage(flying(geom.Pt(2500, 60), geom.Pt(22, 0)), rider)
	last := s.show(0).Camera.Centre
	s.run(150, func(view *View) {
		r, centre := geom.RingOf(view.Arena), view.Camera.Centre
		lead, step := r.Between(view.Dragons[0].Pos, centre).X, r.Between(last, centre).X
		if lead < 60 || lead > 320 || step < 0 || step > 4 || centre.Y != 360 {
			t.Fatalf("at %.2f the camera moved by %v to %v, %v ahead", view.Time, step, centre, lead)
		}
		last = centre
	})
}

func crowd(plots []plot) plot {
	return func(tick game.Tick, world *game.World) {
		for i := len(plots) - 1; i >= 0; i-- {
			plots[i](tick, world)
			world.Dragons[i] = world.Dragons[0]
			world.Dragons[i].ID = game.DragonID(i + 1)
		}
	}
}

func TestCameraKeepsFourLocalRidersInView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var plots []plot
		for range 4 {
			plots = append(plots, flying(
				geom.Pt(rapid.Float64Range(0, 3839).Draw(t, "x"), rapid.Float64Range(250, 1190).Draw(t, "y")),
				geom.Pt(rapid.Float64Range(-22, 22).Draw(t, "vx"), rapid.Float64Range(-5, 5).Draw(t, "vy")),
			))
		}
		largeStage(crowd(plots), 1, 2, 3, 4).run(40, func(view *View) {
			for i := range view.Dragons {
				if !sees(view, &view.Dragons[i]) {
					t.Fatalf("%+v misses %v", view.Camera, view.Dragons[i].Pos)
				}
			}
		})
	})
}

func TestSpectatorSeesTheLeaderOrWhomTheyChoose(t *testing.T) {
	leader := flying(geom.Pt(2500, 900), Vec{}).then(0, func(_ game.Tick, d *game.Dragon, _ *game.World) { d.Score = 3 })
	s := largeStage(crowd([]plot{hovering, leader}))
	if view := s.show(0); !sees(view, &view.Dragons[1]) {
		t.Errorf("%+v misses the leader", view.Camera)
	}
	s.Follow = 1
	s.run(30, nil)
	if view := s.show(0); !sees(view, &view.Dragons[0]) || !view.Dragons[0].Own {
		t.Errorf("%+v misses the chosen rider", view.Camera)
	}
}

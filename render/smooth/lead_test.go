package smooth

import (
	"testing"

	"wyrmlance/game"
	"wyrmlance/render/geom"
)

func TestOwnDragonLeadsByATickUntilARivalIsNear(t *testing.T) {
	s := newRig(Lerp, flying(geom.Pt(0, 300), geom.Pt(10, 0)).then(0, func(_ game.Tick, _ *game.Dragon, world *game.World) {
		world.Dragons[1] = game.Dragon{ID: rider + 1, Status: game.StatusAlive, Pos: game.Vec{X: units(700), Y: units(300)}}
	}))
	s.frame.Own[0], s.local.Lead = rider, true
	last := s.show(0).Dragons[0].Pos.X
	for _, want := range []struct{ until, lead float64 }{{30, 10}, {50, 0}} {
		s.run(want.until, func(view *View) {
			x := view.Dragons[0].Pos.X
			if speed := (x - last) * perTick; speed < 8 || speed > 12 {
				t.Fatalf("at %.2f it moves %.1f units a tick", view.Time, speed)
			}
			last = x
		})
		if lead := last - 10*(s.clock-1); !near(lead, want.lead) {
			t.Errorf("at tick %v it leads by %.2f units, want %v", want.until, lead, want.lead)
		}
	}
}

package smooth

import (
	"testing"

	"wyrmlance/game"
	"wyrmlance/render/geom"
)

func TestAGhostGlidesAndIsNeverDrawnBesideItsDragon(t *testing.T) {
	eachMode(t, smoothModes, func(t *testing.T, mode Mode) {
		const speed = 7.2
		s := newRig(mode, flying(geom.Pt(100, 300), geom.Pt(speed, 0)).then(20, func(since game.Tick, d *game.Dragon, _ *game.World) {
			d.Status, d.Ghost = game.StatusDead, since >= 2
		}))
		var path []float64
		s.run(40, func(view *View) {
			if len(view.Ghosts) == 0 {
				return
			}
			if path = append(path, view.Ghosts[0].Pos.X); view.Confirmed.Dragons[0].Status == game.StatusAlive {
				t.Fatalf("a ghost at %v, whose death may yet be taken back", view.Time)
			}
			if len(view.Dragons) > 0 && view.Time > 27 {
				t.Fatalf("its dragon is still there at %v", view.Time)
			}
		})
		if len(path) < 100 {
			t.Fatalf("the ghost shows on %d frames", len(path))
		}
		for i := 1; i < len(path); i++ {
			if step := path[i] - path[i-1]; !near(step, speed/perTick) {
				t.Fatalf("it moves %v in frame %d", step, i)
			}
		}
	})
}

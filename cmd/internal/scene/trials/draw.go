package trials

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/game/trial"
	"wyrmlance/render"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
)

// A ring is drawn a little smaller than it is judged, so that a brush counts.
const ringRadius = trial.RingReach - 10*game.Unit

// The best run fades in and out over this many ticks.
const ghostFade = 8

var medals = [...]struct {
	name   string
	colour palette.Colour
}{
	trial.NoMedal: {"No medal", palette.Muted}, trial.Bronze: {"Bronze", palette.Hex(0xd98a4e)},
	trial.Silver: {"Silver", palette.Hex(0xd5deee)}, trial.Gold: {"Gold", palette.Gold},
}

// Draw implements scene.Scene.
func (s *Scene) Draw() {
	e := s.env
	s.layCourse()
	e.Renderer.DrawWorld(e.Screen, &s.view)
	if s.pages.Top() != nil {
		return
	}
	e.Renderer.DrawHUD(e.Screen, &s.view, render.HUD{Bare: true})
	e.Canvas.Begin(e.Screen)
	defer e.Canvas.End()
	hud{s.env, s.Run(), &s.view}.draw(s.result, s.next() != nil)
}

func (s *Scene) layCourse() {
	run, c := s.Run(), &s.course
	leg := run.Leg()
	c.Rings, c.Targets, c.Radius, c.BestOpacity, s.view.Course = c.Rings[:0], c.Targets[:0], ringRadius.Float(), 0, c
	for _, ring := range leg.Rings[run.Ring:] {
		c.Rings = append(c.Rings, geom.PointOf(ring))
	}
	for i := range leg.Rivals {
		if d := run.Rival(i); d != nil && leg.By != trial.ByLance && leg.By != trial.ByLunge {
			c.Targets = append(c.Targets, d.ID)
		}
	}
	if clock := s.view.Time - float64(s.flight.started); s.rival != nil && run.Ticks > 0 {
		c.Best, c.BestOpacity = s.rival.At(clock, run.World.Arena), min(clock/ghostFade, (float64(len(s.rival.Path))-clock)/ghostFade+1, 1)
		c.Best.Sim = &game.Dragon{Crest: run.Rider().Crest}
	}
}

// drawMedal gives each medal its own number of points, so that colour alone does not tell them apart.
func drawMedal(c *paint.Canvas, at paint.Point, radius float64, medal trial.Medal) {
	colour := medals[medal].colour
	c.Disc(at, radius+1.5, palette.Ink)
	c.Disc(at, radius, colour)
	c.Ring(at, radius*0.82, radius*0.09, palette.Mix(colour, palette.Ink, 0.35))
	points := 2 + int(medal)
	for i := range points {
		corner := func(turn, reach float64) paint.Point {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + turn) / float64(points))
			return at.Add(paint.Pt(sin, -cos).Mul(radius * reach))
		}
		c.Polygon(palette.Mix(colour, palette.Ink, 0.65), at, corner(-0.5, 0.28), corner(0, 0.68), corner(0.5, 0.28))
	}
}

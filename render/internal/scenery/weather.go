package scenery

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/smooth"
)

// Weather shows the variants that change the air: a gale's streaks, and ash that
// drifts up when gravity is low and pelts down when it is high.
func Weather(s *gfx.Batch, view *smooth.View) {
	tuning := view.State.Round.Tuning()
	vel := geom.Pt(26*tuning.Wind(view.State.Round.Clock).Float(), 0)
	switch {
	case tuning.Gravity < game.Gravity:
		vel.Y = -2.5
	case tuning.Gravity > game.Gravity:
		vel.Y = 20
	}
	if vel == (geom.Point{}) {
		return
	}
	const ticks = 24
	height := view.Arena.Height.Float()
	for i := range int(s.Lap * height / 14000) {
		turns := s.Time/ticks + gfx.Hash(12, i)
		rng, t := gfx.Rand(i<<24+int(turns)), gfx.Fraction(turns)
		at := geom.Pt(rng.Float()*s.Lap, rng.Float()*height).Add(vel.Mul(ticks * (t - 0.5)))
		for p := range s.Copies(at, 70) {
			s.Streak(sprites.Glow, p.Sub(vel.Mul(2)), p.Add(vel.Mul(2)), 2.6+2/(1+vel.Len()/4), gfx.Light(palette.Muted, 0.6*math.Sin(math.Pi*t)))
		}
	}
}

package scenery

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/smooth"
)

// Draughts draws streaks that ride each wind.
func Draughts(s *gfx.Batch, view *smooth.View) {
	tint := palette.Mix(palette.ThemeNamed(view.Arena.Theme).Turf, palette.White, 0.3)
	for index, wind := range view.Arena.Draughts {
		w, h, push := wind.W.Float(), wind.H.Float(), geom.Pt(wind.Push.X.Float(), wind.Push.Y.Float())
		strength := math.Hypot(push.X, push.Y)
		if strength == 0 {
			continue
		}
		way, run := geom.Pt(push.X/strength, push.Y/strength), min(220, (math.Abs(push.X)*w+math.Abs(push.Y)*h)/strength*0.6)
		// Winds change how a dragon flies, so they are drawn in full at every quality.
		for i := range min(int(w*h/3600)+6, 160) {
			turns := s.Time*(4+4*strength)/run + gfx.Hash(index, i)
			rng, t := gfx.Rand(index<<40+i<<24+int(turns)), gfx.Fraction(turns)
			spareX, spareY := math.Abs(way.X)*run/2, math.Abs(way.Y)*run/2
			at := geom.Pt(wind.X.Float()+rng.Between(spareX, w-spareX)+way.X*run*(t-0.5), wind.Y.Float()+rng.Between(spareY, h-spareY)+way.Y*run*(t-0.5))
			ink := gfx.Light(tint, 0.4*math.Sin(math.Pi*t))
			for p := range s.Copies(at, 40) {
				if i%5 == 0 {
					s.Put(sprites.Gust, gfx.At(p).Turned(math.Atan2(way.Y, way.X)), ink)
				} else {
					s.Streak(sprites.Glow, geom.Pt(p.X-way.X*36, p.Y-way.Y*36), geom.Pt(p.X+way.X*36, p.Y+way.Y*36), 2.6, ink)
				}
			}
		}
	}
}

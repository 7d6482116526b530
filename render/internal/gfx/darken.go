package gfx

import (
	"math"

	"wyrmlance/assets/palette"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/mesh"
)

// Lamp keeps the dark away, wholly up to half its radius and not at all beyond it.
type Lamp struct {
	At     geom.Point
	Radius float64
}

// Darken covers the screen down to a floor, which glows, with a colour that thins near the lamps.
// It is a coarse grid of flat triangles, which costs far less to fill than a light map.
func (s *Batch) Darken(dark palette.Colour, lamps []Lamp, floor float64) {
	const columns, rows, glow = 48, 27, 170
	s.use(Flat)
	for row := range rows + 1 {
		y := Mix(s.Top, min(floor, s.Bottom), float64(row)/rows)
		var shade [columns + 1]float64
		for column := range shade {
			shade[column] = Ease(0, glow, floor-y)
		}
		for _, lamp := range lamps {
			if math.Abs(lamp.At.Y-y) >= lamp.Radius {
				continue
			}
			for column := range shade {
				way := geom.Ring(s.Lap).Between(lamp.At, geom.Pt(Mix(s.Left, s.Right, float64(column)/columns), y))
				shade[column] *= Ease(lamp.Radius*0.4, lamp.Radius, way.Len())
			}
		}
		for column, opacity := range shade {
			at := s.Pixel(geom.Pt(Mix(s.Left, s.Right, float64(column)/columns), y))
			s.mesh.Add(mesh.Tint(dark, opacity), at.X, at.Y)
		}
		if row > 0 {
			s.mesh.Stitch(columns + 1)
		}
	}
}

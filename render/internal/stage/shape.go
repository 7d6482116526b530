package stage

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/render/internal/mesh"
)

// Quad fills a box with a material, between templates for its top left and bottom
// right corners. Their colours shade from top to bottom.
func (s *Stage) Quad(material Material, from, to Vec, first, last ebiten.Vertex) {
	s.use(material)
	from, to = s.Pixel(from), s.Pixel(to)
	topRight, bottomLeft := first, last
	topRight.SrcX, bottomLeft.SrcX = last.SrcX, first.SrcX
	s.mesh.Add(first, from.X, from.Y)
	s.mesh.Add(topRight, to.X, from.Y)
	s.mesh.Add(bottomLeft, from.X, to.Y)
	s.mesh.Add(last, to.X, to.Y)
	s.mesh.Stitch(2)
}

// Box fills a box that shades from top to bottom.
func (s *Stage) Box(x, y, w, h float64, top, bottom palette.Colour) {
	s.Quad(Flat, Vec{X: x, Y: y}, Vec{X: x + w, Y: y + h}, mesh.Tint(top, 1), mesh.Tint(bottom, 1))
}

// Band fills the screen's width between two heights.
func (s *Stage) Band(from, to float64, top, bottom palette.Colour) {
	if to > from && to > s.Top && from < s.Bottom {
		s.Box(s.Left, from, s.Right-s.Left, to-from, top, bottom)
	}
}

// Polygon fills a convex polygon, given as x, y pairs, that shades from top to bottom.
func (s *Stage) Polygon(top, bottom palette.Colour, xy ...float64) {
	s.use(Flat)
	s.outline = s.outline[:0]
	for i := 0; i+1 < len(xy); i += 2 {
		s.outline = append(s.outline, s.Pixel(Vec{X: xy[i], Y: xy[i+1]}))
	}
	s.mesh.Polygon(mesh.Tint(top, 1), mesh.Tint(bottom, 1), s.outline)
}

// Skyline fills from a line of x, y pairs, left to right, down to a base. Its
// colour shades from top at the height summit to bottom at the base.
func (s *Stage) Skyline(top, bottom palette.Colour, summit, base float64, xy ...float64) {
	s.use(Flat)
	high, low := mesh.Tint(top, 1), mesh.Tint(bottom, 1)
	floor := s.Pixel(Vec{Y: base}).Y
	for i := 0; i+1 < len(xy); i += 2 {
		p := s.Pixel(Vec{X: xy[i], Y: min(xy[i+1], base)})
		s.mesh.Add(mesh.Clear(high), p.X, p.Y-0.8)
		s.mesh.Add(mesh.Blend(high, low, Clamp((xy[i+1]-summit)/(base-summit))), p.X, p.Y+0.8)
		s.mesh.Add(low, p.X, floor+1)
		if i > 0 {
			s.mesh.Stitch(3)
		}
	}
}

// Disc fills a circle that shades from top to bottom.
func (s *Stage) Disc(centre Vec, radius float64, top, bottom palette.Colour) {
	s.use(Flat)
	s.mesh.Disc(mesh.Tint(top, 1), mesh.Tint(bottom, 1), s.Pixel(centre), radius*s.Zoom)
}

// Arc draws part of a ring. From and to are in turns, clockwise from the top.
func (s *Stage) Arc(centre Vec, radius, width, from, to float64, c palette.Colour) {
	s.use(Flat)
	s.mesh.Arc(mesh.Tint(c, 1), s.Pixel(centre), radius*s.Zoom, width*s.Zoom, from, to)
}

// Path draws lines through x, y pairs.
func (s *Stage) Path(c palette.Colour, width float64, xy ...float64) {
	s.use(Flat)
	for i := 0; i+3 < len(xy); i += 2 {
		s.mesh.Line(mesh.Tint(c, 1), s.Pixel(Vec{X: xy[i], Y: xy[i+1]}), s.Pixel(Vec{X: xy[i+2], Y: xy[i+3]}), width*s.Zoom)
	}
}

// Row is a level line across a Ribbon.
type Row struct {
	Y, Left, Right float64
	Colour         palette.Colour
}

// Ribbon fills between rows, from top to bottom.
func (s *Stage) Ribbon(rows []Row) {
	s.use(Flat)
	for i, row := range rows {
		v, left, right := mesh.Tint(row.Colour, 1), s.Pixel(Vec{X: row.Left, Y: row.Y}), s.Pixel(Vec{X: row.Right, Y: row.Y})
		s.mesh.Add(mesh.Clear(v), left.X-1.6, left.Y)
		s.mesh.Add(v, left.X, left.Y)
		s.mesh.Add(v, right.X, left.Y)
		s.mesh.Add(mesh.Clear(v), right.X+1.6, left.Y)
		if i > 0 {
			s.mesh.Stitch(4)
		}
	}
}

// Shade fills the screen's height between two places, shading from one to the other.
func (s *Stage) Shade(from, to float64, first, last palette.Colour) {
	s.use(Flat)
	for _, y := range [...]float64{s.Top, s.Bottom} {
		a, b := s.Pixel(Vec{X: from, Y: y}), s.Pixel(Vec{X: to, Y: y})
		s.mesh.Add(mesh.Tint(first, 1), a.X, a.Y)
		s.mesh.Add(mesh.Tint(last, 1), b.X, b.Y)
	}
	s.mesh.Stitch(2)
}

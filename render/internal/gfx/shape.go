package gfx

import (
	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/mesh"
)

// Quad fills a box with a material, between templates for its top left and bottom
// right corners. Their colours shade from top to bottom.
func (s *Batch) Quad(material Material, from, to geom.Point, first, last ebiten.Vertex) {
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
func (s *Batch) Box(x, y, w, h float64, top, bottom palette.Colour) {
	s.Quad(Flat, geom.Pt(x, y), geom.Pt(x+w, y+h), mesh.Tint(top, 1), mesh.Tint(bottom, 1))
}

// Band fills the screen's width between two heights.
func (s *Batch) Band(from, to float64, top, bottom palette.Colour) {
	if to > from && to > s.Top && from < s.Bottom {
		s.Box(s.Left, from, s.Right-s.Left, to-from, top, bottom)
	}
}

// Polygon fills a convex polygon, given as x, y pairs, that shades from top to bottom.
func (s *Batch) Polygon(top, bottom palette.Colour, xy ...float64) {
	s.use(Flat)
	s.outline = s.outline[:0]
	for i := 0; i+1 < len(xy); i += 2 {
		s.outline = append(s.outline, s.Pixel(geom.Pt(xy[i], xy[i+1])))
	}
	s.mesh.Polygon(mesh.Tint(top, 1), mesh.Tint(bottom, 1), s.outline)
}

// Skyline fills from a line of x, y pairs, left to right, down to a base. Its
// colour shades from top at the height summit to bottom at the base.
func (s *Batch) Skyline(top, bottom palette.Colour, summit, base float64, xy ...float64) {
	s.use(Flat)
	high, low := mesh.Tint(top, 1), mesh.Tint(bottom, 1)
	floor := s.Pixel(geom.Point{Y: base}).Y
	for i := 0; i+1 < len(xy); i += 2 {
		p := s.Pixel(geom.Pt(xy[i], min(xy[i+1], base)))
		s.mesh.Add(mesh.Clear(high), p.X, p.Y-0.8)
		s.mesh.Add(mesh.Blend(high, low, Clamp((xy[i+1]-summit)/(base-summit))), p.X, p.Y+0.8)
		s.mesh.Add(low, p.X, floor+1)
		if i > 0 {
			s.mesh.Stitch(3)
		}
	}
}

// Disc fills a circle that shades from top to bottom.
func (s *Batch) Disc(centre geom.Point, radius float64, top, bottom palette.Colour) {
	s.use(Flat)
	s.mesh.Disc(mesh.Tint(top, 1), mesh.Tint(bottom, 1), s.Pixel(centre), radius*s.Zoom)
}

// Arc draws part of a ring. From and to are in turns, clockwise from the top.
func (s *Batch) Arc(centre geom.Point, radius, width, from, to float64, c palette.Colour) {
	s.use(Flat)
	s.mesh.Arc(mesh.Tint(c, 1), s.Pixel(centre), radius*s.Zoom, width*s.Zoom, from, to)
}

// Path draws lines through x, y pairs.
func (s *Batch) Path(c palette.Colour, width float64, xy ...float64) {
	s.use(Flat)
	for i := 0; i+3 < len(xy); i += 2 {
		s.mesh.Line(mesh.Tint(c, 1), s.Pixel(geom.Pt(xy[i], xy[i+1])), s.Pixel(geom.Pt(xy[i+2], xy[i+3])), width*s.Zoom)
	}
}

// Row is a level line across a Ribbon.
type Row struct {
	Y, Left, Right float64
	Colour         palette.Colour
}

// Ribbon fills between rows, from top to bottom.
func (s *Batch) Ribbon(rows []Row) {
	s.use(Flat)
	for i, row := range rows {
		v, left, right := mesh.Tint(row.Colour, 1), s.Pixel(geom.Pt(row.Left, row.Y)), s.Pixel(geom.Pt(row.Right, row.Y))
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
func (s *Batch) Shade(from, to float64, first, last palette.Colour) {
	s.use(Flat)
	for _, y := range [...]float64{s.Top, s.Bottom} {
		a, b := s.Pixel(geom.Pt(from, y)), s.Pixel(geom.Pt(to, y))
		s.mesh.Add(mesh.Tint(first, 1), a.X, a.Y)
		s.mesh.Add(mesh.Tint(last, 1), b.X, b.Y)
	}
	s.mesh.Stitch(2)
}

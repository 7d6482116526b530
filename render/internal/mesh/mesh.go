// Package mesh builds triangles for shapes with smooth edges, in pixels. A fringe
// one pixel wide that fades to nothing costs far less than multisampling.
package mesh

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/render/geom"
)

// Point is a position in pixels.
type Point = geom.Point

// Mesh is a batch of triangles. Its methods take colours as template vertices.
type Mesh struct {
	Vertices []ebiten.Vertex
	Indices  []uint32
}

// Tint returns a template of a colour at an opacity, with premultiplied alpha.
func Tint(c palette.Colour, opacity float64) ebiten.Vertex {
	a := float32(c.A) / 255 * float32(opacity)
	return ebiten.Vertex{ColorR: float32(c.R) / 255 * a, ColorG: float32(c.G) / 255 * a, ColorB: float32(c.B) / 255 * a, ColorA: a}
}

// Reset empties the mesh and keeps its memory.
func (m *Mesh) Reset() { m.Vertices, m.Indices = m.Vertices[:0], m.Indices[:0] }

// Add appends a vertex.
func (m *Mesh) Add(v ebiten.Vertex, x, y float64) {
	v.DstX, v.DstY = float32(x), float32(y)
	m.Vertices = append(m.Vertices, v)
}

// Stitch joins the last two rows of vertices, each of the given length, with quads.
func (m *Mesh) Stitch(row uint32) {
	end := uint32(len(m.Vertices))
	for n := end - 2*row; n < end-row-1; n++ {
		m.Indices = append(m.Indices, n, n+1, n+row, n+1, n+row+1, n+row)
	}
}

// Blend returns the template whose colour lies the fraction t of the way from a to b.
func Blend(a, b ebiten.Vertex, t float64) ebiten.Vertex {
	k := float32(t)
	a.ColorR += (b.ColorR - a.ColorR) * k
	a.ColorG += (b.ColorG - a.ColorG) * k
	a.ColorB += (b.ColorB - a.ColorB) * k
	a.ColorA += (b.ColorA - a.ColorA) * k
	return a
}

// Clear returns v with no colour.
func Clear(v ebiten.Vertex) ebiten.Vertex { return Blend(v, ebiten.Vertex{}, 1) }

// Polygon adds a convex polygon that shades from top to bottom.
func (m *Mesh) Polygon(top, bottom ebiten.Vertex, corners []Point) {
	n := len(corners)
	area, high, low := 0.0, math.Inf(1), math.Inf(-1)
	for i, p := range corners {
		q := corners[(i+1)%n]
		area += p.X*q.Y - q.X*p.Y
		high, low = min(high, p.Y), max(low, p.Y)
	}
	if n < 3 || low <= high {
		return
	}
	nothing, base := Clear(top), uint32(len(m.Vertices))
	before := normal(corners[n-1], corners[0])
	for i, p := range corners {
		after := normal(p, corners[(i+1)%n])
		reach := math.Copysign(0.5, area) / max(1+before.X*after.X+before.Y*after.Y, 0.25)
		dx, dy := (before.X+after.X)*reach, (before.Y+after.Y)*reach
		m.Add(Blend(top, bottom, (p.Y-high)/(low-high)), p.X-dx, p.Y-dy)
		m.Add(nothing, p.X+dx, p.Y+dy)
		here, next := base+uint32(2*i), base+uint32(2*((i+1)%n))
		m.Indices = append(m.Indices, here, here+1, next, next, here+1, next+1)
		if i > 0 && i < n-1 {
			m.Indices = append(m.Indices, base, here, next)
		}
		before = after
	}
}

func normal(from, to Point) Point {
	dx, dy := to.X-from.X, to.Y-from.Y
	length := max(math.Sqrt(dx*dx+dy*dy), 1e-9)
	return geom.Pt(dy/length, -dx/length)
}

// Line adds a line at least one pixel wide.
func (m *Mesh) Line(v ebiten.Vertex, from, to Point, width float64) {
	if from == to {
		return
	}
	n, half := normal(from, to), max(width, 1)/2
	for _, p := range [...]Point{from, to} {
		m.band(v, p, n, -half, half)
	}
	m.Stitch(4)
}

// band adds a row of four vertices across a line, from near to far along a direction.
func (m *Mesh) band(v ebiten.Vertex, p, along Point, near, far float64) {
	nothing := Clear(v)
	m.Add(nothing, p.X+along.X*(near-0.5), p.Y+along.Y*(near-0.5))
	m.Add(v, p.X+along.X*(near+0.5), p.Y+along.Y*(near+0.5))
	m.Add(v, p.X+along.X*(far-0.5), p.Y+along.Y*(far-0.5))
	m.Add(nothing, p.X+along.X*(far+0.5), p.Y+along.Y*(far+0.5))
}

const maxSides = 96

func sides(radius float64) int { return min(int(4*math.Sqrt(radius))+4, maxSides) }

// Disc adds a circle that shades from top to bottom.
func (m *Mesh) Disc(top, bottom ebiten.Vertex, centre Point, radius float64) {
	if !(radius > 0) {
		return
	}
	var corners [maxSides]Point
	n := sides(radius)
	for i := range n {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
		corners[i] = geom.Pt(centre.X+radius*cos, centre.Y+radius*sin)
	}
	m.Polygon(top, bottom, corners[:n])
}

// Arc adds part of a ring. From and to are in turns, clockwise from the top.
func (m *Mesh) Arc(v ebiten.Vertex, centre Point, radius, width, from, to float64) {
	if !(radius > 0 && to > from) {
		return
	}
	sweep, half := min(to-from, 1), max(width, 1)/2
	steps := int(float64(sides(radius))*sweep) + 1
	for i := 0; i <= steps; i++ {
		sin, cos := math.Sincos(2 * math.Pi * (from + sweep*float64(i)/float64(steps)))
		m.band(v, centre, geom.Pt(sin, -cos), radius-half, radius+half)
		if i > 0 {
			m.Stitch(4)
		}
	}
}

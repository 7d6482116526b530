package gfx

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/mesh"
)

// Put draws a sprite with its pivot at a frame's origin.
func (s *Batch) Put(sprite *sprites.Sprite, f Frame, ink Ink) { s.PutLit(sprite, f, ink, ink) }

// PutLit is Put with one ink at the top and another at the bottom.
func (s *Batch) PutLit(sprite *sprites.Sprite, f Frame, top, bottom Ink) {
	s.use(inked)
	s.row(sprite, sprite.Top, f.Moved(0, sprite.Top), &top)
	s.row(sprite, sprite.Bottom, f.Moved(0, sprite.Bottom), &bottom)
	s.mesh.Stitch(2)
}

// Joint puts the row of a sprite at height Y through a frame's origin.
type Joint struct {
	Y float64
	Frame
}

// Bend draws a sprite that is bent through joints.
func (s *Batch) Bend(sprite *sprites.Sprite, joints []Joint, ink Ink) {
	s.use(inked)
	for i := range joints {
		s.row(sprite, joints[i].Y, joints[i].Frame, &ink)
		if i > 0 {
			s.mesh.Stitch(2)
		}
	}
}

func (s *Batch) row(sprite *sprites.Sprite, y float64, f Frame, ink *Ink) {
	cell, v := &s.cells[sprite.Index], ebiten.Vertex(*ink)
	// Half a texel in from the edge, so that a stretched sprite does not fade into the gap round it.
	v.SrcY = min(max(float32(cell.Min.Y)+float32(y-sprite.Top)*float32(s.density), float32(cell.Min.Y)+0.5), float32(cell.Max.Y)-0.5)
	left, right := s.Pixel(f.Point(sprite.Left, 0)), s.Pixel(f.Point(sprite.Right, 0))
	v.SrcX = float32(cell.Min.X) + 0.5
	s.mesh.Add(v, left.X, left.Y)
	v.SrcX = float32(cell.Max.X) - 0.5
	s.mesh.Add(v, right.X, right.Y)
}

// Dot draws a round particle.
func (s *Batch) Dot(sprite *sprites.Sprite, p geom.Point, radius float64, ink Ink) {
	if radius > 0 {
		s.Put(sprite, At(p).Scaled(radius/sprite.Right), ink)
	}
}

// Ring draws a wave that is sharp at a radius and fades inward. It costs far less to fill than a disc.
func (s *Batch) Ring(p geom.Point, radius, width float64, ink Ink) {
	s.sweep(At(p), radius, width, 2*math.Pi, ink, ink)
}

// Hoop draws three arcs that chase one another, turned by an angle. It is broken so that it is never taken for a shield.
func (s *Batch) Hoop(p geom.Point, radius, width, turn float64, ink Ink) {
	const arcs = 3
	for i := range arcs {
		s.sweep(At(p).Turned(turn+2*math.Pi*float64(i)/arcs), radius, 1.6*width, 1.6, ink.Faded(0), ink)
	}
}

// sweep draws an arc of sprites.Shock through an angle, from one ink to another.
func (s *Batch) sweep(f Frame, radius, width, angle float64, first, last Ink) {
	s.use(inked)
	steps := int(angle*math.Sqrt(max(radius*s.Zoom, 1))*0.7) + 2
	sin, cos := math.Sincos(angle / float64(steps))
	across := min(width, radius) / -sprites.Shock.Left
	for i := range steps + 1 {
		ink := Ink(mesh.Blend(ebiten.Vertex(first), ebiten.Vertex(last), float64(i)/float64(steps)))
		s.row(sprites.Shock, 0, f.Moved(radius, 0).Scaled(across), &ink)
		if i > 0 {
			s.mesh.Stitch(2)
		}
		f.Across = geom.Pt(f.Across.X*cos-f.Across.Y*sin, f.Across.X*sin+f.Across.Y*cos)
	}
}

// Streak draws a particle stretched from one point to another.
func (s *Batch) Streak(sprite *sprites.Sprite, from, to geom.Point, radius float64, ink Ink) {
	dx, dy := to.X-from.X, to.Y-from.Y
	length := math.Sqrt(dx*dx + dy*dy)
	if length == 0 || radius <= 0 {
		return
	}
	along, across := 1/(sprite.Right-sprite.Left), radius/sprite.Bottom/length
	s.Put(sprite, Frame{geom.Pt(from.X+dx/2, from.Y+dy/2), geom.Pt(dx*along, dy*along), geom.Pt(-dy*across, dx*across)}, ink)
}

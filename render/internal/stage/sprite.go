package stage

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/internal/mesh"
)

// Ink is how a sprite is coloured.
type Ink ebiten.Vertex

// Inks returns the ink with a main and a second colour.
func Inks(main, second palette.Colour) Ink {
	v := mesh.Tint(main, 1)
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(second.R)/255, float32(second.G)/255, float32(second.B)/255, 1
	return Ink(v)
}

// Plain returns an ink of one colour.
func Plain(c palette.Colour) Ink { return Inks(c, c) }

// Light returns an ink that adds to what is behind it.
func Light(c palette.Colour, strength float64) Ink {
	ink := Plain(c).Faded(strength)
	ink.ColorA = 0
	return ink
}

// Silhouette returns an ink that fills a sprite's whole shape, outline included.
func Silhouette(c palette.Colour) Ink {
	v := mesh.Tint(c, 1)
	v.Custom3 = -1
	return Ink(v)
}

// Faded returns a more transparent ink.
func (i Ink) Faded(opacity float64) Ink {
	opacity = Clamp(opacity)
	i = i.Shaded(opacity)
	i.ColorA *= float32(opacity)
	return i
}

// Shaded returns a darker ink.
func (i Ink) Shaded(brightness float64) Ink {
	k := float32(brightness)
	i.ColorR, i.ColorG, i.ColorB = i.ColorR*k, i.ColorG*k, i.ColorB*k
	if i.Custom3 > 0 {
		i.Custom0, i.Custom1, i.Custom2, i.Custom3 = i.Custom0*k, i.Custom1*k, i.Custom2*k, i.Custom3*k
	}
	return i
}

// Frame is a place to put a sprite: an origin and two axes.
type Frame struct{ Origin, Across, Down Vec }

// At returns the upright frame at p.
func At(p Vec) Frame { return Frame{p, Vec{X: 1}, Vec{Y: 1}} }

// Point returns where a point of the frame is.
func (f Frame) Point(x, y float64) Vec {
	return Vec{X: f.Origin.X + f.Across.X*x + f.Down.X*y, Y: f.Origin.Y + f.Across.Y*x + f.Down.Y*y}
}

// Moved returns the frame whose origin is a point of f.
func (f Frame) Moved(x, y float64) Frame { f.Origin = f.Point(x, y); return f }

// Turned returns f turned clockwise by an angle in radians.
func (f Frame) Turned(angle float64) Frame {
	sin, cos := math.Sincos(angle)
	a, d := f.Across, f.Down
	return Frame{f.Origin, Vec{X: a.X*cos + d.X*sin, Y: a.Y*cos + d.Y*sin}, Vec{X: d.X*cos - a.X*sin, Y: d.Y*cos - a.Y*sin}}
}

// Stretched returns f scaled along each axis.
func (f Frame) Stretched(x, y float64) Frame {
	return Frame{f.Origin, Vec{X: f.Across.X * x, Y: f.Across.Y * x}, Vec{X: f.Down.X * y, Y: f.Down.Y * y}}
}

// Scaled returns f scaled evenly.
func (f Frame) Scaled(k float64) Frame { return f.Stretched(k, k) }

// Put draws a sprite with its pivot at a frame's origin.
func (s *Stage) Put(sprite *sprites.Sprite, f Frame, ink Ink) { s.PutLit(sprite, f, ink, ink) }

// PutLit is Put with one ink at the top and another at the bottom.
func (s *Stage) PutLit(sprite *sprites.Sprite, f Frame, top, bottom Ink) {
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
func (s *Stage) Bend(sprite *sprites.Sprite, joints []Joint, ink Ink) {
	s.use(inked)
	for i := range joints {
		if s.row(sprite, joints[i].Y, joints[i].Frame, &ink); i > 0 {
			s.mesh.Stitch(2)
		}
	}
}

func (s *Stage) row(sprite *sprites.Sprite, y float64, f Frame, ink *Ink) {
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
func (s *Stage) Dot(sprite *sprites.Sprite, p Vec, radius float64, ink Ink) {
	if radius > 0 {
		s.Put(sprite, At(p).Scaled(radius/sprite.Right), ink)
	}
}

// Ring draws a wave that is sharp at a radius and fades inward. It costs far less to fill than a disc.
func (s *Stage) Ring(p Vec, radius, width float64, ink Ink) {
	s.sweep(At(p), radius, width, 2*math.Pi, ink, ink)
}

// Hoop draws three arcs that chase one another, turned by an angle. It is broken so that it is never taken for a shield.
func (s *Stage) Hoop(p Vec, radius, width, turn float64, ink Ink) {
	const arcs = 3
	for i := range arcs {
		s.sweep(At(p).Turned(turn+2*math.Pi*float64(i)/arcs), radius, 1.6*width, 1.6, ink.Faded(0), ink)
	}
}

// sweep draws an arc of sprites.Shock through an angle, from one ink to another.
func (s *Stage) sweep(f Frame, radius, width, angle float64, first, last Ink) {
	s.use(inked)
	steps := int(angle*math.Sqrt(max(radius*s.Zoom, 1))*0.7) + 2
	sin, cos := math.Sincos(angle / float64(steps))
	across := min(width, radius) / -sprites.Shock.Left
	for i := range steps + 1 {
		ink := Ink(mesh.Blend(ebiten.Vertex(first), ebiten.Vertex(last), float64(i)/float64(steps)))
		if s.row(sprites.Shock, 0, f.Moved(radius, 0).Scaled(across), &ink); i > 0 {
			s.mesh.Stitch(2)
		}
		f.Across = Vec{X: f.Across.X*cos - f.Across.Y*sin, Y: f.Across.X*sin + f.Across.Y*cos}
	}
}

// Streak draws a particle stretched from one point to another.
func (s *Stage) Streak(sprite *sprites.Sprite, from, to Vec, radius float64, ink Ink) {
	dx, dy := to.X-from.X, to.Y-from.Y
	length := math.Sqrt(dx*dx + dy*dy)
	if length == 0 || radius <= 0 {
		return
	}
	along, across := 1/(sprite.Right-sprite.Left), radius/sprite.Bottom/length
	s.Put(sprite, Frame{Vec{X: from.X + dx/2, Y: from.Y + dy/2}, Vec{X: dx * along, Y: dy * along}, Vec{X: -dy * across, Y: dx * across}}, ink)
}

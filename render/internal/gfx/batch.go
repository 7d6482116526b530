// Package gfx batches sprites and flat shapes, given in arena units, into a
// few draw calls. It knows the camera and the wrap, and nothing of the match.
package gfx

import (
	"fmt"
	"image"
	"iter"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/shaders"
	"wyrmlance/assets/sprites"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/mesh"
)

// Material is a shader. Changing it ends a batch.
type Material uint8

// The materials.
const (
	Flat Material = iota
	Lava
	Glow
	Clouds
	inked
	materials
)

// Viewport maps arena units to pixels.
type Viewport struct {
	Zoom   float64
	Origin geom.Point // the pixel of the arena's top left corner
	Lap    float64    // the width at which the arena repeats; 0 if it does not
}

// Batch draws between Begin and End.
type Batch struct {
	Viewport
	// The part of the arena that is on screen. Left and Right are not wrapped.
	Left, Top, Right, Bottom float64
	// Time is the tick being shown.
	Time float64
	// Particles is the share of optional particles to draw.
	Particles float64

	screen   *ebiten.Image
	mesh     mesh.Mesh
	outline  []geom.Point
	material Material
	shaders  [materials]*ebiten.Shader
	options  ebiten.DrawTrianglesShaderOptions

	atlas   *ebiten.Image
	cells   []image.Rectangle
	density int
}

// New compiles the shaders. It needs no display yet.
func New() (*Batch, error) {
	s := &Batch{Particles: 1}
	for material, source := range [materials][]byte{shaders.Flat, shaders.Lava, shaders.Glow, shaders.Clouds, shaders.Sprite} {
		shader, err := ebiten.NewShader(source)
		if err != nil {
			return nil, fmt.Errorf("compiling shader %d: %w", material, err)
		}
		s.shaders[material] = shader
	}
	return s, nil
}

// FitAtlas draws the sprites again if they do not suit a screen that shows an
// arena unit this many pixels wide. Filtering is best from about twice as large.
func (s *Batch) FitAtlas(scale float64) {
	density := min(max(int(math.Round(2*scale)), 1), 5)
	if density == s.density {
		return
	}
	if s.atlas != nil {
		s.atlas.Deallocate()
	}
	atlas := sprites.NewAtlas(density)
	s.atlas = ebiten.NewImageFromImageWithOptions(atlas.Image, &ebiten.NewImageFromImageOptions{Unmanaged: true})
	s.cells, s.density = atlas.Cells, density
}

// Begin starts drawing on screen through a viewport.
func (s *Batch) Begin(screen *ebiten.Image, viewport Viewport) {
	b := screen.Bounds()
	s.screen, s.Viewport = screen, viewport
	s.Left, s.Right = (float64(b.Min.X)-viewport.Origin.X)/viewport.Zoom, (float64(b.Max.X)-viewport.Origin.X)/viewport.Zoom
	s.Top, s.Bottom = (float64(b.Min.Y)-viewport.Origin.Y)/viewport.Zoom, (float64(b.Max.Y)-viewport.Origin.Y)/viewport.Zoom
}

// End draws what is still batched.
func (s *Batch) End() {
	if len(s.mesh.Indices) > 0 {
		s.options.Images[0] = nil
		if s.material == inked {
			s.options.Images[0] = s.atlas
		}
		s.screen.DrawTrianglesShader32(s.mesh.Vertices, s.mesh.Indices, s.shaders[s.material], &s.options)
	}
	s.mesh.Reset()
}

func (s *Batch) use(material Material) {
	if material != s.material {
		s.End()
		s.material = material
	}
}

// Pixel returns where a position is on screen.
func (l *Viewport) Pixel(p geom.Point) geom.Point {
	return geom.Pt(l.Origin.X+p.X*l.Zoom, l.Origin.Y+p.Y*l.Zoom)
}

// Copies yields each place on screen of something at p that reaches this far:
// none if it is out of sight, and two while it crosses the wrap.
func (s *Batch) Copies(p geom.Point, reach float64) iter.Seq[geom.Point] {
	return func(yield func(geom.Point) bool) {
		if p.Y+reach < s.Top || p.Y-reach > s.Bottom {
			return
		}
		for x := p.X + math.Ceil((s.Left-reach-p.X)/s.Lap)*s.Lap; x < s.Right+reach; x += s.Lap {
			if !yield(geom.Pt(x, p.Y)) {
				return
			}
		}
	}
}

// Share returns how many of n optional particles to draw.
func (s *Batch) Share(n int) int { return int(math.Ceil(float64(n) * s.Particles)) }

// LowDetail reports whether to leave out the glows and the smoke, which are costly to fill.
func (s *Batch) LowDetail() bool { return s.Particles < 0.5 }

// Package paint is the drawing kit of the HUD, the menus and the overlay: text,
// shapes and widgets in one style, in logical coordinates on any screen.
// It knows nothing of the match. Colours come from assets/palette.
package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/render/internal/mesh"
)

// The logical size. This much is always visible, in the middle of the screen.
const (
	Width  = 1280
	Height = 720
)

// Canvas batches everything between Begin and End into as few draw calls as it
// can, normally one. Keep one and reuse it: it owns the fonts and a glyph atlas.
type Canvas struct {
	screen *ebiten.Image
	pixels image.Rectangle
	scale  float64 // pixels per logical unit
	origin Point   // of the logical area, in pixels

	opacity float64
	mesh    mesh.Mesh
	outline []Point
	options ebiten.DrawTrianglesOptions

	fonts        [fontCount]typeface
	plain, heavy fallback
	atlas        glyphAtlas
	reordered    map[string]string
	large        bool
	cut          []byte
	audit        audit
}

// NewCanvas returns a canvas. It does no work until something is drawn.
func NewCanvas() *Canvas {
	c := &Canvas{opacity: 1, reordered: map[string]string{}}
	c.plain, c.heavy = fallback{tried: map[rune]bool{}}, fallback{tried: map[rune]bool{}, bold: true}
	c.options.ColorScaleMode = ebiten.ColorScaleModePremultipliedAlpha
	c.options.DisableMipmaps = true
	c.resize(image.Rect(0, 0, Width, Height))
	return c
}

// Begin starts drawing on screen, which should have the window's real pixel size.
func (c *Canvas) Begin(screen *ebiten.Image) {
	c.screen, c.opacity = screen, 1
	c.resize(screen.Bounds())
	c.atlas.suit(c.scale)
	if c.plain.poll() || c.heavy.poll() {
		for i := range c.fonts {
			c.fonts[i].retry()
		}
	}
}

// End draws what is still batched.
func (c *Canvas) End() {
	c.Flush()
	c.screen = nil
}

// Flush draws what is batched, so that the caller can draw on top of it by other means.
func (c *Canvas) Flush() {
	if len(c.mesh.Indices) > 0 {
		c.screen.DrawTriangles32(c.mesh.Vertices, c.mesh.Indices, c.atlas.image, &c.options)
	}
	c.mesh.Reset()
}

func (c *Canvas) resize(pixels image.Rectangle) {
	w, h := float64(max(pixels.Dx(), 1)), float64(max(pixels.Dy(), 1))
	c.pixels, c.scale = pixels, min(w/Width, h/Height)
	c.origin = Point{
		X: float64(pixels.Min.X) + math.Round((w-Width*c.scale)/2),
		Y: float64(pixels.Min.Y) + math.Round((h-Height*c.scale)/2),
	}
}

// SetOpacity fades everything drawn after it, until the next Begin.
func (c *Canvas) SetOpacity(opacity float64) { c.opacity = min(max(opacity, 0), 1) }

// Scale returns how many pixels a logical unit covers.
func (c *Canvas) Scale() float64 { return c.scale }

// Bounds returns the whole screen in logical coordinates. On a screen that is
// not 16:9 it reaches past 0..Width or 0..Height.
func (c *Canvas) Bounds() Rect {
	corner := c.Logical(c.pixels.Min.X, c.pixels.Min.Y)
	return Box(corner.X, corner.Y, float64(c.pixels.Dx())/c.scale, float64(c.pixels.Dy())/c.scale)
}

// Logical maps a pixel, such as ebiten.CursorPosition, on the screen last begun.
func (c *Canvas) Logical(x, y int) Point {
	return Pt((float64(x)-c.origin.X)/c.scale, (float64(y)-c.origin.Y)/c.scale)
}

// Pixel is the inverse of Logical.
func (c *Canvas) Pixel(p Point) Point {
	return Pt(c.origin.X+p.X*c.scale, c.origin.Y+p.Y*c.scale)
}

// Image draws a picture as large as fits in the middle of box. It costs a draw call.
func (c *Canvas) Image(picture *ebiten.Image, box Rect) {
	c.Flush()
	w, h := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
	zoom := min(box.W/w, box.H/h) * c.scale
	centre := c.Pixel(box.Centre())
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(zoom, zoom)
	options.GeoM.Translate(math.Round(centre.X-w*zoom/2), math.Round(centre.Y-h*zoom/2))
	options.ColorScale.ScaleAlpha(float32(c.opacity))
	c.screen.DrawImage(picture, &options)
}

// tint returns a vertex of the given colour that samples the white spot.
func (c *Canvas) tint(colour palette.Colour) ebiten.Vertex {
	v := mesh.Tint(colour, c.opacity)
	v.SrcX, v.SrcY = whiteSpot/2, whiteSpot/2
	return v
}

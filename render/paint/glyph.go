package paint

import (
	"image"
	"image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const (
	whiteSpot = 4 // the side of the white square that shapes sample
	// Small text is rasterised at several offsets within a pixel, or its spacing would be uneven.
	subpixelSteps = 3
	subpixelBelow = 28
	// Larger text is stretched from this size, so that any glyph fits the atlas.
	maxGlyphPixels = 400
)

// glyphKey packs a font, a glyph, a size in quarter pixels, a subpixel step and the halo flag.
type glyphKey uint64

type glyph struct {
	x, y, w, h float32 // in the atlas
	dx, dy     float32 // from the pen to the top left corner
}

// glyphAtlas packs glyphs in rows. When it is full it starts again, so it never grows.
type glyphAtlas struct {
	image        *ebiten.Image
	placed       map[glyphKey]glyph
	x, y, rowEnd int
	raster       vector.Rasterizer
}

// suit makes sure that the atlas is large enough for a screen's scale.
func (a *glyphAtlas) suit(scale float64) {
	side := 1024
	if scale > 1.25 {
		side = 2048
	}
	if a.image != nil {
		if a.image.Bounds().Dx() >= side {
			return
		}
		a.image.Deallocate()
	}
	a.image = ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true})
	a.placed = map[glyphKey]glyph{}
	a.restart()
}

func (a *glyphAtlas) restart() {
	clear(a.placed)
	a.x, a.y, a.rowEnd = 0, 0, 0
	white := image.NewAlpha(image.Rect(0, 0, whiteSpot, whiteSpot))
	draw.Draw(white, white.Rect, image.Opaque, image.Point{}, draw.Src)
	a.place(white)
}

func (a *glyphAtlas) place(mask *image.Alpha) (g glyph, fits bool) {
	w, h, side := mask.Rect.Dx(), mask.Rect.Dy(), a.image.Bounds().Dx()
	if a.x+w > side {
		a.x, a.y = 0, a.rowEnd
	}
	if a.y+h > side {
		return glyph{}, false
	}
	pixels := make([]byte, 0, 4*len(mask.Pix))
	for _, v := range mask.Pix {
		pixels = append(pixels, v, v, v, v)
	}
	cell := a.image.RecyclableSubImage(image.Rect(a.x, a.y, a.x+w, a.y+h))
	cell.WritePixels(pixels)
	cell.Recycle()
	g = glyph{float32(a.x), float32(a.y), float32(w), float32(h), float32(mask.Rect.Min.X), float32(mask.Rect.Min.Y)}
	a.x, a.rowEnd = a.x+w, max(a.rowEnd, a.y+h)
	return g, true
}

func (c *Canvas) glyph(f Font, index sfnt.GlyphIndex, quarters, step int, halo bool) glyph {
	key := glyphKey(f)<<48 | glyphKey(index)<<32 | glyphKey(quarters)<<8 | glyphKey(step)<<1
	if halo {
		key |= 1
	}
	g, known := c.glyphs.placed[key]
	if known {
		return g
	}
	if mask := c.glyphs.rasterise(c.typeface(f), index, float64(quarters)/4, float32(step)/subpixelSteps, halo); mask != nil {
		var fits bool
		g, fits = c.glyphs.place(mask)
		if !fits {
			c.Flush()
			c.glyphs.restart()
			g, _ = c.glyphs.place(mask)
		}
	}
	c.glyphs.placed[key] = g
	return g
}

// rasterise returns a glyph's coverage around the pen, or nil for a space.
func (a *glyphAtlas) rasterise(t *typeface, index sfnt.GlyphIndex, size float64, offset float32, halo bool) *image.Alpha {
	squeeze := float32(1)
	if zero, round := t.ascii['0'], t.ascii['O']; t.plainZero && index == zero.index {
		index, squeeze = round.index, float32(zero.advance/round.advance)
	}
	segments, err := t.font.LoadGlyph(&t.buffer, index, fixed.Int26_6(size*64), nil)
	if err != nil || len(segments) == 0 {
		return nil
	}
	spread := 0.0
	if halo {
		spread = 0.7 + size/18
	}
	b := segments.Bounds()
	box := image.Rect(int(float32(b.Min.X.Floor())*squeeze), b.Min.Y.Floor(), b.Max.X.Ceil()+1, b.Max.Y.Ceil()).Inset(-1 - int(math.Ceil(spread)))
	at := func(p fixed.Point26_6) (x, y float32) {
		return float32(p.X)/64*squeeze + offset - float32(box.Min.X), float32(p.Y)/64 - float32(box.Min.Y)
	}
	a.raster.Reset(box.Dx(), box.Dy())
	for _, s := range segments {
		x, y := at(s.Args[0])
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			a.raster.MoveTo(x, y)
		case sfnt.SegmentOpLineTo:
			a.raster.LineTo(x, y)
		default: // TrueType outlines have no cubic curves.
			endX, endY := at(s.Args[1])
			a.raster.QuadTo(x, y, endX, endY)
		}
	}
	mask := image.NewAlpha(box)
	a.raster.Draw(mask, box, image.Opaque, image.Point{})
	if halo {
		return widen(mask, spread)
	}
	return mask
}

// widen grows a mask by stamping it round a circle.
func widen(mask *image.Alpha, radius float64) *image.Alpha {
	const stamps = 16
	wide := image.NewAlpha(mask.Rect)
	copy(wide.Pix, mask.Pix)
	for i := range stamps {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / stamps)
		shift := int(math.Round(sin*radius))*mask.Stride + int(math.Round(cos*radius))
		for at := max(0, -shift); at < len(mask.Pix)-max(0, shift); at++ {
			wide.Pix[at+shift] = max(wide.Pix[at+shift], mask.Pix[at])
		}
	}
	return wide
}

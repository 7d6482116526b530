package paint

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"wyrmlance/render/internal/mesh"
)

type glyphKey struct {
	word *word
	size float64 // in pixels
	halo bool
}

// drawGlyphs draws a line that is in visual order, or with s.Halo its outline alone.
func (c *Canvas) drawGlyphs(line string, pen Point, s Style) {
	face, size, tint := c.typeface(s.Font), s.Size*c.scale, mesh.Tint(s.Colour, c.opacity)
	options := ebiten.DrawImageOptions{DisableMipmaps: true}
	for letters := range words(line) {
		w := face.word(letters)
		options.Filter = ebiten.FilterNearest
		if s.Zoom != 1 || w.squeeze != 1 {
			options.Filter = ebiten.FilterLinear
		}
		for _, g := range c.glyphsOf(glyphKey{w, size, s.Halo}) {
			options.GeoM.Reset()
			options.GeoM.Translate(g.X, g.Y)
			options.GeoM.Scale(s.Zoom*w.squeeze, s.Zoom)
			options.GeoM.Translate(math.Round(pen.X), pen.Y)
			options.ColorScale.Reset()
			if g.Colored && !s.Halo {
				options.ColorScale.ScaleAlpha(tint.ColorA)
			} else {
				options.ColorScale.Scale(tint.ColorR, tint.ColorG, tint.ColorB, tint.ColorA)
			}
			c.screen.DrawImage(g.Image, &options)
		}
		pen.X += w.advance * size * s.Zoom
	}
}

func (c *Canvas) glyphsOf(key glyphKey) []text.Glyph {
	glyphs, known := c.glyphs[key]
	if known {
		return glyphs
	}
	for _, g := range text.AppendGlyphs(nil, key.word.text, &text.GoTextFace{Source: key.word.source, Size: key.size}, nil) {
		if g.Image != nil {
			g.Y -= math.Floor(g.OriginY)
			if key.halo {
				g = widen(g, 0.7+key.size/18)
			}
			glyphs = append(glyphs, g)
		}
	}
	remember(c.glyphs, key, glyphs)
	return glyphs
}

// widen grows a glyph by stamping it round a circle.
func widen(g text.Glyph, radius float64) text.Glyph {
	const stamps = 16
	pad := math.Ceil(radius)
	wide := ebiten.NewImage(g.Image.Bounds().Dx()+2*int(pad), g.Image.Bounds().Dy()+2*int(pad))
	options := ebiten.DrawImageOptions{Blend: ebiten.Blend{BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax}}
	for i := range stamps {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / stamps)
		options.GeoM.Reset()
		options.GeoM.Translate(pad+math.Round(cos*radius), pad+math.Round(sin*radius))
		wide.DrawImage(g.Image, &options)
	}
	g.Image, g.X, g.Y = wide, g.X-pad, g.Y-pad
	return g
}

package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"wyrmlance/assets/palette"
)

const (
	whiteSpot = 4 // the side of the white square that shapes sample
	// Larger text is stretched from this size, so that any glyph fits the atlas.
	maxGlyphPixels = 400
)

type wordKey struct {
	word *word
	size float64 // in pixels
	halo bool
}

type cellKey struct {
	image   *ebiten.Image
	squeeze float64
	halo    bool
}

type glyph struct {
	cell     image.Rectangle // in the atlas
	offset   Point           // from the word's pen to the cell's corner
	coloured bool
}

// glyphAtlas holds copies of text/v2's glyphs, so that text, its halo and shapes make one
// batch: a DrawImage for each glyph doubles the time of a crowded frame. When full it starts again.
type glyphAtlas struct {
	image        *ebiten.Image
	words        map[wordKey][]glyph
	cells        map[cellKey]image.Rectangle
	x, y, rowEnd int
}

// suit makes sure that the atlas is large enough for a screen's scale.
func (a *glyphAtlas) suit(scale float64) {
	side := 1024
	if scale > 1.25 {
		side = 2048
	}
	if a.image == nil || a.image.Bounds().Dx() < side {
		a.image = ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true})
		a.restart()
	}
}

func (a *glyphAtlas) restart() {
	*a = glyphAtlas{a.image, map[wordKey][]glyph{}, map[cellKey]image.Rectangle{}, whiteSpot, 0, whiteSpot}
	a.image.Clear()
	a.image.SubImage(image.Rect(0, 0, whiteSpot, whiteSpot)).(*ebiten.Image).Fill(palette.White)
}

// glyphs returns a word's glyphs, or as many as there was room for.
func (a *glyphAtlas) glyphs(key wordKey) (glyphs []glyph, all bool) {
	if glyphs, all = a.words[key]; all {
		return glyphs, true
	}
	spread := 0.0
	if key.halo {
		spread = 0.7 + key.size/18
	}
	pad := math.Ceil(spread) + 1
	for _, g := range text.AppendGlyphs(nil, key.word.text, &text.GoTextFace{Source: key.word.source, Size: key.size}, nil) {
		if g.Image == nil {
			continue
		}
		cell, fits := a.place(cellKey{g.Image, key.word.squeeze, key.halo}, spread, pad)
		if !fits {
			return glyphs, false
		}
		glyphs = append(glyphs, glyph{cell, Pt(math.Round(g.X*key.word.squeeze)-pad, g.Y-math.Floor(g.OriginY)-pad), g.Colored && !key.halo})
	}
	remember(a.words, key, glyphs)
	return glyphs, true
}

// place copies a glyph into the current row. It makes a halo by stamping the glyph round a circle.
func (a *glyphAtlas) place(key cellKey, spread, pad float64) (cell image.Rectangle, fits bool) {
	if cell, fits = a.cells[key]; fits {
		return cell, true
	}
	cell = key.image.Bounds().Inset(-int(pad))
	if a.x+cell.Dx() > a.image.Bounds().Dx() {
		a.x, a.y = 0, a.rowEnd
	}
	if cell = cell.Sub(cell.Min).Add(image.Pt(a.x, a.y)); !cell.In(a.image.Bounds()) {
		return cell, false
	}
	options := ebiten.DrawImageOptions{DisableMipmaps: true}
	if key.squeeze != 1 {
		options.Filter = ebiten.FilterLinear
	}
	options.Blend.BlendOperationRGB, options.Blend.BlendOperationAlpha = ebiten.BlendOperationMax, ebiten.BlendOperationMax
	for stamps, i := 1+min(7*spread, 15), 0.0; i < stamps; i++ {
		sin, cos := math.Sincos(2 * math.Pi * i / stamps)
		options.GeoM.Reset()
		options.GeoM.Scale(key.squeeze, 1)
		options.GeoM.Translate(float64(a.x)+pad+math.Round(cos*spread), float64(a.y)+pad+math.Round(sin*spread))
		a.image.DrawImage(key.image, &options)
	}
	a.x, a.rowEnd, a.cells[key] = cell.Max.X, max(a.rowEnd, cell.Max.Y), cell
	return cell, true
}

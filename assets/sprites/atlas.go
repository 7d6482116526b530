// Package sprites draws the game's pictures with vector paths. It needs no display.
//
// A sprite is a print in three inks, so that one drawing serves every rider and
// arena: its red channel says how much of the main ink to lay down, green how
// much of the second, and blue how much of a warm white. What is covered but not
// inked is the dark outline. Coordinates are arena units from the sprite's pivot.
package sprites

import (
	"cmp"
	"image"
	"image/draw"
	"math"
	"slices"
)

// Sprite names a drawing. Its box is given from its pivot, in arena units.
type Sprite struct {
	Index                    int // in Atlas.Cells
	Left, Top, Right, Bottom float64
}

type drawing struct {
	sprite *Sprite
	draw   func(pen)
}

var catalogue []drawing

func define(left, top, right, bottom float64, draw func(pen)) *Sprite {
	s := &Sprite{len(catalogue), left, top, right, bottom}
	catalogue = append(catalogue, drawing{s, draw})
	return s
}

// Atlas holds every sprite in one image.
type Atlas struct {
	Image *image.RGBA
	Cells []image.Rectangle
}

// NewAtlas draws every sprite with density pixels to an arena unit.
func NewAtlas(density int) *Atlas {
	const gap = 2 // so that filtering never reaches a neighbour
	width := 512 * density
	atlas := &Atlas{Cells: make([]image.Rectangle, len(catalogue))}
	tallestFirst := slices.SortedStableFunc(slices.Values(catalogue), func(a, b drawing) int {
		return cmp.Compare(b.sprite.Bottom-b.sprite.Top, a.sprite.Bottom-a.sprite.Top)
	})
	x, y, rowEnd := gap, gap, gap
	for _, d := range tallestFirst {
		size := d.sprite.pixels(float64(density))
		if x+size.X+gap > width {
			x, y = gap, rowEnd
		}
		atlas.Cells[d.sprite.Index] = image.Rect(x, y, x+size.X, y+size.Y)
		x, rowEnd = x+size.X+gap, max(rowEnd, y+size.Y+gap)
	}
	atlas.Image = image.NewRGBA(image.Rect(0, 0, width, rowEnd))
	for i, d := range catalogue {
		draw.Draw(atlas.Image, atlas.Cells[i], d.sprite.print(float64(density)), image.Point{}, draw.Src)
	}
	return atlas
}

func (s *Sprite) pixels(density float64) image.Point {
	return image.Pt(int(math.Ceil((s.Right-s.Left)*density)), int(math.Ceil((s.Bottom-s.Top)*density)))
}

func (s *Sprite) print(density float64) *image.RGBA {
	plate := image.NewRGBA(image.Rectangle{Max: s.pixels(density)})
	catalogue[s.Index].draw(newPen(plate, density, s.Left, s.Top))
	return plate
}

// Package viewport shows a plan through the game's own renderer, with a camera that
// the player steers and the editor's marks on top. It reads no input and edits nothing.
package viewport

import (
	"image"
	"iter"
	"math"

	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
)

// The room that the editor's bars take at each side, and at the top and the bottom.
const (
	SideBar = 108
	TopBar  = 48
)

const (
	// wrapShown is how much of the other side is seen past each edge of the whole arena.
	wrapShown = 24
	maxScale  = 3
)

var middle = paint.Pt(paint.Width/2, paint.Height/2)

// Camera is the part of an arena on show. Places are not wrapped, so a drag can cross the edge.
type Camera struct {
	ui      *ui.Context
	size    geom.Point
	centre  geom.Point
	magnify float64 // 1 shows all
}

// Area returns the part of the screen between the bars.
func (c *Camera) Area() paint.Rect { return c.ui.Canvas.Bounds().Inset(SideBar, TopBar) }

// Follow takes an arena's size. If that has changed, all of it is shown.
func (c *Camera) Follow(size image.Point) (changed bool) {
	if changed = blueprint.Exact(size) != c.size; changed {
		c.size = blueprint.Exact(size)
		c.Fit()
	}
	return changed
}

// Fit shows the whole arena.
func (c *Camera) Fit() { c.centre, c.magnify = c.size.Mul(0.5), 1 }

// ShowsAll reports whether the camera is as far out as it goes.
func (c *Camera) ShowsAll() bool { return c.magnify == 1 }

// Closest reports whether it is as far in.
func (c *Camera) Closest() bool { return c.Scale() > maxScale-0.01 }

// Scale returns how much of the screen an arena unit covers.
func (c *Camera) Scale() float64 {
	area := c.Area()
	return c.magnify * min(area.W/(c.size.X+2*wrapShown), area.H/c.size.Y)
}

// Zoom magnifies, and keeps a place where it is on the screen. Going all the way out centres the arena.
func (c *Camera) Zoom(by float64, about geom.Point) {
	before := c.magnify
	if c.magnify *= min(by, maxScale/c.Scale()); c.magnify < 1.01 {
		c.Fit()
		return
	}
	c.Pan(about.Sub(c.centre).Mul(1 - before/c.magnify))
}

// Pan moves the camera, as far as there is arena above and below.
func (c *Camera) Pan(by geom.Point) {
	half := min(c.Area().H/c.Scale(), c.size.Y) / 2
	c.centre = geom.Pt(c.centre.X+by.X, min(max(c.centre.Y+by.Y, half), c.size.Y-half))
}

// Beyond returns how far the camera must pan for a place to be some way inside the area.
func (c *Camera) Beyond(place geom.Point, margin float64) geom.Point {
	at, area := c.ToScreen(place), c.Area().Inset(margin, margin)
	return at.Sub(paint.Pt(min(max(at.X, area.X), area.Right()), min(max(at.Y, area.Y), area.Bottom()))).Mul(1 / c.Scale())
}

// Nearest returns the copy of a place, round the wrap, that is nearest the middle of the screen.
func (c *Camera) Nearest(place geom.Point) geom.Point {
	return c.centre.Add(geom.Ring(c.size.X).Between(c.centre, place))
}

// ToScreen returns where a place is in the canvas's coordinates.
func (c *Camera) ToScreen(place geom.Point) paint.Point {
	return middle.Add(place.Sub(c.centre).Mul(c.Scale()))
}

// ToArena is the inverse of ToScreen.
func (c *Camera) ToArena(at paint.Point) geom.Point {
	return c.centre.Add(at.Sub(middle).Mul(1 / c.Scale()))
}

// copies yields a box's place on the screen once for each lap in which it can be seen.
func (c *Camera) copies(box geom.Rect) iter.Seq[paint.Rect] {
	return func(yield func(paint.Rect) bool) {
		scale, screen, corner := c.Scale(), c.ui.Canvas.Bounds(), c.ToScreen(geom.Pt(box.X, box.Y))
		lap, shown := c.size.X*scale, paint.Box(corner.X, corner.Y, box.W*scale, box.H*scale)
		for shown.X += math.Ceil((screen.X-shown.Right())/lap) * lap; shown.X < screen.Right(); shown.X += lap {
			if !yield(shown) {
				return
			}
		}
	}
}

// points is copies for a place.
func (c *Camera) points(place geom.Point) iter.Seq[paint.Point] {
	return func(yield func(paint.Point) bool) {
		for box := range c.copies(geom.Rect{X: place.X, Y: place.Y}) {
			if !yield(box.Centre()) {
				return
			}
		}
	}
}

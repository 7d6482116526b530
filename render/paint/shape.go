package paint

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
)

// Fill fills a box, snapped to whole pixels and at least one pixel each way.
func (c *Canvas) Fill(r Rect, colour palette.Colour) { c.Gradient(r, colour, colour) }

// Gradient fills a box that shades from top to bottom.
func (c *Canvas) Gradient(r Rect, top, bottom palette.Colour) {
	upper, lower := c.tint(top), c.tint(bottom)
	c.corners(r, upper, upper, lower, lower)
}

// GradientAcross fills a box that shades from left to right.
func (c *Canvas) GradientAcross(r Rect, left, right palette.Colour) {
	from, to := c.tint(left), c.tint(right)
	c.corners(r, from, to, from, to)
}

func (c *Canvas) corners(r Rect, topLeft, topRight, bottomLeft, bottomRight ebiten.Vertex) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	p := c.snap(r)
	c.mesh.Add(topLeft, p.X, p.Y)
	c.mesh.Add(topRight, p.Right(), p.Y)
	c.mesh.Add(bottomLeft, p.X, p.Bottom())
	c.mesh.Add(bottomRight, p.Right(), p.Bottom())
	c.mesh.Stitch(2)
}

// snap returns r in whole pixels.
func (c *Canvas) snap(r Rect) Rect {
	from, to := c.Pixel(Pt(r.X, r.Y)), c.Pixel(Pt(r.Right(), r.Bottom()))
	x, y := math.Round(from.X), math.Round(from.Y)
	return Box(x, y, max(math.Round(to.X)-x, 1), max(math.Round(to.Y)-y, 1))
}

// Stroke draws the border of a box, on its inside.
func (c *Canvas) Stroke(r Rect, width float64, colour palette.Colour) {
	width = max(math.Round(width*c.scale), 1) / c.scale
	c.Fill(Box(r.X, r.Y, r.W, width), colour)
	c.Fill(Box(r.X, r.Bottom()-width, r.W, width), colour)
	c.Fill(Box(r.X, r.Y+width, width, r.H-2*width), colour)
	c.Fill(Box(r.Right()-width, r.Y+width, width, r.H-2*width), colour)
}

// Line draws a smooth line.
func (c *Canvas) Line(from, to Point, width float64, colour palette.Colour) {
	c.mesh.Line(c.tint(colour), c.Pixel(from), c.Pixel(to), width*c.scale)
}

// Polygon fills a convex polygon with smooth edges.
func (c *Canvas) Polygon(colour palette.Colour, corners ...Point) {
	c.shaded(colour, colour, corners)
}

func (c *Canvas) shaded(top, bottom palette.Colour, corners []Point) {
	c.outline = c.outline[:0]
	for _, corner := range corners {
		c.outline = append(c.outline, c.Pixel(corner))
	}
	c.mesh.Polygon(c.tint(top), c.tint(bottom), c.outline)
}

// Disc fills a circle.
func (c *Canvas) Disc(centre Point, radius float64, colour palette.Colour) {
	c.mesh.Disc(c.tint(colour), c.tint(colour), c.Pixel(centre), radius*c.scale)
}

// Ring draws a circle's outline.
func (c *Canvas) Ring(centre Point, radius, width float64, colour palette.Colour) {
	c.Arc(centre, radius, width, 0, 1, colour)
}

// Arc draws part of a ring. From and to are in turns, clockwise from the top.
func (c *Canvas) Arc(centre Point, radius, width, from, to float64, colour palette.Colour) {
	c.mesh.Arc(c.tint(colour), c.Pixel(centre), radius*c.scale, width*c.scale, from, to)
}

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
	c.vertex(topLeft, p.X, p.Y)
	c.vertex(topRight, p.Right(), p.Y)
	c.vertex(bottomLeft, p.X, p.Bottom())
	c.vertex(bottomRight, p.Right(), p.Bottom())
	c.closeQuad()
}

// snap returns r in whole pixels.
func (c *Canvas) snap(r Rect) Rect {
	from, to := c.Pixel(Point{r.X, r.Y}), c.Pixel(Point{r.Right(), r.Bottom()})
	x, y := math.Round(from.X), math.Round(from.Y)
	return Rect{x, y, max(math.Round(to.X)-x, 1), max(math.Round(to.Y)-y, 1)}
}

// Stroke draws the border of a box, on its inside.
func (c *Canvas) Stroke(r Rect, width float64, colour palette.Colour) {
	width = max(math.Round(width*c.scale), 1) / c.scale
	c.Fill(Rect{r.X, r.Y, r.W, width}, colour)
	c.Fill(Rect{r.X, r.Bottom() - width, r.W, width}, colour)
	c.Fill(Rect{r.X, r.Y + width, width, r.H - 2*width}, colour)
	c.Fill(Rect{r.Right() - width, r.Y + width, width, r.H - 2*width}, colour)
}

// Line draws a smooth line.
func (c *Canvas) Line(from, to Point, width float64, colour palette.Colour) {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	if length == 0 {
		return
	}
	half := max(width, 1/c.scale) / 2
	nx, ny := (from.Y-to.Y)/length*half, (to.X-from.X)/length*half
	c.Polygon(colour, Point{from.X - nx, from.Y - ny}, Point{to.X - nx, to.Y - ny}, Point{to.X + nx, to.Y + ny}, Point{from.X + nx, from.Y + ny})
}

// Polygon fills a convex polygon with smooth edges.
func (c *Canvas) Polygon(colour palette.Colour, corners ...Point) {
	c.shaded(colour, colour, corners)
}

// shaded fills a convex polygon from top to bottom. A one-pixel fringe that
// fades to nothing smooths the edge at far less cost than multisampling.
func (c *Canvas) shaded(top, bottom palette.Colour, corners []Point) {
	n := len(corners)
	if n < 3 {
		return
	}
	area, high, low := 0.0, corners[0].Y, corners[0].Y
	for i, p := range corners {
		q := corners[(i+1)%n]
		area += p.X*q.Y - q.X*p.Y
		high, low = min(high, p.Y), max(low, p.Y)
	}
	if area == 0 {
		return
	}
	solid, nothing, base := c.tint(top), c.tint(palette.Colour{}), uint32(len(c.vertices))
	before := normal(corners[n-1], corners[0])
	for i, corner := range corners {
		after := normal(corner, corners[(i+1)%n])
		reach := math.Copysign(0.5, area) / max(1+before.X*after.X+before.Y*after.Y, 0.25)
		dx, dy := (before.X+after.X)*reach, (before.Y+after.Y)*reach
		if top != bottom {
			solid = c.tint(palette.Mix(top, bottom, (corner.Y-high)/(low-high)))
		}
		p := c.Pixel(corner)
		c.vertex(solid, p.X-dx, p.Y-dy)
		c.vertex(nothing, p.X+dx, p.Y+dy)
		here, next := base+uint32(2*i), base+uint32(2*((i+1)%n))
		c.indices = append(c.indices, here, here+1, next, next, here+1, next+1)
		if i > 0 && i < n-1 {
			c.indices = append(c.indices, base, here, next)
		}
		before = after
	}
}

func normal(from, to Point) Point {
	dx, dy := to.X-from.X, to.Y-from.Y
	length := max(math.Sqrt(dx*dx+dy*dy), 1e-9)
	return Point{dy / length, -dx / length}
}

const maxSides = 48

func (c *Canvas) sides(radius float64) int {
	return min(int(4*math.Sqrt(radius*c.scale))+4, maxSides)
}

// Disc fills a circle.
func (c *Canvas) Disc(centre Point, radius float64, colour palette.Colour) {
	if !(radius > 0) {
		return
	}
	var corners [maxSides]Point
	n := c.sides(radius)
	for i := range n {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
		corners[i] = Point{centre.X + radius*cos, centre.Y + radius*sin}
	}
	c.shaded(colour, colour, corners[:n])
}

// Ring draws a circle's outline.
func (c *Canvas) Ring(centre Point, radius, width float64, colour palette.Colour) {
	c.Arc(centre, radius, width, 0, 1, colour)
}

// Arc draws part of a ring. From and to are in turns, clockwise from the top.
func (c *Canvas) Arc(centre Point, radius, width, from, to float64, colour palette.Colour) {
	if !(radius > 0 && to > from) {
		return
	}
	sweep := min(to-from, 1)
	steps := int(float64(c.sides(radius))*sweep) + 1
	p, r, half := c.Pixel(centre), radius*c.scale, max(width*c.scale, 1)/2
	solid, nothing := c.tint(colour), c.tint(palette.Colour{})
	for i := 0; i <= steps; i++ {
		sin, cos := math.Sincos(2 * math.Pi * (from + sweep*float64(i)/float64(steps)))
		c.vertex(nothing, p.X+sin*(r-half-0.5), p.Y-cos*(r-half-0.5))
		c.vertex(solid, p.X+sin*(r-half+0.5), p.Y-cos*(r-half+0.5))
		c.vertex(solid, p.X+sin*(r+half-0.5), p.Y-cos*(r+half-0.5))
		c.vertex(nothing, p.X+sin*(r+half+0.5), p.Y-cos*(r+half+0.5))
		if i == 0 {
			continue
		}
		for band := range uint32(3) {
			n := uint32(len(c.vertices)) - 8 + band
			c.indices = append(c.indices, n, n+1, n+4, n+1, n+5, n+4)
		}
	}
}

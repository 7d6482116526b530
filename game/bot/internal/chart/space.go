package chart

import "wyrmlance/game"

// Point is a position or an offset in whole units. Y grows downward.
type Point struct{ X, Y int }

// At returns a position of the game's in whole units.
func At(v game.Vec) Point { return Point{int(v.X / game.Unit), int(v.Y / game.Unit)} }

// Plus returns p moved by an offset.
func (p Point) Plus(offset Point) Point { return Point{p.X + offset.X, p.Y + offset.Y} }

// Minus returns the offset of p from another point.
func (p Point) Minus(from Point) Point { return Point{p.X - from.X, p.Y - from.Y} }

// Abs returns the size of n.
func Abs(n int) int { return max(n, -n) }

// Length is within 7% of the true length of an offset, and needs no root.
func (p Point) Length() int {
	x, y := Abs(p.X), Abs(p.Y)
	return max(x, y) + min(x, y)*3/8
}

// block is a ledge grown by half a body on each side: where a body's centre cannot be.
type block struct {
	centre, half Point
}

// skin is taken off every block, so that a dragon which touches rock is outside it.
const skin = 2

func (c *Chart) blockOf(ledge game.Rect) block {
	return block{
		centre: At(game.Vec{X: ledge.X + ledge.W/2, Y: ledge.Y + ledge.H/2}),
		half:   At(game.Vec{X: (ledge.W+c.body.X)/2 - skin*game.Unit, Y: (ledge.H+c.body.Y)/2 - skin*game.Unit}),
	}
}

// corner returns one of four points that stand clear of the block's corners.
func (b *block) corner(which, clearance int) Point {
	out := outward(which)
	return b.centre.Plus(Point{out.X * (b.half.X + clearance), out.Y * (b.half.Y + clearance)})
}

// outward returns the diagonal direction of one of a box's four corners.
func outward(which int) Point { return Point{which&1*2 - 1, which&2 - 1} }

// Between returns the way from one point to another, the short way round.
func (c *Chart) Between(from, to Point) Point { return Point{c.shortWay(to.X - from.X), to.Y - from.Y} }

func (c *Chart) shortWay(dx int) int {
	for 2*dx > c.width {
		dx -= c.width
	}
	for 2*dx < -c.width {
		dx += c.width
	}
	return dx
}

// crosses reports whether a straight flight passes through a block.
func (c *Chart) crosses(b *block, from, way Point) bool {
	// Doubled, the flight's middle is a whole number.
	dy := 2*(b.centre.Y-from.Y) - way.Y
	if Abs(dy) >= 2*b.half.Y+Abs(way.Y) {
		return false
	}
	nearest := 2*c.shortWay(b.centre.X-from.X-way.X/2) - way.X%2
	other := nearest - 2*c.width
	if nearest < 0 {
		other = nearest + 2*c.width
	}
	// A long ledge can also be met the other way round the wrap.
	for _, dx := range [...]int{nearest, other} {
		if Abs(dx) < 2*b.half.X+Abs(way.X) && Abs(dx*way.Y-dy*way.X) <= 2*(b.half.X*Abs(way.Y)+b.half.Y*Abs(way.X)) {
			return true
		}
	}
	return false
}

// firstCrossed returns one of some blocks that a straight flight passes through, or nil.
func (c *Chart) firstCrossed(among set, from, way Point) *block {
	for among &= c.index.near(from, way); among != 0; among = among.rest() {
		if b := &c.blocks[among.first()]; c.crosses(b, from, way) {
			return b
		}
	}
	return nil
}

// sight tests many flights from one point. What hid one place tends to hide
// the next, so it tries that block first.
type sight struct {
	chart *Chart
	among set
	from  Point
	last  *block
}

func (s *sight) reaches(way Point) bool {
	if s.last != nil && s.chart.crosses(s.last, s.from, way) {
		return false
	}
	crossed := s.chart.firstCrossed(s.among, s.from, way)
	if crossed != nil {
		s.last = crossed
	}
	return crossed == nil
}

package chart

import (
	"math/bits"

	"wyrmlance/game"
)

// set has one bit for each index in Arena.Ledges.
type set uint64

func (s set) first() int { return bits.TrailingZeros64(uint64(s)) % game.MaxLedges }
func (s set) rest() set  { return s & (s - 1) }

// The index cuts the plane into bands of 64 units each way. What lies past the
// last band counts as in it.
const (
	bandShift = 6
	bands     = 128
)

// axis answers in two look-ups which blocks overlap a stretch.
type axis struct{ begun, unfinished [bands]set }

func band(at int) int { return min(max(at>>bandShift, 0), bands-1) }

func (a *axis) add(ledge, low, high int) {
	for i := band(low); i < bands; i++ {
		a.begun[i] |= 1 << ledge
	}
	for i := range band(high) + 1 {
		a.unfinished[i] |= 1 << ledge
	}
}

func (a *axis) overlap(low, high int) set { return a.begun[band(high)] & a.unfinished[band(low)] }

// index narrows down which blocks a flight may meet.
type index struct {
	width         int
	columns, rows axis
	// seam holds the blocks that reach across the wrap, which are in every column.
	seam set
}

// add enters a block with all the room that it sweeps.
func (x *index) add(ledge int, b block, travel Point) {
	left, right := b.centre.X-b.half.X+min(travel.X, 0), b.centre.X+b.half.X+max(travel.X, 0)
	if left < 0 || right >= x.width {
		x.seam |= 1 << ledge
	}
	x.columns.add(ledge, left-1, right+1)
	x.rows.add(ledge, b.centre.Y-b.half.Y+min(travel.Y, 0)-1, b.centre.Y+b.half.Y+max(travel.Y, 0)+1)
}

// near returns at least those blocks that overlap the box which a flight spans.
func (x *index) near(from, way Point) set {
	left := from.X + min(way.X, 0)
	for left < 0 {
		left += x.width
	}
	for left >= x.width {
		left -= x.width
	}
	right := left + Abs(way.X)
	across := x.seam | x.columns.overlap(left, right)
	if right >= x.width {
		across |= x.columns.overlap(0, right-x.width)
	}
	return across & x.rows.overlap(from.Y+min(way.Y, 0), from.Y+max(way.Y, 0))
}

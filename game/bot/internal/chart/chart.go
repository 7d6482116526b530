// Package chart finds the way round ledges.
//
// A shortest path among boxes bends only at their corners. So a Chart puts a
// beacon just off each corner of each fixed ledge, joins those that see each
// other, and works out the distance between every two. A flight then heads for
// the beacon in sight that leaves the least to go. Moving ledges are dodged as
// they come.
package chart

import (
	"math"

	"wyrmlance/game"
)

const (
	// Beacons in open air lead the long way round the wrap, past a wall that has no free corner.
	openColumns, openRows = 4, 3
	maxBeacons            = 4*game.MaxLedges + openColumns*openRows

	unreachable = math.MaxUint16
	// roomy is how far from a corner a beacon stands where there is space.
	roomy = 26
	// lowestPass is the least height over the lava at which a way may lead.
	lowestPass = 80
	headroom   = int(game.BodyHeight / 2 / game.Unit)
)

// Chart is the map of one arena. It has a fixed size, about 150 kB, and never allocates.
type Chart struct {
	arena *game.Arena
	width int
	floor int // the lowest y at which a way may lead just now

	// fixed is every ledge that does not move, standing those of them that have not crumbled.
	fixed, standing, moving []block
	blockPool               [3][game.MaxLedges]block

	beacons    []Point
	beaconPool [maxBeacons]Point
	distance   [maxBeacons][maxBeacons]uint16
}

// Update brings the chart up to a world. It surveys afresh only when the arena is another one.
func (c *Chart) Update(w *game.World) {
	if c.arena != w.Arena {
		c.survey(w.Arena)
	}
	c.floor = int(w.Arena.LavaAt(w.Round.Clock)/game.Unit) - lowestPass
	c.standing, c.moving = c.blockPool[1][:0], c.blockPool[2][:0]
	for i := range w.Arena.Ledges {
		switch ledge := &w.Arena.Ledges[i]; {
		case w.Ledges[i].Gone > 0:
		case ledge.Travel == game.Vec{}:
			c.standing = append(c.standing, blockOf(ledge.Rect))
		default:
			c.moving = append(c.moving, blockOf(w.Arena.LedgeAt(i, w.Round.Clock)))
		}
	}
}

func (c *Chart) survey(arena *game.Arena) {
	c.arena, c.width = arena, int(arena.Width/game.Unit)
	c.floor = int(arena.Lava.Level/game.Unit) - lowestPass
	c.fixed = c.blockPool[0][:0]
	for i := range arena.Ledges {
		if ledge := &arena.Ledges[i]; ledge.Travel == (game.Vec{}) {
			c.fixed = append(c.fixed, blockOf(ledge.Rect))
		}
	}
	c.placeBeacons()
	c.joinBeacons()
	c.measureWays()
}

func (c *Chart) placeBeacons() {
	c.beacons = c.beaconPool[:0]
	for i := range c.fixed {
		for which := range 4 {
			corner, out := c.fixed[i].corner(which, 0), outward(which)
			across := c.clearance(corner.Plus(Point{Y: -out.Y}), Point{X: out.X})
			down := c.clearance(corner.Plus(Point{X: -out.X}), Point{Y: out.Y})
			c.place(corner.Plus(Point{out.X * across, out.Y * down}))
		}
	}
	for column := range openColumns {
		for row := range openRows {
			c.place(Point{c.width * (2*column + 1) / (2 * openColumns), c.floor * (2*row + 1) / (2 * openRows)})
		}
	}
}

// clearance returns how far out from a face of a block a beacon stands:
// in the middle of the gap, where other rock is near.
func (c *Chart) clearance(face, out Point) int {
	for room := skin; room < 2*roomy; room += skin {
		if !c.open(Point{face.X + out.X*room, face.Y + out.Y*room}) {
			return max(room/2, skin)
		}
	}
	return roomy
}

func (c *Chart) open(at Point) bool {
	return at.Y >= headroom && c.firstCrossed(c.fixed, at, Point{}) == nil
}

func (c *Chart) place(at Point) {
	if at.Y <= c.floor && c.open(at) {
		c.beacons = append(c.beacons, at)
	}
}

func (c *Chart) joinBeacons() {
	for i, from := range c.beacons {
		view := sight{chart: c, blocks: c.fixed, from: from}
		for j, to := range c.beacons[:i+1] {
			length := unreachable
			if way := c.Between(from, to); view.reaches(way) {
				length = way.Length()
			}
			c.distance[i][j], c.distance[j][i] = uint16(length), uint16(length)
		}
	}
}

// measureWays is Floyd and Warshall's algorithm.
func (c *Chart) measureWays() {
	n := len(c.beacons)
	for via := range n {
		onward := c.distance[via][:n]
		for from := range n {
			row := c.distance[from][:n]
			first := uint32(row[via])
			if first == unreachable {
				continue
			}
			for to, second := range onward {
				if sum := first + uint32(second); sum < uint32(row[to]) {
					row[to] = uint16(sum)
				}
			}
		}
	}
}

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
)

// Chart is the map of one arena. It has a fixed size, about 150 kB, and never allocates.
type Chart struct {
	arena *game.Arena
	body  game.Vec // the size of the dragons that it is for
	width int
	floor int // the lowest y at which a way may lead just now

	// fixed is every ledge that does not move, standing those of them that have not crumbled.
	fixed, standing, moving set
	blocks                  [game.MaxLedges]block
	index                   index

	beacons    []Point
	beaconPool [maxBeacons]Point
	distance   [maxBeacons][maxBeacons]uint16
}

// Update brings the chart up to a world, for dragons of one size. It surveys
// afresh only when the arena or the size is another one.
func (c *Chart) Update(w *game.World, body game.Vec) {
	if c.arena != w.Arena || c.body != body {
		c.body = body
		c.survey(w.Arena)
	}
	c.floor = int(w.Lava()/game.Unit) - lowestPass
	c.standing, c.moving = 0, 0
	for i := range w.Arena.Ledges {
		switch {
		case w.Ledges[i].Gone > 0:
		case c.fixed&(1<<i) != 0:
			c.standing |= 1 << i
		default:
			c.moving |= 1 << i
			c.blocks[i] = c.blockOf(w.Arena.LedgeAt(i, w.Round.Clock))
		}
	}
}

func (c *Chart) survey(arena *game.Arena) {
	c.arena, c.width = arena, int(arena.Width/game.Unit)
	c.floor = int(arena.Lava.Level/game.Unit) - lowestPass
	c.fixed, c.index = 0, index{width: c.width}
	for i, ledge := range arena.Ledges {
		c.blocks[i] = c.blockOf(ledge.Rect)
		c.index.add(i, c.blocks[i], At(ledge.Travel))
		if ledge.Travel == (game.Vec{}) {
			c.fixed |= 1 << i
		}
	}
	c.placeBeacons()
	c.joinBeacons()
	c.measureWays()
}

func (c *Chart) placeBeacons() {
	c.beacons = c.beaconPool[:0]
	for rest := c.fixed; rest != 0; rest = rest.rest() {
		for which := range 4 {
			corner, out := c.blocks[rest.first()].corner(which, 0), outward(which)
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
	return at.Y >= At(c.body).Y/2 && c.firstCrossed(c.fixed, at, Point{}) == nil
}

func (c *Chart) place(at Point) {
	if at.Y = min(at.Y, c.floor); c.open(at) {
		c.beacons = append(c.beacons, at)
	}
}

func (c *Chart) joinBeacons() {
	for i, from := range c.beacons {
		view := sight{chart: c, among: c.fixed, from: from}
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

package chart

// Clear reports whether a dragon could fly straight along a way just now.
func (c *Chart) Clear(from, way Point) bool {
	return c.firstCrossed(c.standing|c.moving, from, way) == nil
}

// Route returns the offset of the next place to fly straight to, on the way to
// a goal. It reports false if the goal is inside rock or walled off.
func (c *Chart) Route(from, goal Point) (leg Point, ok bool) {
	leg = c.Between(from, goal)
	if c.firstCrossed(c.standing, from, leg) != nil {
		if leg, ok = c.detour(from, goal); !ok {
			return Point{}, false
		}
	}
	if mover := c.firstCrossed(c.moving, from, leg); mover != nil {
		leg = c.dodge(mover, from, leg)
	}
	return leg, true
}

// nearby is how far from a goal the first search for a beacon goes.
const nearby = 360

// approach is a beacon that sees the goal.
type approach struct{ beacon, left int }

// approaches returns the nearest beacon that sees the goal on its left and on
// its right, so that a ledge is rounded by its nearer end.
func (c *Chart) approaches(goal Point) [2]approach {
	nearest := [2]approach{{left: unreachable}, {left: unreachable}}
	view := sight{chart: c, among: c.standing, from: goal}
	// Looking nearby first saves testing the long lines of sight.
	for _, reach := range [...]int{nearby, unreachable} {
		for i, beacon := range c.beacons {
			if Abs(beacon.Y-goal.Y) > reach || beacon.Y > c.floor {
				continue
			}
			way, side := c.Between(goal, beacon), &nearest[0]
			if way.X > 0 {
				side = &nearest[1]
			}
			if length := way.Length(); length < min(side.left, reach) && view.reaches(way) {
				*side = approach{i, length}
			}
		}
		if min(nearest[0].left, nearest[1].left) < unreachable {
			break
		}
	}
	return nearest
}

func (c *Chart) detour(from, goal Point) (leg Point, ok bool) {
	if c.firstCrossed(c.standing, goal, Point{}) != nil {
		return Point{}, false
	}
	ends := c.approaches(goal)
	view := sight{chart: c, among: c.standing, from: from}
	best := 4 * unreachable
	for i, beacon := range c.beacons {
		left := min(int(c.distance[ends[0].beacon][i])+ends[0].left, int(c.distance[ends[1].beacon][i])+ends[1].left)
		if left >= min(best, unreachable) || beacon.Y > c.floor {
			continue
		}
		// What is left weighs a little more, or a dragon would stay at a beacon that it has reached.
		way := c.Between(from, beacon)
		if cost := way.Length() + left + left/8; cost < best && view.reaches(way) {
			best, leg, ok = cost, way, true
		}
	}
	return leg, ok
}

// dodge returns the way to the best corner of a moving ledge that lies across a leg.
func (c *Chart) dodge(mover *block, from, leg Point) Point {
	end := Point{from.X + leg.X, from.Y + leg.Y}
	best := unreachable
	for which := range 4 {
		corner := mover.corner(which, roomy)
		way, onward := c.Between(from, corner), c.Between(corner, end)
		cost := way.Length() + onward.Length()*9/8
		if c.crosses(mover, corner, onward) {
			cost += 2 * (mover.half.Y + roomy)
		}
		if cost < best && corner.Y >= At(c.body).Y/2 && corner.Y <= c.floor && c.Clear(from, way) {
			best, leg = cost, way
		}
	}
	return leg
}

// Floor returns the lowest y at which it is safe to fly just now.
func (c *Chart) Floor() int { return c.floor }

// Landmark returns one of the places in open air that the chart knows, for any n from 0.
func (c *Chart) Landmark(n int) Point {
	if len(c.beacons) == 0 {
		return Point{n % c.width, c.floor}
	}
	return c.beacons[n%len(c.beacons)]
}

// Surroundings is the rock within reach of one place, for trying out flights from it.
type Surroundings struct {
	blocks [8]block
	count  int
}

// Around returns the rock within reach of a point. Positions in it are not wrapped.
func (c *Chart) Around(at, reach Point) (s Surroundings) {
	near := c.index.near(Point{at.X - reach.X, at.Y - reach.Y}, reach.Plus(reach))
	for near &= c.standing | c.moving; near != 0; near = near.rest() {
		b := &c.blocks[near.first()]
		way := c.Between(at, b.centre)
		if Abs(way.Y) < b.half.Y+reach.Y && Abs(way.X) < b.half.X+reach.X && s.count < len(s.blocks) {
			s.blocks[s.count] = block{at.Plus(way), b.half}
			s.count++
		}
	}
	return s
}

// Solid reports whether a body centred on a point would be in rock.
func (s *Surroundings) Solid(at Point) bool {
	for _, b := range s.blocks[:s.count] {
		if Abs(at.Y-b.centre.Y) < b.half.Y && Abs(at.X-b.centre.X) < b.half.X {
			return true
		}
	}
	return false
}

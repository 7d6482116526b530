package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/trial"
)

const cell = 16 * game.Unit

// chart knows the way round an arena's still rock.
type chart struct {
	arena         *game.Arena
	columns, rows int
	blocked       []bool
	steps         map[int][]int16 // to a cell from each other; 0 where there is no way
}

func newChart(arena *game.Arena) *chart {
	c := &chart{arena: arena, columns: int(arena.Width / cell), rows: int((arena.Lava.Level - game.BodyHeight) / cell), steps: map[int][]int16{}}
	for i := range c.columns * c.rows {
		c.blocked = append(c.blocked, trial.InRock(arena, c.centre(i)))
	}
	return c
}

func (c *chart) centre(i int) game.Vec {
	return game.Vec{X: game.Fixed(i%c.columns)*cell + cell/2, Y: game.Fixed(i/c.columns)*cell + cell/2}
}

func (c *chart) cellAt(at game.Vec) int {
	return min(max(int(at.Y/cell), 0), c.rows-1)*c.columns + int(c.arena.WrapX(at.X)/cell)%c.columns
}

// freeCell is cellAt, but for a dragon that touches rock gives the cell beside it.
func (c *chart) freeCell(at game.Vec) int {
	for _, nudge := range [...]game.Vec{{}, {Y: -cell}, {Y: cell}, {X: cell}, {X: -cell}} {
		if i := c.cellAt(add(at, nudge, 1)); !c.blocked[i] {
			return i
		}
	}
	return c.cellAt(at)
}

// clear reports whether a dragon can fly straight from one place to another.
func (c *chart) clear(from, to game.Vec) bool {
	way := c.arena.Between(from, to)
	steps := max(abs(way.X), abs(way.Y)) / cell
	for step := game.Fixed(1); step < steps; step++ {
		if c.blocked[c.cellAt(game.Vec{X: from.X + way.X/steps*step, Y: from.Y + way.Y/steps*step})] {
			return false
		}
	}
	return true
}

// next returns the farthest place on the way to a goal that can be flown to straight, and a little beyond.
func (c *chart) next(from, goal game.Vec, beyond int) game.Vec {
	if c.clear(from, goal) {
		return goal
	}
	const farthest = 24
	steps, at := c.stepsTo(c.freeCell(goal)), c.freeCell(from)
	for range farthest {
		best := at
		for _, other := range c.neighbours(at) {
			if steps[other] != 0 && (steps[best] == 0 || steps[other] < steps[best]) {
				best = other
			}
		}
		if !c.clear(from, c.centre(best)) {
			if beyond--; beyond < 0 {
				break
			}
		}
		at = best
	}
	return c.centre(at)
}

// stepsTo charges more for cells beside rock, so that a route keeps off the corners.
func (c *chart) stepsTo(goal int) []int16 {
	steps, known := c.steps[goal]
	if known {
		return steps
	}
	steps = make([]int16, len(c.blocked))
	steps[goal], c.steps[goal] = 1, steps
	for queue := []int{goal}; len(queue) > 0; queue = queue[1:] {
		around, toll := c.neighbours(queue[0]), int16(0)
		for _, other := range around {
			if c.blocked[other] {
				toll = 4
			}
		}
		for side, other := range around {
			if cost := steps[queue[0]] + toll + 2 + int16(side/4); !c.blocked[other] && (steps[other] == 0 || cost < steps[other]) {
				steps[other], queue = cost, append(queue, other)
			}
		}
	}
	return steps
}

// neighbours lists the four beside a cell, then the four at its corners.
func (c *chart) neighbours(i int) (around [8]int) {
	for side, by := range [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		around[side] = min(max(i/c.columns+by[1], 0), c.rows-1)*c.columns + (i%c.columns+by[0]+c.columns)%c.columns
	}
	return around
}

func add(at, vel game.Vec, ticks game.Fixed) game.Vec {
	return game.Vec{X: at.X + vel.X*ticks, Y: at.Y + vel.Y*ticks}
}

func abs(f game.Fixed) game.Fixed { return max(f, -f) }

func clamp(f, low, high game.Fixed) game.Fixed { return min(max(f, low), high) }

func sign(f game.Fixed) game.Fixed { return clamp(f, -1, 1) }

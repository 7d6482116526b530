package game

import "time"

// RulesVersion changes whenever the same inputs could give another state.
const RulesVersion = 2

const (
	// TicksPerSecond is the rate of the simulation.
	TicksPerSecond = 20
	// TickLength is the time that one Step stands for.
	TickLength = time.Second / TicksPerSecond
)

// Tick counts steps since the match began. It counts on across rounds.
type Tick int64

// Fixed is a length in 1/256 of an arena unit, or a speed in that per tick.
// Floats would not do: Go fuses their operations on some processors.
type Fixed int32

// Unit is one arena unit.
const Unit Fixed = 256

// Float returns f in arena units, for drawing. The rules never call it.
func (f Fixed) Float() float64 { return float64(f) / float64(Unit) }

// Vec is a position or a velocity. Y grows downward.
type Vec struct{ X, Y Fixed }

// Point is a position in whole units, where a Vec would take too much room.
type Point struct{ X, Y int16 }

// Rect is a box given by its top left corner and its size.
type Rect struct{ X, Y, W, H Fixed }

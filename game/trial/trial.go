// Package trial is the short tests of one skill, and the first flight: their
// files, and a Run, which flies one through the real rules.
//
// A trial changes no rule. Between ticks it only sets the stage: it seats and tows
// its rivals, hands out shots and items, and keeps the score.
// docs/builders/trials.md describes the format.
package trial

import (
	"fmt"

	"wyrmlance/game"
)

// The limits of a trial.
const (
	MaxLegs   = 12
	MaxRings  = 24 // in one leg
	MaxRivals = 8  // in one leg
	// MaxTicks ends a run against the clock.
	MaxTicks = 120 * game.TicksPerSecond
)

// RingReach is how near to a ring's centre a dragon's must pass.
const RingReach = 54 * game.Unit

// Trial is a course. It never changes once it is made.
type Trial struct {
	ID          string // names its results and its ghost
	Name, About string
	Skill       string // the heading that it is listed under

	Arena    *game.Arena // its one spawn is the start, and its spots are the legs' own
	Facing   int8
	Variants game.Variants

	Flaps int  // how many the rider has, or 0 for any number
	Clean bool // touching rock ends the run
	// Lesson is a flight with no clock, in which nothing hurts and nothing runs out.
	Lesson bool
	Times  [Gold + 1]int // the most ticks for each medal

	Legs []Leg
}

// Leg is done when its rings are passed in order, its rivals are beaten and any item in it is picked up.
type Leg struct {
	Say  string   // what to do
	Keys []string // the actions whose keys to show beside that

	Rings  []game.Vec
	Rivals []Rival
	By     Blow // how the rivals must be beaten

	Shots int
	Item  game.Item
	Uses  int
	Spot  int // 1 + the arena's spot at which the item lies, or 0 if it is in hand
}

// Rival is an enemy rider on a set path: out by Travel and back once in each Period.
type Rival struct {
	At, Travel game.Vec
	Period     int  // ticks
	Facing     int8 // or 0 to face the way that it moves, or else the rider
	Does       Habit
}

// Habit is what a rival does about the rider.
type Habit uint8

// The habits.
const (
	Nothing Habit = iota
	Fires         // level, the way that it faces
	Charges       // with its lance a little above the rider's
)

// Blow is a way to beat a rival.
type Blow uint8

// The blows.
const (
	ByLance Blow = iota
	ByBolt
	ByRail
	ByFire
	ByLunge // a parry, or a dash that unseats
)

// Medal is how well a trial was flown.
type Medal uint8

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

func (m Medal) String() string { return [...]string{"none", "bronze", "silver", "gold"}[min(m, Gold)] }

// Medal returns what a time wins.
func (t *Trial) Medal(ticks int) Medal {
	medal := Gold
	for medal > NoMedal && ticks > t.Times[medal] {
		medal--
	}
	return medal
}

// Goals counts the rings, the rivals and the items to pick up.
func (t *Trial) Goals() (goals int) {
	for i := range t.Legs {
		goals += t.Legs[i].goals()
	}
	return goals
}

func (l *Leg) goals() int { return len(l.Rings) + len(l.Rivals) + min(l.Spot, 1) }

// Seconds writes a time to the tick, such as 7.35.
func Seconds(ticks int) string {
	return fmt.Sprintf("%d.%02d", ticks/game.TicksPerSecond, ticks%game.TicksPerSecond*100/game.TicksPerSecond)
}

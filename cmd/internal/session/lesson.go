package session

import "wyrmlance/game"

// Lesson is one thing that a first flight teaches.
type Lesson uint8

// The lessons, in order.
const (
	LessonFlap Lesson = iota
	LessonSteer
	LessonLance
	LessonLunge
	LessonPistol
	LessonFindItem
	LessonUseItem
	// Taught follows the last lesson.
	Taught
)

const (
	flapsToLearn = 4
	// A lesson stays long enough to be read, and moves on if it is not followed.
	shortestLesson = 2 * game.TicksPerSecond
	longestLesson  = 10 * game.TicksPerSecond
)

// Course follows a player through the lessons by what their dragon does.
type Course struct {
	Lesson  Lesson
	Waiting bool // the player has no dragon to try it with

	age, done int
	facing    int8 // on the tick before, or zero
}

// Watch takes each confirmed tick.
func (c *Course) Watch(state *game.State, own game.DragonID) {
	seat, seated := state.Find(own)
	c.Waiting = !seated || state.Round.Phase == game.PhaseResults || state.Round.Mode.HasBouts() && state.Dragons[seat].Status != game.StatusAlive
	if c.Waiting || c.Lesson == Taught {
		return
	}
	dragon := &state.Dragons[seat]
	// Speed would not show steering: a bump gives that too.
	turned := dragon.Facing == -c.facing
	c.facing = dragon.Facing
	if dragon.Respawn > 0 {
		c.facing = 0
	}
	if c.Lesson == LessonSteer && turned || c.Lesson == LessonFindItem && dragon.Held != game.ItemNone {
		c.done++
	}
	for _, event := range state.Events() {
		if c.shows(event, own) {
			c.done++
		}
	}
	c.age++
	learned := c.done > 0 && (c.Lesson != LessonFlap || c.done >= flapsToLearn)
	// Nothing else can be learned by someone who cannot fly yet.
	if learned && c.age >= shortestLesson || c.Lesson != LessonFlap && c.age >= longestLesson {
		*c = Course{Lesson: c.Lesson + 1}
	}
}

func (c *Course) shows(event game.Event, own game.DragonID) bool {
	switch c.Lesson {
	case LessonFlap:
		return event.Kind == game.EventFlap && event.Actor == own
	case LessonLance:
		return event.Kind == game.EventDeath && event.Other == own && game.Cause(event.Detail) == game.CauseLance
	case LessonLunge:
		return event.Kind == game.EventLunge && event.Actor == own
	case LessonPistol:
		return event.Kind == game.EventShot && event.Actor == own
	case LessonUseItem:
		return event.Kind == game.EventCharge && event.Actor == own
	}
	return false
}

// Package history remembers the last minute of a client: for each tick what it
// believed, what it drew and what turned out true. It copies what it needs from
// each frame and writes to none, and it needs no display.
package history

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/smooth"
)

const (
	// maxCues bounds one tick's share of the cue log.
	maxCues = 128
	// usualCues holds nearly any tick of a full match, so records seldom grow.
	usualCues = 32
)

// Record is all that is known of one tick.
type Record struct {
	Tick game.Tick

	// Believed is the tick as first simulated, and never changes. Latest is the
	// tick after every rollback so far: the truth, once Confirmed is set.
	Believed, Latest game.World
	// Guess and Commands went into Believed and Latest.
	Guess, Commands game.Commands
	Confirmed       bool
	// ConfirmedThen was the newest final tick when this one was first simulated.
	ConfirmedThen game.Tick
	queues        [game.MaxDragons]queue
	revisions     []revision

	// Rollback is how many ticks were redone since the tick before.
	Rollback int
	// Moved is how far that moved each seat's dragon, in units.
	Moved [game.MaxDragons]float32

	// NewHost is set on the first tick after the match moved to another host.
	NewHost bool

	Drawn  []DrawnObject
	Camera smooth.Camera
	Cues   []cue.Entry
}

// DrawnObject is an object as it was drawn for a tick.
type DrawnObject struct {
	ID game.ObjectID
	// Snapped is set if an error, not a warp or a respawn, put it in place.
	Snapped                         bool
	Wing, Aim, Use, Facing, Stagger float32
	Pos                             smooth.Vec
}

// DrawnAs returns how an object was drawn, or nil. The record may be nil.
func (r *Record) DrawnAs(id game.ObjectID) *DrawnObject {
	for i := 0; r != nil && i < len(r.Drawn); i++ {
		if r.Drawn[i].ID == id {
			return &r.Drawn[i]
		}
	}
	return nil
}

// Correction returns how far the rollback moved a dragon or, for zero, the
// dragon that it moved most.
func (r *Record) Correction(id game.DragonID) float64 {
	if seat, ok := r.Believed.Find(id); ok {
		return float64(r.Moved[seat])
	}
	var most float32
	for seat := 0; id == 0 && r.Rollback > 0 && seat < len(r.Moved); seat++ {
		most = max(most, r.Moved[seat])
	}
	return float64(most)
}

// MostCorrected returns the dragon that the rollback moved most, or zero.
func (r *Record) MostCorrected() game.DragonID {
	if most := slices.Max(r.Moved[:]); most > 0 {
		return r.Believed.Dragons[slices.Index(r.Moved[:], most)].ID
	}
	return 0
}

// Died reports whether a dragon, or for zero any, died in this tick as it stands now.
func (r *Record) Died(id game.DragonID) bool {
	for _, event := range r.Latest.Events() {
		if event.Kind == game.EventDeath && (id == 0 || id == event.Actor) {
			return true
		}
	}
	return false
}

// Snapped reports whether a dragon, or for zero any, had to be put in place.
func (r *Record) Snapped(id game.DragonID) bool {
	for i := range r.Drawn {
		if seen := &r.Drawn[i]; seen.Snapped && (id == 0 || seen.ID == DragonObject(id)) {
			return true
		}
	}
	return false
}

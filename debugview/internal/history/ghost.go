package history

import (
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

// Moment is a point in time: Alpha of the way from the tick before to a record's own.
type Moment struct {
	*Record
	Alpha float64
}

// Ghost is one account of where an object is.
type Ghost uint8

// The accounts.
const (
	GhostDrawn     Ghost = iota // where it was first drawn
	GhostSimulated              // where the simulation has it now
	GhostConfirmed              // where the host confirmed it, or last did
	GhostBelieved               // where it was first simulated
	// Ghosts is how many accounts there are.
	Ghosts
)

// Where returns an object's position by one account, if that has the object.
func (h *History) Where(ghost Ghost, id game.ObjectID, at Moment) (smooth.Vec, bool) {
	if ghost == GhostConfirmed && !at.Confirmed {
		at.Record = h.LastConfirmed(at.Tick)
		if at.Record == nil {
			return smooth.Vec{}, false
		}
	}
	to, ok := at.where(ghost, id)
	if !ok || at.Alpha == 1 {
		return to.Pos, ok
	}
	if previous := h.At(at.Tick - 1); previous != nil {
		if from, ok := previous.where(ghost, id); ok && from.Jumps == to.Jumps {
			return geom.RingOf(at.Latest.Arena).Lerp(to.Pos, from.Pos, 1-at.Alpha), true
		}
	}
	return to.Pos, true
}

// LastConfirmed returns the newest final record up to a tick, or nil.
func (h *History) LastConfirmed(tick game.Tick) *Record {
	for i := h.Place(tick+1) - 1; i >= 0; i-- {
		if h.Nth(i).Confirmed {
			return h.Nth(i)
		}
	}
	return nil
}

func (r *Record) where(ghost Ghost, id game.ObjectID) (Body, bool) {
	world := &r.Latest
	if ghost == GhostDrawn || ghost == GhostBelieved {
		world = &r.Believed
	}
	body, ok := BodyOf(world, id)
	if ghost != GhostDrawn {
		return body, ok && !body.Absent
	}
	seen := r.DrawnAs(id)
	if seen == nil {
		return body, false
	}
	body.Pos = seen.Pos
	if seen.Snapped {
		body.Jumps = ^body.Jumps // so that nothing is drawn along the way
	}
	return body, true
}

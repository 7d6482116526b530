package history

import "wyrmlance/game"

// playhead is the moment that a frozen view shows. The zero value is live.
type playhead struct {
	frozen bool
	tick   game.Tick
	alpha  float64
}

// Frozen reports whether the view has left the present.
func (h *History) Frozen() bool { return h.playhead.frozen && h.count > 0 }

// Shown returns the moment under the playhead or, if that is live, the moment
// at the given view time. There must be a record.
func (h *History) Shown(liveTime float64) Moment {
	if !h.Frozen() {
		return Moment{h.Newest(), min(max(liveTime-float64(h.Newest().Tick-1), 0), 1)}
	}
	return Moment{h.Nth(h.place()), h.playhead.alpha}
}

func (h *History) place() int {
	if !h.playhead.frozen {
		return h.count - 1
	}
	return min(h.Place(h.playhead.tick), h.count-1)
}

// Seek freezes on a record by its place, or on the nearest.
func (h *History) Seek(place int) {
	if h.count > 0 {
		h.playhead = playhead{true, h.Nth(min(max(place, 0), h.count-1)).Tick, 1}
	}
}

// Freeze stops a live view on the newest final tick, about which nothing more can be learned.
func (h *History) Freeze() {
	if h.Frozen() || h.count == 0 {
		return
	}
	if final := h.LastConfirmed(h.Newest().Tick); final != nil {
		h.Seek(h.Place(final.Tick))
	} else {
		h.Seek(h.count - 1)
	}
}

// Step freezes, and moves by a number of records.
func (h *History) Step(by int) { h.Seek(h.place() + by) }

// Resume returns to the present.
func (h *History) Resume() { h.playhead = playhead{} }

// Play moves a frozen view on by some ticks, and reports whether there is more to play.
func (h *History) Play(ticks float64) bool {
	if !h.Frozen() {
		return false
	}
	alpha := h.playhead.alpha + ticks
	for ; alpha > 1; alpha-- {
		if h.place() == h.count-1 {
			h.playhead.alpha = 1
			return false
		}
		h.Step(1)
	}
	h.playhead.alpha = alpha
	return true
}

// JumpToRollback moves back (-1) or forward (1) to the nearest rollback that
// moved a dragon, or for zero any, by at least a distance. It stops on the last
// tick believed before that rollback, where belief and truth are furthest apart.
func (h *History) JumpToRollback(direction int, id game.DragonID, least float64) bool {
	for i := h.place() + direction; i >= 0 && i < h.count; i += direction {
		if i == h.count-1 || !h.Nth(i).Confirmed {
			continue
		}
		if next := h.Nth(i + 1); next.Rollback > 0 && next.Correction(id) >= least {
			h.Seek(i)
			return true
		}
	}
	return false
}

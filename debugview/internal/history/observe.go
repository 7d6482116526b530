package history

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/frames"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

// Observe takes in one update of the client, with the view, the drawn points and
// the cue verdicts that were made from it.
func (h *History) Observe(frame *frames.Frame, view *smooth.View, shown []smooth.Shown, log []cue.Entry) {
	if frame.Epoch != h.epoch {
		h.count = h.Place(h.branchTick + 1)
		if h.branchTick == 0 {
			h.count = 0
		}
		h.epoch, h.branchTick, h.playhead, h.shown = frame.Epoch, 0, playhead{}, h.shown[:0]
	}
	h.count = h.Place(frame.FirstNew) // a full state may set the clock back
	h.Own = append(h.Own[:0], view.Own...)
	h.shown = append(h.shown, shown...)
	h.redo(frame)
	for tick := max(frame.FirstNew, frame.Predicted-Capacity); tick <= frame.Predicted && !h.Full(); tick++ {
		h.add(frame, view, tick)
	}
	h.shown = slices.DeleteFunc(h.shown, func(point smooth.Shown) bool { return point.Tick <= frame.Predicted })
	for tick := frame.FirstConfirmed; tick <= frame.Confirmed; tick++ {
		if r := h.At(tick); r != nil {
			r.Confirmed = r.refresh(frame)
		}
	}
	if r := h.At(frame.Predicted); r != nil {
		r.watch(view)
	}
	for _, entry := range log {
		// In a frame of several ticks, a verdict goes to the first that could have known it.
		if r := h.At(min(max(entry.Tick, frame.FirstNew), frame.Predicted)); r != nil && len(r.Cues) < maxCues {
			r.Cues = append(r.Cues, entry)
		}
	}
}

func (h *History) redo(frame *frames.Frame) {
	last := frame.FirstNew - 1
	if frame.Restarted || frame.FirstSimulated > last {
		return
	}
	h.rollback = max(h.rollback, int(frame.FirstNew-frame.FirstSimulated))
	if r, redone := h.At(last), frame.World(last); r != nil && redone != nil {
		for seat := range redone.Dragons {
			h.moved[seat] += float32(correction(redone.Arena, &r.Latest.Dragons[seat], &redone.Dragons[seat]))
		}
	}
	for tick := frame.FirstSimulated; tick <= last; tick++ {
		if r := h.At(tick); r != nil {
			r.refresh(frame)
		}
	}
}

// correction is how far a rollback moved a dragon. A death that it brought or
// took back counts as a body's width.
func correction(arena *game.Arena, was, is *game.Dragon) float64 {
	switch wasAlive, isAlive := was.Status == game.StatusAlive, is.Status == game.StatusAlive; {
	case was.ID != is.ID, !wasAlive && !isAlive:
		return 0
	case wasAlive != isAlive:
		return game.BodyWidth.Float()
	}
	return geom.RingOf(arena).Between(geom.PointOf(was.Pos), geom.PointOf(is.Pos)).Len()
}

func (h *History) add(frame *frames.Frame, view *smooth.View, tick game.Tick) {
	if frame.World(tick) == nil {
		return
	}
	if h.count == Capacity {
		h.start, h.count = (h.start+1)%Capacity, h.count-1
	}
	slot := &h.ring[(h.start+h.count)%Capacity]
	if *slot == nil {
		*slot = &Record{Cues: make([]cue.Entry, 0, usualCues)}
	}
	h.count++

	r := *slot
	r.Tick, r.Confirmed, r.ConfirmedThen, r.Cues = tick, false, min(frame.Confirmed, tick), r.Cues[:0]
	r.refresh(frame)
	r.Believed, r.Guess = r.Latest, r.Commands
	r.Rollback, r.Moved = h.rollback, h.moved
	r.NewHost, h.Migrated = h.Migrated, false
	h.rollback, h.moved = 0, [game.MaxDragons]float32{}
	h.noteQueues(r, frame)
	r.sight(h.shown, h.At(tick-1))
	r.watch(view)
}

// refresh copies the tick as it stands now, if the frame holds it.
func (r *Record) refresh(frame *frames.Frame) bool {
	world := frame.World(r.Tick)
	if world == nil {
		return false
	}
	r.Latest, r.Commands = *world, game.Commands{}
	if input := frame.Input(r.Tick); input != nil {
		r.Commands = input.Commands
	}
	return true
}

func (r *Record) sight(shown []smooth.Shown, previous *Record) {
	r.Drawn = r.Drawn[:0]
	for _, point := range shown {
		if point.Tick != r.Tick {
			continue
		}
		if r.DrawnAs(point.ID) != nil {
			continue
		}
		seen := DrawnObject{ID: point.ID, Pos: point.Pos}
		// The mark stays on for the rest of a frame that holds several ticks.
		stale := func(p smooth.Shown) bool { return p.Snap && p.ID == point.ID && p.Tick < point.Tick }
		if point.Snap && previous.DrawnAs(point.ID) != nil && !slices.ContainsFunc(shown, stale) {
			was, _ := BodyOf(&previous.Believed, point.ID)
			is, _ := BodyOf(&r.Believed, point.ID)
			seen.Snapped = was.Jumps == is.Jumps
		}
		r.Drawn = append(r.Drawn, seen)
	}
}

// watch notes the poses and the camera on each frame, so that the record ends
// up with those nearest its tick.
func (r *Record) watch(view *smooth.View) {
	r.Camera = view.Camera
	for i := range view.Dragons {
		d := &view.Dragons[i]
		var seen *DrawnObject
		if id := DragonObject(d.ID); i < len(r.Drawn) && r.Drawn[i].ID == id {
			seen = &r.Drawn[i]
		} else if seen = r.DrawnAs(id); seen == nil {
			continue
		}
		seen.Wing, seen.Aim, seen.Use = float32(d.Wing), float32(d.Aim), float32(d.Use)
		seen.Facing, seen.Stagger = float32(d.Facing), float32(d.Stagger)
	}
}

package history

import (
	"math"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

// Picture fills dst with a past moment by one account: as it was drawn, as it
// was believed, or otherwise as it stands now. The first two never change.
func (h *History) Picture(dst *smooth.View, ghost Ghost, at Moment) {
	past := ghost == GhostDrawn || ghost == GhostBelieved
	worldOf := func(r *Record) *game.World {
		if past && (r.Tick > at.ConfirmedThen || r == at.Record) {
			return &r.Believed
		}
		return &r.Latest
	}
	var before *game.World
	previous := h.At(at.Tick - 1)
	if previous != nil {
		before = worldOf(previous)
	}
	smooth.Still(dst, before, worldOf(at.Record), at.Alpha, h.Own)
	for i := h.Place(at.Tick - smooth.FeedTicks); i < h.count && h.Nth(i).Tick < at.Tick; i++ {
		if older := worldOf(h.Nth(i)); older.Round.Number == dst.State.Round.Number {
			smooth.AddEffects(dst, older)
		}
	}
	if final := h.At(at.ConfirmedThen); past && final != nil {
		// Deaths and scores reach the screen only once they are final.
		dst.Confirmed = &worldOf(final).State
		tooNew := func(e smooth.Effect) bool { return e.Age < dst.Time-float64(final.Tick)+0.5 }
		dst.Feed = slices.DeleteFunc(dst.Feed, tooNew)
		dst.Effects = slices.DeleteFunc(dst.Effects, func(e smooth.Effect) bool { return tooNew(e) && cue.AwaitsHost(e.Kind) })
	}
	dst.Camera = at.Camera
	if previous != nil && previous.Believed.Arena == at.Believed.Arena {
		dst.Camera.Centre = geom.RingOf(dst.Arena).Lerp(at.Camera.Centre, previous.Camera.Centre, 1-at.Alpha)
	}
	if ghost == GhostDrawn {
		h.moveToDrawn(dst, at, previous)
	}
}

func (h *History) moveToDrawn(view *smooth.View, at Moment, previous *Record) {
	for i := range at.Drawn {
		if seen := &at.Drawn[i]; seen.ID.Kind == game.ObjectDragon {
			h.poseDragon(view, at, seen, previous.DrawnAs(seen.ID))
		}
	}
	move := func(id game.ObjectID, pos *smooth.Vec) {
		if drawn, ok := h.Where(GhostDrawn, id, at); ok {
			*pos = drawn
		}
	}
	for i := range view.Bolts {
		move(view.Bolts[i].ID, &view.Bolts[i].Pos)
	}
	for i := range view.Bombs {
		move(view.Bombs[i].ID, &view.Bombs[i].Pos)
	}
	for i := range view.Eggs {
		move(view.Eggs[i].ID, &view.Eggs[i].Pos)
	}
}

func (h *History) poseDragon(view *smooth.View, at Moment, seen, earlier *DrawnObject) {
	id := seen.ID.Owner
	i := slices.IndexFunc(view.Dragons, func(d smooth.Dragon) bool { return d.ID == id })
	if i < 0 { // dead in a prediction, and still on screen
		seat, _ := view.State.Find(id)
		i = len(view.Dragons)
		view.Dragons = append(view.Dragons, smooth.Dragon{ID: id, Seat: seat, Sim: &view.State.Dragons[seat], Own: slices.Contains(view.Own, id)})
	}
	if earlier == nil {
		earlier = seen
	}
	d := &view.Dragons[i]
	d.Pos, _ = h.Where(GhostDrawn, seen.ID, at)
	d.Wing, d.Aim, d.Use = phaseAt(earlier.Wing, seen.Wing, at.Alpha), phaseAt(earlier.Aim, seen.Aim, at.Alpha), phaseAt(earlier.Use, seen.Use, at.Alpha)
	d.Facing, d.Stagger = mix(earlier.Facing, seen.Facing, at.Alpha), mix(earlier.Stagger, seen.Stagger, at.Alpha)
}

func mix(from, to float32, share float64) float64 {
	return float64(to) + float64(from-to)*(1-share)
}

// phaseAt blends two phases, which run forward from 0 to 1 and start again.
func phaseAt(from, to float32, share float64) float64 {
	if to < from-0.25 {
		from--
	}
	phase := mix(from, to, share)
	return phase - math.Floor(phase)
}

package game

import "math/bits"

// Crumbling ledges, in ticks.
const (
	// CrumbleTicks is the LedgeState.Wear at which a ledge falls.
	CrumbleTicks = 24
	// regrowTicks is how long it is then gone.
	regrowTicks = 5 * TicksPerSecond
)

// The broad phase cuts the plane into bands of 128 units each way. Band numbers
// wrap, so any arena fits, and a very large one only tests a few ledges more.
const (
	bandShift = 15
	bands     = 32
)

// ledgeSet has one bit for each index in Arena.Ledges.
type ledgeSet uint64

func (set ledgeSet) first() int     { return bits.TrailingZeros64(uint64(set)) % MaxLedges }
func (set ledgeSet) rest() ledgeSet { return set & (set - 1) }

// rock is a ledge as it lies on one tick.
type rock struct{ centre, half, moved Vec }

// terrain is the arena as it lies on one tick.
type terrain struct {
	lava          Fixed
	rocks         [MaxLedges]rock
	columns, rows [bands]ledgeSet
}

func (s *step) placeTerrain() {
	s.lava = s.Lava()
	for i := range min(len(s.Arena.Ledges), MaxLedges) {
		ledge, r := &s.Arena.Ledges[i], &s.rocks[i]
		r.centre, r.half = ledge.centre(), ledge.half()
		if ledge.Period != 0 {
			r.centre = s.Arena.LedgeAt(i, s.Round.Clock).centre()
			r.moved = r.centre.minus(s.Arena.LedgeAt(i, s.Round.Clock-1).centre())
		}
		if s.tuning.Crumbles(ledge) {
			s.wear(i)
		}
		if s.Ledges[i].Gone == 0 {
			reach := r.half.plus(Vec{abs(r.moved.X), abs(r.moved.Y)})
			columns, rows := s.bandsOf(r.centre, reach)
			for ; columns != 0; columns &= columns - 1 {
				s.columns[bits.TrailingZeros32(columns)%bands] |= 1 << i
			}
			for ; rows != 0; rows &= rows - 1 {
				s.rows[bits.TrailingZeros32(rows)%bands] |= 1 << i
			}
		}
	}
}

// wear runs a crumbling ledge's timers. Once started, nothing stops its fall.
func (s *step) wear(index int) {
	switch state := &s.Ledges[index]; {
	case state.Gone > 0:
		state.Gone--
	case state.Wear >= CrumbleTicks:
		*state = LedgeState{Gone: regrowTicks, Falls: state.Falls + 1}
		s.emit(Event{
			Kind: EventCrumble, Count: uint32(state.Falls)*MaxLedges + uint32(index),
			At: s.rocks[index].centre.point(), Detail: uint8(index), Amount: int16(2 * s.rocks[index].half.X / Unit),
		})
	case state.Wear > 0:
		state.Wear++
	}
}

// bandsOf returns one bit for each column and row that a box touches.
func (s *step) bandsOf(centre, half Vec) (columns, rows uint32) {
	left := s.Arena.WrapX(centre.X - half.X)
	right := left + 2*half.X
	columns = bandsBetween(left, min(right, s.Arena.Width))
	if right >= s.Arena.Width {
		columns |= bandsBetween(0, right-s.Arena.Width)
	}
	return columns, bandsBetween(centre.Y-half.Y, centre.Y+half.Y)
}

func bandsBetween(low, high Fixed) uint32 {
	count := uint(high>>bandShift-low>>bandShift) + 1
	return bits.RotateLeft32(1<<count-1, int(low>>bandShift))
}

// rocksNear returns the ledges that may touch a box.
func (s *step) rocksNear(centre, half Vec) ledgeSet {
	var across, down ledgeSet
	columns, rows := s.bandsOf(centre, half)
	for ; columns != 0; columns &= columns - 1 {
		across |= s.columns[bits.TrailingZeros32(columns)%bands]
	}
	for ; rows != 0; rows &= rows - 1 {
		down |= s.rows[bits.TrailingZeros32(rows)%bands]
	}
	return across & down
}

// hitRock returns when a point that moves from from by move first meets a
// ledge. The move must be shorter than half the arena.
func (s *step) hitRock(from, move Vec) (time Fixed, hit bool) {
	time = wholeTick
	half := move.part(wholeTick / 2)
	for set := s.rocksNear(from.plus(half), Vec{abs(half.X) + 1, abs(half.Y) + 1}); set != 0; set = set.rest() {
		r := &s.rocks[set.first()]
		if t, ok := sweep(s.Arena.Between(r.centre, from.plus(half)).minus(half), move, r.half); ok {
			time, hit = min(time, t), true
		}
	}
	return time, hit
}

// inRock reports whether a body overlaps a ledge, fallen or not. It needs no
// terrain, so that dragons can be placed before a tick's terrain is known.
func (w *World) inRock(centre, half Vec) bool {
	for i := range w.Arena.Ledges {
		ledge := w.Arena.LedgeAt(i, w.Round.Clock)
		if w.Arena.Between(ledge.centre(), centre).within(ledge.half().plus(half)) {
			return true
		}
	}
	return false
}

// clearOfRock returns the nearest place to at where a body fits, between the
// ceiling and the lava's reach, or fallback if there is none near.
func (w *World) clearOfRock(at, half, fallback Vec) Vec {
	const stride, tries = 32 * Unit, 12
	lowest := max(w.Lava()-grabHeight-2*half.Y, half.Y)
	for n := range Fixed(tries) {
		for _, way := range [...]Vec{{0, -stride}, {0, stride}, {stride, 0}, {-stride, 0}} {
			place := Vec{w.Arena.WrapX(at.X + n*way.X), clamp(at.Y+n*way.Y, half.Y, lowest)}
			if !w.inRock(place, half) {
				return place
			}
		}
	}
	return fallback
}

package smooth

import (
	"wyrmlance/game"
	"wyrmlance/netcode/frames"
	"wyrmlance/render/geom"
)

// span is two ticks in a row, and the way to take them up.
type span struct {
	before, after *game.World
	ring          geom.Ring
	tuning        *Tuning
	reset         bool // nothing drawn so far counts

	// For Ahead: the ticks since the last span, and where the frame is in this one.
	ticks, alpha float64
}

// follow moves a path on to this span, and reports whether it had to jump there.
func (s *span) follow(p *path, before, after body, jumped bool) (snapped bool) {
	switch {
	case jumped || s.reset:
	case s.tuning.Mode == Raw:
		far := s.ring.Between(p.end(), before.pos).Len() > s.tuning.SnapDistance
		p.place(s.ring, before, after)
		return far
	case s.tuning.Mode == Ahead:
		if p.retarget(s.ring, before, after, s.ticks, s.alpha, s.tuning) {
			return false
		}
	case p.advance(s.ring, before, after, s.tuning):
		return false
	}
	p.place(s.ring, before, after)
	return true
}

// takeTicks moves every path on through the ticks that are new in this frame,
// and returns the span on screen. A rollback alone moves nothing: it bends the
// dragons' paths, and the next tick finds the error that is left.
func (s *Smoother) takeTicks(frame *frames.Frame, live [frames.MaxLocalPlayers]game.Command, reset bool) span {
	s.shown = s.shown[:0]
	first := s.tick + 1
	if reset {
		first = frame.Predicted
	}
	if s.Tuning.Mode == Ahead {
		return s.takeTicksAhead(frame, live, first, reset)
	}
	for tick := first; tick <= frame.Predicted; tick++ {
		s.take(s.spanTo(frame, tick, reset), true)
	}
	shown := s.spanTo(frame, frame.Predicted, false)
	switch onlyRedone := first > frame.Predicted && frame.FirstSimulated <= frame.Predicted; {
	case onlyRedone && s.Tuning.Mode == Raw:
		s.take(shown, false)
	case onlyRedone && s.Tuning.Mode == Lerp:
		for seat := range s.dragons {
			redone := s.spanFor(shown, game.Seat(seat))
			s.dragons[seat].bend(&redone, game.Seat(seat), frame.Alpha)
		}
	}
	return shown
}

// takeTicksAhead steps a scratch copy of the newest tick with the live input,
// whenever either has changed.
func (s *Smoother) takeTicksAhead(frame *frames.Frame, live [frames.MaxLocalPlayers]game.Command, first game.Tick, reset bool) span {
	ticked := first <= frame.Predicted
	for tick := first; tick < frame.Predicted; tick++ {
		passed := s.spanTo(frame, tick+1, false)
		passed.ticks = 1
		s.take(passed, true)
	}
	newest := frame.World(frame.Predicted)
	changed := ticked || frame.FirstSimulated <= frame.Predicted || live != s.live
	if changed {
		s.next, s.live = *newest, live
		frame.Ahead(&s.next, &s.live)
		// A new round may have another arena, so it is shown when its tick has come.
		if s.next.Round.Number != newest.Round.Number {
			s.next = *newest
		}
	}
	shown := s.spanOf(newest, &s.next, reset)
	shown.alpha = frame.Alpha
	if ticked {
		shown.ticks = 1
	}
	if changed {
		s.take(shown, ticked)
	}
	return shown
}

func (s *Smoother) spanTo(frame *frames.Frame, tick game.Tick, reset bool) span {
	after := frame.World(tick)
	return s.spanOf(worldOr(frame, tick-1, after), after, reset)
}

func (s *Smoother) spanOf(before, after *game.World, reset bool) span {
	if before.Round.Number != after.Round.Number {
		before = after
	}
	reset = reset || s.view.Arena == nil || s.view.Arena.Width != after.Arena.Width
	return span{before: before, after: after, ring: geom.RingOf(after.Arena), tuning: &s.Tuning, reset: reset}
}

func worldOr(frame *frames.Frame, tick game.Tick, fallback *game.World) *game.World {
	if world := frame.World(tick); world != nil {
		return world
	}
	return fallback
}

// take moves every path on to a span. For the modes that do not wait for a tick,
// one that has not ticked replaces the span on screen.
func (s *Smoother) take(next span, ticked bool) {
	for seat := range s.dragons {
		taken := s.spanFor(next, game.Seat(seat))
		s.dragons[seat].take(&taken, game.Seat(seat), s.view.Confirmed, ticked)
	}
	for seat := range s.ghosts {
		s.ghosts[seat].haunt(&next, game.Seat(seat), s.view.Confirmed)
	}
	s.objects.take(&next)
	if ticked {
		s.noteShown(&next)
	}
}

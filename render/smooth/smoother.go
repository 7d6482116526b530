package smooth

import (
	"math"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/sound/cue"
)

// Local is what a frame's picture needs beside the ticks.
type Local struct {
	// Cues start and stop the effects, and the local players' own wind-ups.
	Cues []cue.Cue
	// Live holds the commands that a tick would take now, for Ahead.
	Live [netcode.MaxLocalPlayers]game.Command
}

// Smoother remembers where each object was drawn, and moves it from there
// toward where the simulation has it. Its only clock is that of the frames, so
// it pauses and slows down with them.
type Smoother struct {
	Tuning Tuning
	// Follow is whom the camera follows. Zero means the local players, or with
	// none of them the leader.
	Follow game.DragonID

	view    View
	dragons [game.MaxDragons]dragon
	objects objects
	camera  camera
	effects []timedEffect
	feed    []timedEffect
	shown   []Shown

	// As of the last frame.
	epoch uint32
	mode  Mode
	tick  game.Tick
	clock float64

	// For Ahead: the tick after the newest, and the input that it was made with.
	next game.World
	live [netcode.MaxLocalPlayers]game.Command
}

// New returns a Smoother with the default tuning.
func New() *Smoother { return &Smoother{Tuning: DefaultTuning()} }

// span is two ticks in a row, and the way to take them up.
type span struct {
	before, after *game.World
	ring          ring
	tuning        *Tuning
	afresh        bool // nothing drawn so far counts

	// For Ahead: the ticks since the last span, and where the frame is in this one.
	ticks, alpha float64
}

// follow moves a path on to this span, and reports whether it had to jump there.
func (s *span) follow(p *path, before, after body, jumped bool) (snapped bool) {
	switch {
	case jumped || s.afresh:
	case s.tuning.Mode == Raw:
		far := s.ring.between(p.end(), before.pos).length() > s.tuning.SnapDistance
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

// Update returns the view of one frame. It is valid until the next call, and no
// longer than the frame.
func (s *Smoother) Update(frame *netcode.Frame, local Local) *View {
	clock := float64(frame.Predicted) + frame.Alpha
	newEpoch := s.view.Arena == nil || frame.Epoch != s.epoch
	dt := clamp(clock-s.clock, 0, FeedTicks)
	if newEpoch {
		s.dragons, s.camera = [game.MaxDragons]dragon{}, camera{}
		s.effects, s.feed = s.effects[:0], s.feed[:0]
	}
	skipped := frame.Predicted != s.tick && frame.World(s.tick) == nil
	afresh := newEpoch || skipped || s.Tuning.Mode != s.mode || frame.Predicted < s.tick

	newest := frame.World(frame.Predicted)
	s.view.State, s.view.Confirmed = &newest.State, &worldOr(frame, frame.Confirmed, newest).State
	s.view.Time = clock + s.Tuning.Mode.Offset(frame.Alpha)
	s.chooseOwn(frame)

	shown := s.takeTicks(frame, local.Live, afresh)
	moment := s.momentOf(frame, shown, dt)
	s.view.setScenery(shown.before, shown.after, moment.alpha)
	s.startWindUps(local.Cues)
	s.drawDragons(&moment)
	s.objects.draw(&s.view, &moment)
	s.showEffects(local.Cues)
	s.view.Camera = s.camera.follow(&s.view, dt)

	s.epoch, s.mode, s.tick, s.clock = frame.Epoch, s.Tuning.Mode, frame.Predicted, clock
	return &s.view
}

// takeTicks moves every path on through the ticks that are new in this frame,
// and returns the span on screen. A rollback alone moves nothing: the next tick
// finds the error that it left.
func (s *Smoother) takeTicks(frame *netcode.Frame, live [netcode.MaxLocalPlayers]game.Command, afresh bool) span {
	s.shown = s.shown[:0]
	first := s.tick + 1
	if afresh {
		first = frame.Predicted
	}
	if s.Tuning.Mode == Ahead {
		return s.takeTicksAhead(frame, live, first, afresh)
	}
	for tick := first; tick <= frame.Predicted; tick++ {
		s.take(s.spanTo(frame, tick, afresh))
	}
	shown := s.spanTo(frame, frame.Predicted, false)
	if s.Tuning.Mode == Raw && first > frame.Predicted && frame.FirstSimulated <= frame.Predicted {
		s.takeAgain(shown)
	}
	return shown
}

// takeTicksAhead steps a scratch copy of the newest tick with the live input,
// whenever either has changed.
func (s *Smoother) takeTicksAhead(frame *netcode.Frame, live [netcode.MaxLocalPlayers]game.Command, first game.Tick, afresh bool) span {
	ticked := first <= frame.Predicted
	for tick := first; tick < frame.Predicted; tick++ {
		passed := s.spanTo(frame, tick+1, false)
		passed.ticks = 1
		s.take(passed)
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
	shown := s.spanOf(newest, &s.next, afresh)
	shown.alpha = frame.Alpha
	if ticked {
		shown.ticks = 1
		s.take(shown)
	} else if changed {
		s.takeAgain(shown)
	}
	return shown
}

func (s *Smoother) spanTo(frame *netcode.Frame, tick game.Tick, afresh bool) span {
	after := frame.World(tick)
	return s.spanOf(worldOr(frame, tick-1, after), after, afresh)
}

func (s *Smoother) spanOf(before, after *game.World, afresh bool) span {
	if before.Round.Number != after.Round.Number {
		before = after
	}
	afresh = afresh || s.view.Arena == nil || s.view.Arena.Width != after.Arena.Width
	return span{before: before, after: after, ring: ringOf(after.Arena), tuning: &s.Tuning, afresh: afresh}
}

func worldOr(frame *netcode.Frame, tick game.Tick, fallback *game.World) *game.World {
	if world := frame.World(tick); world != nil {
		return world
	}
	return fallback
}

// take moves every path on to the next span.
func (s *Smoother) take(next span) {
	for seat := range s.dragons {
		s.dragons[seat].take(&next, game.Seat(seat), s.view.Confirmed, true)
	}
	s.objects.take(&next)
	s.noteShown(&next)
}

// takeAgain replaces the span on screen, for the modes that do not wait for a tick.
func (s *Smoother) takeAgain(same span) {
	for seat := range s.dragons {
		s.dragons[seat].take(&same, game.Seat(seat), s.view.Confirmed, false)
	}
	s.objects.take(&same)
}

// moment is one frame's place in the span on screen.
type moment struct {
	pace
	mode   Mode
	ring   ring
	alpha  float64
	spring spring  // for Ahead
	fade   float64 // the share of a position error that outlasts this frame
	ease   float64 // the share of the way that a blend moves in this frame
}

// blendDecay is the share of a change of stance that is left after a tick.
const blendDecay = 0.45

func (s *Smoother) momentOf(frame *netcode.Frame, shown span, dt float64) moment {
	m := moment{
		pace: pace{
			tick: frame.Predicted, into: frame.Alpha, dt: dt,
			closing: 1 - math.Pow(catchUpDecay, dt), exact: s.Tuning.NoCatchUp,
		},
		mode: s.Tuning.Mode, ring: shown.ring, alpha: frame.Alpha,
		fade: math.Pow(s.Tuning.Decay, dt), ease: 1 - math.Pow(blendDecay, dt),
	}
	switch m.mode {
	case Ahead:
		m.into++
		m.spring = newSpring(s.Tuning.Decay, dt)
	case Raw:
		m.alpha, m.fade = 1, 0
	default:
	}
	return m
}

// position moves a path on by one frame and returns where to draw its object.
func (m *moment) position(p *path) Vec {
	if m.mode == Ahead {
		p.relax(m.spring)
	}
	return p.at(m.mode, m.alpha)
}

func (s *Smoother) chooseOwn(frame *netcode.Frame) {
	s.view.Own = s.view.Own[:0]
	if _, there := s.view.State.Find(s.Follow); there {
		s.view.Own = append(s.view.Own, s.Follow)
		return
	}
	for _, id := range frame.Own {
		if id != 0 {
			s.view.Own = append(s.view.Own, id)
		}
	}
}

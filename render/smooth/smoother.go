// Package smooth turns the ticks of a match into a View for each frame. It
// hides the 20 Hz steps and the corrections that rollbacks bring.
//
// It only reads the simulation, and imports no graphics library, so tests and
// windowless players measure the very positions that a window draws.
package smooth

import (
	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/frames"
)

// Local is what a frame's picture needs beside the ticks.
type Local struct {
	// Cues start and stop the effects, and the local players' own wind-ups.
	Cues []cue.Cue
	// Live holds the commands that a tick would take now, for Ahead and Lead.
	Live [frames.MaxLocalPlayers]game.Command
	// Lead lets Lerp draw the local players up to a tick ahead while no rival is near.
	Lead bool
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
	ghosts  [game.MaxRiders]dragon
	objects objects
	leads   [frames.MaxLocalPlayers]lead
	camera  camera
	effects []timedEffect
	feed    []timedEffect
	shown   []Shown
	// jousting is Tuning for a rival who is about to meet a local dragon.
	jousting Tuning

	// As of the last frame.
	epoch uint32
	mode  Mode
	tick  game.Tick
	clock float64

	// For Ahead and Lead: the tick after the newest, and the input that it was made with.
	next game.World
	live [frames.MaxLocalPlayers]game.Command
}

// New returns a Smoother with the default tuning.
func New() *Smoother { return &Smoother{Tuning: DefaultTuning()} }

// Update returns the view of one frame. It is valid until the next call, and no
// longer than the frame.
func (s *Smoother) Update(frame *frames.Frame, local Local) *View {
	clock := float64(frame.Predicted) + frame.Alpha
	newEpoch := s.view.Arena == nil || frame.Epoch != s.epoch
	dt := min(max(clock-s.clock, 0), FeedTicks)
	if newEpoch {
		s.dragons, s.ghosts, s.camera = [game.MaxDragons]dragon{}, [game.MaxRiders]dragon{}, camera{}
		s.effects, s.feed = s.effects[:0], s.feed[:0]
	}
	skipped := frame.Predicted != s.tick && frame.World(s.tick) == nil
	reset := newEpoch || skipped || s.Tuning.Mode != s.mode || frame.Predicted < s.tick

	newest := frame.World(frame.Predicted)
	s.view.State, s.view.Confirmed = &newest.State, &worldOr(frame, frame.Confirmed, newest).State
	s.view.Time = clock + s.Tuning.Mode.Offset(frame.Alpha)
	s.chooseOwn(frame)

	shown := s.takeTicks(frame, local.Live, reset)
	moment := s.momentOf(frame, shown, dt)
	s.view.setScenery(shown.before, shown.after, moment.alpha)
	s.startWindUps(local.Cues)
	s.drawDragons(frame, &moment)
	if local.Lead && s.Tuning.Mode == Lerp {
		s.leadOwn(frame, local.Live, &moment, reset)
	}
	s.drawGhosts(&moment)
	s.objects.draw(&s.view, &moment)
	s.showEffects(local.Cues)
	s.view.Camera = s.camera.follow(&s.view, dt)

	s.epoch, s.mode, s.tick, s.clock = frame.Epoch, s.Tuning.Mode, frame.Predicted, clock
	return &s.view
}

func (s *Smoother) chooseOwn(frame *frames.Frame) {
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

package trials

import (
	"time"

	"wyrmlance/cmd/internal/ghost"
	"wyrmlance/game"
	"wyrmlance/game/trial"
	"wyrmlance/netcode"
	"wyrmlance/netcode/frames"
)

const (
	// After a longer frame the run loses the time, and the player does not.
	maxTicksPerFrame = 5
	keptTicks        = 2 * maxTicksPerFrame
)

// flight turns a run into frames, as if it were a client that is never wrong.
type flight struct {
	run     trial.Run
	path    []ghost.Pose
	started game.Tick // the last tick before the clock ran

	frame frames.Frame
	ticks [keptTicks]struct {
		world game.World
		input game.Input
	}
}

// restart begins a new run, with the next frame.
func (f *flight) restart(t *trial.Trial, rider game.Profile) {
	clear(f.ticks[:])
	f.run = trial.Start(t, rider)
	f.path = []ghost.Pose{ghost.PoseOf(f.run.Rider())}
	f.frame = frames.Frame{History: f, Epoch: f.frame.Epoch + 1, Own: [frames.MaxLocalPlayers]game.DragonID{trial.RiderID}}
	f.keep(game.Command{})
	f.step(game.Command{}) // a frame promises the tick before
	f.frame.Predicted = 0
}

// update moves on by some time of play. The frame is valid until the next.
func (f *flight) update(elapsed time.Duration, controls netcode.Controls) *frames.Frame {
	frame := &f.frame
	frame.Restarted, frame.FirstNew = frame.Predicted == 0, frame.Predicted+1
	if frame.Restarted {
		frame.FirstNew, elapsed = f.run.World.Tick, 0
	}
	for frame.Alpha += min(max(elapsed.Seconds(), 0)*game.TicksPerSecond, maxTicksPerFrame); frame.Alpha >= 1; frame.Alpha-- {
		f.step(controls.Take(0, true)) // no host waits, so no press is too late
	}
	frame.Predicted, frame.Confirmed = f.run.World.Tick, f.run.World.Tick
	frame.FirstConfirmed, frame.FirstSimulated = frame.FirstNew, frame.FirstNew
	return frame
}

func (f *flight) step(command game.Command) {
	run, before := &f.run, f.run.Ticks
	command = run.Allowed(command)
	run.Step(command)
	f.keep(command)
	if run.Ticks == 0 {
		f.started = run.World.Tick
	} else if run.Ticks > before && !run.Trial.Lesson {
		f.path = append(f.path, ghost.PoseOf(run.Rider()))
	}
}

func (f *flight) keep(command game.Command) {
	kept := &f.ticks[f.run.World.Tick%keptTicks]
	kept.world, kept.input.Commands[0] = f.run.World, command
}

// World implements frames.History.
func (f *flight) World(tick game.Tick) *game.World {
	if tick < 1 || f.ticks[tick%keptTicks].world.Tick != tick {
		return nil
	}
	return &f.ticks[tick%keptTicks].world
}

// Input implements frames.History.
func (f *flight) Input(tick game.Tick) *game.Input {
	if f.World(tick) == nil {
		return nil
	}
	return &f.ticks[tick%keptTicks].input
}

// Command implements frames.History.
func (f *flight) Command(tick game.Tick, seat game.Seat) (game.Command, frames.Origin) {
	if input := f.Input(tick); input != nil {
		return input.Commands[seat], frames.OriginConfirmed
	}
	return game.Command{}, frames.OriginNone
}

// Ahead implements frames.History.
func (f *flight) Ahead(scratch *game.World, live *[frames.MaxLocalPlayers]game.Command) bool {
	ahead := f.run
	ahead.World = *scratch
	ahead.Step(live[0])
	*scratch = ahead.World
	return true
}

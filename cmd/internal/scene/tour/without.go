package tour

import (
	"wyrmlance/game"
	"wyrmlance/netcode"
)

// A real client always predicts and rolls back. These remake its frames as they would be without.

// withoutPrediction shows only what the host has confirmed.
func withoutPrediction(frame netcode.Frame) *netcode.Frame {
	frame.Predicted, frame.FirstSimulated, frame.FirstNew = frame.Confirmed, frame.FirstConfirmed, frame.FirstConfirmed
	return &frame
}

// uncorrected is a past in which every first guess stands for good.
type uncorrected struct {
	netcode.History
	worlds [32]game.World
	newest game.Tick
}

func (u *uncorrected) World(tick game.Tick) *game.World {
	if world := &u.worlds[int(tick)%len(u.worlds)]; world.Tick == tick {
		return world
	}
	return nil
}

// withoutRollback simulates each new tick on its guesses, and never goes back.
func (u *uncorrected) withoutRollback(frame netcode.Frame) *netcode.Frame {
	if frame.Restarted {
		u.newest = frame.Predicted
		u.worlds[int(u.newest)%len(u.worlds)] = *frame.World(u.newest)
	}
	for ; u.newest < frame.Predicted; u.newest++ {
		next := &u.worlds[int(u.newest+1)%len(u.worlds)]
		*next = *u.World(u.newest)
		next.Step(frame.Input(u.newest + 1))
	}
	u.History, frame.History = frame.History, u
	frame.Confirmed, frame.FirstConfirmed, frame.FirstSimulated = frame.Predicted, frame.FirstNew, frame.FirstNew
	return &frame
}

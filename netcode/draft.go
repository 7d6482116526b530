package netcode

import (
	"math"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/inputlog"
	"wyrmlance/netcode/internal/wire"
)

// Peeker is Controls that can show the commands that a tick would take now. A client
// then tells of a press or a turn at once, which is half a tick sooner on average.
type Peeker interface {
	Peek() [MaxLocalPlayers]game.Command
}

// draft is what the host has been told of the tick whose commands are not taken yet.
type draft struct {
	sent     bool
	commands [MaxLocalPlayers]game.Command
}

// promised reports whether the draft has a press. The host may run it, so that tick must take it.
func (d *draft) promised() bool {
	for _, c := range d.commands {
		if c.Buttons&game.Presses != 0 {
			return true
		}
	}
	return false
}

// redraft makes a draft of the next tick if the players have done what their rivals
// would not guess, and reports whether they have. Part of that tick has passed.
func (o *ownCommands) redraft(live [MaxLocalPlayers]game.Command, part float64, lag uint8) (changed bool) {
	for player, place := range o.places {
		c := &live[player]
		if place.ID == 0 {
			*c = game.Command{}
			continue
		}
		// The stick is expected to stay where it is for the rest of the tick.
		c.Steer, c.Lag = int8(math.Round(part*float64(c.Steer)+(1-part)*float64(c.SteerEnd))), lag
		*c = wire.Legal(*c)
		if o.draft.sent {
			// An analogue stick never rests, so only a press is worth a second draft.
			changed = changed || c.Buttons&^o.draft.commands[player].Buttons&game.Presses != 0
		} else {
			changed = changed || inputlog.Surprises(*c, o.at(o.newest)[player].Continued())
		}
	}
	if changed {
		o.draft = draft{true, live}
	}
	return changed
}

package inputlog

import "wyrmlance/game"

const (
	// hintTicks is how many ticks of hints are kept: more than a client predicts.
	hintTicks = 32
	// A flap button that has been down at the end of this many ticks is being held, not tapped.
	heldTicks game.Tick = 3
)

// hints are what one rider is said to do on ticks that are not final yet.
type hints struct {
	newest   game.Tick
	ticks    [hintTicks]game.Tick
	commands [hintTicks]game.Command
}

// Hint notes a rider's likely command for a tick. It serves until the final one comes.
func (l *Log) Hint(tick game.Tick, seat game.Seat, c game.Command) {
	if seat < game.MaxRiders && tick > l.Final[seat] && tick < l.Ran+hintTicks {
		h := &l.hints[seat]
		h.newest, h.ticks[tick%hintTicks], h.commands[tick%hintTicks] = max(h.newest, tick), tick, c
	}
}

// Predict returns a seat's final command for a tick, or its hint, or else a guess:
// that the stick stays where it ended, that what is held stays down, and that nothing
// is pressed. An invented flap would have to be taken back in view of the player,
// while a missed one only has to be hurried.
func (l *Log) Predict(tick game.Tick, seat game.Seat) game.Command {
	known, c := l.newestKnown(tick, seat)
	if known == tick {
		return c
	}
	guess := c.Continued()
	if c.Buttons&game.HoldFlap != 0 && l.holdsFlap(known, seat) {
		guess.Buttons |= game.HoldFlap
	}
	return guess
}

// newestKnown returns the last final or hinted command up to a tick.
func (l *Log) newestKnown(tick game.Tick, seat game.Seat) (game.Tick, game.Command) {
	if seat < game.MaxRiders {
		h := &l.hints[seat]
		for at := min(tick, h.newest); at > l.Final[seat]; at-- {
			if h.ticks[at%hintTicks] == at {
				return at, h.commands[at%hintTicks]
			}
		}
	}
	tick = min(tick, l.Final[seat])
	return tick, l.Command(tick, seat)
}

func (l *Log) holdsFlap(tick game.Tick, seat game.Seat) bool {
	ticks := heldTicks
	if tick > l.Final[seat] {
		ticks++ // a hint may be a draft, from before the end of a long tap
	}
	for age := range ticks {
		_, c := l.newestKnown(tick-age, seat)
		if pressedSince := c.Buttons&game.PressFlap != 0 && age < ticks-1; pressedSince || c.Buttons&game.HoldFlap == 0 {
			return false
		}
	}
	return true
}

// Surprises reports whether a command is worth telling at once to those who expect
// another. The end of a tap is not, nor when in the tick the stick moved.
func Surprises(c, expected game.Command) bool {
	letGo := expected.Buttons&(game.HoldFlap|game.PressFlap) == game.HoldFlap && c.Buttons&game.HoldFlap == 0
	return letGo || c.SteerEnd != expected.SteerEnd || (c.Buttons^expected.Buttons)&^game.HoldFlap != 0
}

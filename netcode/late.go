package netcode

import "wyrmlance/game"

// maxLateTicks is how late a press may reach the host and still run.
const maxLateTicks = 3

var pressButtons = [...]game.Buttons{game.PressFlap, game.PressFire, game.PressItem}

// latePresses holds presses that missed their tick, until later ticks take
// them, one of each button a tick. The host uses it to run them, and their own
// client to predict that it will.
type latePresses struct {
	count  [len(pressButtons)]uint8
	newest game.Tick // the tick that the latest of them was meant for
	// seen is the moment that a late item press was aimed at, in steps of Command.Lag.
	seen int64
}

// add holds the presses of a command that was meant for a tick.
func (l *latePresses) add(c game.Command, tick game.Tick) {
	for i, button := range pressButtons {
		if c.Buttons&button != 0 {
			l.count[i] = min(l.count[i]+1, maxLateTicks)
			l.newest = tick
		}
	}
	if c.Buttons&game.PressItem != 0 {
		l.seen = int64(tick)*game.LagPerTick - int64(c.Lag)
	}
}

// remove lets go of presses that are known to have run.
func (l *latePresses) remove(ran game.Buttons) {
	for i, button := range pressButtons {
		if ran&button != 0 && l.count[i] > 0 {
			l.count[i]--
		}
	}
}

// carryInto adds held presses to the command of a later tick.
func (l *latePresses) carryInto(c game.Command, tick game.Tick) game.Command {
	for i, button := range pressButtons {
		if l.count[i] == 0 || c.Buttons&button != 0 {
			continue
		}
		l.count[i]--
		c.Buttons |= button
		if button == game.PressItem {
			c.Lag = uint8(min(int64(tick)*game.LagPerTick-l.seen, game.MaxLag))
		}
	}
	return c
}

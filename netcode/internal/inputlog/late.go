package inputlog

import "wyrmlance/game"

// MaxLateTicks is how late a press may reach the host and still run.
const MaxLateTicks = 3

var pressButtons = [...]game.Buttons{game.PressFlap, game.PressFire, game.PressItem, game.PressLunge}

// LatePresses holds presses that missed their tick, until later ticks take
// them, one of each button a tick. The host uses it to run them, and their own
// client to predict that it will.
type LatePresses struct {
	count  [len(pressButtons)]uint8
	newest game.Tick // the tick that the latest of them was meant for
	// seen is the moment that a late item press was aimed at, in steps of Command.Lag.
	seen int64
}

// Add holds the presses of a command that was meant for a tick.
func (l *LatePresses) Add(c game.Command, tick game.Tick) {
	for i, button := range pressButtons {
		if c.Buttons&button != 0 {
			l.count[i] = min(l.count[i]+1, MaxLateTicks)
			l.newest = tick
		}
	}
	if c.Buttons&game.PressItem != 0 {
		l.seen = int64(tick)*game.LagPerTick - int64(c.Lag)
	}
}

// Remove lets go of presses that are known to have run.
func (l *LatePresses) Remove(ran game.Buttons) {
	for i, button := range pressButtons {
		if ran&button != 0 && l.count[i] > 0 {
			l.count[i]--
		}
	}
}

// CarryInto adds held presses to the command of a later tick.
func (l *LatePresses) CarryInto(c game.Command, tick game.Tick) game.Command {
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

// Empty reports whether no press is held.
func (l *LatePresses) Empty() bool { return l.count == [len(pressButtons)]uint8{} }

// Expire lets go of presses that the host would no longer run at a tick.
func (l *LatePresses) Expire(tick game.Tick) {
	if tick-l.newest >= MaxLateTicks {
		*l = LatePresses{}
	}
}

package inputlog

import (
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

const (
	// MaxLateFlap is how many ticks late a flap may still run. A rider who gets
	// none falls, so it is worth having late.
	MaxLateFlap = wire.ReportTicks - 1
	// MaxLateTicks is the same for other presses, which are aimed at a moment.
	MaxLateTicks = 3
	// maxHeld is how many presses of one button can wait. Flaps stop waiting for the wings
	// at longLine, which leaves room for two that arrive together after a lost datagram.
	maxHeld  = 4
	longLine = maxHeld - 1
)

var pressButtons = [...]game.Buttons{game.PressFlap, game.PressFire, game.PressItem, game.PressLunge}

// LatePresses holds presses that missed their tick, until later ticks take them.
// The host uses it to run them, and their own client to predict that it will.
//
// A late flap waits for the wings to rest. So a burst of them lifts no faster than a
// held button does, and leaves the rules' one waiting place to a press that is on time.
type LatePresses struct {
	held      [len(pressButtons)]dueTicks
	wingsRest game.Tick // from here on
	// seen is the moment that a late item press was aimed at, in steps of Command.Lag.
	seen int64
}

// dueTicks holds the last tick on which each waiting press may run, oldest first, and then zeros.
type dueTicks [maxHeld]game.Tick

func (d *dueTicks) pop() {
	copy(d[:], d[1:])
	d[maxHeld-1] = 0
}

func (d *dueTicks) push(last game.Tick) {
	if d[maxHeld-1] != 0 {
		d.pop()
	}
	d[slices.Index(d[:], 0)] = last
}

func (d *dueTicks) expire(tick game.Tick) {
	for d[0] != 0 && d[0] < tick {
		d.pop()
	}
}

// Add holds the presses of a command that was meant for a tick.
func (l *LatePresses) Add(c game.Command, tick game.Tick) {
	for i, button := range pressButtons {
		switch c.Buttons & button {
		case 0:
		case game.PressFlap:
			l.held[i].push(tick + MaxLateFlap)
		default:
			l.held[i].push(tick + MaxLateTicks)
		}
	}
	if c.Buttons&game.PressItem != 0 {
		l.seen = int64(tick)*game.LagPerTick - int64(c.Lag)
	}
}

// CarryInto adds held presses to a tick's command. It must see every tick, in order.
func (l *LatePresses) CarryInto(c game.Command, tick game.Tick) game.Command {
	for i, button := range pressButtons {
		held := &l.held[i]
		held.expire(tick)
		// Its last few ticks may be taken by other presses, so it stops waiting before them,
		// and before a full line loses it.
		canWait := button == game.PressFlap && tick < l.wingsRest && tick+game.FlapTicks < held[0] && held[longLine-1] == 0
		if held[0] == 0 || c.Buttons&button != 0 || canWait {
			continue
		}
		held.pop()
		c.Buttons |= button
		if button == game.PressItem {
			c.Lag = uint8(min(int64(tick)*game.LagPerTick-l.seen, game.MaxLag))
		}
	}
	l.noteFlap(c, tick)
	return c
}

// Settle is for a client, in place of CarryInto: it works out from a tick's final
// command which presses the host has run late, and which it has yet to.
func (l *LatePresses) Settle(asked, final game.Command, tick game.Tick) {
	for i, button := range pressButtons {
		if l.held[i].expire(tick); final.Buttons&^asked.Buttons&button != 0 {
			l.held[i].pop()
		}
	}
	asked.Buttons &^= final.Buttons
	l.Add(asked, tick)
	l.noteFlap(final, tick)
}

func (l *LatePresses) noteFlap(c game.Command, tick game.Tick) {
	if c.Buttons&game.PressFlap != 0 {
		l.wingsRest = min(max(l.wingsRest, tick), tick+game.FlapTicks) + game.FlapTicks
	}
}

// Empty reports whether no press is held.
func (l *LatePresses) Empty() bool { return l.held == [len(pressButtons)]dueTicks{} }

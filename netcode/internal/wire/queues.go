package wire

import "wyrmlance/game"

const (
	// QueueTicks is how many ticks the queues remember.
	QueueTicks = 256
	// MaxAhead is how far past the host's tick a command can be made final.
	MaxAhead = 20
)

// Queues holds a queue of final commands for each seat, and the outcome of each
// tick that the host ran. The host fills its own; bulletins copy it to clients.
type Queues struct {
	Cursor
	commands [QueueTicks]game.Commands
	outcomes [QueueTicks]Outcome
}

// Cursor says how far queues are filled.
type Cursor struct {
	Ran   game.Tick                  // the host's newest tick
	Final [game.MaxDragons]game.Tick // each seat's newest command; never before Ran
}

// Outcome is what a client needs to confirm a tick, besides its commands.
type Outcome struct {
	Hash    uint32 // the low bits of the state's
	Changes uint16 // how many went into it
}

// Reset empties the queues, as they are after a tick.
func (q *Queues) Reset(ran game.Tick) {
	q.Ran = ran
	q.commands[slot(ran)] = game.Commands{}
	for seat := range q.Final {
		q.Final[seat] = ran
	}
}

// Command returns a seat's command for a tick up to its Final.
func (q *Queues) Command(tick game.Tick, seat game.Seat) game.Command {
	return q.commands[slot(tick)][seat]
}

// Last returns a seat's newest command.
func (q *Queues) Last(seat game.Seat) game.Command { return q.Command(q.Final[seat], seat) }

// Push makes a command final, for the tick after the seat's newest.
func (q *Queues) Push(seat game.Seat, c game.Command) {
	q.Final[seat]++
	q.commands[slot(q.Final[seat])][seat] = Legal(c)
}

// Outcome returns the outcome of a tick up to Ran.
func (q *Queues) Outcome(tick game.Tick) Outcome { return q.outcomes[slot(tick)] }

// Run records that the host ran the next tick.
func (q *Queues) Run(outcome Outcome) {
	q.Ran++
	q.outcomes[slot(q.Ran)] = outcome
}

func slot(tick game.Tick) int { return int(tick & (QueueTicks - 1)) }

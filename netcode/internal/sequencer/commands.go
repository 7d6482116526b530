package sequencer

import (
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/inputlog"
	"wyrmlance/netcode/internal/wire"
)

// holdTicks is how long a rider with no commands keeps their direction.
const holdTicks = 5

// commandBuffer is the host's end of one player's stream of commands.
type commandBuffer struct {
	from     game.Tick    // the first tick of the seat's present rider
	received game.Tick    // the newest command that has arrived
	held     game.Command // stands in for a missing one
	late     inputlog.LatePresses

	// The draft is for the tick after received, and stands in if that tick's command is late.
	draft             game.Command
	drafted, draftRan bool
}

// TakeReport reads a client's acknowledgement, clock and commands, and returns how
// many of those came late. Arrival is counted from the time when tick 0 was due.
func (s *Sequencer) TakeReport(sub *Subscriber, r *wire.Report, now time.Time, arrival time.Duration) (late int64) {
	if r.Sync != sub.sync {
		return 0
	}
	sub.acknowledge(wire.Expand(r.Next, s.feed.next), int64(r.Missing), s.feed.next, now)
	sub.noteTransit(uint16(arrival/time.Millisecond) - r.Stamp)
	sub.InputDelay, sub.Loss = r.Delay, float64(r.Loss)/100

	newest := wire.Expand(r.Newest, s.log.Ran)
	for player, place := range sub.places {
		if place.ID == 0 || !r.Playing[player] {
			continue
		}
		for i, command := range r.Commands[player] {
			if s.takeCommand(place.Seat, newest-wire.ReportTicks+1+game.Tick(i), command) {
				late++
			}
		}
		if r.Drafted {
			s.takeDraft(place.Seat, newest+1, r.Drafts[player])
		}
	}
	return late
}

// takeCommand makes a command final if its tick is still open. If it is not,
// the presses wait for a later one.
func (s *Sequencer) takeCommand(seat game.Seat, tick game.Tick, c game.Command) (late bool) {
	buffer := &s.buffers[seat]
	if tick <= buffer.received || tick < buffer.from || tick > s.log.Ran+wire.MaxAhead {
		return false
	}
	if late = tick <= s.log.Final[seat]; late {
		missed := c
		if buffer.draftRan && tick == buffer.received+1 {
			missed.Buttons &^= buffer.draft.Buttons
		}
		buffer.late.Add(missed, tick)
	} else {
		s.fillSeat(seat, tick-1)
		final := buffer.late.CarryInto(c, tick)
		s.hint(seat, tick, final)
		s.log.Push(seat, final)
	}
	buffer.received, buffer.held = tick, c.Continued()
	buffer.draft, buffer.drafted, buffer.draftRan = game.Command{}, false, false
	return late
}

// takeDraft takes what a player has done so far in a tick that they have yet to finish.
func (s *Sequencer) takeDraft(seat game.Seat, tick game.Tick, c game.Command) {
	buffer := &s.buffers[seat]
	if tick != buffer.received+1 || tick <= s.log.Final[seat] || tick > s.log.Ran+wire.MaxAhead {
		return
	}
	c.Buttons |= buffer.draft.Buttons & game.Presses // drafts may overtake each other
	buffer.draft, buffer.drafted = c, true
	s.hint(seat, tick, c)
}

// Commit makes a command of the host's own final, unless the tick has one.
func (s *Sequencer) Commit(seat game.Seat, tick game.Tick, c game.Command) {
	if s.log.Final[seat] < tick {
		s.fillSeat(seat, tick-1)
		s.log.Push(seat, c)
	}
}

// fillSeat stands in for the commands that a seat lacks.
func (s *Sequencer) fillSeat(seat game.Seat, through game.Tick) {
	for tick := s.log.Final[seat] + 1; tick <= through; tick++ {
		var standIn game.Command
		if seat < game.MaxRiders {
			standIn = s.buffers[seat].standIn(tick)
		}
		s.log.Push(seat, standIn)
	}
}

func (b *commandBuffer) standIn(tick game.Tick) (c game.Command) {
	switch {
	case b.drafted && tick == b.received+1:
		c, b.held, b.draftRan = b.draft, b.draft.Continued(), true
	case tick-b.received <= holdTicks:
		c = b.held
	}
	return b.late.CarryInto(c, tick)
}

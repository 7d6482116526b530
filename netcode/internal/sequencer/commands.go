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
}

// TakeReport reads a client's acknowledgement, clock and commands, and returns how
// many of those came late. Arrival is counted from the time when tick 0 was due.
func (s *Sequencer) TakeReport(sub *Subscriber, r *wire.Report, now time.Time, arrival time.Duration) (late int64) {
	if r.Sync != sub.sync {
		return 0
	}
	sub.acknowledge(wire.Expand(r.Next, s.feed.next), s.feed.next, now)
	sub.noteTransit(uint16(arrival/time.Millisecond) - r.Stamp)
	sub.InputDelay = r.Delay

	oldest := wire.Expand(r.Newest, s.log.Ran) - wire.ReportTicks + 1
	for player, place := range sub.places {
		for i, command := range r.Commands[player] {
			if place.ID != 0 && r.Playing[player] && s.takeCommand(place.Seat, oldest+game.Tick(i), command) {
				late++
			}
		}
	}
	return late
}

// takeCommand makes a command final if its tick is still open. If it is not,
// the presses wait for the next one that is.
func (s *Sequencer) takeCommand(seat game.Seat, tick game.Tick, c game.Command) (late bool) {
	buffer := &s.buffers[seat]
	if tick <= buffer.received || tick < buffer.from || tick > s.log.Ran+wire.MaxAhead {
		return false
	}
	switch open := s.log.Final[seat] + 1; {
	case tick >= open:
		s.fillSeat(seat, tick-1)
		s.log.Push(seat, buffer.late.CarryInto(c, tick))
	case open-tick <= inputlog.MaxLateTicks:
		buffer.late.Add(c, tick)
		late = true
	}
	buffer.received, buffer.held = tick, c.Continued()
	return late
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
			buffer := &s.buffers[seat]
			if tick-buffer.received <= holdTicks {
				standIn = buffer.held
			}
			standIn = buffer.late.CarryInto(standIn, tick)
		}
		s.log.Push(seat, standIn)
	}
}

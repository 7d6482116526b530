package history

import (
	"wyrmlance/game"
	"wyrmlance/netcode/frames"
)

// QueueAhead is how far past a tick its command queues are remembered.
const QueueAhead = 8

// queue has a bit for each tick after Record.ConfirmedThen.
type queue struct{ final, local uint64 }

// revision is a guess for an earlier tick that is no longer the first one made.
type revision struct {
	seat  game.Seat
	back  uint8 // ticks before the record's
	guess game.Command
}

// guessFor returns what a record took a seat's command to be in an unconfirmed tick.
func (r *Record) guessFor(seat game.Seat, earlier *Record) game.Command {
	for _, revised := range r.revisions {
		if revised.seat == seat && game.Tick(revised.back) == r.Tick-earlier.Tick {
			return revised.guess
		}
	}
	return earlier.Guess[seat]
}

func (h *History) noteQueues(r *Record, frame *frames.Frame) {
	r.revisions = r.revisions[:0]
	ticks := min(r.Tick-r.ConfirmedThen+QueueAhead, 64)
	for seat := range r.queues {
		var q queue
		for i := game.Tick(0); i < ticks && r.Believed.Dragons[seat].Status != game.StatusEmpty; i++ {
			tick := r.ConfirmedThen + 1 + i
			command, origin := frame.Command(tick, game.Seat(seat))
			if tick < r.Tick && (origin == frames.OriginGuessed || origin == frames.OriginLocal) {
				if earlier := h.At(tick); earlier != nil && earlier.Guess[seat] != command {
					r.revisions = append(r.revisions, revision{game.Seat(seat), uint8(r.Tick - tick), command})
				}
			}
			switch {
			case origin == frames.OriginLocal:
				q.local |= 1 << i
			case origin == frames.OriginConfirmed && tick > frame.Predicted: // a replay has read ahead
			case origin != frames.OriginNone && origin != frames.OriginGuessed:
				q.final |= 1 << i
			}
		}
		r.queues[seat] = q
	}
}

// Cell is one tick of a rider's command queue.
type Cell struct {
	Origin frames.Origin
	// Doomed marks a guess that has since proved wrong.
	Doomed bool
	// Command is the guess for a guessed cell, and otherwise what was run. It is
	// zero for a tick that is still to come.
	Command game.Command
}

// Cell returns a tick of a seat's queue, as it stood when then was the newest tick.
func (h *History) Cell(then *Record, seat game.Seat, tick game.Tick) Cell {
	var cell Cell
	q, bit := then.queues[seat], tick-then.ConfirmedThen-1
	switch {
	case bit < 0:
		cell.Origin = frames.OriginConfirmed
	case q.final>>bit&1 != 0:
		cell.Origin = frames.OriginAhead
	case q.local>>bit&1 != 0:
		cell.Origin = frames.OriginLocal
	case tick <= then.Tick:
		cell.Origin = frames.OriginGuessed
	}
	if tick > then.Tick {
		return cell
	}
	r := h.At(tick)
	if r == nil || r.Believed.Dragons[seat].ID != then.Believed.Dragons[seat].ID {
		return Cell{}
	}
	cell.Command = r.Commands[seat]
	switch {
	case cell.Origin == frames.OriginGuessed || cell.Origin == frames.OriginLocal:
		cell.Command = then.guessFor(seat, r)
		cell.Doomed = r.Confirmed && cell.Command != r.Commands[seat]
	case r.Guess[seat] != r.Commands[seat]:
		cell.Origin = frames.OriginCorrected
	}
	return cell
}

// Mistake is a command that was not what the client took it for.
type Mistake struct {
	Tick        game.Tick
	Seat        game.Seat
	Guess, True game.Command
	// Learned is the first tick that was simulated with the true command.
	Learned game.Tick
}

// Mistake returns the first wrong guess about a seat that went into what the
// client believed at a tick.
func (h *History) Mistake(then *Record, seat game.Seat) (Mistake, bool) {
	for tick := then.ConfirmedThen + 1; tick <= then.Tick; tick++ {
		if !h.Cell(then, seat, tick).Doomed {
			continue
		}
		r := h.At(tick)
		m := Mistake{tick, seat, then.guessFor(seat, r), r.Commands[seat], h.Newest().Tick + 1}
		for i := h.Place(then.Tick); i < h.count; i++ {
			if later := h.Nth(i); !h.Cell(later, seat, tick).Doomed {
				m.Learned = later.Tick
				break
			}
		}
		return m, true
	}
	return Mistake{}, false
}

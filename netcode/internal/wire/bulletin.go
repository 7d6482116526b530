package wire

import (
	"errors"

	"wyrmlance/game"
)

// A bulletin is what was added to the host's queues since the bulletin before:
// at most one tick that ran, and commands that became final. It is encoded once
// for all peers, and holds each command once, as a change from the one before.
// So it names no tick and no seat, and bulletins must be read in order.

const (
	// earlyPerBulletin keeps the largest bulletin within one datagram.
	earlyPerBulletin = 2
	maxBulletinBytes = 890
)

var errTooFarAhead = errors.New("a command is too far ahead of the host's tick")

// AppendBulletin appends the bulletin that follows published, and moves published on.
// Call it after every tick. It appends nothing when there is no news.
func (q *Queues) AppendBulletin(dst []byte, published *Cursor) []byte {
	if *published == q.Cursor {
		return dst
	}
	s := writer(dst)
	if s.flag(published.Ran < q.Ran) {
		published.Ran++
		s.outcome(q.Outcome(published.Ran))
	}
	riders, foes := s.spans(q.span(published, 0, game.MaxRiders), q.span(published, game.MaxRiders, game.MaxFoes))
	most := s.mostEarly(q.hasEarly(published))
	for seat := range game.Seat(game.MaxDragons) {
		through := max(published.Final[seat], published.Ran)
		if inSpans(seat, riders, foes) {
			through += game.Tick(s.unary(int(q.Final[seat]-through), most))
			for tick := published.Final[seat] + 1; tick <= through; tick++ {
				s.command(q.Command(tick, seat), q.Command(tick-1, seat))
			}
		}
		published.Final[seat] = through
	}
	return s.data
}

// ReadBulletin adds the next bulletin to the queues. After an error they are
// of no further use.
func (q *Queues) ReadBulletin(data []byte) error {
	s := reader(data)
	if s.flag(false) {
		q.Run(s.outcome(Outcome{}))
	}
	riders, foes := s.spans(0, 0)
	most := s.mostEarly(false)
	for seat := range game.Seat(game.MaxDragons) {
		through := max(q.Final[seat], q.Ran)
		if !inSpans(seat, riders, foes) {
			if q.Final[seat] < through {
				q.Push(seat, game.Command{})
			}
			continue
		}
		through += game.Tick(s.unary(0, most))
		if through > q.Ran+MaxAhead {
			return errTooFarAhead
		}
		for q.Final[seat] < through {
			q.Push(seat, s.command(game.Command{}, q.Last(seat)))
		}
	}
	return s.err
}

// span returns how many of a range of seats a bulletin must cover. Those past
// it have no news but an idle tick, so empty seats cost nothing.
func (q *Queues) span(published *Cursor, first, count game.Seat) game.Seat {
	for ; count > 0; count-- {
		seat := first + count - 1
		early := q.Final[seat] > max(published.Final[seat], published.Ran)
		busy := published.Final[seat] < published.Ran && q.Command(published.Ran, seat) != game.Command{}
		if early || busy {
			break
		}
	}
	return count
}

func (q *Queues) hasEarly(published *Cursor) bool {
	for seat, final := range q.Final {
		if final > max(published.Final[seat], published.Ran) {
			return true
		}
	}
	return false
}

// mostEarly saves a bit for each seat when, as among people, no command is early.
func (s *stream) mostEarly(some bool) int {
	if s.flag(some) {
		return earlyPerBulletin
	}
	return 0
}

func inSpans(seat, riders, foes game.Seat) bool {
	return seat < riders || seat >= game.MaxRiders && seat < game.MaxRiders+foes
}

func (s *stream) spans(riders, foes game.Seat) (game.Seat, game.Seat) {
	atMost(s, &riders, 7, game.MaxRiders, "the number of riders")
	atMost(s, &foes, 5, game.MaxFoes, "the number of foes")
	return riders, foes
}

func (s *stream) outcome(o Outcome) Outcome {
	number(s, &o.Hash, 32)
	if s.flag(o.Changes != 0) {
		number(s, &o.Changes, 16)
	}
	return o
}

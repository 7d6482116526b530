package wire

import (
	"fmt"

	"github.com/klauspost/compress/s2"

	"wyrmlance/game"
)

const maxStateBytes = 32 << 10

// Snapshot is all that a client needs to follow a match from one tick on. Its
// size does not depend on how long the match has run.
type Snapshot struct {
	Sync  uint8
	Epoch uint32
	World game.World
	Next  uint16 // the number of the bulletin that follows
	// Commands holds each seat's command for the world's tick, and then those
	// that bulletins have already told.
	Commands [game.MaxDragons][]game.Command
	Schedule Schedule
}

func (m *Snapshot) code(s *stream) {
	number(s, &m.Sync, syncBits)
	number(s, &m.Epoch, 32)
	number(s, &m.Next, 16)
	s.state(&m.World.State)
	s.arena(&m.World.Arena)
	for seat := range m.Commands {
		count := 1 + s.unary(len(m.Commands[seat])-1, MaxAhead)
		if s.reading {
			m.Commands[seat] = make([]game.Command, count)
		}
		var before game.Command
		for i, c := range m.Commands[seat] {
			before = s.command(c, before)
			m.Commands[seat][i] = before
		}
	}
	m.Schedule.code(s)
}

// Save puts into a snapshot what bulletins have told of the queues.
func (q *Queues) Save(m *Snapshot, published *Cursor) {
	for seat := range game.Seat(game.MaxDragons) {
		for tick := published.Ran; tick <= published.Final[seat]; tick++ {
			m.Commands[seat] = append(m.Commands[seat], q.Command(tick, seat))
		}
	}
}

// Load replaces the queues with a snapshot's.
func (q *Queues) Load(m *Snapshot) {
	q.Ran = m.World.Tick
	for seat := range game.Seat(game.MaxDragons) {
		q.Final[seat] = q.Ran - 1
		for _, c := range m.Commands[seat] {
			q.Push(seat, c)
		}
	}
}

// Resync asks for a snapshot.
type Resync struct {
	// Mismatch is set when the hashes of Tick differed, and asks for Evidence too.
	Mismatch bool
	Tick     game.Tick
}

func (m *Resync) code(s *stream) {
	m.Mismatch = s.flag(m.Mismatch)
	s.tick(&m.Tick)
}

// Evidence is the host's state at a tick whose hashes differed.
type Evidence struct{ State game.State }

func (m *Evidence) code(s *stream) { s.state(&m.State) }

func (s *stream) state(state *game.State) {
	if !s.reading {
		s.packed(state.Encode(nil), maxStateBytes, "a state's size")
		return
	}
	data := s.packed(nil, maxStateBytes, "a state's size")
	if s.err == nil {
		s.err = state.Decode(data)
	}
	if state.Tick < 0 || state.Tick >= 1<<48 {
		s.fail(fmt.Errorf("tick %d is out of range", state.Tick))
	}
}

// packed is a compressed blob. A reader checks the unpacked size first.
func (s *stream) packed(data []byte, limit int, what string) []byte {
	if !s.reading {
		s.blob(s2.Encode(nil, data), s2.MaxEncodedLen(limit), what)
		return data
	}
	block := s.blob(nil, s2.MaxEncodedLen(limit), what)
	size, err := s2.DecodedLen(block)
	if err == nil && size > limit {
		err = fmt.Errorf("%s is %d, and the limit is %d", what, size, limit)
	}
	if err == nil {
		data, err = s2.Decode(nil, block)
	}
	if err != nil {
		s.fail(err)
	}
	return data
}

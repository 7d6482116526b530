package replay

import (
	"fmt"
	"io"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/replay/internal/chunk"
)

// Writer writes the ticks of one round as a replay, and waits for each write.
// A live match uses a Recorder, which does not.
type Writer struct {
	to           io.Writer
	recorded     time.Time
	id           string // for the header
	started      bool
	last         game.Tick
	pending      block
	payload, out []byte
}

// NewWriter returns a Writer for a round that is recorded at the given time.
func NewWriter(to io.Writer, recorded time.Time) *Writer {
	return &Writer{to: to, recorded: recorded}
}

// Add takes a tick and the input that led to it. Ticks must rise, and may skip.
func (w *Writer) Add(world *game.World, input *game.Input) error {
	switch {
	case world.Tick < 0 || world.Tick > maxTick || w.started && world.Tick <= w.last:
		return fmt.Errorf("tick %d cannot follow tick %d", world.Tick, w.last)
	case len(input.Changes) > maxBlockChanges:
		return errTooManyChanges
	case world.Tick != w.last+1 || w.pending.changeCount()+len(input.Changes) > maxBlockChanges:
		if err := w.flush(); err != nil {
			return err
		}
	}
	w.last = world.Tick
	w.pending.add(&world.State, input)
	if !w.started {
		return w.start(world.Arena)
	}
	if w.pending.ticks == blockTicks {
		return w.flush()
	}
	return nil
}

// start writes the header and the first tick at once, so that the file plays
// from the moment it has any content.
func (w *Writer) start(arena *game.Arena) (err error) {
	w.started = true
	h := newHeader(arena, w.recorded)
	h.ID = w.id
	if w.out, err = h.appendTo(w.out); err != nil {
		return err
	}
	return w.flush()
}

func (w *Writer) flush() error {
	if w.pending.ticks == 0 {
		return nil
	}
	w.payload = w.pending.appendTo(w.payload[:0])
	head := chunk.Head{Kind: kindBlock, First: uint64(w.pending.first), Ticks: uint16(w.pending.ticks)}
	w.pending.reset()
	return w.write(head, w.payload)
}

func (w *Writer) write(head chunk.Head, payload []byte) error {
	w.out = chunk.Append(w.out, head, payload)
	_, err := w.to.Write(w.out)
	w.out = w.out[:0]
	return err
}

// Close writes what is pending and marks the replay as whole. It does not
// close the destination.
func (w *Writer) Close() error {
	if err := w.flush(); err != nil || !w.started {
		return err
	}
	return w.write(chunk.Head{Kind: kindEnd}, nil)
}

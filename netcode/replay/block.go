package replay

import (
	"encoding/binary"
	"fmt"
	"slices"

	"wyrmlance/game"
	"wyrmlance/netcode/replay/internal/table"
)

// block is a run of consecutive ticks, as rows of this build's layouts. It
// stands alone in a file: its first row is its key frame.
type block struct {
	first                     game.Tick
	ticks                     int
	states, commands, changes []byte
}

func (b *block) holds(tick game.Tick) bool {
	return tick >= b.first && tick < b.first+game.Tick(b.ticks)
}

func (b *block) changeCount() int { return len(b.changes) / ownLayouts().changes.RowSize }

func (b *block) reset() {
	*b = block{states: b.states[:0], commands: b.commands[:0], changes: b.changes[:0]}
}

func (b *block) add(state *game.State, input *game.Input) {
	if b.ticks == 0 {
		b.first = state.Tick
	}
	b.states = state.Encode(b.states)
	b.commands, _ = binary.Append(b.commands, binary.LittleEndian, &input.Commands) // of fixed size
	for i := range input.Changes {
		b.changes = appendChange(b.changes, b.ticks, &input.Changes[i])
	}
	b.ticks++
}

func (b *block) appendTo(dst []byte) []byte {
	own := ownLayouts()
	dst = binary.LittleEndian.AppendUint16(dst, uint16(b.changeCount()))
	dst = own.state.Append(dst, b.states)
	dst = own.commands.Append(dst, b.commands)
	return own.changes.Append(dst, b.changes)
}

// decode fills the block, or leaves it empty.
func (b *block) decode(from layouts, first game.Tick, ticks int, payload []byte) (err error) {
	b.reset()
	if len(payload) < 2 {
		return table.ErrMalformed
	}
	changes, payload := int(binary.LittleEndian.Uint16(payload)), payload[2:]
	if changes > maxBlockChanges {
		return errTooManyChanges
	}
	if b.states, payload, err = from.state.Decode(b.states, ticks, payload); err != nil {
		return err
	}
	if b.commands, payload, err = from.commands.Decode(b.commands, ticks, payload); err != nil {
		return err
	}
	if b.changes, _, err = from.changes.Decode(b.changes, changes, payload); err != nil {
		return err
	}
	b.first, b.ticks = first, ticks
	return nil
}

var errTooManyChanges = fmt.Errorf("a block is past the limit of %d changes", maxBlockChanges)

// read fills a world, whose arena is set, and an input from a tick that is held.
func (b *block) read(tick game.Tick, world *game.World, input *game.Input) error {
	own, row := ownLayouts(), int(tick-b.first)
	if err := world.Decode(b.states[row*own.state.RowSize:][:own.state.RowSize]); err != nil {
		return err
	}
	if world.Tick != tick {
		return fmt.Errorf("its state is that of tick %d", world.Tick)
	}
	_, _ = binary.Decode(b.commands[row*own.commands.RowSize:], binary.LittleEndian, &input.Commands) // the row is whole
	input.Changes = input.Changes[:0]
	for change := range slices.Chunk(b.changes, own.changes.RowSize) {
		if int(change[0]) == row {
			input.Changes = append(input.Changes, decodeChange(change, world.Arena))
		}
	}
	return nil
}

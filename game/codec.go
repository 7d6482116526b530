package game

import (
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/zeebo/xxh3"
)

// A State is encoded as its fields in order, little-endian, with no padding.
// That is its memory with the gaps left out, so the codec copies runs of bytes:
// every client hashes every tick, and a pass through reflection takes a hundred
// times as long.

const stateBytes = unsafe.Sizeof(State{})

var bigEndian = binary.NativeEndian.Uint16([]byte{0, 1}) == 1

// layout is how a State lies in this processor's memory.
type layout struct {
	size   int // of the encoding
	runs   []run
	limits []limit
}

// run is a stretch of memory with no padding in it.
type run struct{ from, to int }

// limit is a field that may not hold every value of its size.
type limit struct {
	index     int // in Fields
	field     Field
	low, high int64
}

var stateLayout = sync.OnceValue(func() *layout {
	var l layout
	index := 0
	walk(reflect.TypeFor[State](), "", 0, false, func(_ string, leaf reflect.Type, at int) {
		size := int(leaf.Size())
		if len(l.runs) == 0 || l.runs[len(l.runs)-1].to != at {
			l.runs = append(l.runs, run{at, at})
		}
		l.runs[len(l.runs)-1].to += size
		if low, high, limited := rangeOf(leaf); limited {
			l.limits = append(l.limits, limit{index, Field{Offset: l.size, Size: size, Signed: low < 0}, low, high})
		}
		l.size += size
		index++
	})
	return &l
})

func (s *State) memory() *[stateBytes]byte { return (*[stateBytes]byte)(unsafe.Pointer(s)) }

// Hash returns a digest of every field that is the same on every processor.
func (s *State) Hash() uint64 {
	var buffer [stateBytes]byte
	return xxh3.Hash(s.Encode(buffer[:0]))
}

// Encode appends the state to dst. Every state has the same length.
func (s *State) Encode(dst []byte) []byte {
	l, memory, start := stateLayout(), s.memory(), len(dst)
	dst = slices.Grow(dst, l.size)[:start+l.size]
	at := start
	for _, r := range l.runs {
		at += copy(dst[at:], memory[r.from:r.to])
	}
	if bigEndian {
		swapBytes(dst[start:])
	}
	return dst
}

// Decode reads what Encode wrote. It refuses a state that Step or a reader could
// trip over, and then leaves s as it was.
func (s *State) Decode(data []byte) error {
	l := stateLayout()
	if len(data) != l.size {
		return fmt.Errorf("a state takes %d bytes, not %d", l.size, len(data))
	}
	for _, limit := range l.limits {
		if value := limit.field.Value(data); value < limit.low || value > limit.high {
			return fmt.Errorf("state field %s is %d, outside %d to %d", fields()[limit.index].Name, value, limit.low, limit.high)
		}
	}
	if bigEndian {
		data = slices.Clone(data)
		swapBytes(data)
	}
	var decoded State
	for _, r := range l.runs {
		data = data[copy(decoded.memory()[r.from:r.to], data):]
	}
	if err := decoded.checkIndices(); err != nil {
		return err
	}
	*s = decoded
	return nil
}

func swapBytes(encoded []byte) {
	for _, field := range fields() {
		slices.Reverse(encoded[field.Offset:][:field.Size])
	}
}

// checkIndices checks the plain numbers that are used to look something up.
func (s *State) checkIndices() error {
	if s.EventCount > maxEvents {
		return errors.New("state has more events than its pool holds")
	}
	for seat := range s.Dragons {
		switch d := &s.Dragons[seat]; {
		case d.Colour >= Colours:
			return fmt.Errorf("state has an unknown colour in seat %d", seat)
		case d.Status != StatusEmpty && d.IsFoe() != (seat >= MaxRiders):
			return fmt.Errorf("state has a %s in seat %d", d.Role, seat)
		}
	}
	for i := range s.Bolts {
		if s.Bolts[i].Turned > MaxDragons {
			return fmt.Errorf("state has bolt %d turned by a seat that does not exist", i)
		}
	}
	return nil
}

package wire

import (
	"errors"
	"fmt"
)

var errCut = errors.New("the message is cut short")

// stream reads or writes bits, least significant first. Each format is one
// function over a stream, so its reader and its writer cannot drift apart.
// After an error a reading stream yields zeros.
type stream struct {
	data    []byte
	bit     int
	reading bool
	arenas  int // read so far
	err     error
}

func reader(data []byte) stream { return stream{data: data, reading: true} }

// writer appends to dst.
func writer(dst []byte) stream { return stream{data: dst, bit: 8 * len(dst)} }

func (s *stream) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// bits writes the low n bits of value, or reads n bits. It returns them.
func (s *stream) bits(value uint64, n int) uint64 {
	if s.reading {
		return s.read(n)
	}
	value &= 1<<n - 1
	rest, used := value, s.bit&7
	if used > 0 {
		s.data[len(s.data)-1] |= byte(value << used)
		rest >>= 8 - used
	}
	for s.bit += n; 8*len(s.data) < s.bit; rest >>= 8 {
		s.data = append(s.data, byte(rest))
	}
	return value
}

func (s *stream) read(n int) (value uint64) {
	if s.bit+n > 8*len(s.data) {
		s.fail(errCut)
	}
	if s.err != nil {
		return 0
	}
	for done := 0; done < n; {
		shift := s.bit & 7
		width := min(8-shift, n-done)
		value |= uint64(s.data[s.bit>>3]) >> shift & (1<<width - 1) << done
		s.bit += width
		done += width
	}
	return value
}

type integer interface {
	~int | ~int8 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

func number[T integer](s *stream, value *T, bits int) {
	*value = T(s.bits(uint64(*value), bits))
}

// atMost is a number that a reader refuses above limit.
func atMost[T integer](s *stream, value *T, bits int, limit T, what string) {
	got := s.bits(uint64(*value), bits)
	if got > uint64(limit) {
		s.fail(fmt.Errorf("%s is %d, and the limit is %d", what, got, uint64(limit)))
		got = 0
	}
	*value = T(got)
}

// enum is one of the game's lists. Only the game knows how long they are.
func enum[E interface {
	~uint8
	Valid() bool
}](s *stream, value *E, what string) {
	if number(s, value, 8); !(*value).Valid() {
		s.fail(fmt.Errorf("there is no %s %d", what, uint8(*value)))
	}
}

// list codes a count, and then each element. A reader stops at the first error,
// so it allocates only for what is there.
func list[T any](s *stream, elements *[]T, limit int, what string, code func(*T)) {
	count := len(*elements)
	atMost(s, &count, 16, limit, what)
	for i := 0; i < count && s.err == nil; i++ {
		if s.reading {
			*elements = append(*elements, *new(T))
		}
		code(&(*elements)[i])
	}
}

// flag writes value or reads a bit, and returns it.
func (s *stream) flag(value bool) bool {
	if value {
		return s.bits(1, 1) == 1
	}
	return s.bits(0, 1) == 1
}

// unary costs one bit for 0, two for 1, and so on up to limit.
func (s *stream) unary(value, limit int) int {
	n := 0
	for n < limit && s.flag(n < value) {
		n++
	}
	return n
}

// blob is bytes behind their length, starting on a whole byte. A reader's
// result points into the stream.
func (s *stream) blob(data []byte, limit int, what string) []byte {
	size := len(data)
	s.bits(0, -s.bit&7)
	atMost(s, &size, s.lengthBits(size), limit, what)
	start := s.bit / 8
	if !s.reading {
		s.data = append(s.data, data...)
	} else if start+size > len(s.data) {
		s.fail(errCut)
	}
	if s.err != nil {
		return nil
	}
	s.bit += 8 * size
	return s.data[start : start+size]
}

// lengthBits makes a length below 128 take one byte, and any other three.
func (s *stream) lengthBits(size int) int {
	if s.flag(size >= 1<<7) {
		return 23
	}
	return 7
}

func (s *stream) text(text *string, limit int, what string) {
	*text = string(s.blob([]byte(*text), limit, what))
}

// Expand restores a counter from its low 16 bits: the value closest to near.
func Expand[T ~int64](low uint16, near T) T {
	return near + T(int16(low-uint16(near)))
}

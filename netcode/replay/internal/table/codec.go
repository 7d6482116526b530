package table

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"
)

// ErrMalformed is returned for bytes that Append cannot have written.
var ErrMalformed = errors.New("a table is malformed")

// predictor guesses a column's next value from its last two. Only the error of
// the guess is stored.
type predictor = byte

const (
	constant predictor = iota // never changes, so nothing is stored
	zero                      // for values that have nothing to do with the last
	last                      // for counters and flags
	linear                    // for motion
	predictors
)

func guess(p predictor, previous, beforeThat int64) int64 {
	switch p {
	case last:
		return previous
	case linear:
		return 2*previous - beforeThat
	}
	return 0
}

// Append encodes rows, which lie end to end: each column's predictor, then the
// first row as a key frame, then the errors of each column that changes.
func (l *Layout) Append(dst, rows []byte) []byte {
	if len(rows) == 0 {
		return dst
	}
	chosen := len(dst)
	dst = append(dst, make([]predictor, len(l.columns))...)
	for _, c := range l.columns {
		dst = binary.AppendVarint(dst, c.get(rows))
	}
	changed := l.changedBits(rows)
	values := make([]int64, len(rows)/l.RowSize)
	for i, c := range l.columns {
		if c.get(changed) == 0 {
			continue
		}
		for row := range values {
			values[row] = c.get(rows[row*l.RowSize:])
		}
		p := bestPredictor(values)
		dst[chosen+i] = p
		for row := 1; row < len(values); row++ {
			dst = binary.AppendVarint(dst, values[row]-guess(p, values[row-1], values[max(row-2, 0)]))
		}
	}
	return dst
}

// changedBits returns a row with every bit set that is not the same in all rows.
func (l *Layout) changedBits(rows []byte) []byte {
	changed, first := make([]byte, l.RowSize), rows[:l.RowSize]
	for row := range slices.Chunk(rows, l.RowSize) {
		for i, b := range row {
			changed[i] |= b ^ first[i]
		}
	}
	return changed
}

func bestPredictor(values []int64) predictor {
	var cost [predictors]int
	for row := 1; row < len(values); row++ {
		for p := zero; p < predictors; p++ {
			if miss := values[row] - guess(p, values[row-1], values[max(row-2, 0)]); miss != 0 {
				// Any miss at all breaks a run of zeros, which costs a few bits more.
				cost[p] += 4 + bits.Len64(uint64(max(miss, -miss)))
			}
		}
	}
	return zero + predictor(slices.Index(cost[zero:], slices.Min(cost[zero:])))
}

// Decode reads count rows from the start of data into the storage of dst. It
// returns them and the rest of data.
func (l *Layout) Decode(dst []byte, count int, data []byte) (rows, rest []byte, err error) {
	rows = slices.Grow(dst[:0], count*l.RowSize)[:count*l.RowSize]
	if count == 0 {
		return rows, data, nil
	}
	if len(data) < len(l.columns) {
		return nil, nil, ErrMalformed
	}
	chosen, in := data[:len(l.columns)], varints{data: data[len(l.columns):]}

	keyFrame := in
	clear(rows[:l.RowSize])
	for _, c := range l.columns {
		c.put(rows, in.next())
	}
	for row := 1; row < count; row++ {
		copy(rows[row*l.RowSize:], rows[:l.RowSize])
	}
	for i, c := range l.columns {
		// The first value is read again because put may have clamped it.
		previous := keyFrame.next()
		if chosen[i] >= predictors || in.failed {
			return nil, nil, ErrMalformed
		}
		for row, beforeThat := 1, previous; row < count && chosen[i] != constant; row++ {
			previous, beforeThat = guess(chosen[i], previous, beforeThat)+in.next(), previous
			c.put(rows[row*l.RowSize:], previous)
		}
	}
	if in.failed {
		return nil, nil, ErrMalformed
	}
	return rows, in.data, nil
}

// varints reads one signed varint after another, and remembers a failure.
type varints struct {
	data   []byte
	failed bool
}

func (v *varints) next() int64 {
	value, size := binary.Varint(v.data)
	if size <= 0 {
		v.failed = true
		return 0
	}
	v.data = v.data[size:]
	return value
}

package table

import "encoding/binary"

// column is the place of one little-endian integer in a row.
type column struct {
	offset int32
	size   uint8
	signed bool
}

func (c column) get(row []byte) int64 {
	raw := row[c.offset:]
	var value uint64
	switch c.size {
	case 1:
		value = uint64(raw[0])
	case 2:
		value = uint64(binary.LittleEndian.Uint16(raw))
	case 4:
		value = uint64(binary.LittleEndian.Uint32(raw))
	default:
		value = binary.LittleEndian.Uint64(raw)
	}
	if spare := 64 - 8*c.size; c.signed {
		return int64(value<<spare) >> spare
	}
	return int64(value)
}

// put stores the nearest value that fits, since a field may have been wider
// when the file was written.
func (c column) put(row []byte, value int64) {
	if c.size == 0 {
		return
	}
	if bits := 8 * c.size; bits < 64 && c.signed {
		value = min(max(value, -1<<(bits-1)), 1<<(bits-1)-1)
	} else if bits < 64 {
		value = min(max(value, 0), 1<<bits-1)
	}
	for i := range int32(c.size) {
		row[c.offset+i] = byte(value >> (8 * i))
	}
}

package transport

import (
	"encoding/binary"

	"github.com/xtaci/kcp-go/v5"
)

const (
	// Small segments fill whatever room the fresh payload leaves.
	maxSegment        = 255
	segmentHeaderSize = 14
)

// segment is a KCP segment without the ten bytes of its header that are the same
// in all of ours. Its one-byte length also keeps from KCP the sizes that make it panic.
type segment struct {
	command    uint8
	size       uint8
	time       uint32
	number     uint32
	cumulative uint32 // every segment before this one has arrived
	data       [maxSegment]byte
}

func (s *segment) wireSize() int { return segmentHeaderSize + int(s.size) }

func (s *segment) appendWire(dst []byte) []byte {
	return append(s.appendNumbers(append(dst, s.command, s.size)), s.data[:s.size]...)
}

func (s *segment) readWire(data []byte) (rest []byte, ok bool) {
	if len(data) < segmentHeaderSize || len(data) < segmentHeaderSize+int(data[1]) {
		return nil, false
	}
	s.command, s.size = data[0], data[1]
	s.readNumbers(data[2:])
	copy(s.data[:s.size], data[segmentHeaderSize:])
	return data[s.wireSize():], true
}

// appendKCP fills in conversation 0, no fragments, and a window that is always
// open, because the receiver takes every segment as soon as it is in order.
func (s *segment) appendKCP(dst []byte) []byte {
	dst = binary.LittleEndian.AppendUint16(append(dst, 0, 0, 0, 0, s.command, 0), kcpWindow)
	dst = binary.LittleEndian.AppendUint32(s.appendNumbers(dst), uint32(s.size))
	return append(dst, s.data[:s.size]...)
}

// readKCP reads what our own KCP wrote, so it checks nothing.
func (s *segment) readKCP(data []byte) (rest []byte) {
	s.command, s.size = data[4], data[20]
	s.readNumbers(data[8:])
	copy(s.data[:s.size], data[kcp.IKCP_OVERHEAD:])
	return data[kcp.IKCP_OVERHEAD+int(s.size):]
}

func (s *segment) appendNumbers(dst []byte) []byte {
	dst = binary.LittleEndian.AppendUint32(dst, s.time)
	dst = binary.LittleEndian.AppendUint32(dst, s.number)
	return binary.LittleEndian.AppendUint32(dst, s.cumulative)
}

func (s *segment) readNumbers(data []byte) {
	s.time = binary.LittleEndian.Uint32(data)
	s.number = binary.LittleEndian.Uint32(data[4:])
	s.cumulative = binary.LittleEndian.Uint32(data[8:])
}

// before compares segment numbers, which wrap.
func before(a, b uint32) bool { return int32(a-b) < 0 }

// Package chunk frames the pieces of a replay file, so that a reader can tell
// a torn end from damage. It knows nothing of what the pieces hold.
package chunk

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
)

const (
	// HeadSize is the length of an encoded Head.
	HeadSize = 23
	// MaxSize bounds a payload, both packed and unpacked.
	MaxSize = 4 << 20
)

// What can be wrong with a chunk.
var (
	ErrTorn     = errors.New("the file ends in the middle of a chunk")
	ErrChecksum = errors.New("a checksum is wrong")
	ErrTooLarge = fmt.Errorf("a chunk is larger than the limit of %d MiB", MaxSize>>20)
)

// Head describes a chunk. It has a checksum of its own, or a damaged length
// would pass for a torn end.
type Head struct {
	Kind  byte
	First uint64 // tick
	Ticks uint16
	Size  uint32 // of the packed payload
	sum   uint32
}

var (
	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	order      = binary.LittleEndian

	// The constructors fail only on invalid options, and these are constants.
	packer = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<18),
			zstd.WithLowerEncoderMem(true), zstd.WithEncoderCRC(false))
		return e
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(MaxSize))
		return d
	})
)

// Append packs a payload and appends it to dst as a whole chunk.
func Append(dst []byte, head Head, payload []byte) []byte {
	start := len(dst)
	dst = packer().EncodeAll(payload, append(dst, make([]byte, HeadSize)...))
	raw, packed := dst[start:start+HeadSize], dst[start+HeadSize:]
	raw[0] = head.Kind
	order.PutUint64(raw[1:], head.First)
	order.PutUint16(raw[9:], head.Ticks)
	order.PutUint32(raw[11:], uint32(len(packed)))
	order.PutUint32(raw[15:], crc32.Checksum(packed, castagnoli))
	order.PutUint32(raw[19:], crc32.Checksum(raw[:19], castagnoli))
	return dst
}

// Reader reads chunks at any offset, reusing its buffers.
type Reader struct {
	From             io.ReaderAt
	packed, unpacked []byte
}

// Read reads and checks the chunk at an offset.
func (r *Reader) Read(offset int64) (Head, error) {
	var raw [HeadSize]byte
	if err := r.fill(raw[:], offset); err != nil {
		return Head{}, err
	}
	if raw == [HeadSize]byte{} {
		// After a power cut, a file system may leave zeros where the last write should be.
		return Head{}, r.tornIfZeros(offset)
	}
	if crc32.Checksum(raw[:19], castagnoli) != order.Uint32(raw[19:]) {
		return Head{}, ErrChecksum
	}
	head := Head{raw[0], order.Uint64(raw[1:]), order.Uint16(raw[9:]), order.Uint32(raw[11:]), order.Uint32(raw[15:])}
	if head.Size > MaxSize {
		return Head{}, ErrTooLarge
	}
	r.packed = slices.Grow(r.packed[:0], int(head.Size))[:head.Size]
	if err := r.fill(r.packed, offset+HeadSize); err != nil {
		return Head{}, err
	}
	if crc32.Checksum(r.packed, castagnoli) != head.sum {
		return Head{}, ErrChecksum
	}
	return head, nil
}

// Payload unpacks the chunk last read. The result is valid until the next call.
func (r *Reader) Payload() ([]byte, error) {
	unpacked, err := unpacker().DecodeAll(r.packed, r.unpacked[:0])
	switch {
	case errors.Is(err, zstd.ErrDecoderSizeExceeded), errors.Is(err, zstd.ErrWindowSizeExceeded):
		return nil, ErrTooLarge
	case err != nil:
		return nil, fmt.Errorf("a chunk cannot be unpacked: %w", err)
	}
	r.unpacked = unpacked
	return unpacked, nil
}

func (r *Reader) fill(dst []byte, offset int64) error {
	n, err := r.From.ReadAt(dst, offset)
	switch {
	case n == len(dst):
		return nil
	case errors.Is(err, io.EOF):
		return ErrTorn
	}
	return err
}

func (r *Reader) tornIfZeros(offset int64) error {
	rest, err := io.ReadAll(io.NewSectionReader(r.From, offset, MaxSize))
	if err != nil {
		return err
	}
	if len(rest) == MaxSize || slices.Max(append(rest, 0)) != 0 {
		return ErrChecksum
	}
	return ErrTorn
}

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
	Sum   uint32 // of the packed payload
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
	packed := packer().EncodeAll(payload, nil)
	head.Size, head.Sum = uint32(len(packed)), crc32.Checksum(packed, castagnoli)
	raw, _ := binary.Append(nil, order, head) // fails only for a type with no fixed size
	return slices.Concat(dst, order.AppendUint32(raw, crc32.Checksum(raw, castagnoli)), packed)
}

// Reader reads chunks at any offset, reusing its buffers.
type Reader struct {
	From             io.ReaderAt
	packed, unpacked []byte
}

// Read reads and checks the chunk at an offset.
func (r *Reader) Read(offset int64) (head Head, err error) {
	var raw [HeadSize]byte
	if err := r.fill(raw[:], offset); err != nil {
		return head, err
	}
	switch n, _ := binary.Decode(raw[:], order, &head); {
	case raw == [HeadSize]byte{}:
		// After a power cut, a file system may leave zeros where the last write should be.
		return head, r.tornIfZeros(offset)
	case crc32.Checksum(raw[:n], castagnoli) != order.Uint32(raw[n:]):
		return head, ErrChecksum
	case head.Size > MaxSize:
		return head, ErrTooLarge
	}
	r.packed = slices.Grow(r.packed[:0], int(head.Size))[:head.Size]
	if err = r.fill(r.packed, offset+HeadSize); err == nil && crc32.Checksum(r.packed, castagnoli) != head.Sum {
		err = ErrChecksum
	}
	return head, err
}

// Unpack is Read with the payload, which is valid until the next call.
func (r *Reader) Unpack(offset int64) (head Head, payload []byte, err error) {
	if head, err = r.Read(offset); err != nil {
		return head, nil, err
	}
	r.unpacked, err = unpacker().DecodeAll(r.packed, r.unpacked[:0])
	if errors.Is(err, zstd.ErrDecoderSizeExceeded) || errors.Is(err, zstd.ErrWindowSizeExceeded) {
		err = ErrTooLarge
	} else if err != nil {
		err = fmt.Errorf("a chunk cannot be unpacked: %w", err)
	}
	return head, r.unpacked, err
}

func (r *Reader) fill(dst []byte, offset int64) error {
	_, err := io.ReadFull(io.NewSectionReader(r.From, offset, int64(len(dst))), dst)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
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

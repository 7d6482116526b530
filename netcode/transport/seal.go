package transport

import (
	"crypto/cipher"
	"encoding/binary"

	"github.com/flynn/noise"
	"golang.org/x/crypto/chacha20poly1305"
)

const (
	sealedHeaderSize = 4 // the connection ID and the low 16 bits of the sequence number
	tagSize          = chacha20poly1305.Overhead
	// IDs begin with a byte that no plain datagram does, nor STUN, TURN, DTLS or RTP (RFC 7983).
	firstConnID = 0xc000
	connIDs     = 0xff00 - firstConnID

	replayWindow = 256
	// The newest gaps may be reordering and not loss.
	reorderGrace = 8
)

type connID uint16

func sealedID(data []byte) (connID, bool) {
	if len(data) < sealedHeaderSize+tagSize {
		return 0, false
	}
	return connID(binary.BigEndian.Uint16(data)), true
}

// sealer encrypts and authenticates one connection's datagrams. Sequence numbers
// start at 1 and are the nonces, as in Noise's own transport messages.
type sealer struct {
	id       connID
	out, in  cipher.AEAD
	sent     uint64
	received window
	nonce    [chacha20poly1305.NonceSize]byte
}

func newSealer(id connID, out, in *noise.CipherState) sealer {
	return sealer{id: id, out: newAEAD(out), in: newAEAD(in)}
}

// newAEAD takes the key out of Noise's cipher, which would allocate a nonce for every datagram.
func newAEAD(state *noise.CipherState) cipher.AEAD {
	key := state.UnsafeKey()
	aead, err := chacha20poly1305.New(key[:])
	if err != nil {
		panic(err) // only for a key of another size
	}
	return aead
}

// begin starts the next datagram in buffer. The caller appends to it and calls seal.
func (s *sealer) begin(buffer []byte) []byte {
	s.sent++
	return binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(buffer[:0], uint16(s.id)), uint16(s.sent))
}

func (s *sealer) seal(datagram []byte) []byte {
	header := datagram[:sealedHeaderSize]
	return s.out.Seal(header, s.nonceFor(s.sent), datagram[sealedHeaderSize:], header)
}

// open decrypts a datagram into buffer, unless it is forged, repeated or too old.
func (s *sealer) open(buffer, datagram []byte) (content []byte, sequence uint64, ok bool) {
	sequence = s.received.expand(binary.BigEndian.Uint16(datagram[2:]))
	if !s.received.admits(sequence) {
		return nil, 0, false
	}
	content, err := s.in.Open(buffer[:0], s.nonceFor(sequence), datagram[sealedHeaderSize:], datagram[:sealedHeaderSize])
	if err != nil {
		return nil, 0, false
	}
	s.received.mark(sequence)
	return content, sequence, true
}

func (s *sealer) nonceFor(sequence uint64) []byte {
	binary.LittleEndian.PutUint64(s.nonce[4:], sequence)
	return s.nonce[:]
}

// window remembers which of the latest sequence numbers have arrived.
type window struct {
	newest uint64
	seen   [replayWindow]bool
}

// expand returns the number nearest the newest that ends in low, or 0 if that would be negative.
func (w *window) expand(low uint16) uint64 {
	return uint64(max(0, int64(w.newest)+int64(int16(low-uint16(w.newest)))))
}

func (w *window) admits(sequence uint64) bool {
	return sequence > w.newest || sequence > 0 && w.newest-sequence < replayWindow && !w.seen[sequence%replayWindow]
}

func (w *window) mark(sequence uint64) {
	for s := w.newest + 1; s < sequence && s <= w.newest+replayWindow; s++ {
		w.seen[s%replayWindow] = false
	}
	w.newest = max(w.newest, sequence)
	w.seen[sequence%replayWindow] = true
}

// loss returns the share of the window that never came.
func (w *window) loss() float64 {
	var missing, all float64
	for age := uint64(reorderGrace); age < min(replayWindow, w.newest); age++ {
		all++
		if !w.seen[(w.newest-age)%replayWindow] {
			missing++
		}
	}
	// A young connection's one lost datagram is no 50%.
	return missing / max(all, replayWindow/8)
}

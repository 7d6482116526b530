package transport

import (
	"crypto/rand"
	"encoding/binary"
)

// A plain datagram is one that is sent before there is a key. Its header, the
// probe and the answer plainOtherVersion must stay as they are in every release:
// they are how two versions find out that they differ.
const (
	plainMagic      = "\xffWYR"
	plainHeaderSize = len(plainMagic) + 1 + 4 + 8
)

type plainKind uint8

const (
	plainOtherVersion plainKind = iota // host: the header alone, with its version
	plainProbe                         // anyone: padding
	plainDescription                   // host: what Describe gave
	plainHello                         // guest: padding as long as the answer
	plainCookie                        // host: the cookie, and how often the match has changed hands
	plainOffer                         // guest: the cookie, Noise's first message, padding
	plainAccept                        // host: Noise's second message, which holds the connection ID and the key's chain; a signature
)

// fromHost tells answers from requests. Answering an answer could set two hosts talking for ever.
func (k plainKind) fromHost() bool { return k%2 == 0 }

type plainHeader struct {
	kind    plainKind
	version uint32
	nonce   uint64 // chosen by the asker and echoed, so that only someone on the path can answer
}

func (h plainHeader) append(dst []byte) []byte {
	dst = append(append(dst, plainMagic...), byte(h.kind))
	dst = binary.BigEndian.AppendUint32(dst, h.version)
	return binary.BigEndian.AppendUint64(dst, h.nonce)
}

func parsePlain(data []byte) (h plainHeader, body []byte, ok bool) {
	if len(data) < plainHeaderSize || string(data[:len(plainMagic)]) != plainMagic {
		return plainHeader{}, nil, false
	}
	data = data[len(plainMagic):]
	return plainHeader{plainKind(data[0]), binary.BigEndian.Uint32(data[1:]), binary.BigEndian.Uint64(data[5:])}, data[13:], true
}

func padTo(data []byte, size int) []byte { return append(data, make([]byte, size-len(data))...) }

func randomUint64() uint64 {
	var b [8]byte
	_, _ = rand.Read(b[:]) // documented never to fail
	return binary.BigEndian.Uint64(b[:])
}

package transport

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"net/netip"
	"time"

	"github.com/flynn/noise"
)

const (
	cookieSize    = 16
	cookiePeriod  = 10 * time.Second // a cookie is good in its period and the next
	publicKeySize = 32               // Noise's

	helloSize = plainHeaderSize + cookieSize + 1
	// acceptSize is that of an accept from a match's first host. Each handover adds linkSize.
	acceptSize = plainHeaderSize + publicKeySize + 2 + keySize + tagSize + ed25519.SignatureSize
)

// offerSize is as large as the answer, so that a replayed offer amplifies nothing.
func offerSize(handovers int) int { return acceptSize + handovers*linkSize }

// newHandshake starts Noise NN. Each side then signs its hash to say who it is. The
// password is no part of it: as a pre-shared key it would let anyone with a
// recording test guesses at leisure.
func newHandshake(initiator bool, version uint32, nonce uint64) (*noise.HandshakeState, error) {
	return noise.NewHandshakeState(noise.Config{
		CipherSuite: noise.NewCipherSuite(noise.DH25519, noise.CipherChaChaPoly, noise.HashSHA256),
		Pattern:     noise.HandshakeNN,
		Initiator:   initiator,
		Prologue:    plainHeader{plainOffer, version, nonce}.append(nil),
	})
}

// cookies lets a host check that a guest can receive at its address, without remembering the guest.
type cookies struct {
	mac     hash.Hash
	scratch [64]byte
}

func newCookies() cookies { return cookies{mac: hmac.New(sha256.New, []byte(rand.Text()))} }

// bake returns a cookie that lasts until the next call.
func (c *cookies) bake(now time.Time, addr netip.AddrPort, nonce uint64) []byte {
	ip := addr.Addr().As16()
	input := append(c.scratch[:0], ip[:]...)
	input = binary.BigEndian.AppendUint16(input, addr.Port())
	input = binary.BigEndian.AppendUint64(input, nonce)
	input = binary.BigEndian.AppendUint64(input, uint64(now.Truncate(cookiePeriod).Unix()))
	c.mac.Reset()
	c.mac.Write(input)
	return c.mac.Sum(c.scratch[:0])[:cookieSize]
}

func (c *cookies) valid(cookie []byte, now time.Time, addr netip.AddrPort, nonce uint64) bool {
	return hmac.Equal(cookie, c.bake(now, addr, nonce)) || hmac.Equal(cookie, c.bake(now.Add(-cookiePeriod), addr, nonce))
}

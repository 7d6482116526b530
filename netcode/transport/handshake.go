package transport

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"math"
	"net/netip"
	"time"

	"github.com/flynn/noise"

	"wyrmlance/game"
)

// MaxGreeting is the size of the largest greeting that a dialer can bring.
const MaxGreeting = 512

const (
	cookieSize    = 16
	cookiePeriod  = 10 * time.Second // a cookie is good in its period and the next
	publicKeySize = 32
	proofSize     = sha256.Size

	helloSize = plainHeaderSize + cookieSize
	offerSize = 96 // more than the answer, so that a replayed offer amplifies nothing
)

// verdict is the host's answer to a login.
type verdict uint8

const (
	verdictWelcome verdict = iota
	verdictRefused         // the reason follows
	verdictWrongPassword
	verdictWait // the password was not looked at
)

// newHandshake starts Noise NN. The password is no part of it: as a pre-shared
// key it would let anyone with a recording test guesses at leisure.
func newHandshake(initiator bool, version uint32, nonce uint64) (*noise.HandshakeState, error) {
	return noise.NewHandshakeState(noise.Config{
		CipherSuite: noise.NewCipherSuite(noise.DH25519, noise.CipherChaChaPoly, noise.HashSHA256),
		Pattern:     noise.HandshakeNN,
		Initiator:   initiator,
		Prologue:    plainHeader{plainOffer, version, nonce}.append(nil),
	})
}

// CleanPassword gives the same password typed on another system, or pasted with
// spaces around it, the same form.
func CleanPassword(text string) string { return game.CleanText(text, math.MaxInt) }

// passwordProof is good for one handshake only, and travels sealed.
func passwordProof(password string, handshake *noise.HandshakeState) []byte {
	mac := hmac.New(sha256.New, handshake.ChannelBinding())
	mac.Write([]byte(password))
	return mac.Sum(nil)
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

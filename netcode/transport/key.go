package transport

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"slices"
)

// MaxHandovers is how often a match's key can be signed on from host to host. The
// whole chain must fit into one datagram.
const MaxHandovers = (MaxDatagram - acceptSize) / linkSize

const (
	keySize  = ed25519.PublicKeySize
	linkSize = keySize + ed25519.SignatureSize
)

// Each signature and MAC begins with what it is for, so none can pass for another.
const (
	forMatch      = "wyrmlance match\x00"
	forHandover   = "wyrmlance handover\x00"
	forHost       = "wyrmlance host\x00"
	forGuest      = "wyrmlance guest\x00"
	forCredential = "wyrmlance credential\x00"
	forInvite     = "wyrmlance invite\x00"
	forEntry      = "wyrmlance entry\x00"
	forShared     = "wyrmlance shared\x00"
)

var errBadDeed = errors.New("the deed is damaged, or is made out to another key")

// MatchID names a match, whoever hosts it: it is a digest of its first host's public key.
type MatchID [16]byte

// Secret lets its holder into a match without the password.
type Secret [16]byte

// NewSecret returns a random secret.
func NewSecret() (s Secret) {
	_, _ = rand.Read(s[:]) // documented never to fail
	return s
}

// String keeps the secret out of logs.
func (Secret) String() string { return "(secret)" }

// Pass is what an invite gives a guest.
type Pass struct {
	Match  MatchID // zero: any host will do
	Secret Secret  // zero: the password counts
}

// LogValue keeps the secret out of a log in JSON too, which does not call String.
func (p Pass) LogValue() slog.Value { return slog.StringValue(fmt.Sprintf("%x", p.Match)) }

// PublicKey is a verifier, or what an heir shows its host to have the match signed over.
type PublicKey [keySize]byte

// Key proves that its holder hosts a match. The zero Key is none.
type Key struct {
	seed   [ed25519.SeedSize]byte
	shared [sha256.Size]byte // the same for every host of the match
	// chain is the first host's public key, and then for each handover the heir's
	// public key, signed by the host before.
	chain string
}

// NewKey returns the key of a new match.
func NewKey() Key {
	var seed [ed25519.SeedSize]byte
	_, _ = rand.Read(seed[:]) // documented never to fail
	return KeyFromSeed(seed)
}

// KeyFromSeed returns the key of the match that a random seed stands for.
func KeyFromSeed(seed [ed25519.SeedSize]byte) Key {
	k := Key{seed: seed, shared: mac(seed[:], forShared)}
	k.chain = string(k.private().Public().(ed25519.PublicKey))
	return k
}

func (k Key) private() ed25519.PrivateKey { return ed25519.NewKeyFromSeed(k.seed[:]) }

// String keeps the key out of logs.
func (Key) String() string { return "(key)" }

// Match returns the ID that invites carry.
func (k Key) Match() MatchID { return matchOf([]byte(k.chain)) }

// Public returns the holder's own public key.
func (k Key) Public() PublicKey { return publicOf(k.private()) }

// Derive returns a secret for another use. Every host of the match gets the same one.
func (k Key) Derive(label string) [32]byte { return mac(k.shared[:], label) }

// SignOver returns a deed with which an heir can host this match. The heir learns
// what Derive gives, and not this key. A deed cannot be taken back.
func (k Key) SignOver(heir PublicKey) (deed []byte, err error) {
	if k.handovers() == MaxHandovers {
		return nil, fmt.Errorf("the match has changed hands %d times, which is the limit", MaxHandovers)
	}
	chain := append([]byte(k.chain), heir[:]...)
	return slices.Concat(k.shared[:], chain, sign(k.private(), forHandover, chain)), nil
}

// Inherit returns the key of the match that a deed signs over to k.
func (k Key) Inherit(deed []byte) (Key, error) {
	chain := deed[min(len(deed), len(k.shared)):]
	if holder, ok := holderOf(chain); !ok || PublicKey(holder) != k.Public() {
		return Key{}, errBadDeed
	}
	return Key{seed: k.seed, shared: [sha256.Size]byte(deed), chain: string(chain)}, nil
}

func (k Key) handovers() int { return len(k.chain) / linkSize }

// holderOf checks a chain, and returns the key at its end.
func holderOf(chain []byte) (holder ed25519.PublicKey, ok bool) {
	if len(chain)%linkSize != keySize || len(chain)/linkSize > MaxHandovers {
		return nil, false
	}
	holder = chain[:keySize]
	for at := keySize; at < len(chain); at += linkSize {
		if !verify(holder, forHandover, chain[:at+keySize], chain[at+keySize:at+linkSize]) {
			return nil, false
		}
		holder = chain[at : at+keySize]
	}
	return holder, true
}

func matchOf(chain []byte) MatchID {
	digest := sha256.Sum256(append([]byte(forMatch), chain[:min(len(chain), keySize)]...))
	return MatchID(digest[:len(MatchID{})])
}

// Token is a guest's own secret. It never leaves the machine: each match gets a
// Credential that is made from it.
type Token [16]byte

// Credential is the public key by which one match knows a guest. It is no secret,
// it is good in no other match, and two matches cannot tell that theirs belong together.
type Credential [keySize]byte

// Credential returns what a match knows the token's holder by.
func (t Token) Credential(match MatchID) Credential {
	return Credential(t.keyFor(match).Public().(ed25519.PublicKey))
}

func (t Token) keyFor(match MatchID) ed25519.PrivateKey {
	seed := mac(t[:], forCredential+string(match[:]))
	return ed25519.NewKeyFromSeed(seed[:])
}

func mac(key []byte, message string) [sha256.Size]byte {
	h := hmac.New(sha256.New, key)
	h.Write([]byte(message))
	return [sha256.Size]byte(h.Sum(nil))
}

func sign(key ed25519.PrivateKey, purpose string, message []byte) []byte {
	return ed25519.Sign(key, append([]byte(purpose), message...))
}

func verify(key ed25519.PublicKey, purpose string, message, signature []byte) bool {
	return ed25519.Verify(key, append([]byte(purpose), message...), signature)
}

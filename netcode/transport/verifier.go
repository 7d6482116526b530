package transport

import (
	"crypto/ed25519"
	"slices"
	"sync"

	"golang.org/x/crypto/argon2"
)

// MaxInvites is how many invites a listener honours: its own, and those of the hosts before it.
const MaxInvites = MaxHandovers + 1

// Argon2id's passes and memory. A guest pays for them once, inside a frame.
const stretchPasses, stretchKiB = 5, 7 << 10

// Verifiers check a password and invites, and hold neither. Each is the public half
// of a key that follows from one, and with which a guest signs its handshake.
type Verifiers struct {
	Password PublicKey // zero: there is none
	Invites  []PublicKey
}

// Verifiers returns what lets another listener admit the guests that this one would.
func (l *Listener) Verifiers() Verifiers { return l.verifiers }

// Inherit takes over another listener's password, and honours its invites beside this one's.
func (l *Listener) Inherit(v Verifiers) {
	invites := slices.Concat(l.verifiers.Invites, v.Invites)
	l.verifiers = Verifiers{v.Password, invites[:min(len(invites), MaxInvites)]}
}

// SetSecret withdraws all invites with another secret, inherited ones too.
func (l *Listener) SetSecret(s Secret) {
	if l.config.Secret, l.verifiers.Invites = s, nil; s != (Secret{}) {
		l.verifiers.Invites = []PublicKey{publicOf(s.key())}
	}
}

func publicOf(key ed25519.PrivateKey) PublicKey { return PublicKey(key.Public().(ed25519.PublicKey)) }

// key needs no stretching, since a secret is too long to guess.
func (s Secret) key() ed25519.PrivateKey {
	seed := mac(s[:], forInvite)
	return ed25519.NewKeyFromSeed(seed[:])
}

// stretched is the last password's key, which every redial and every player of a swarm asks for again.
var stretched struct {
	sync.Mutex
	of  [32]byte
	key ed25519.PrivateKey
}

// passwordKey is slow on purpose: whoever has the verifier can test guesses against it.
func passwordKey(password string, match MatchID) ed25519.PrivateKey {
	stretched.Lock()
	defer stretched.Unlock()
	if of := mac(match[:], password); of != stretched.of {
		seed := argon2.IDKey([]byte(password), match[:], stretchPasses, stretchKiB, 1, ed25519.SeedSize)
		stretched.of, stretched.key = of, ed25519.NewKeyFromSeed(seed)
	}
	return stretched.key
}

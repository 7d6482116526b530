package transport

import (
	"crypto/ed25519"
	"math"
	"slices"

	"wyrmlance/game"
)

// MaxGreeting is the size of the largest greeting that a dialer can bring.
const MaxGreeting = 512

const loginHeaderSize = 2*(keySize+ed25519.SignatureSize) + 1

// verdict is the host's answer to a login.
type verdict uint8

const (
	verdictWelcome verdict = iota
	verdictRefused         // the reason follows
	verdictWrongPassword
	verdictWait // the password was not looked at
)

// login says who a guest is and why it may come in. It travels sealed, and both
// its signature and its proof cover the handshake's hash, so a host that receives
// it can use it nowhere else.
type login struct {
	credential Credential
	signature  [ed25519.SignatureSize]byte
	invited    bool      // the verifier is of an invite's secret, and not of the password
	verifier   PublicKey // zero if the guest has neither
	proof      [ed25519.SignatureSize]byte
	greeting   []byte
}

func newLogin(c *DialConfig, match MatchID, hash []byte) login {
	key := c.Token.keyFor(match)
	l := login{credential: Credential(publicOf(key)), invited: c.Pass.Secret != (Secret{}), greeting: c.Greeting}
	copy(l.signature[:], sign(key, forGuest, hash))
	if l.invited {
		l.prove(c.Pass.Secret.key(), hash)
	} else if c.Password != "" {
		l.prove(passwordKey(c.Password, match), hash)
	}
	return l
}

func (l *login) prove(key ed25519.PrivateKey, hash []byte) {
	l.verifier = publicOf(key)
	copy(l.proof[:], sign(key, forEntry, hash))
}

// proves reports whether the guest has the key of one of the verifiers.
func (l *login) proves(hash []byte, verifiers ...PublicKey) bool {
	return slices.Contains(verifiers, l.verifier) && verify(l.verifier[:], forEntry, hash, l.proof[:])
}

func (l login) bytes() []byte {
	invited := []byte{0}
	if l.invited {
		invited[0] = 1
	}
	return slices.Concat(l.credential[:], l.signature[:], invited, l.verifier[:], l.proof[:], l.greeting)
}

func parseLogin(data []byte) (l login, ok bool) {
	if len(data) < loginHeaderSize || len(data) > loginHeaderSize+MaxGreeting {
		return login{}, false
	}
	var invited [1]byte
	for _, field := range [][]byte{l.credential[:], l.signature[:], invited[:], l.verifier[:], l.proof[:]} {
		data = data[copy(field, data):]
	}
	l.invited, l.greeting = invited[0] != 0, data
	return l, true
}

// CleanPassword gives the same password typed on another system, or pasted with
// spaces around it, the same form.
func CleanPassword(text string) string { return game.CleanText(text, math.MaxInt) }

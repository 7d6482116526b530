package transport

import (
	"crypto/ed25519"
	"crypto/sha256"
	"math"
	"slices"

	"wyrmlance/game"
)

// MaxGreeting is the size of the largest greeting that a dialer can bring.
const MaxGreeting = 512

const loginHeaderSize = keySize + ed25519.SignatureSize + 1 + sha256.Size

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
	signature  []byte
	invited    bool // the proof is of an invite's secret, and not of the password
	proof      [sha256.Size]byte
	greeting   []byte
}

func newLogin(c *DialConfig, match MatchID, hash []byte) login {
	key := c.Token.keyFor(match)
	l := login{
		credential: Credential(key.Public().(ed25519.PublicKey)), signature: sign(key, forGuest, hash),
		proof: mac(hash, c.Password), greeting: c.Greeting,
	}
	if l.invited = c.Pass.Secret != (Secret{}); l.invited {
		l.proof = mac(hash, string(c.Pass.Secret[:]))
	}
	return l
}

func (l login) bytes() []byte {
	invited := []byte{0}
	if l.invited {
		invited[0] = 1
	}
	return slices.Concat(l.credential[:], l.signature, invited, l.proof[:], l.greeting)
}

func parseLogin(data []byte) (l login, ok bool) {
	if len(data) < loginHeaderSize || len(data) > loginHeaderSize+MaxGreeting {
		return login{}, false
	}
	l.credential, data = Credential(data), data[keySize:]
	l.signature, data = data[:ed25519.SignatureSize], data[ed25519.SignatureSize:]
	l.invited, l.proof, l.greeting = data[0] != 0, [sha256.Size]byte(data[1:]), data[1+sha256.Size:]
	return l, true
}

// CleanPassword gives the same password typed on another system, or pasted with
// spaces around it, the same form.
func CleanPassword(text string) string { return game.CleanText(text, math.MaxInt) }

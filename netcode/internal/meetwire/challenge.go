package meetwire

import "bytes"

// ProofSize is the length of the secret in a challenge.
const ProofSize = 12

// challengeHead begins a STUN binding indication with no attributes (RFC 8489, 5).
// A game's socket sets STUN apart, and nothing else will answer an indication.
var challengeHead = []byte{0x00, 0x11, 0, 0, 0x21, 0x12, 0xa4, 0x42}

// Challenge returns the datagram that brings a proof to a port. The proof is its transaction ID.
func Challenge(proof []byte) []byte { return append(bytes.Clone(challengeHead), proof...) }

// ReadChallenge returns a copy of the proof in a datagram, or nil.
func ReadChallenge(datagram []byte) []byte {
	if proof, ok := bytes.CutPrefix(datagram, challengeHead); ok && len(proof) == ProofSize {
		return bytes.Clone(proof)
	}
	return nil
}

package storage

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// maxCopies is how many running copies can each hold a stored token.
const maxCopies = 16

// Claim is one running copy's hold on a stored token, with which it takes its
// seats back after a crash. Keep it until the program ends.
type Claim struct {
	Token [16]byte

	store  *Store
	key    string
	unlock func() // nil if no stored token is held
}

// How well a free token suits a copy that is starting, worst first.
const (
	released = iota
	abandoned
	abandonedByUs
)

// ClaimToken takes a token that no other running copy holds. It prefers one
// that was never released, above all by a copy with the same player's name,
// since a seat may be waiting for it.
//
// The Claim is always usable. After an error its token may last for this run only.
func (s *Store) ClaimToken(player string) (*Claim, error) {
	claim := &Claim{store: s}
	_, _ = rand.Read(claim.Token[:]) // documented never to fail
	unlock, err := s.lock("tokens", lockPatience)
	if err != nil {
		return claim, err
	}
	defer unlock()

	holder := "held by " + player
	if err := claim.lockBest(holder); err != nil {
		return claim, err
	}
	stored, err := s.Load(claim.key)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		claim.drop() // a seat may be waiting for what the file holds
		return claim, err
	}
	if len(stored) >= len(claim.Token) {
		copy(claim.Token[:], stored)
	}
	s.claimed.Store(claim.key, true)
	return claim, claim.save(holder)
}

// Release frees the token on a clean exit.
func (c *Claim) Release() {
	if c.unlock != nil {
		_ = c.save("") // at worst the token is taken for abandoned
		c.drop()
	}
}

func (c *Claim) drop() {
	c.store.claimed.Delete(c.key)
	c.unlock()
	c.unlock = nil
}

// A token's file holds its 16 bytes, then who holds it, if anyone.
func (c *Claim) save(holder string) error {
	return c.store.Save(c.key, append(c.Token[:], holder...))
}

func (c *Claim) lockBest(holder string) error {
	var keys [abandonedByUs + 1][]string
	for n := 1; n <= maxCopies; n++ {
		key := fmt.Sprintf("token-%d", n)
		fit := c.fit(key, holder)
		keys[fit] = append(keys[fit], key)
	}
	for _, key := range slices.Concat(keys[abandonedByUs], keys[abandoned], keys[released]) {
		if unlock, err := c.store.lockFile(key, 0); !errors.Is(err, errBusy) {
			c.key, c.unlock = key, unlock
			return err
		}
	}
	return fmt.Errorf("%d other copies of the game hold all the stored tokens", maxCopies)
}

func (c *Claim) fit(key, holder string) int {
	stored, _ := c.store.Load(key)
	switch {
	case len(stored) <= len(c.Token):
		return released
	case string(stored[len(c.Token):]) == holder:
		return abandonedByUs
	}
	return abandoned
}
